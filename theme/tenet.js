// Unfolds a trace. Its rows wait in a script element, which mdBook leaves out of the search index.

/** @param {Event} event */
function unfoldTrace(event) {
    const rows = /** @type {Element} */ (event.target).querySelector('script[type="text/html"]');
    if (rows) rows.outerHTML = rows.textContent ?? "";
}

// The event does not bubble, so it is caught on its way down.
document.addEventListener("toggle", unfoldTrace, true);
