// The slow routes: their time, their memory, and what they cost the quick ones.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { program, startServer } from "../tests/support/server.js";
import { bridgeDeal, doudizhuDeck, post, repeat } from "./games.js";
import { childrenOf, cpuMicroseconds, median, megabytes, milliseconds, sideBySide, sum, table } from "./measure.js";

/** libdds needs most of a minute for this deal. */
const hardDeal = "S:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74";

/** Keeps every solver busy until the function that it returns is called. */
async function occupySolvers(server) {
  const leave = new AbortController();
  const request = { method: "POST", body: JSON.stringify({ pbn: hardDeal }), signal: leave.signal };
  const calls = repeat(availableParallelism(), () => fetch(`${server.url}/bridge/analyze`, request));
  await sleep(100);
  return async () => {
    leave.abort();
    await Promise.allSettled(calls);
    await sleep(50);
  };
}

/**
 * The CPU time that a process and its children spend on some work. Children that have ended count
 * too, to the kernel's tick of 10 ms.
 * @param {number} pid
 * @param {() => Promise<unknown>} work
 */
async function cpuSpent(pid, work) {
  const total = () => {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(13);
    return cpuMicroseconds(pid) + (Number(user) + Number(system)) * 1e4;
  };
  const before = total();
  await work();
  return total() - before;
}

/**
 * A board played to its end with random legal cards, which gives a review many costly ones.
 * @param {{url: string}} server
 * @param {string} pbn
 */
async function playedBoard(server, pbn) {
  const pick = (items) => items[Math.floor(Math.random() * items.length)];
  const board = { pbn, contract: pick(["4C", "4D", "4H", "4S", "3NT"]), declarer: "S", play: [] };
  while (board.play.length < 52)
    board.play.push(pick((await (await post(server, "/bridge/round", board)).json()).legal_cards));
  return board;
}

export async function bridge() {
  const deals = repeat(Number(process.env.DEALS ?? 30), bridgeDeal);
  const server = await startServer();
  const analyze = async (body) => (await post(server, "/bridge/analyze", body)).json();
  const direct = spawn(join(dirname(program), "direct_dds"), { stdio: ["pipe", "pipe", "inherit"] });
  const scores = createInterface({ input: direct.stdout })[Symbol.asyncIterator]();
  const askDirectly = async (pbn) => {
    direct.stdin.write(`${pbn}\n`);
    return Number((await scores.next()).value);
  };
  await Promise.all([analyze({ pbn: deals.at(-1) }), askDirectly(deals.at(-1))]); // starts both

  const [ours, theirs, solves] = [[], [], []];
  const cpu = { direct: 0, table: 0, reviewed: 0 };
  for (const pbn of deals) {
    let reply, score;
    const timeOurs = async () => ours.push(await milliseconds(async () => (reply = await analyze({ pbn }))));
    const timeTheirs = async () => theirs.push(await milliseconds(async () => (score = await askDirectly(pbn))));
    cpu.table += await cpuSpent(server.pid, timeOurs);
    cpu.direct += await cpuSpent(direct.pid, timeTheirs);
    if (score !== reply.par_score.NS) throw new Error(`par differs on ${pbn}`);
  }
  direct.stdin.end();
  // A pass for each measure, since a child is quicker on the position that it has just solved.
  const batch = await cpuSpent(server.pid, () => Promise.all(deals.map((pbn) => analyze({ pbn }))));
  for (const pbn of deals) {
    const board = await playedBoard(server, pbn);
    cpu.reviewed += await cpuSpent(server.pid, () => analyze({ ...board, review: true }));
  }
  for (const pbn of deals)
    solves.push(await milliseconds(() => post(server, "/bridge/solve", { pbn, contract: "3NT", declarer: "S" })));

  const peaks = () => childrenOf(server.pid).map((pid) => megabytes(pid, "VmHWM"));
  const peaksOnDeals = peaks();
  const release = await occupySolvers(server);
  await sleep(9000);
  const peak = Math.max(...peaksOnDeals, ...peaks());
  await release();

  const row = table(`Bridge solver, ${deals.length} deals`, "Measure", "Value");
  row("the wait for a lone `/bridge/analyze`, times libdds on one thread", sum(ours) / sum(theirs));
  row("the CPU of the same deals sent at once, times libdds", batch / cpu.direct);
  row("`review` of 52 cards, as a share of the table's CPU", cpu.reviewed / cpu.table - 1);
  row("`/bridge/analyze`, median ms", median(ours));
  row("`/bridge/solve` for the opening lead, median ms", median(solves));
  row("a child's peak over these deals and nine seconds of a hard one, MB", peak);
  await server.stop();
}

export async function endgames() {
  const columns = ["Cards per hand", "Solved of 100", "Median, ms", "Worst, ms", "Peak, MB", "Afterwards, MB"];
  const row = table("Dou Dizhu endgames", ...columns);
  for (const size of [8, 12, 16]) {
    const server = await startServer();
    const times = [];
    let solved = 0;
    for (const deck of repeat(100, () => doudizhuDeck())) {
      const body = JSON.stringify({ hand: deck.slice(0, size), opponent: deck.slice(-size) });
      const solve = async () => (solved += (await fetch(`${server.url}/doudizhu/solve`, { method: "POST", body })).ok);
      times.push(await milliseconds(solve));
    }
    const [peak, after] = ["VmHWM", "VmRSS"].map((field) => megabytes(server.pid, field));
    row(String(size), String(solved), median(times), Math.max(...times), peak, after);
    await server.stop();
  }
}

export async function isolation() {
  const server = await startServer();
  const row = table("Median latency with every solver busy", "Route", "Busy, ms", "Quiet, ms", "Ratio");
  for (const [path, body] of [
    ["/doudizhu/hint", { hand: [3, 5, 9, 9, 12], last_play: [4] }],
    ["/blackjack/advice", { hand: [10, 6], upcard: 10 }],
  ]) {
    const latency = async () => {
      const times = [];
      for (let i = 0; i < 200; i++)
        times.push(await milliseconds(async () => (await post(server, path, body)).arrayBuffer()));
      return median(times);
    };
    const whileBusy = async () => {
      const release = await occupySolvers(server);
      return latency().finally(release);
    };
    const result = await sideBySide(9, whileBusy, latency);
    row(`\`${path}\``, result.first, result.second, result.ratio);
  }
  await server.stop();

  const times = [];
  for (let i = 0; i < 20; i++) {
    let fresh;
    const start = async () => post((fresh = await startServer()), "/blackjack/advice", { hand: [2, 2], upcard: 2 });
    times.push(await milliseconds(start));
    await fresh.stop("SIGKILL");
  }
  table("Start-up", "Measure", "ms")("from launch to the first advice, median", median(times));
}
