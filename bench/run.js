// make bench [PARTS="cpu memory"]. docs/performance.md gives the method.
import { availableParallelism, cpus } from "node:os";
import { auctions, blackjack, cards, doudizhu } from "./bots.js";
import { dealing } from "./dealing.js";
import { bridge } from "./double_dummy.js";
import { wasm } from "./embedded.js";
import { cpu, others } from "./routes.js";
import { growth, memory } from "./sizes.js";
import { endgames, isolation } from "./solvers.js";

const parts = { cpu, others, memory, growth, bridge, endgames, isolation, dealing, doudizhu, blackjack, auctions, cards, wasm };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts)) {
  console.error(`The parts are: ${Object.keys(parts).join(", ")}`);
  process.exit(2);
}

console.log(`${availableParallelism()} CPUs, ${cpus()[0].model}`);
for (const name of chosen) await parts[name]();
