// Seeded deals, and whole games played at random through the referees.

let state = 1;

/** A whole number below `limit`, the same in every run. */
export function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

export const pick = (items) => items[below(items.length)];
export const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(below(left.length), 1)[0]);
}

const ranks = [..."AKQJT98765432"];
export const bridgeDeck = () => shuffled([..."SHDC"].flatMap((suit) => ranks.map((r) => suit + r)));
export const doudizhuDeck = (size = 54) =>
  shuffled(repeat(size, (i) => (i < 52 ? 3 + (i >> 2) : i - 36)));
export const blackjackCards = (count) => repeat(count, () => pick(ranks).replace("T", "10"));

export function bridgeDeal() {
  const deck = bridgeDeck();
  const holding = (hand, suit) => ranks.filter((rank) => hand.includes(suit + rank)).join("");
  const hands = repeat(4, (seat) => deck.slice(13 * seat, 13 * seat + 13));
  return `N:${hands.map((hand) => [..."SHDC"].map((s) => holding(hand, s)).join(".")).join(" ")}`;
}

/** Four voids and no touching cards: any solver needs many seconds. */
export const hardBridgeDeal = "S:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74";

export async function post(server, path, body) {
  const reply = await fetch(server.url + path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return reply;
}

/** Every request of one game, each with its reply. */
async function play(server, path, request, move) {
  const steps = [];
  for (;;) {
    const reply = await (await post(server, path, request)).json();
    steps.push({ request: structuredClone(request), reply });
    if (reply.phase === "done") return steps;
    move(request, reply);
  }
}

export function playBridge(server) {
  const start = { board: 1 + below(16), pbn: bridgeDeal(), auction: [], play: [] };
  return play(server, "/bridge/round", start, (request, reply) => {
    if (reply.phase === "play") request.play.push(pick(reply.legal_cards));
    else request.auction.push(below(3) ? "Pass" : pick(reply.legal_calls.slice(0, 6)));
  });
}

export function playBlackjack(server) {
  const players = repeat(1 + below(7), () => ({ bet: 1 + below(500) }));
  const start = { players, deck: blackjackCards(20 + 10 * players.length), actions: [] };
  return play(server, "/blackjack/round", start, (request, reply) =>
    request.actions.push(pick(reply.legal_actions)),
  );
}

export function playDoudizhu(server) {
  const deck = doudizhuDeck();
  const players = repeat(3, () => ({ cards: deck.splice(0, 17) }));
  const start = { players, kitty: deck, bids: [1, 0, 2], plays: [] };
  return play(server, "/doudizhu/round", start, (request, reply) =>
    request.plays.push(pick(reply.legal_plays).cards),
  );
}

/** A round in a room with random rules. Moves go back as the referee listed them. */
export async function playDoudizhuRoom(server) {
  const deal = await (await post(server, "/doudizhu/deal", { seed: 1 + below(1e9) })).json();
  const rules = {
    wild: pick([undefined, 3 + below(13)]),
    kickers: pick(["strict", "loose"]),
    suits: pick([false, true]),
    bidding: pick(["points", "rob"]),
    doubling: pick(["none", "double", "super"]),
    cap: pick([undefined, 3000]),
  };
  const start = { ...deal, rules, stake: 15, bids: [1], doubles: [], plays: [] };
  return play(server, "/doudizhu/round", start, (request, reply) => {
    if (reply.phase === "bidding") request.bids.push(pick(reply.legal_bids));
    else if (reply.phase === "doubling") request.doubles.push(pick(reply.legal_doubles));
    else request.plays.push(pick(reply.legal_plays));
  });
}

/** A game as a PBN record. The play is in columns by seat, from the opening leader's. */
export function asPbn(steps) {
  const { request, reply } = steps.at(-1);
  const place = (seat) => "NESW".indexOf(seat);
  const rows = reply.tricks.map(({ leader, cards }) =>
    repeat(4, (i) => cards[(4 + i + place(reply.tricks[0].leader) - place(leader)) % 4]).join(" "),
  );
  const tags = { Board: request.board, Dealer: reply.dealer, Deal: request.pbn, Auction: reply.dealer };
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
  lines.push(reply.auction.join(" "));
  if (rows.length) lines.push(`[Play "${reply.tricks[0].leader}"]`, ...rows);
  return `${lines.join("\n")}\n\n`;
}

export function asLin(steps) {
  const { request, reply } = steps.at(-1);
  const [north, east, south, west] = request.pbn.slice(2).split(" ");
  const hands = [south, west, north, east].map((hand) =>
    hand.split(".").map((holding, i) => "SHDC"[i] + holding).join(""),
  );
  const moves = [...request.auction.map((c) => `mb|${c}|`), ...request.play.map((c) => `pc|${c}|`)];
  return `md|${" SWNE".indexOf(reply.dealer)}${hands}|${moves.join("")}\n`;
}

/** The requests to the bot in one round that it plays against itself. */
export async function playDoudizhuBots(server) {
  const deal = await (await post(server, "/doudizhu/deal", { seed: 1 + below(1e9) })).json();
  const request = { players: deal.players.map(({ cards }) => ({ cards })), kitty: deal.kitty, bids: [], plays: [] };
  const asked = [];
  while ((await (await post(server, "/doudizhu/round", request)).json()).phase !== "done") {
    asked.push(structuredClone(request));
    const move = await (await post(server, "/doudizhu/bot", request)).json();
    if (move.play) request.plays.push(move.play);
    else request.bids.push(move.bid);
  }
  return asked;
}

/** All of the bridge bot's conventions that can be played together. */
export const bridgeConventions = [
  ...["keycard_1430", "control_bids", "splinters", "texas", "lebensohl", "new_minor_forcing"],
  ...["fourth_suit_game_force", "reverse_drury", "support_doubles", "responsive_doubles"],
];

/** The request to /bridge/explain for the auction of a request to the bot. */
export const asExplain = ({ board, auction, conventions }) => ({ board, auction, conventions });

/** The requests to the bridge bot in one board that it bids and plays alone. */
export async function playBridgeBots(server, conventions) {
  const request = { board: 1 + below(16), pbn: bridgeDeal(), auction: [], play: [] };
  const asked = [];
  while ((await (await post(server, "/bridge/round", request)).json()).phase !== "done") {
    asked.push({ ...structuredClone(request), level: "easy", conventions });
    const { call, card } = await (await post(server, "/bridge/bot", asked.at(-1))).json();
    if (card) request.play.push(card);
    else request.auction.push(call);
  }
  return asked;
}
