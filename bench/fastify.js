// The classic /blackjack/winners as a careful Node.js team would write it: Fastify, with schemas
// for checking the request and for fast printing.
import { requireTool } from "../tools/require.js";

const Fastify = requireTool("fastify");

const points = { A: 1, J: 10, Q: 10, K: 10, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10 };
const seats = ["player1", "player2", "player3"];

function valueOf(cards) {
  const hard = cards.reduce((sum, card) => sum + points[card], 0);
  const soft = hard <= 11 && cards.includes("A");
  const total = soft ? hard + 10 : hard;
  return { total, soft, blackjack: total === 21 && cards.length === 2, bust: total > 21 };
}

function outcomeOf(player, croupier) {
  if (player.bust) return "lose";
  if (player.blackjack !== croupier.blackjack) return player.blackjack ? "win" : "lose";
  if (croupier.bust || player.total > croupier.total) return "win";
  return player.total === croupier.total ? "push" : "lose";
}

function winners({ body }, reply) {
  const cards = [...body.croupier];
  let used = 0;
  while (valueOf(cards).total < 17) {
    if (used === body.deck.length) return reply.code(422).send({ code: "deck_exhausted" });
    cards.push(body.deck[used++]);
  }
  const croupier = valueOf(cards);
  const players = seats.map((seat) => valueOf(body[seat]));
  for (const player of players) player.outcome = outcomeOf(player, croupier);
  croupier.cards = cards;
  reply.send({
    winners: players.flatMap(({ outcome }, i) => (outcome === "win" ? [`Player ${i + 1}`] : [])),
    players,
    croupier,
    cards_used: used,
  });
}

const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const array = (items) => ({ type: "array", items });
const [string, integer, boolean] = ["string", "integer", "boolean"].map((type) => ({ type }));
const cards = array({ enum: Object.keys(points) });
const value = { total: integer, soft: boolean, blackjack: boolean, bust: boolean };
const schema = {
  body: object({ player1: cards, player2: cards, player3: cards, croupier: cards, deck: cards }),
  response: {
    200: object({
      winners: array(string),
      players: array(object({ ...value, outcome: string })),
      croupier: object({ cards: array(string), ...value }),
      cards_used: integer,
    }),
  },
};

const server = Fastify().post("/blackjack/winners", { schema }, winners);
console.log(JSON.stringify({ url: await server.listen({ host: "127.0.0.1", port: 0 }) }));
