import assert from "node:assert/strict";
import { test } from "node:test";
import { finishDoudizhu } from "./moves.js";
import {
  buttonNamed,
  cardsIn,
  press,
  signed,
  statusOf,
  usePlayground,
  watch,
  yourTurn,
} from "./playground.js";

const playground = usePlayground();
const game = "doudizhu";
const selectedCards = (panel) => cardsIn(panel.locator(".own [aria-pressed=true]"));

test("the landlord plays to the end, and sees the referee's score", () =>
  playground.visit({ game }, async (page, panel) => {
    const referee = watch(page, "/doudizhu/round");
    await yourTurn(panel);
    const dealt = await cardsIn(panel.locator(".own"));
    assert.equal(dealt.length, 17);
    assert.deepEqual(await cardsIn(panel.locator("[data-slot=left], [data-slot=kitty]")), []);

    await press(panel, "Bid 3");
    const kitty = await cardsIn(panel.locator("[data-slot=kitty]"));
    assert.deepEqual((await cardsIn(panel.locator(".own"))).sort(), [...dealt, ...kitty].sort());

    await finishDoudizhu(panel);
    const { phase, players } = await referee.lastReply();
    assert.equal(phase, "done");
    assert.deepEqual(
      await panel.locator(".score dd").allTextContents(),
      players.map(({ score }) => signed(score)),
    );
    assert.match(await statusOf(panel), /The landlord wins\. You score \+12\.$/);

    await buttonNamed(panel, "Next deal").click();
    await buttonNamed(panel, "Bid 1").waitFor();
    assert.notDeepEqual(await cardsIn(panel.locator(".own")), dealt);
    await panel.getByText("17 cards · score +12").waitFor();
  }));

test("a bot takes the kitty, and the other lets its partner's plays stand", () =>
  playground.visit({ game, seed: "60" }, async (page, panel) => {
    const referee = watch(page, "/doudizhu/round");
    const hints = watch(page, "/doudizhu/hint");
    await press(panel, "Pass");
    await finishDoudizhu(panel);
    const rounds = await referee.replies();
    const { landlord, plays } = rounds.at(-1);
    assert.ok([1, 2].includes(landlord));
    assert.deepEqual(new Set(hints.requests().map(({ strategy }) => strategy)), new Set(["smart"]));

    const partner = 3 - landlord;
    const answersToYou = rounds
      .filter((round) => round.turn === partner && round.last_player === 0)
      .filter((round) => round.legal_plays.length > 1)
      .map((round) => plays[round.plays.length].pattern);
    assert.deepEqual(new Set(answersToYou), new Set(["pass"]));
  }));

test("Play is enabled only for a selection that /check allows", () =>
  playground.visit({ game }, async (page, panel) => {
    await press(panel, "Bid 3");
    const play = buttonNamed(panel, "Play");
    assert.ok(await play.isDisabled());
    assert.ok(await buttonNamed(panel, "Pass").isDisabled());

    await buttonNamed(panel, "3 of hearts").click();
    await buttonNamed(panel, "9 of clubs").click();
    await panel.getByText("These cards form no pattern.").waitFor();
    assert.ok(await play.isDisabled());

    await buttonNamed(panel, "3 of hearts").click();
    await panel.getByText("A single.").waitFor();
    await press(panel, "Play");
    const nines = (await cardsIn(panel.locator(".own"))).filter((card) => card.startsWith("9"));
    assert.deepEqual(nines.sort(), ["9 of diamonds", "9 of hearts"]);

    await buttonNamed(panel, "3 of hearts").click();
    await panel.getByText("These cards do not beat the last play.").waitFor();
    assert.ok(await play.isDisabled());
  }));

test("Hint goes through every legal play, and round again", () =>
  playground.visit({ game }, async (page, panel) => {
    await press(panel, "Bid 3", "Hint", "Play");
    const raised = [];
    for (const number of [1, 2, 3, 4, 5, 1]) {
      await press(panel, "Hint");
      await panel.getByText(`Hint ${number} of 5.`).waitFor();
      raised.push(String(await selectedCards(panel)));
    }
    assert.equal(new Set(raised).size, 5);
    assert.equal(raised.at(-1), raised[0]);
  }));

test("the deal link repeats a later deal", () =>
  playground.visit({ game }, async (page, panel) => {
    await press(panel, "Bid 3", "New deal");
    await buttonNamed(panel, "Bid 1").waitFor();
    const dealt = await cardsIn(panel.locator(".own"));
    await panel.getByRole("link", { name: "Deal link" }).click();
    await page.waitForURL((url) => url.searchParams.get("seed") !== "1");
    await yourTurn(panel);
    assert.deepEqual(await cardsIn(panel.locator(".own")), dealt);
  }));
