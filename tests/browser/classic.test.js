import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, buttonNamed, pasteCommand, usePlayground, yourTurn } from "./playground.js";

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
      // Or else its late reply would be the last call.
      if (game === "blackjack") await panel.locator("[data-slot=chart] table").first().waitFor();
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

async function answerTo(panel, request) {
  await buttonNamed(panel, "Reset").click();
  await panel.getByRole("textbox").fill(request);
  await buttonNamed(panel, "Send").click();
  return panel.locator(".answer p").textContent();
}

test("the Dou Dizhu form explains an empty answer, the two, and the standard game", () =>
  playground.visit({ provoked: [/422/] }, async (page, panel) => {
    assert.equal(await answerTo(panel, "3 4\n9"), "Nothing in the hand beats that: pass.");
    assert.equal(await answerTo(panel, "3 2\n9"), "Play 2. The reply writes the two as 15.");
    assert.match(await answerTo(panel, "5 5\n4 4"), /Switch on “Standard game”\.$/);
    await panel.getByRole("switch", { name: "Standard game" }).check();
    await panel.getByText("Play 5, 5.").waitFor();
  }));

for (const [game, requests] of Object.entries({
  doudizhu: ["", "3 4 5", "3 3 3 3 3\n4", "[3, 16]\n[4]"],
  blackjack: ["", '{"player1":', '{"player1":["Z"]}', '{"player1":["2","3"],"dealer":[]}'],
  bridge: ["", "X", "N\nC2C3\n#", "NC2C3"],
})) {
  test(`the ${game} form's errors speak of no curl, flag or pointer`, () =>
    playground.visit({ game, provoked: requests.map(() => /4\d\d/) }, async (page, panel) => {
      for (const request of requests)
        assert.doesNotMatch(await answerTo(panel, request), /curl|--\w|\/\w|\?\w+=/);
    }));
}

test("the bridge diagram fits a phone", () =>
  playground.visit({ game: "bridge", viewport: PHONE }, async (page, panel) => {
    await buttonNamed(panel, "Send").click();
    const diagram = panel.locator(".answer pre");
    assert.ok(await diagram.evaluate((node) => node.scrollWidth <= node.clientWidth));
  }));
