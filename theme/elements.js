// Building pieces of a page. The book's scripts are plain ones, which share their top-level names,
// because a page that is opened from a file cannot load modules.

/**
 * An element. A string among its children is text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
function button(text, action, attributes = {}) {
    const made = element("button", { type: "button", ...attributes }, text);
    made.addEventListener("click", action);
    return made;
}

/**
 * The row of buttons at the foot of a case.
 * @param {Element} figure
 */
function toolsOf(figure) {
    const tools = figure.querySelector(":scope > .tools") ?? element("div", { class: "tools" });
    if (!tools.isConnected) figure.querySelector("footer")?.before(tools);
    return tools;
}
