import assert from "node:assert/strict";
import { test } from "node:test";
import { example, open, press } from "./support.js";

test("without JavaScript an example has its program, its outcome and no dead button", async (t) => {
    const figure = example(await open(t, "core/binding.html", { javaScriptEnabled: false }), "binding.let");
    assert.match(await figure.innerText(), /let <X> = .*outcome\s+\{3,3\}\s+core\.let\.start/s);
    assert.equal(await figure.locator("button").count(), 0);
});

test("print leaves out the buttons", async (t) => {
    const page = await open(t, "core/binding.html");
    assert.notEqual(await page.locator(".case button:visible").count(), 0);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator(".case button:visible").count(), 0);
});

test("nothing makes a phone scroll sideways", async (t) => {
    const page = await open(t, "core/processes.html", { viewport: { width: 360, height: 700 } });
    await press(example(page, "processes.overtaken"), "Step through");
    await page.keyboard.press("Shift+ArrowRight");
    await press(example(page, "processes.in-order"), "Edit and run");
    const overflow = await page.locator(".content").evaluate((it) => it.scrollWidth - it.clientWidth);
    assert.equal(overflow, 0);
});

test("search finds a rule, a primop and a built-in by name", async (t) => {
    const page = await open(t, "index.html");
    await page.keyboard.press("s");
    for (const [query, place] of [
        ["core.let.bind", "#core.let.bind"],
        ["ril.uncall.enter", "#ril.uncall.enter"],
        ["core.node.is-alive", "#core.node.is-alive"],
        ["match_fail", "#match_fail"],
        ["recv_peek_message", "core/receive.html"],
        ["tuple_size", "#erlang:tuple_size/1"],
        ["element/2", "#erlang:element/2"],
        ["erlang:tuple_size/1", "#erlang:tuple_size/1"],
        ["lists:keyfind", "#lists:keyfind/3"],
        ["spawn_link", "#erlang:spawn_link/"],
    ]) {
        await page.locator("#mdbook-searchbar").fill(query);
        await page.keyboard.press("End");
        await page.locator("#mdbook-searchresults-header", { hasText: `'${query}'` }).waitFor();
        const links = await page.locator("#mdbook-searchresults a").evaluateAll((all) => all.map((it) => it.href));
        assert(links.slice(0, 3).some((link) => link.includes(place)), `${query} finds\n${links.join("\n")}`);
    }
});
