// Runs programs on the reference implementation, in a worker that can be stopped at any time.

/**
 * The types of `spec-runner/src/playground.rs`. A span counts bytes of UTF-8.
 * @typedef {{program: string, input: Record<string, string>}} Program
 * @typedef {Program & {language: string}} Question
 * @typedef {{start: number, end: number}} Span
 * @typedef {object} Diagnostic
 * @property {"warning" | "error" | "limit"} severity
 * @property {string} message
 * @property {Span} span
 * @property {[Span, string][]} related
 * @property {string | null} help
 * @typedef {object} Answers
 * @property {{outcomes: string[], error: string | null, diagnostics: Diagnostic[]}} run
 * @property {{figure: string | null, trace: Trace | null}} exhibit
 */

/** The reference implementation. It answers one question at a time. */
class Engine {
    /** @type {Promise<string> | undefined} */
    static #address;
    /** @type {Worker | undefined} */
    static #worker;
    /** @type {((reason: Error) => void) | undefined} Fails the question that is open. */
    static #abandon;

    /**
     * @template {keyof Answers} Method
     * @param {Method} method
     * @param {Question} question
     * @returns {Promise<Answers[Method]>}
     */
    static ask(method, question) {
        Engine.stop();
        return new Promise((resolve, reject) => {
            Engine.#abandon = reject;
            Engine.#load().then((address) => {
                if (Engine.#abandon !== reject) return;
                const worker = (Engine.#worker ??= Engine.#start(address));
                worker.onerror = () => Engine.stop("The browser could not start the playground.");
                worker.onmessage = ({ data }) => {
                    if (data.failure) return Engine.stop(data.failure);
                    Engine.#abandon = undefined;
                    resolve(JSON.parse(data.answer));
                };
                worker.postMessage({ method, question: JSON.stringify(question) });
            }, reject);
        });
    }

    /** Ends the worker, if a question is open. The next gets a new one. */
    static stop(reason = "Stopped.") {
        if (!Engine.#abandon) return;
        Engine.#abandon(new Error(reason));
        Engine.#worker?.terminate();
        Engine.#abandon = Engine.#worker = undefined;
    }

    /** The address of the worker's script. A page from a file can start a worker only from a blob. */
    static #load() {
        return (Engine.#address ??= new Promise((resolve, reject) => {
            const script = element("script", { src: `${path_to_root}playground.js` });
            script.onload = () => {
                const source = [PLAYGROUND.bindings, `;(${serveInWorker})();`];
                resolve(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));
            };
            script.onerror = () => {
                Engine.#address = undefined;
                reject(new Error("The playground could not be loaded."));
            };
            document.head.append(script);
        }));
    }

    /** @param {string} address */
    static #start(address) {
        const worker = new Worker(address);
        worker.postMessage({ wasm: PLAYGROUND.wasm, blocks: JSON.stringify(PLAYGROUND.blocks) });
        return worker;
    }
}

/** The worker's script, which sees the bindings and nothing else of this page. */
function serveInWorker() {
    onmessage = ({ data: { wasm, blocks } }) => {
        const text = atob(wasm);
        wasm_bindgen.initSync({ module: new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)) });
        const playground = new wasm_bindgen.Playground(blocks);
        onmessage = (/** @type {MessageEvent<{method: keyof Answers, question: string}>} */ { data }) => {
            try {
                postMessage({ answer: playground[data.method](data.question) });
            } catch (error) {
                postMessage({ failure: explain(error) });
            }
        };
    };

    /** @param {unknown} error */
    function explain(error) {
        if (typeof error === "string") return error;
        // Each browser has an error of its own for the end of the stack. A trap is any other abort.
        const cause =
            error instanceof WebAssembly.RuntimeError
                ? "The run broke off, most likely for want of memory."
                : "The program is nested too deeply for this browser.";
        return `${cause} The command \`tenet\` has more room.`;
    }
}
