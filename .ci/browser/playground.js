import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { example, folder, open, press, row } from "./support.js";

async function editor(t, path, id, options) {
    const page = await open(t, path, options);
    const figure = example(page, id);
    await press(figure, "Edit and run");
    return { page, figure, text: figure.getByRole("textbox", { name: "Program" }) };
}

/** Runs what the editor holds, and gives the outcomes or the reason that there are none. */
async function run(figure, program) {
    if (program) await figure.getByRole("textbox", { name: "Program" }).fill(program);
    await press(figure, /^Run$/);
    await figure.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
    return figure.locator(".verdict samp, .editor > .notice:not(:empty)").allTextContents();
}

const LOOP = "letrec 'f'/0 = fun () -> apply 'f'/0() in apply 'f'/0()";

test("every example has in the browser the outcomes that the book gives it", async (t) => {
    const page = await open(t, "print.html", { viewport: { width: 800, height: 600 } });
    const results = await page.evaluate(async () => {
        const results = [];
        document.querySelector("main").hidden = true;
        for (const figure of document.querySelectorAll("main > .case")) {
            const texts = (selector) => [...figure.querySelectorAll(selector)].map((it) => it.textContent).sort();
            const expected = texts(":scope > dl > .outcome samp");
            const wasTraced = texts(".step-through").length;
            figure.querySelector(".tools > :last-child").click();
            figure.querySelector("form").requestSubmit();
            while (texts(".editor > .notice")[0] === "Running…") await new Promise((go) => setTimeout(go, 1));
            const found = texts(".verdict .outcome samp, .editor > .notice:not(:empty)");
            const isTraced = texts(".editor .step-through").length;
            // An outcome that is a range of numbers has no text to compare.
            if (expected.length) results.push([[figure.id, found, isTraced], [figure.id, expected, wasTraced]]);
        }
        return results;
    });
    assert(results.length > 200);
    assert.deepEqual(results.filter(([found, expected]) => !isDeepStrictEqual(found, expected)), []);
});

test("an edited program runs, can be stepped through, and gives way to the example", async (t) => {
    const { page, figure, text } = await editor(t, "core/binding.html", "binding.let");
    assert.deepEqual(await run(figure, "call 'erlang':'bsl'(1, 70)"), ["1180591620717411303424"]);
    await press(figure, "Step through");
    await page.keyboard.press("End");
    assert.deepEqual(await row(figure, "redex"), ["<1180591620717411303424>"]);

    await press(figure, "Reset");
    assert.match(await text.inputValue(), /^let <X>/);
    await press(figure, "Back to the example");
    assert.equal(await figure.locator(".outcome samp:visible").textContent(), "{3,3}");
});

test("it runs from a server too, under any path", async (t) => {
    const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
    const server = createServer(async ({ url }, response) => {
        const body = await readFile(join(folder, url.replace(/^\/tenet/, ""))).catch(() => null);
        response.writeHead(body ? 200 : 404, { "content-type": types[extname(url)] ?? "font/woff2" }).end(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const root = `http://127.0.0.1:${server.address().port}/tenet/`;
    const { figure } = await editor(t, "ril/machine.html", "ril-machine.update", { root });
    await figure.getByRole("textbox", { name: "set" }).fill("y = 10");
    assert.deepEqual(await run(figure), ["x = 5, y = 10"]);
});

test("an error has a line and a column, and its button selects the place", async (t) => {
    const { figure, text } = await editor(t, "core/binding.html", "binding.let");
    assert.deepEqual(await run(figure, "{1,\n '😀é', Missing}"), ["rejected unbound-variable"]);
    await press(figure, "line 2, column 8");
    assert.equal(await text.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), "Missing");
    assert.deepEqual(await run(figure, "{1,"), ["rejected syntax"]);
    assert.match(await figure.locator(".diagnostic").textContent(), /line 1, column [34]/);
});

for (const [path, id, program, marked] of [
    ["ril/machine.html", "ril-machine.update", "begin main\n  assert y == 0\nend main", /^y == 0$/],
    ["rfl/examples.html", "rfl-examples.mirror", "mirror (a :: lost) = a;", /^lost$/],
    ["core/equivalence.html", "equivalence.beta", "'é'\n% against\n{1 2}", /^2$/],
]) {
    test(`an error is located in an edit of ${id}`, async (t) => {
        const { figure } = await editor(t, path, id);
        await run(figure, program);
        assert.match(await figure.locator(".diagnostic mark").first().textContent(), marked);
    });
}

test("a loop can be stopped, and else meets a limit", async (t) => {
    const { figure, text } = await editor(t, "core/binding.html", "binding.let");
    await text.fill(LOOP);
    await press(figure, /^Run$/);
    await press(figure, "Stop");
    assert.equal(await figure.locator(".notice").textContent(), "Stopped.");
    assert.match((await run(figure)).join(), /more than \d+ steps/);
    assert.match((await run(figure, LOOP.replace("-> apply 'f'/0()", "-> {apply 'f'/0()}"))).join(), /\d+ frames/);
    assert.deepEqual(await run(figure, "'alive'"), ["alive"]);
});

test("a program that is too much for the browser is told so, and the next one runs", async (t) => {
    const { figure } = await editor(t, "core/binding.html", "binding.let");
    assert.match((await run(figure, "{".repeat(19_000) + "}".repeat(19_000))).join(), /nested too deeply/);
    assert.deepEqual(await run(figure, "'alive'"), ["alive"]);
});

test("a shared link brings back the program and its inputs, and does not run them", async (t) => {
    const { figure, text } = await editor(t, "ril/machine.html", "ril-machine.update");
    const program = "begin main // 100% & é #\n  x += y\nend main";
    await text.fill(program);
    await figure.getByRole("textbox", { name: "set" }).fill("y = 41");
    await press(figure, "Share");

    const link = await figure.getByRole("textbox", { name: "Link" }).inputValue();
    const shared = example(await open(t, link), "ril-machine.update");
    assert.equal(await shared.getByRole("textbox", { name: "Program" }).inputValue(), program);
    assert.match(await shared.locator(".notice").textContent(), /comes from your link/);
    assert.deepEqual(await run(shared), ["x = 41, y = 41"]);
});

test("text from a link stays text in outcomes, errors, figures and steps", async (t) => {
    const markup = "</textarea></script></text></svg><hr/class=stray>";
    for (const [path, id, program, inputs = {}] of [
        ["core/processes.html", "processes.in-order", `{'${markup}', ${markup}}`],
        ["ril/machine.html", "ril-machine.update", "begin main end main", { "input.read": markup }],
        [
            "core/processes.html",
            "processes.in-order",
            `let <Me> = call 'erlang':'self'() in
             do call 'erlang':'spawn'(fun () -> do call 'erlang':'!'(Me, '<hr>') call 'erlang':'!'(Me, '${markup}'))
             receive <X> when 'true' -> {X, '${markup}'} after 'infinity' -> 'true'`,
        ],
        ["heap/nodes.html", "heap-nodes.shared", "<hr> = cons 1 []", { "input.allocator": "whole", "input.nodes": "4" }],
        ["core/equivalence.html", "equivalence.beta", `'${markup}'\n% against\n1`],
        ["core/binding.html", markup, markup],
    ]) {
        const page = await open(t, `${path}#${new URLSearchParams({ edit: `case-${id}`, program, ...inputs })}`);
        const shown = id === markup ? page.locator("main > blockquote").first() : page.locator(".editor");
        if (id !== markup) await run(shown);
        if (await shown.locator(".step-through").count()) await press(shown, "Step through");
        assert.match(await shown.textContent(), /<hr/);
        assert.equal(await page.locator("main hr").count(), 0, program);
    }
});
