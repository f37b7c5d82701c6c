import assert from "node:assert/strict";
import { test } from "node:test";
import { buttonNamed, pasteCommand, usePlayground, yourTurn } from "./playground.js";

const playground = usePlayground();

const ANSWERS = {
  doudizhu: /^\[8, 9, 10, 11, 12\]\n$/,
  blackjack: /"winners": \["Player 1"\]/,
  bridge: /^South player:\n(\+---){13}\+\n[^]*East player:/,
};

for (const [game, answer] of Object.entries(ANSWERS)) {
  test(`the ${game} example is answered, and so is its curl command`, () =>
    playground.visit({ game }, async (page, panel) => {
      await yourTurn(panel);
      await buttonNamed(panel, "Send").click();
      const shown = await panel.locator(".answer pre").textContent();
      assert.match(shown, answer);
      assert.equal(await panel.getByRole("group", { name: "Reply" }).textContent(), shown);
      assert.equal((await pasteCommand(panel)).replace(/\s/g, ""), shown.replace(/\s/g, ""));
    }));
}

test("a problem is put into words, and the command quotes whatever was typed", () => {
  const refusal = /422.*\/doudizhu\/hint$/;
  const options = {
    provoked: [refusal, refusal],
    permissions: ["clipboard-read", "clipboard-write"],
  };
  return playground.visit(options, async (page, panel) => {
    await yourTurn(panel);
    const request = panel.getByLabel("Request");
    const example = await request.inputValue();
    for (const [line, text] of [
      [2, "[3, 4]\n<i>'$HOME'`echo`\\"],
      [1, "@hand\n[]"],
    ]) {
      await request.fill(text);
      await request.press("Control+Enter");
      const words = await panel.getByText(`Invalid card on line ${line}: `).textContent();
      assert.ok(words.endsWith(`: ${JSON.parse(await pasteCommand(panel)).detail}.`), words);
      assert.ok(words.includes(text.split("\n")[line - 1].slice(0, 14)), words);
    }
    await buttonNamed(panel, "Copy").click();
    await buttonNamed(panel, "Copied").waitFor();
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^curl [^]*'@hand\n\[\]'$/,
    );
    await buttonNamed(panel, "Reset").click();
    assert.equal(await request.inputValue(), example);
  });
});
