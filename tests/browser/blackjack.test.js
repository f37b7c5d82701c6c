import assert from "node:assert/strict";
import { test } from "node:test";
import { cardsIn, press, signed, statusOf, usePlayground, watch } from "./playground.js";

const playground = usePlayground();
const game = "blackjack";
const actions = (panel) => panel.getByRole("toolbar", { name: "Your move" }).getByRole("button");

function rowsOf(table) {
  return table
    .locator("tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

test("eights are split, doubled and settled", () =>
  playground.visit({ game, seed: "282" }, async (page, panel) => {
    await press(panel, "Bet 50", "Deal");
    assert.equal(await statusOf(panel), "You have 16 against the croupier's 9. Your move.");
    assert.deepEqual(await actions(panel).allTextContents(), [
      "Hit",
      "Stand",
      "Double",
      "Split",
      "Surrender",
    ]);
    assert.deepEqual(await cardsIn(panel.locator("[data-slot=croupier]")), ["9 of hearts"]);
    assert.equal(await panel.locator(".card.back").count(), 1);

    await press(panel, "Split", "Stand");
    assert.match(await statusOf(panel), /^Hand 2 has 15 /);
    await press(panel, "Double");
    assert.equal(
      await statusOf(panel),
      "You have 18 and 19; the croupier has 22, bust. You win 150.",
    );
    assert.deepEqual(await rowsOf(panel.locator(".settlement")), [
      ["Hand 1: win", "+50"],
      ["Hand 2: win", "+100"],
      ["This round", "+150"],
      ["All rounds", "+150"],
    ]);
  }));

test("the bars are the advice's values, to scale", () =>
  playground.visit({ game }, async (page, panel) => {
    const advice = watch(page, "/blackjack/advice");
    await press(panel, "Deal");
    await panel.getByText("Advice: stand").waitFor();
    const values = Object.values((await advice.lastReply()).ev);
    assert.deepEqual(
      (await rowsOf(panel.locator(".advice"))).map((row) => Number(row[2].replace("−", "-"))),
      values.map((value) => Number(value.toFixed(3))),
    );
    const widths = await panel
      .locator(".bar")
      .evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
    assert.ok(widths[0] > 20);
    values.forEach((value, index) =>
      assert.ok(Math.abs(widths[index] - (widths[0] * value) / values[0]) < 2),
    );
  }));

test("insurance is advised against and settled, and rounds add up", () =>
  playground.visit({ game, seed: "31" }, async (page, panel) => {
    const referee = watch(page, "/blackjack/round");
    await press(panel, "Deal");
    await panel.getByText("Advice: decline").waitFor();
    await press(panel, "Insure", "Stand");
    assert.deepEqual((await rowsOf(panel.locator(".settlement"))).slice(0, 3), [
      ["Hand 1: lose", "−100"],
      ["Insurance", "−50"],
      ["This round", "−150"],
    ]);

    await press(panel, "Deal");
    await actions(panel).first().waitFor();
    await press(panel, "Stand");
    const { net } = (await referee.lastReply()).players[0];
    assert.deepEqual((await rowsOf(panel.locator(".settlement"))).at(-1), [
      "All rounds",
      signed(net - 150),
    ]);
  }));

test("house rules reach the referee, and a bet of nothing does not", () =>
  playground.visit({ game }, async (page, panel) => {
    const referee = watch(page, "/blackjack/round");
    await panel.getByText("House rules").click();
    await panel.getByLabel("Late surrender").uncheck();
    await panel.getByLabel("Hole card").uncheck();
    for (const bet of ["0", "7"]) {
      await panel.getByRole("spinbutton").fill(bet);
      await press(panel, "Deal");
    }
    assert.deepEqual(
      referee.requests().map(({ players }) => players),
      [[{ bet: 7 }]],
    );
    assert.deepEqual(await actions(panel).allTextContents(), ["Hit", "Stand", "Double"]);
    assert.equal(await panel.locator(".card.back").count(), 0);
  }));
