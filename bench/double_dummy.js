// The bridge solver, beside libdds on one thread, an earlier build, and itself as WebAssembly.
import { spawn } from "node:child_process";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { loadRules } from "../tests/support/package.js";
import { program, startServer } from "../tests/support/server.js";
import { bridgeDeal, hardBridgeDeal, pick, post, repeat } from "./games.js";
import { cpuMilliseconds, median, megabytes, milliseconds, sum, table } from "./measure.js";

/** The path of an earlier build's `cardrules`, whose bot is then measured beside this one's. */
const released = process.env.RELEASED;

const mean = (values) => sum(values) / values.length;
const ask = async (server, path, body) => (await post(server, path, body)).json();
const startWithThreads = (threads, path) => startServer(["--threads", String(threads)], path);

function startLibdds() {
  const child = spawn(join(dirname(program), "direct_dds"), { stdio: ["pipe", "pipe", "inherit"] });
  const scores = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    pid: child.pid,
    async parOf(pbn) {
      child.stdin.write(`${pbn}\n`);
      return Number((await scores.next()).value);
    },
    stop: () => child.stdin.end(),
  };
}

async function startNative(threads) {
  const server = await startWithThreads(threads);
  return { ...server, parOf: async (pbn) => (await ask(server, "/bridge/analyze", { pbn })).par_score.NS };
}

async function startWasm() {
  const rules = await loadRules();
  const parOf = (pbn) => {
    const reply = rules.call("/bridge/analyze", { pbn });
    if (!reply.ok) throw new Error(`${pbn}: ${reply.body.detail}`);
    return reply.body.par_score.NS;
  };
  return { pid: process.pid, parOf, stop() {} };
}

/** The solvers take each deal in turn, so that a drift in the machine's speed touches all alike. */
async function tables(deals) {
  const solvers = [startLibdds(), await startNative(1), await startNative(2), await startWasm()];
  const warmUp = bridgeDeal();
  for (const solver of solvers) await solver.parOf(warmUp);
  const results = solvers.map(() => ({ cpu: [], wait: [] }));
  for (const pbn of deals) {
    const pars = new Set();
    for (const [i, solver] of solvers.entries()) {
      const solve = async () => results[i].wait.push(await milliseconds(async () => pars.add(await solver.parOf(pbn))));
      results[i].cpu.push(await cpuMilliseconds(solver.pid, solve));
    }
    if (pars.size > 1) throw new Error(`par differs on ${pbn}`);
  }
  for (const solver of solvers) await solver.stop();
  const [libdds, alone, spread, wasm] = results;
  return { libdds, alone, spread, wasm };
}

/** The bot bids and plays every hand. Each server is asked for each card; the first one's is played. */
async function cpuPerCard(deals, servers) {
  const cpu = servers.map(() => []);
  for (const [i, pbn] of deals.entries()) {
    const board = { board: i + 1, pbn, auction: [], play: [] };
    const phase = async () => (await ask(servers[0], "/bridge/round", board)).phase;
    while ((await phase()) === "auction") board.auction.push((await ask(servers[0], "/bridge/bot", board)).call);
    while ((await phase()) === "play") {
      const replies = [];
      for (const [j, server] of servers.entries()) {
        const choose = async () => replies.push(await ask(server, "/bridge/bot", board));
        cpu[j].push(await cpuMilliseconds(server.pid, choose));
      }
      // A release that solved with libdds plays `easy` where it cannot find its solver program.
      if (replies.some(({ level }) => level !== "normal")) throw new Error("a server has no solver");
      board.play.push(replies[0].card);
    }
  }
  return cpu.map(mean);
}

/** A board played to its end with random legal cards, which gives a review many costly ones. */
async function playedBoard(server, pbn) {
  const board = { pbn, contract: pick(["4C", "4D", "4H", "4S", "3NT"]), declarer: "S", play: [] };
  while (board.play.length < 52) board.play.push(pick((await ask(server, "/bridge/round", board)).legal_cards));
  return board;
}

async function otherCalls(deals, row) {
  const server = await startWithThreads(1);
  const idle = megabytes(server.pid, "VmRSS");
  const cpuOf = (path, body) => cpuMilliseconds(server.pid, () => ask(server, path, body));
  const [plain, reviewed, leads] = [[], [], []];
  for (const pbn of deals) {
    const board = await playedBoard(server, pbn);
    plain.push(await cpuOf("/bridge/analyze", board));
    reviewed.push(await cpuOf("/bridge/analyze", { ...board, review: true }));
    leads.push(await milliseconds(() => ask(server, "/bridge/solve", { pbn, contract: "3NT", declarer: "S" })));
  }
  row("`review` of 52 cards, as a share of the table's CPU", sum(reviewed) / sum(plain) - 1);
  row("`/bridge/solve` for the opening lead, median ms", median(leads));

  // It fills the solver's table, whether it ends in an answer or in `too_hard`.
  await fetch(`${server.url}/bridge/analyze`, { method: "POST", body: JSON.stringify({ pbn: hardBridgeDeal }) });
  const peak = megabytes(server.pid, "VmHWM") - idle;
  row("Memory of one running solve, MB", peak);
  await server.stop();
}

export async function bridge() {
  // The fit of the move ordering never saw these: its deals come from another generator.
  const deals = repeat(Number(process.env.DEALS || 100), bridgeDeal);
  const row = table("Bridge solver", "Measure", "Ours, ms", "Beside", "Theirs, ms", "Ratio");
  const compare = (measure, ours, beside, theirs) => row(measure, ours, beside, theirs, ours / theirs);

  const { libdds, alone, spread, wasm } = await tables(deals);
  compare("CPU of a table", mean(alone.cpu), "libdds", mean(libdds.cpu));
  compare("The wait for a lone table, on two CPUs", mean(spread.wait), "libdds", mean(libdds.wait));
  compare("CPU of the slowest table", Math.max(...alone.cpu), "libdds", Math.max(...libdds.cpu));
  compare("CPU of a table, as WebAssembly", mean(wasm.cpu), "native", mean(alone.cpu));

  const servers = [await startWithThreads(1)];
  if (released) servers.push(await startWithThreads(1, released));
  const [ours, earlier] = await cpuPerCard(deals, servers);
  for (const server of servers) await server.stop();
  if (released) compare("CPU of a `normal` card", ours, "`RELEASED`", earlier);
  else row("CPU of a `normal` card", ours, "nothing: `RELEASED` is not set", "", "");

  await otherCalls(deals.slice(0, Math.ceil(0.3 * deals.length)), table("Other bridge calls", "Measure", "Value"));
}
