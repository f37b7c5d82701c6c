// How well the bots and the advice play. The games run in C, without the server, since they take millions of moves.
// They are seeded, so the machine does not affect them. The default sizes are a quick look; the bots' pages give
// the larger sizes behind their tables.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { program } from "../tests/support/server.js";
import { repeat } from "./games.js";
import { table } from "./measure.js";

/** DEALS scales every match; `strong` gets a tenth as many. */
const deals = Number(process.env.DEALS || 400);
const dealsFor = (level) => (level === "strong" ? Math.ceil(deals / 10) : deals);

const match = (kind, level, count = dealsFor(level)) =>
  execFileSync(join(dirname(program), "match"), [kind, level, String(count)], { stdio: "inherit" });

export function doudizhu() {
  const levels = ["easy", "normal", "strong"];
  table("The Dou Dizhu bot against the smart hint", "Level", "Deals", "Games won", "Points per game");
  for (const level of levels) match("duel", level);
  match("wild", "normal", Math.ceil(0.4 * deals));
  const tenths = repeat(10, (i) => `${i / 10}–`);
  table("Its `win_chance` less the real rate, in self-play", "Level", "Rounds", ...tenths);
  for (const level of levels) match("calibration", level);
}

export function auctions() {
  const columns = ["Vulnerable", "Deals", "IMPs from par", "Makeable games bid", "Contracts down"];
  table("The bridge bot's contracts, double dummy", ...columns);
  execFileSync(join(dirname(program), "bridge_auction"), [process.env.BOARDS || "200"], { stdio: "inherit" });
}

/** BOARDS is for `normal`. `easy` gets five times as many, and `strong` a quarter. */
export function cards() {
  const boards = Number(process.env.BOARDS || 40);
  const columns = ["Level", "Deals", "Opening lead", "Declarer", "Later defence"];
  const row = table("Tricks that the bridge bot gives away in a deal", ...columns);
  const cpuPerCard = {};
  for (const [level, share] of Object.entries({ easy: 5, normal: 1, strong: 0.25 })) {
    const count = String(Math.max(2, Math.ceil(share * boards)));
    const line = execFileSync(join(dirname(program), "bridge_play"), [level, count], { encoding: "utf8" });
    const cells = line.trim().slice(2, -2).split(" | ");
    cpuPerCard[level] = Number(cells.pop());
    row(...cells);
  }
  // The other levels' CPU comes from the parts `cpu` and `bridge`.
  table("A `strong` bridge card", "Measure", "ms")("Mean CPU", cpuPerCard.strong);
}

/** ROUNDS is for each table. It fails if the referee and the chart disagree. */
export function blackjack() {
  const columns = ["Table", "Rounds", "`edge`", "Loss through the referee", "Standard errors apart"];
  table("Blackjack by the advice's strategy", ...columns);
  execFileSync(join(dirname(program), "simulate"), [process.env.ROUNDS || "2000000"], { stdio: "inherit" });
}
