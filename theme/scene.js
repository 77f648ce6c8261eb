// Draws one scene of a trace, with what has changed since another marked.

/**
 * The types of `spec-runner/src/trace/packed.rs`. A number is a place in one of the tables.
 * @typedef {number[]} Scene
 * @typedef {[label: string, flow: "lines" | "cells", items: number[]]} Row
 * @typedef {[scene: Scene, rule: number | null, backward: boolean, label: string | null]} Step
 * @typedef {{title: string, start: Scene, steps: Step[], cut: boolean}} Run
 * @typedef {object} Trace
 * @property {[text: string, token: string | null][]} words
 * @property {number[][]} items
 * @property {Row[]} rows
 * @property {[title: string, rows: number[]][]} panels
 * @property {{id: string, chapter: string, html: string}[]} rules
 * @property {Run[]} runs
 */

/**
 * @param {Trace} trace
 * @param {Scene} scene
 * @param {Scene} earlier
 */
function drawScene(trace, scene, earlier) {
    const earlierPanels = new Map(earlier.map((panel) => trace.panels[panel]));
    const panels = scene.map((panel) => {
        const [title, rows] = trace.panels[panel];
        const earlierRows = (earlierPanels.get(title) ?? []).map((row) => trace.rows[row]);
        const drawn = rows.map((row) => drawRow(trace, trace.rows[row], earlierRows));
        return element(
            "div",
            { class: earlier.includes(panel) ? "panel" : "panel active" },
            title && element("div", { class: "title" }, title),
            element("dl", {}, ...drawn),
        );
    });
    for (const panel of scene) earlierPanels.delete(trace.panels[panel][0]);
    const gone = [...earlierPanels.keys()].filter(Boolean);
    const struck = gone.map((title) => element("div", { class: "panel active" }, element("del", { class: "title" }, title)));
    return [...panels, ...struck];
}

/**
 * @param {Trace} trace
 * @param {Row} row
 * @param {Row[]} earlierRows
 */
function drawRow(trace, [label, flow, items], earlierRows) {
    // Equal items pair off from the end, as the frames of a stack do. Those left over are gone.
    const gone = [...(earlierRows.find(([other]) => other === label)?.[2] ?? [])];
    const stays = (/** @type {number} */ item) =>
        gone.includes(item) && gone.splice(gone.lastIndexOf(item), 1).length > 0;
    const stayed = items.toReversed().map(stays).reverse();
    /** @type {number[]} */
    const lost = [];
    const drawn = items.map((item, place) => {
        const words = trace.items[item];
        if (stayed[place]) return element("li", {}, drawFolded(trace, words));
        const replaced = gone.splice(0, 1);
        const marked = edits(replaced.flatMap((old) => trace.items[old]), words);
        if (!marked) lost.push(...replaced);
        return element("li", { class: "changed" }, drawWords(trace, words, marked ?? []));
    });
    const struck = [...lost, ...gone].map((item) =>
        element("li", { class: "gone" }, element("del", {}, drawFolded(trace, trace.items[item]))),
    );
    const content =
        struck.length + drawn.length
            ? element("ul", { class: flow }, ...struck, ...drawn)
            : element("span", { class: "empty" }, "empty");
    return element("div", {}, element("dt", {}, label), element("dd", {}, content));
}

/**
 * An item that is not new. Of one long line only the start shows, until the reader asks.
 * @param {Trace} trace
 * @param {number[]} words
 */
function drawFolded(trace, words) {
    const SHOWN = 26;
    const whole = drawWords(trace, words, []);
    if (words.length <= 2 * SHOWN || whole.textContent.includes("\n")) return whole;
    const start = drawWords(trace, words.slice(0, SHOWN), []);
    const unfold = () => {
        whole.tabIndex = -1;
        start.replaceWith(whole);
        whole.focus();
    };
    start.append(" ", button("…", unfold, { title: "Show the rest", "aria-label": "Show the rest" }));
    return start;
}

/**
 * @param {Trace} trace
 * @param {number[]} words
 * @param {boolean[]} marked
 */
function drawWords(trace, words, marked) {
    const line = element("samp");
    /** @type {HTMLElement} */
    let parent = line;
    words.forEach((word, place) => {
        const [text, token] = trace.words[word];
        if (!marked[place] || (parent === line && text === " ")) parent = line;
        else if (parent === line) parent = line.appendChild(element("mark"));
        parent.append(token ? element("span", { class: `t-${token}` }, text) : text);
    });
    return line;
}

/**
 * Which words of `after` are new, unless the two share so little that it is by chance.
 * @param {number[]} before
 * @param {number[]} after
 */
function edits(before, after) {
    const marked = inserted(before, after);
    const kept = marked.filter((isNew) => !isNew).length;
    return kept < after.length && kept >= 0.6 * Math.max(before.length, after.length) ? marked : null;
}

/**
 * For each word of `after`, whether it lies outside a longest subsequence shared with `before`.
 * @param {number[]} before
 * @param {number[]} after
 */
function inserted(before, after) {
    // How long that is for what starts at `i` in the one and at `j` in the other.
    const shared = Array.from({ length: before.length + 1 }, () => new Uint16Array(after.length + 1));
    for (let i = before.length - 1; i >= 0; i--) {
        for (let j = after.length - 1; j >= 0; j--) {
            shared[i][j] =
                before[i] === after[j] ? shared[i + 1][j + 1] + 1 : Math.max(shared[i + 1][j], shared[i][j + 1]);
        }
    }
    let i = 0;
    return after.map((word, j) => {
        while (i < before.length && before[i] !== word && shared[i + 1][j] > shared[i][j + 1]) i++;
        if (before[i] !== word) return true;
        i++;
        return false;
    });
}
