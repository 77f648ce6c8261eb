import assert from "node:assert/strict";
import { test } from "node:test";
import { example, open, press, row } from "./support.js";

async function stepper(t, path, id) {
    const page = await open(t, path);
    const figure = example(page, id);
    await press(figure, "Step through");
    const keys = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
    };
    return { page, figure, keys, rule: () => figure.locator(".reason .rule-link").textContent() };
}

test("buttons and arrows step both ways, beside the rule that fires", async (t) => {
    const { figure, keys, rule } = await stepper(t, "core/binding.html", "binding.let");
    const start = ["let <X> = call 'erlang':'+'(1, 2) in {X, X}"];
    assert.deepEqual(await row(figure, "redex"), start);

    await press(figure, "Next");
    assert.equal(await rule(), "core.let.start");
    assert.deepEqual(await row(figure, "frames"), ["let <X> = □ in {X, X}"]);
    await keys("ArrowRight", "ArrowRight");
    assert.equal(await rule(), "core.let.bind");
    assert.match(await figure.locator(".reason .nt-conclusion").textContent(), /subst/);
    assert.deepEqual(await row(figure, "redex"), ["{3, 3}"]);
    assert.deepEqual(await figure.locator("del").allTextContents(), ["<3>", "let <X> = □ in {X, X}"]);
    assert.match(await figure.getByRole("status").textContent(), /core\.let\.bind.*redex: \{3, 3\}/);

    await keys("ArrowLeft");
    assert.deepEqual(await row(figure, "redex"), ["<3>"]);
    assert.equal(await figure.locator(".changed").count(), 1);
    await keys("Home");
    assert.deepEqual(await row(figure, "redex"), start);
});

test("the arrows turn the page only outside a stepper", async (t) => {
    const { page, figure, keys } = await stepper(t, "core/binding.html", "binding.let");
    await press(figure, "Next");
    await figure.locator(".reason .rule-link").focus();
    await keys("ArrowRight", "End", "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.equal(await figure.getByRole("slider").inputValue(), "3");

    await page.locator("main > p").first().click({ position: { x: 1, y: 1 } });
    await keys("ArrowRight");
    await page.waitForURL(/data\.html$/);
});

test("the rule beside a step links to its place in the book", async (t) => {
    const { page, figure, keys } = await stepper(t, "core/binding.html", "binding.let");
    await keys("ArrowRight", "ArrowRight");
    await figure.locator(".reason .rule-link").click();
    await page.waitForURL(/call\.html/);
    assert.equal(await page.locator(":target").textContent(), "core.call.builtin");
});

test("a concurrent example has a run to each outcome, with mailboxes and the ether", async (t) => {
    const { figure, keys } = await stepper(t, "core/processes.html", "processes.overtaken");
    await figure.getByRole("combobox").selectOption("effect");
    await figure.getByRole("slider").focus();
    for (let left = 30; left > 0; left--) {
        await keys("Shift+ArrowRight");
        if ((await row(figure, "mailbox", "Process 1")).includes("'effect'")) break;
    }
    assert.deepEqual(await row(figure, "channels", "Ether"), ["2 ⇝ 1 [message('cause')]"]);
    assert.equal(await figure.locator(".reason .heading samp").textContent(), "1 hears 3");
    for (let left = 30; left > 0 && !(await figure.locator("del.title").count()); left--) await keys("Shift+ArrowLeft");
    assert.match(await figure.locator(".reason .heading").textContent(), /^core\.node\.exit/);
});

test("a RIL example shows variables and memory, and marks the word that changed", async (t) => {
    const { figure, keys, rule } = await stepper(t, "ril/machine.html", "ril-machine.exchange");
    await keys("Shift+ArrowRight");
    assert.equal(await rule(), "ril.exchange");
    assert.deepEqual(await row(figure, "variables"), ["p = 8", "x = 0"]);
    assert.deepEqual(await row(figure, "memory"), ["M[8] = 5"]);
    assert.deepEqual(await figure.locator(".cells mark").allTextContents(), ["0"]);
});

test("a backward run reads its rules backward", async (t) => {
    const { figure, keys } = await stepper(t, "ril/machine.html", "ril-machine.update-backward");
    await keys("Shift+ArrowRight");
    assert.equal(await figure.locator(".reason .heading").textContent(), "ril.update read backward");
    assert.deepEqual(await row(figure, "variables"), ["x = 0", "y = 7"]);
});

test("an RFL example goes through its calls to its result", async (t) => {
    const { figure, keys } = await stepper(t, "rfl/examples.html", "rfl-examples.mirror");
    await keys("ArrowRight");
    assert.deepEqual(await row(figure, "variables", "Call 1"), ["left ↦ 1 :: 2", "right ↦ 3"]);
    await keys("End");
    assert.deepEqual(await row(figure, "value"), ["mirror gives 3 :: 2 :: 1"]);
});

test("a heap example goes line by line", async (t) => {
    const { figure, keys } = await stepper(t, "heap/nodes.html", "heap-nodes.shared");
    await keys("ArrowRight");
    assert.match((await row(figure, "heap")).join(), /^@\d+ count 1 head 3 tail \[\]$/);
});

test("the last step says whether the run goes on", async (t) => {
    for (const [path, id, note] of [
        ["core/machine.html", "machine.tail-calls", /goes on/],
        ["core/exploration.html", "exploration.diverges", /goes on/],
        ["core/receive.html", "receive.deadlock", /last step/],
    ]) {
        const { figure, keys } = await stepper(t, path, id);
        await keys("End");
        assert.match(await figure.locator(".note").textContent(), note, id);
    }
});
