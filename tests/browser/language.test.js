import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, cardsIn, press, statusOf, usePlayground, yourTurn } from "./playground.js";

const playground = usePlayground();
const languageOf = (page) => page.locator("html").getAttribute("lang");

/** The English words in an element's text and in its parts' labels. */
async function englishIn(locator) {
  const text = await locator.evaluate((root) =>
    [
      root.innerText,
      ...[...root.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel),
    ].join(),
  );
  return text.match(/\b(?!Esc)[A-Za-z][a-z]{2,}\b/g) ?? [];
}

for (const [locale, language] of [
  ["zh-CN", "zh-CN"],
  ["zh-TW", "zh-CN"],
  ["de-DE", "en"],
]) {
  test(`a browser set to ${locale} gets ${language}`, () =>
    playground.visit({ locale }, async (page, panel) => {
      await yourTurn(panel);
      assert.equal(await languageOf(page), language);
    }));
}

test("Dou Dizhu is played to its end with no English on the table", () =>
  playground.visit({ deal: "1&wild=12", locale: "zh-CN" }, async (page, panel) => {
    await press(panel, "房间");
    assert.deepEqual(await englishIn(panel.getByRole("dialog")), []);
    await press(panel, "取消", "叫 3 分");
    assert.equal(await statusOf(panel), "你叫 3 分。请你出牌。");
    while (await yourTurn(panel)) {
      await buttonNamed(panel, "提示").click();
      await panel.locator(".actions .primary:enabled").waitFor();
      assert.deepEqual(await englishIn(panel.locator(".game")), []);
      await panel.locator(".actions .primary:enabled").click();
    }
    assert.match(await statusOf(panel), /获胜.*你的得分/);
    assert.deepEqual(await englishIn(panel.locator(".game")), []);
  }));

test("the switch keeps the round, and is remembered", () =>
  playground.visit({ deal: "1" }, async (page, panel) => {
    await press(panel, "Bid 3");
    await buttonNamed(page, "中文").click();
    await panel.getByText("你叫 3 分。请你出牌。").waitFor();
    assert.equal((await cardsIn(panel.locator(".own"))).length, 20);
    await page.goto(playground.server.url);
    await buttonNamed(page, "English").click();
    await panel.getByText("You bid 3. Your lead.").waitFor();
  }));
