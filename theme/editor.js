// Lets a reader edit a case, run it, and share it by a link.

/** The form that stands in place of one case. */
class Editor {
    /** @type {Map<string, Editor>} By the id of the case's figure. */
    static all = new Map();

    #figure;
    #toggle = button("Edit and run", () => this.#flip(), { "aria-expanded": "false" });
    #text = element("textarea", { "aria-label": "Program", wrap: "off", ...Editor.#asTyped });
    /** @type {Map<string, HTMLInputElement>} */
    #fields = new Map();
    #stop = button("Stop", () => Engine.stop(), { hidden: "" });
    #notice = element("p", { class: "notice", role: "status" });
    #verdict = element("div", { class: "verdict", role: "status" });
    #exhibits = element("div");
    /** @type {HTMLElement | undefined} */
    #view;
    /** @type {Question | undefined} What was asked last. An answer to anything else is stale. */
    #question;

    static get #asTyped() {
        return { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
    }

    /** @param {HTMLElement} figure */
    constructor(figure) {
        this.#figure = figure;
        toolsOf(figure).append(this.#toggle);
        Editor.all.set(figure.id, this);
    }

    /** Opens the program in the page's address, if it has one. It runs only when the reader says so. */
    static followLink() {
        const link = new URLSearchParams(location.hash.slice(1));
        const program = link.get("program");
        if (program === null) return;
        const editor = Editor.all.get(link.get("edit") ?? "");
        if (!editor) {
            const notice = element("p", {}, "Your link is to an example that this page no longer has. It holds:");
            const text = element("pre", {}, element("code", {}, program));
            return document.querySelector("main")?.prepend(element("blockquote", {}, notice, text));
        }
        editor.#open();
        editor.#fill(program, (key) => link.get(`input.${key}`));
        editor.#notice.textContent = "This program comes from your link, and is no part of the book.";
        editor.#figure.scrollIntoView({ block: "center" });
    }

    #flip() {
        if (!this.#view?.isConnected) return this.#open();
        if (!this.#stop.hidden) Engine.stop();
        this.#view.remove();
        this.#toggle.textContent = "Edit and run";
        this.#toggle.ariaExpanded = "false";
    }

    #open() {
        toolsOf(this.#figure).before((this.#view ??= this.#build()));
        this.#toggle.textContent = "Back to the example";
        this.#toggle.ariaExpanded = "true";
        this.#text.focus();
    }

    #build() {
        const keys = this.#figure.dataset.inputs?.split(" ").filter(Boolean) ?? [];
        const fields = keys.map((key) => {
            const field = element("input", { type: "text", ...Editor.#asTyped });
            this.#fields.set(key, field);
            return element("label", {}, key, field);
        });
        const tools = element(
            "div",
            { class: "tools" },
            element("button", { title: "Ctrl+Enter" }, "Run"),
            this.#stop,
            button("Reset", () => this.#reset()),
            button("Share", () => this.#share()),
            element("a", { href: `${path_to_root}manual/reading.html#editing-an-example`, target: "_blank" }, "Help"),
        );
        const form = element("form", {}, this.#text, element("div", { class: "fields" }, ...fields), tools);
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            this.#run();
        });
        form.addEventListener("keydown", (event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
        });
        this.#text.addEventListener("input", () => this.#fit());
        this.#reset();
        const view = element("div", { class: "editor", tabindex: "-1" }, form, this.#notice, this.#verdict, this.#exhibits);
        // To turn the page would be to lose the text.
        view.addEventListener("keydown", (event) => event.stopPropagation());
        return view;
    }

    #reset() {
        const rows = [...this.#figure.querySelectorAll(":scope > dl > .input")];
        const value = (/** @type {string} */ key) =>
            rows.find((row) => row.querySelector("dt")?.textContent === key)?.querySelector("samp")?.textContent;
        this.#fill(this.#figure.querySelector(":scope > .code code")?.textContent ?? "", value);
    }

    /**
     * @param {string} program
     * @param {(key: string) => string | null | undefined} input
     */
    #fill(program, input) {
        if (!this.#stop.hidden) Engine.stop();
        this.#question = undefined;
        this.#stop.hidden = true;
        this.#text.value = program;
        for (const [key, field] of this.#fields) field.value = input(key)?.replaceAll("\n", " ") ?? "";
        for (const part of [this.#notice, this.#verdict, this.#exhibits]) part.replaceChildren();
        this.#fit();
    }

    #fit() {
        this.#text.rows = Math.min(this.#text.value.split("\n").length + 1, 30);
    }

    /** @returns {Program} */
    #program() {
        const input = [...this.#fields].map(([key, field]) => [key, field.value.trim()]);
        return { program: this.#text.value.toWellFormed(), input: Object.fromEntries(input.filter(([, it]) => it)) };
    }

    async #run() {
        const question = (this.#question = { language: this.#figure.dataset.language ?? "", ...this.#program() });
        this.#notice.textContent = "Running…";
        this.#verdict.replaceChildren();
        this.#exhibits.replaceChildren();
        this.#stop.hidden = false;
        let ending = "";
        try {
            // The outcome comes first, and stands even if the rest is too much for the browser.
            this.#verdict.append(...drawVerdict(await Engine.ask("run", question), this.#text));
            this.#exhibit(await Engine.ask("exhibit", question));
        } catch (error) {
            ending = /** @type {Error} */ (error).message;
        }
        if (this.#question !== question) return;
        this.#notice.replaceChildren(...(ending ? withCode(ending) : []));
        if (document.activeElement === this.#stop) this.#text.focus();
        this.#stop.hidden = true;
    }

    /** @param {Answers["exhibit"]} exhibits */
    #exhibit({ figure, trace }) {
        // The reference draws it, and escapes whatever it takes from the program.
        if (figure) this.#exhibits.append(Object.assign(element("div", { class: "figure" }), { innerHTML: figure }));
        if (!trace) return;
        const tools = this.#exhibits.appendChild(element("div", { class: "tools" }));
        Stepper.offer(tools, () => new Stepper(trace, citedBy(this.#figure)));
    }

    async #share() {
        const { program, input } = this.#program();
        const inputs = Object.entries(input).map(([key, value]) => [`input.${key}`, value]);
        const link = new URL(location.href);
        link.search = "";
        link.hash = String(new URLSearchParams([["edit", this.#figure.id], ["program", program], ...inputs]));
        const field = element("input", { type: "text", readonly: "", value: link.href, "aria-label": "Link" });
        const words = element("span", {}, "The program is in this link.");
        this.#notice.replaceChildren(words, field);
        field.select();
        // Where the clipboard is refused, the link is selected and ready to copy.
        await navigator.clipboard?.writeText(link.href).then(
            () => words.append(" It is on your clipboard."),
            () => {},
        );
    }
}

/**
 * @param {Answers["run"]} verdict
 * @param {HTMLTextAreaElement} source
 */
function drawVerdict({ outcomes, error, diagnostics }, source) {
    const MOST_DIAGNOSTICS = 10;
    const LONGEST_OUTCOME = 20_000;
    const cut = (/** @type {string} */ text) =>
        text.length > LONGEST_OUTCOME ? `${text.slice(0, LONGEST_OUTCOME)} …` : text;
    const [kind, label, texts] =
        error === null
            ? ["outcome", outcomes.length > 1 ? "one of" : "outcome", outcomes]
            : ["differs", "no outcome", [error]];
    const samples = texts.map((text) => element("samp", {}, cut(withoutOption(text))));
    const row = element("div", { class: kind }, element("dt", {}, label), element("dd", {}, ...samples));
    const shown = diagnostics.slice(0, MOST_DIAGNOSTICS).map(({ severity, message, span, related, help }) =>
        element(
            "div",
            { class: "diagnostic" },
            element("b", {}, severity === "warning" ? "warning" : "error"),
            ...drawPlace(source, span, message),
            ...related.flatMap(([span, what]) => drawPlace(source, span, what)),
            help === null ? "" : element("p", {}, "help: ", ...withCode(help)),
        ),
    );
    const more = diagnostics.length - shown.length;
    const notes = [
        more ? `and ${more} more` : "",
        outcomes.includes("exception error: undef") ? "The playground has the built-ins, but none of OTP's library." : "",
    ];
    return [element("dl", {}, row), ...shown, ...notes.map((note) => note && element("p", { class: "notice" }, note))];
}

/**
 * A message, a button that selects its place, and the line of that place.
 * @param {HTMLTextAreaElement} source
 * @param {Span} span
 * @param {string} message
 */
function drawPlace(source, span, message) {
    const CONTEXT = 80;
    const text = source.value;
    const bytes = new TextEncoder().encode(text);
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const [start, end] = [span.start, span.end].map((at) => decoder.decode(bytes.subarray(0, at)).length);
    const lines = text.slice(0, start).split("\n");
    const before = lines[lines.length - 1];
    const [rest] = text.slice(start).split("\n", 1);
    const select = () => {
        source.setSelectionRange(start, end);
        source.focus();
    };
    const place = button(`line ${lines.length}, column ${[...before].length + 1}`, select, { class: "place" });
    const marked = element("mark", {}, rest.slice(0, end - start) || " ");
    const after = rest.slice(end - start).slice(0, CONTEXT);
    return [element("p", {}, place, " ", ...withCode(withoutOption(message))), element("pre", {}, before.slice(-CONTEXT), marked, after)];
}

/**
 * A message without its advice for the command line.
 * @param {string} message
 */
function withoutOption(message) {
    return message.replace(/; raise --[a-z-]+$/, "");
}

/**
 * A message, with what it has in backticks set as code.
 * @param {string} message
 */
function withCode(message) {
    return message.split(/`([^`]+)`/).map((part, place) => (place % 2 ? element("code", {}, part) : part));
}

for (const figure of document.querySelectorAll("figure")) {
    if (figure.classList.contains("case")) new Editor(figure);
}
addEventListener("hashchange", Editor.followLink);
Editor.followLink();
