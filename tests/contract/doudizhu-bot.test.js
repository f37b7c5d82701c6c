// The bot plays whole rounds against itself, so that its replies in every phase meet the schemas.
// No test depends on which move it picks.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { startServer } from "../support/server.js";
import { call, post, stop } from "./support/client.js";
import { document } from "./support/document.js";
import { assertAllSeen } from "./support/validate.js";

const server = await startServer();
after(() => stop(server));

const { schemas } = document.components;

/** For each phase: the reply's field, the request's list, and the referee's legal moves. */
const FIELDS = {
  bidding: ["bid", "bids", "legal_bids"],
  doubling: ["double", "doubles", "legal_doubles"],
  play: ["play", "plays", "legal_plays"],
};

/** The request as the seat on turn could make it, from what it sees. */
function ownView(round, { turn, landlord }) {
  const players = round.players.map((player, seat) =>
    seat === turn || player.shown ? player : { balance: player.balance },
  );
  const kitty = landlord === null && { kitty: undefined, kitty_faces: undefined };
  return { ...round, ...kitty, players };
}

async function askBot(round, state, level) {
  const { moves, ...reply } = await post(server, "/doudizhu/bot", { ...round, level, all: true });
  const own = { seat: state.turn, phase: state.phase, level: level ?? "normal" };
  assert.deepEqual(reply, { ...own, ...moves[0] });
  assert.deepEqual(await post(server, "/doudizhu/bot", { ...ownView(round, state), level }), reply);

  const [field, , legalField] = FIELDS[state.phase];
  for (const { bid, double, play } of moves) {
    const move = { bid, double, play };
    const legal = state[legalField].find((each) => isDeepStrictEqual(each, move[field]));
    assert.deepEqual(move, { bid: null, double: null, play: null, [field]: legal });
  }
  assert.equal(new Set(moves.map((move) => JSON.stringify(move[field]))).size, moves.length);
  return reply;
}

/** Returns the bot's replies. */
async function playRound(seed, { rules, level, seats = [], fields, opening }) {
  const deal = await post(server, "/doudizhu/deal", { seed });
  const players = deal.players.map((player, seat) => ({ ...player, ...seats[seat] }));
  // The opening bid is given, so that the round has a landlord whatever the bot thinks.
  const moves = { bids: [opening], doubles: [], plays: [] };
  const round = { ...deal, ...fields, ...moves, players, rules };
  const replies = [];
  for (;;) {
    const state = await post(server, "/doudizhu/round", round);
    if (state.phase === "done") return replies;
    const reply = await askBot(round, state, level);
    const [field, list] = FIELDS[state.phase];
    round[list].push(reply[field]);
    replies.push(reply);
  }
}

const rooms = {
  "no rules, at the default level": { opening: 1 },
  "commercial, strong": {
    level: "strong",
    rules: { suits: true, bidding: "rob", doubling: "super", cap: 500 },
    fields: { stake: 15, first_bidder: 2 },
    seats: [{ balance: 300 }, { shown: 5 }],
    opening: 1,
  },
  "wild with suits, normal": { level: "normal", rules: { wild: 7, suits: true }, opening: 2 },
  "wild with loose kickers, easy": {
    level: "easy",
    rules: { wild: 15, kickers: "loose", without: ["trio_pair"], doubling: "double" },
    opening: 1,
  },
};

test("the bot lists only legal moves, and the same from its own hand alone", async (t) => {
  const [phases, levels] = [new Set(), new Set()];
  for (const [index, [name, room]] of Object.entries(rooms).entries()) {
    await t.test(name, async () => {
      const replies = await playRound(index + 1, room);
      for (const { phase, level } of replies) {
        phases.add(phase);
        levels.add(level);
      }
      assert.equal(replies.at(-1).win_chance, 1);
    });
  }
  assertAllSeen(phases, schemas.DoudizhuBotReply.properties.phase);
  assertAllSeen(levels, schemas.BotLevel);
});

test("the bot refuses a finished round, and a seat whose hand is unknown", async () => {
  const deal = await post(server, "/doudizhu/deal", { seed: 1 });
  const refusal = async (body) => (await call(server, "/doudizhu/bot", { body })).body.code;
  assert.equal(await refusal({ ...deal, bids: [0, 0, 0] }), "invalid_value");
  assert.equal(await refusal({ ...deal, players: deal.players.with(0, {}) }), "missing_field");
});
