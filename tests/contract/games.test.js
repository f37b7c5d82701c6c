// Whole seeded games, so that the replies of every phase meet the schemas. Moves are taken from
// replies and sent back unchanged, as a client would.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "../support/server.js";
import { post, skipReason, stop } from "./support/client.js";
import { document } from "./support/document.js";
import { seededRandom } from "./support/random.js";

const server = await startServer();
const noSolver = await skipReason(server, "/bridge/solve");
after(() => stop(server));

const { schemas } = document.components;

/** Guards against seeds that never reach a part of the schema. */
function assertAllSeen(seen, schema) {
  assert.deepEqual(seen, new Set(schema.enum));
}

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

const doudizhuDeck = [...Array.from({ length: 52 }, (_, index) => 3 + (index % 13)), 16, 17];

function dealDoudizhu(random) {
  const deck = random.shuffled(doudizhuDeck);
  const players = [0, 1, 2].map(() => ({ cards: deck.splice(0, 17) }));
  return { players, kitty: deck, bids: [], plays: [] };
}

/** Picks a move, and puts the position to the other three routes on the way. */
async function chooseDoudizhuPlay(random, state, peasantsPass) {
  const { players, turn, landlord, last_play, legal_plays } = state;
  const position = { hand: players[turn].cards, last_play, variant: "standard" };
  const strategy = random.pick(schemas.Strategy.enum);
  await post(server, "/doudizhu/hint", { ...position, strategy, all: true });

  const opponent = players[(turn + 1) % 3].cards;
  if (position.hand.length + opponent.length <= 12) {
    await post(server, "/doudizhu/solve", { ...position, opponent, all: true });
  }
  const play = peasantsPass && turn !== landlord ? legal_plays.at(-1) : random.pick(legal_plays);
  const verdict = await post(server, "/doudizhu/check", { ...position, cards: play.cards });
  assert.deepEqual(verdict.play, play);
  return play;
}

test("Dou Dizhu rounds, open and as one seat sees them", async () => {
  const random = seededRandom(4);
  const [phases, winners] = [new Set(), new Set()];
  for (let game = 0; game < 5; game++) {
    const round = dealDoudizhu(random);
    for (;;) {
      const state = await post(server, "/doudizhu/round", round);
      await post(server, "/doudizhu/round", { ...round, viewer: random.below(3) });
      phases.add(state.phase);
      if (state.phase === "done") {
        winners.add(state.winner);
        break;
      }
      // Nobody bids in the first round, and the second is a spring for the landlord.
      if (state.phase === "bidding") round.bids.push(game ? random.pick(state.legal_bids) : 0);
      else round.plays = [...state.plays, await chooseDoudizhuPlay(random, state, game === 1)];
    }
  }
  assertAllSeen(phases, schemas.DoudizhuRoundReply.properties.phase);
  assertAllSeen(winners, schemas.DoudizhuRoundReply.properties.winner);
});

test("every Dou Dizhu pattern is declared, and every declared one exists", async () => {
  const hands = [
    [3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 9, 9, 9, 9, 16, 17],
    [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  ];
  const patterns = new Set([(await post(server, "/doudizhu/check", { cards: [] })).play.pattern]);
  for (const [index, variant] of ["standard", "classic"].entries()) {
    const hint = await post(server, "/doudizhu/hint", { hand: hands[index], variant, all: true });
    for (const { pattern } of hint.legal_plays) patterns.add(pattern);
  }
  assertAllSeen(patterns, schemas.Pattern);
});
