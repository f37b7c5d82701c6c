// Three bots play a round of Dou Dizhu. The client holds the deal and the moves, and no rules.
import createClient from "openapi-fetch";
import type { components, paths } from "./cardrules.js";

type Schemas = components["schemas"];

// The second type argument leaves out the text forms, so that every reply is typed as JSON.
const api = createClient<paths, `application/${string}`>({
  baseUrl: process.argv[2] ?? "http://127.0.0.1:8080",
});

const { data: deal, error } = await api.POST("/doudizhu/deal");
if (error) throw new Error(`${error.code}: ${error.detail}`);
const round: Schemas["DoudizhuRoomRequest"] = { ...deal, bids: [3] };

async function referee(plays: Schemas["RoomPlayMade"][]) {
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
  state = await referee([...state.plays, { seat: state.turn, cards: data.hint }]);
}
console.log(`Winner: ${state.winner}. Scores: ${state.players.map((p) => p.score).join(", ")}`);
