// The browser stands in for a server in trouble, since a real one fails only by chance.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openAndPassOut } from "./moves.js";
import { buttonNamed, cardsIn, press, statusOf, usePlayground, yourTurn } from "./playground.js";

const playground = usePlayground();
const alertIn = (panel) => panel.getByRole("alert").textContent();

function failOnce(page, route, answer) {
  let calls = 0;
  return page.route(`**/${route}`, (call) => (calls++ === 0 ? answer(call) : call.continue()));
}

function problem(status, code, headers) {
  return (call) => call.fulfill({ status, headers, json: { status, code, detail: code } });
}

const FAILURES = [
  [
    "a lost connection",
    (call) => call.abort("connectionreset"),
    /ERR_CONNECTION_RESET/,
    /cannot be reached/,
  ],
  [
    "a busy server",
    problem(503, "busy", { "Retry-After": "2" }),
    /503/,
    /busy\. Give it 2 seconds/,
  ],
  [
    "a gateway's page",
    (call) => call.fulfill({ status: 502, body: "<h1>Down</h1>" }),
    /502/,
    /status 502/,
  ],
];

for (const [name, answer, logged, words] of FAILURES) {
  test(`${name} is explained, and the move is sent again`, () =>
    playground.visit({ game: "doudizhu", provoked: [logged] }, async (page, panel) => {
      await yourTurn(panel);
      await failOnce(page, "doudizhu/round", answer);
      await buttonNamed(panel, "Bid 3").click();
      assert.match(await alertIn(panel), words);
      await buttonNamed(panel, "Try again").press("Enter");
      await yourTurn(panel);
      assert.equal(await statusOf(panel), "You bid 3. Your lead.");
      assert.equal(await panel.getByRole("alert").count(), 0);
      assert.equal(await panel.locator(".own :focus").count(), 1);
    }));
}

const liveControls = (panel) => panel.locator(".felt :is(button, input):enabled").count();

for (const [game, move] of [
  ["doudizhu", "Bid 3"],
  ["blackjack", "Deal"],
  ["bridge", "1 no trump"],
]) {
  test(`in ${game} a slow call shows a sign, and a failed one leaves no control live`, () =>
    playground.visit({ game, level: "open", provoked: [/503/] }, async (page, panel) => {
      await yourTurn(panel);
      // Par is a call too, and would keep the sign up if it were slow.
      if (game === "bridge") await panel.getByText("Par:").waitFor();
      const held = new Promise((hold) => failOnce(page, `${game}/round`, hold));
      await page.evaluate(() => {});
      await buttonNamed(panel, move).click();
      const sign = panel.getByText("Waiting for an answer…");
      await sign.waitFor();
      assert.equal(await liveControls(panel), 0);

      await problem(503, "busy")(await held);
      await buttonNamed(panel, "Try again").waitFor();
      assert.deepEqual([await sign.count(), await liveControls(panel)], [0, 0]);
      await buttonNamed(panel, "Try again").click();
      await yourTurn(panel);
      assert.ok((await liveControls(panel)) > 0);
    }));
}

test("a position too hard for the solver is played by hand, until the solver is asked again", () =>
  playground.visit(
    { game: "bridge", level: "open", provoked: [/422.*\/bridge\/solve$/] },
    async (page, panel) => {
      await failOnce(page, "bridge/solve", problem(422, "too_hard"));
      await press(panel, "1 no trump", "Pass", "Pass");
      await buttonNamed(panel, "Pass").click();
      assert.match(await alertIn(panel), /ran out of time/);
      await buttonNamed(panel, "Play all four hands").click();
      await panel.getByRole("toolbar", { name: "North's hand" }).waitFor();
      await press(panel, "Use the solver");
      assert.match(await statusOf(panel), /East to play\.$/);
    },
  ));

test("the game goes on while the par table fails", () => {
  const prepare = (page) => failOnce(page, "bridge/analyze", problem(422, "too_hard"));
  return playground.visit(
    { game: "bridge", level: "open", prepare, provoked: [/422.*analyze$/] },
    async (page, panel) => {
      await openAndPassOut(panel, "1 no trump");
      assert.match(await statusOf(panel), /East to play\.$/);
      await buttonNamed(panel, "Go without par").click();
      await panel.getByText("No par table for this deal.").waitFor();
    },
  );
});

test("a new deal drops the call that was under way", () =>
  playground.visit({ game: "doudizhu" }, async (page, panel) => {
    await yourTurn(panel);
    const first = await cardsIn(panel.locator(".own"));
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await failOnce(page, "doudizhu/round", (call) => hold(call));
    await buttonNamed(panel, "Bid 3").click();
    const call = await held;

    const dropped = page.waitForEvent("requestfailed");
    await buttonNamed(panel, "New deal").click();
    await yourTurn(panel);
    await call.continue();
    assert.equal(await dropped, call.request());
    assert.match(await statusOf(panel), /^Your bid/);
    assert.notDeepEqual(await cardsIn(panel.locator(".own")), first);
    assert.equal(await panel.getByRole("alert").count(), 0);
  }));

test("a new deal clears the last one's notice", () =>
  playground.visit({ game: "doudizhu", provoked: [/503/] }, async (page, panel) => {
    await yourTurn(panel);
    await failOnce(page, "doudizhu/round", problem(503, "busy"));
    await buttonNamed(panel, "Bid 3").click();
    assert.match(await alertIn(panel), /a moment/);
    await buttonNamed(panel, "New deal").click();
    await yourTurn(panel);
    assert.equal(await panel.getByRole("alert").count(), 0);
  }));
