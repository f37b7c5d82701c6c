// Whole seeded games of bridge and blackjack, so that the replies of every phase meet the schemas.
// Moves are taken from replies and sent back unchanged, as a client would.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "../support/server.js";
import { post, skipReason, stop } from "./support/client.js";
import { document } from "./support/document.js";
import { seededRandom } from "./support/random.js";
import { assertAllSeen } from "./support/validate.js";

const server = await startServer();
const noSolver = await skipReason(server, "/bridge/solve");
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

test("a bridge board played by the solver", { skip: noSolver }, async () => {
  const hands = await dealBridge(seededRandom(2));
  const round = { hands, contract: "2H", declarer: "S", play: [] };
  const { makeable } = await post(server, "/bridge/analyze", round);
  while (round.play.length < bridgeDeck.length) {
    round.play.push((await post(server, "/bridge/solve", round)).best);
  }
  assert.equal((await post(server, "/bridge/round", round)).won.NS, makeable.S.H);
});

test("blackjack rounds under varied rules, with advice at each turn", async () => {
  const random = seededRandom(3);
  const shoe = Array(8).fill(["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]);
  const [phases, actions, outcomes] = [new Set(), new Set(), new Set()];
  for (let game = 0; game < 40; game++) {
    const round = {
      players: Array.from({ length: 1 + random.below(7) }, () => ({
        bet: random.pick([1, 25, schemas.BlackjackBet.properties.bet.maximum]),
      })),
      deck: random.shuffled(shoe.flat()),
      rules: { surrender: "late", hole_card: game % 2 === 0, hit_soft_17: game % 3 === 0 },
      actions: [],
    };
    for (;;) {
      const state = await post(server, "/blackjack/round", round);
      phases.add(state.phase);
      for (const hand of state.players.flatMap(({ hands }) => hands)) outcomes.add(hand.outcome);
      if (state.phase === "done") break;
      const { best } = await post(server, "/blackjack/advice", round);
      round.actions.push(random.pick([best, random.pick(state.legal_actions)]));
      actions.add(round.actions.at(-1));
    }
  }
  assertAllSeen(phases, schemas.BlackjackRoundReply.properties.phase);
  assertAllSeen(actions, schemas.BlackjackAction);
  assertAllSeen(outcomes, schemas.BlackjackHand.properties.outcome);
});
