// Three bots play a round of Dou Dizhu. The client holds the deal and the moves, and no rules.
import { randomInt } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./cardrules.js";

type Schemas = components["schemas"];

// The second type argument leaves out the text forms, so that every reply is typed as JSON.
const api = createClient<paths, `application/${string}`>({
  baseUrl: process.argv[2] ?? "http://127.0.0.1:8080",
});

// Four each of 3 to 15 (the two), and the jokers.
const deck = [...Array.from({ length: 52 }, (_, index) => 3 + (index % 13)), 16, 17];
const deal = (count: number) =>
  Array.from({ length: count }, () => deck.splice(randomInt(deck.length), 1)[0]);

const round: Schemas["DoudizhuRoundRequest"] = {
  players: [{ cards: deal(17) }, { cards: deal(17) }, { cards: deal(17) }],
  kitty: deal(3),
  bids: [3],
};

async function referee(plays: Schemas["PlayMade"][]) {
  const { data, error } = await api.POST("/doudizhu/round", { body: { ...round, plays } });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
  return data;
}

let state = await referee([]);
while (state.turn !== null) {
  const { data, error } = await api.POST("/doudizhu/hint", {
    body: {
      hand: state.players[state.turn].cards ?? [],
      last_play: state.last_play,
      variant: "standard",
      strategy: "smart",
    },
  });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
  console.log(`Seat ${state.turn}: ${data.pattern} [${data.hint}]`);
  state = await referee([...state.plays, { cards: data.hint }]);
}
console.log(`Winner: ${state.winner}. Scores: ${state.players.map((p) => p.score).join(", ")}`);
