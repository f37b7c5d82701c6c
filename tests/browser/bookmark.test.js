// The deal link, the address bar, and what a reload keeps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setHouseRules, setRoom } from "./moves.js";
import {
  buttonNamed,
  cardsIn,
  openAfresh,
  press,
  statusOf,
  usePlayground,
  yourTurn,
} from "./playground.js";

const playground = usePlayground();
const permissions = ["clipboard-read", "clipboard-write"];

async function tableOn(panel) {
  await yourTurn(panel);
  return {
    cards: await cardsIn(panel.locator(".felt")),
    status: await statusOf(panel),
    rules: await panel.locator(".rules-summary").allTextContents(),
    scores: await panel.locator(".doudizhu .nameplate, .total").allTextContents(),
  };
}

/** For each game: how its rules are changed, the parameters that say so, and some moves. */
const GAMES = {
  doudizhu: [
    (panel) => setRoom(panel, { "Wild rank": "Q", "Base stake": 10 }),
    "&wild=12&stake=10",
    ["Bid 3"],
  ],
  blackjack: [
    (panel) => setHouseRules(panel, { Surrender: "None", Insurance: false }),
    "&surrender=none&insurance=no",
    ["Deal"],
  ],
  bridge: [
    (panel) => panel.getByRole("combobox", { name: "Robots" }).selectOption("Open hands"),
    "&level=open",
    ["Pass", "1 no trump"],
  ],
};

for (const [game, [setRules, parameters, moves]] of Object.entries(GAMES)) {
  test(`the ${game} link is copied with its rules, and gives the same table`, () =>
    playground.visit({ game, deal: "3", permissions }, async (page, panel) => {
      await yourTurn(panel);
      await setRules(panel);
      await page.waitForURL(`**/?deal=3${parameters}&pause=0#${game}`);
      await press(panel, ...moves);
      const table = await tableOn(panel);

      await panel.getByRole("link", { name: "Deal link" }).click();
      await panel.getByText("Link copied").waitFor();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(link, `${playground.server.url}/?deal=3${parameters}#${game}`);
      assert.deepEqual(await tableOn(panel), table);

      await openAfresh(page, link.replace("#", "&pause=0#"));
      await press(panel, ...moves);
      assert.deepEqual(await tableOn(panel), table);
    }));

  test(`a reload keeps the ${game} round`, () =>
    playground.visit({ game, deal: "3" }, async (page, panel) => {
      await yourTurn(panel);
      await setRules(panel);
      await press(panel, ...moves);
      const table = await tableOn(panel);
      await page.reload();
      assert.deepEqual(await tableOn(panel), table);
    }));
}

test("a reload keeps the total, and counts a finished round once", () =>
  playground.visit({ game: "blackjack", seed: "31" }, async (page, panel) => {
    await press(panel, "Deal", "Insure", "Stand");
    await page.reload();
    await panel.locator(".settlement").waitFor();
    assert.equal(await panel.locator(".total").textContent(), "Total −150");
  }));

test("the address follows the deal and the tab", () =>
  playground.visit({ game: "doudizhu", deal: "7" }, async (page, panel) => {
    await press(panel, "New deal");
    await page.waitForURL("**/?deal=8&pause=0#doudizhu");
    await page.getByRole("tab", { name: "Bridge" }).click();
    await page.waitForURL("**/?deal=7&pause=0#bridge");
    await page.getByRole("tab", { name: "Dou Dizhu" }).click();
    await page.waitForURL("**/?deal=8&pause=0#doudizhu");
  }));

test("a link's bad rule is named as text, and the game goes on without it", () =>
  playground.visit({ game: "doudizhu", deal: "1&stake=<b>0" }, async (page, panel) => {
    assert.match(
      await panel.getByRole("alert").textContent(),
      /^The link's “stake=<b>0” is not valid/,
    );
    await buttonNamed(panel, "Close").click();
    await press(panel, "Bid 3");
    assert.doesNotMatch(page.url(), /stake/);
  }));

test("a damaged kept round gives way to the link's deal", () =>
  playground.visit({ game: "doudizhu", deal: "1" }, async (page, panel) => {
    const dealt = await tableOn(panel);
    await press(panel, "Bid 3");
    await page.evaluate(() => {
      const key = "cardrules.doudizhu";
      sessionStorage[key] = sessionStorage[key].replace('"bid":3', '"bid":9');
    });
    await page.reload();
    assert.deepEqual(await tableOn(panel), dealt);
  }));
