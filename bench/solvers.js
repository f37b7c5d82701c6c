// The slow routes: their time, their memory, and what they cost the quick ones.
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { program, startServer } from "../tests/support/server.js";
import { bridgeDeal, doudizhuDeck, post, repeat } from "./games.js";
import { childrenOf, median, megabytes, milliseconds, sideBySide, sum, table } from "./measure.js";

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

export async function bridge() {
  const server = await startServer();
  const direct = spawn(join(dirname(program), "direct_dds"), { stdio: ["pipe", "pipe", "inherit"] });
  const scores = createInterface({ input: direct.stdout })[Symbol.asyncIterator]();
  const [ours, theirs, solves] = [[], [], []];
  for (const pbn of repeat(30, bridgeDeal)) {
    let reply, score;
    ours.push(await milliseconds(async () => (reply = await (await post(server, "/bridge/analyze", { pbn })).json())));
    direct.stdin.write(`${pbn}\n`);
    theirs.push(await milliseconds(async () => (score = Number((await scores.next()).value))));
    if (score !== reply.par_score.NS) throw new Error(`par differs on ${pbn}`);
    solves.push(await milliseconds(() => post(server, "/bridge/solve", { pbn, contract: "3NT", declarer: "S" })));
  }
  direct.stdin.end();

  const release = await occupySolvers(server);
  await sleep(9000);
  const peak = Math.max(...childrenOf(server.pid).map((pid) => megabytes(pid, "VmHWM")));
  await release();

  const row = table("Bridge solver, 30 deals", "Measure", "Value");
  row("`/bridge/analyze`, times libdds called directly", sum(ours) / sum(theirs));
  row("`/bridge/analyze`, median ms", median(ours));
  row("`/bridge/solve` for the opening lead, median ms", median(solves));
  row("a solver's peak over nine seconds of a hard deal, MB", peak);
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
