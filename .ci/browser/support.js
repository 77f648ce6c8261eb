// One Chromium for all the tests, on the rendered book in the folder $BOOK.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

assert(process.env.BOOK, "set BOOK to the output of `tenet book --playground`");
export const folder = resolve(process.env.BOOK);

const candidates = process.env.PATH.split(delimiter).flatMap((path) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(path, name)),
);
const executablePath = candidates.find(existsSync);
assert(executablePath, "there is no Chromium on PATH");
export const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });

/** Opens a page for the length of a test, which fails if a script throws or leaves the book. */
export async function open(t, path, { root = pathToFileURL(`${folder}/`).href, ...options } = {}) {
    const context = await browser.newContext(options);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
        const isOurs = [root, "blob:", "data:"].some((start) => request.url().startsWith(start));
        if (!isOurs) faults.push(`asked for ${request.url()}`);
    });
    t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    await page.goto(new URL(path, root).href);
    return page;
}

export const example = (page, id) => page.locator(`[id="case-${id}"]`);

export const press = (within, name) => within.getByRole("button", { name }).click();

/** The items of the row with this label, in the panel with this title. */
export function row(figure, label, title) {
    const has = (selector, text) => ({ has: figure.page().locator(`${selector}:text-is("${text}")`) });
    const panel = figure.locator(".panel", title && has(".title", title));
    return panel.locator("dl > div", has("dt", label)).locator("li:not(.gone)").allTextContents();
}
