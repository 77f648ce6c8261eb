// Steps through a trace. The scene stands beside the rule that led to it.

/** The view of one trace. */
class Stepper {
    #trace;
    #cited;
    #run;
    /** How many steps of the run are taken. */
    #taken = 0;

    #slider = element("input", { type: "range", min: "0", "aria-label": "Step" });
    #count = element("span", { class: "count", "aria-hidden": "true" });
    #scene = element("div", { class: "scene" });
    #reason = element("div", { class: "reason" });
    #spoken = element("div", { class: "spoken", role: "status" });
    /** @type {[HTMLButtonElement, () => number][]} */
    #buttons = [];

    /**
     * @param {Trace} trace
     * @param {string[]} cited The rules that the example is about.
     */
    constructor(trace, cited) {
        this.#trace = trace;
        this.#cited = cited;
        this.#run = trace.runs[0];

        const controls = element(
            "div",
            { class: "controls" },
            this.#button("«", "Skip back (Shift+←)", () => this.#landmark(-1)),
            this.#button("‹ Back", "Back (←)", () => this.#taken - 1),
            this.#button("Next ›", "Next (→)", () => this.#taken + 1),
            this.#button("»", "Skip ahead (Shift+→)", () => this.#landmark(1)),
            this.#slider,
            this.#count,
        );
        this.view = element(
            "div",
            { class: "stepper", role: "group", "aria-label": "Steps", tabindex: "-1" },
            trace.runs.length > 1 ? this.#chooser() : "",
            controls,
            element("div", { class: "stage" }, this.#scene, this.#reason),
            this.#spoken,
        );
        this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
        this.view.addEventListener("keydown", (event) => this.#press(event));
        this.#go(0);
    }

    /**
     * Adds a button to a row of tools, which opens a stepper under that row.
     * @param {Element} tools
     * @param {() => Stepper} make
     */
    static offer(tools, make) {
        /** @type {Stepper | undefined} */
        let stepper;
        const toggle = button("Step through", flip, { class: "step-through", "aria-expanded": "false" });
        function flip() {
            stepper ??= make();
            const opens = !stepper.view.isConnected;
            toggle.setAttribute("aria-expanded", String(opens));
            if (!opens) return stepper.view.remove();
            tools.after(stepper.view);
            stepper.view.scrollIntoView({ block: "nearest" });
            stepper.#slider.focus({ preventScroll: true });
        }
        tools.prepend(toggle);
    }

    /**
     * @param {string} text
     * @param {string} name
     * @param {() => number} target
     */
    #button(text, name, target) {
        const made = button(text, () => this.#go(target()), { title: name, "aria-label": name });
        this.#buttons.push([made, target]);
        return made;
    }

    #chooser() {
        const runs = this.#trace.runs;
        const select = element("select", {}, ...runs.map((run) => element("option", {}, run.title)));
        select.addEventListener("change", () => {
            this.#run = runs[select.selectedIndex];
            this.#go(0);
        });
        return element("label", { class: "runs" }, "A run with the outcome", select);
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        if (event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
        const move = (/** @type {1 | -1} */ way) => (event.shiftKey ? this.#landmark(way) : this.#taken + way);
        const target = { ArrowLeft: move(-1), ArrowRight: move(1), Home: 0, End: this.#run.steps.length }[event.key];
        if (target === undefined) return;
        // mdBook would turn the page.
        event.stopPropagation();
        event.preventDefault();
        this.#go(target);
    }

    /**
     * The nearest step that has a label or a cited rule, or else the end of the run.
     * @param {1 | -1} way
     */
    #landmark(way) {
        let taken = this.#taken + way;
        for (; this.#run.steps[taken - 1]; taken += way) {
            const [, rule, , label] = this.#run.steps[taken - 1];
            if (label !== null || (rule !== null && this.#cited.includes(this.#trace.rules[rule].id))) break;
        }
        return taken;
    }

    /** @param {number} wanted */
    #go(wanted) {
        const { start, steps } = this.#run;
        const within = (/** @type {number} */ taken) => Math.max(0, Math.min(taken, steps.length));
        const taken = (this.#taken = within(wanted));
        const sceneAt = (/** @type {number} */ taken) => steps[taken - 1]?.[0] ?? start;

        this.#slider.max = String(steps.length);
        this.#slider.value = String(taken);
        this.#count.textContent = `${taken} of ${steps.length}`;
        this.#slider.setAttribute("aria-valuetext", this.#count.textContent);
        // The focus must not be lost with a button or a scene, or the arrows would turn the page.
        for (const [made, target] of this.#buttons) made.ariaDisabled = String(within(target()) === taken);
        if (this.view.querySelector(".stage :focus")) this.#slider.focus({ preventScroll: true });

        this.#scene.replaceChildren(...drawScene(this.#trace, sceneAt(taken), sceneAt(taken - 1)));
        this.#reason.replaceChildren(...this.#explain());
        this.#spoken.textContent = this.#summary();
    }

    /** The rule of the last step, and a note at either end of the run. */
    #explain() {
        const note = (/** @type {string} */ text) => element("p", { class: "note" }, text);
        const { steps, cut } = this.#run;
        if (this.#taken === 0) return [note("The run starts here. Press → for a step, and ← to take it back.")];
        const [, number, backward, label] = steps[this.#taken - 1];
        const heading = element("div", { class: "heading" });
        const parts = [heading];
        if (number !== null) {
            const { id, chapter, html } = this.#trace.rules[number];
            const href = `${path_to_root}${chapter.replace(/^book\/(.*)\.md$/, "$1.html")}#${id}`;
            heading.append(element("a", { class: "rule-link", href }, id), backward ? " read backward" : "");
            // The book's own rules, which no program has a say in.
            parts.push(Object.assign(element("div", { class: "formal" }), { innerHTML: html }));
        }
        if (label !== null) heading.append(" ", element("samp", {}, label));
        if (this.#taken < steps.length) return parts;
        return [...parts, note(cut ? "The run goes on, but no more of it is recorded." : "This is the last step.")];
    }

    /** What a screen reader says of a step: its rule, and each row that it changed. */
    #summary() {
        const changes = [...this.#scene.querySelectorAll("dl > div:has(.changed, .gone)")].map((row) => {
            const title = row.closest(".panel")?.querySelector(".title")?.textContent ?? "";
            const changed = [...row.querySelectorAll(".changed")].map((item) => item.textContent);
            if (changed.length === 0) changed.push(`${row.querySelector(".gone")?.textContent} is gone`);
            return `${title} ${row.firstChild?.textContent}: ${changed.join(", ")}`;
        });
        const said = [...this.#reason.querySelectorAll(".heading, .note")].map((part) => part.textContent);
        return [...said, ...changes].join(". ");
    }
}

/**
 * The rules that a case is about.
 * @param {Element} figure
 */
function citedBy(figure) {
    return [...figure.querySelectorAll(".cited a")].map((link) => link.textContent);
}

for (const figure of document.querySelectorAll(".case:has(> script.trace)")) {
    const trace = () => JSON.parse(figure.querySelector("script.trace")?.textContent ?? "");
    Stepper.offer(toolsOf(figure), () => new Stepper(trace(), citedBy(figure)));
}
