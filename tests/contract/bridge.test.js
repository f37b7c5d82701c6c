// Whole seeded games of bridge, so that the replies of every phase meet the schemas.
// Moves are taken from replies and sent back unchanged, as a client would.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "../support/server.js";
import { post, stop } from "./support/client.js";
import { document } from "./support/document.js";
import { seededRandom } from "./support/random.js";
import { assertAllSeen } from "./support/validate.js";

const server = await startServer();
after(() => stop(server));

const { schemas } = document.components;

const bridgeDeck = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => suit + rank));

const side = (seat) => ("NS".includes(seat) ? "NS" : "EW");

async function dealBridge(random) {
  const deals = [{ dealer: "N", deck: random.shuffled(bridgeDeck) }];
  return (await post(server, "/bridge/sort", { deals })).deals[0].hands;
}

test("bridge boards, open and as one seat sees them", async () => {
  const random = seededRandom(1);
  const phases = new Set();
  const contracts = new Set();
  for (let board = 1; board <= 6; board++) {
    const round = { board, hands: await dealBridge(random), auction: [], play: [] };
    for (;;) {
      const state = await post(server, "/bridge/round", round);
      await post(server, "/bridge/round", { ...round, viewer: random.pick([..."NESW"]) });
      phases.add(state.phase);
      if (state.phase === "done") {
        contracts.add(state.contract);
        break;
      }
      // The first board is passed out, the others are bid in small steps, and odd ones are claimed.
      const calls = state.legal_calls.slice(0, board === 1 ? 1 : 3);
      if (state.phase === "auction") round.auction.push(random.pick(calls));
      else if (board % 2 && state.tricks.length > 6) round.claim = state.won[side(state.declarer)];
      else round.play.push(random.pick(state.legal_cards));
    }
  }
  assertAllSeen(phases, schemas.BridgeRoundReply.properties.phase);
  assert.ok(contracts.has("Pass") && [...contracts].some((contract) => contract.endsWith("X")));
});

test("a bridge board bid and played by the bot", async () => {
  const round = { hands: await dealBridge(seededRandom(3)), auction: ["1C"], play: [] };
  for (let state; (state = await post(server, "/bridge/round", round)).phase !== "done"; ) {
    const level = round.play.length < 24 ? "easy" : "normal";
    const move = await post(server, "/bridge/bot", { ...round, level, all: true });
    assert.deepEqual(move.options.map(({ call }) => call), state.legal_calls);
    assert.equal(move.meanings.length, round.auction.length);
    if (move.card) round.play.push(move.card);
    else round.auction.push(move.call);
  }
  assert.equal(round.play.length, bridgeDeck.length);
});

test("a bridge board played by the solver", async () => {
  const hands = await dealBridge(seededRandom(2));
  const round = { hands, contract: "2H", declarer: "S", play: [] };
  const { makeable } = await post(server, "/bridge/analyze", round);
  while (round.play.length < bridgeDeck.length) {
    round.play.push((await post(server, "/bridge/solve", round)).best);
  }
  assert.equal((await post(server, "/bridge/round", round)).won.NS, makeable.S.H);
});

test("an ending played by the solver keeps its first value", async () => {
  const ending = { pbn: "N:AJ.K.. KQ.A.. 2.2..A 43.3..", strain: "NT", leader: "S", play: [] };
  while (ending.play.length < 12) {
    const { turn, best, cards } = await post(server, "/bridge/solve", ending);
    // Two aces, and no squeeze: North must discard before East, and West guards the hearts too.
    assert.equal(cards.find(({ card }) => card === best).tricks, "NS".includes(turn) ? 2 : 1);
    ending.play.push(best);
  }
});
