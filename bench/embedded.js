// The npm package against the server: its size, what a call saves, and what WebAssembly costs.
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { gzipSync } from "node:zlib";
import { loadRules, wasmFile } from "../tests/support/package.js";
import { startServer } from "../tests/support/server.js";
import { playDoudizhuBots, post, repeat } from "./games.js";
import { cpuMicroseconds, milliseconds, sideBySide, table } from "./measure.js";
import { classicHint } from "./workloads.js";

const pairs = Number(process.env.PAIRS || 7);

/** Node's quickest client: node:http on a connection that stays open. */
function httpCaller(server, agent) {
  const { hostname, port } = new URL(server.url);
  return (path, body) =>
    new Promise((resolve, reject) => {
      const outgoing = request({ hostname, port, path, method: "POST", agent }, (incoming) => {
        let text = "";
        incoming.setEncoding("utf8").on("data", (data) => (text += data));
        incoming.on("end", () => (incoming.statusCode === 200 ? resolve(JSON.parse(text)) : reject(text)));
      });
      outgoing.on("error", reject).end(JSON.stringify(body));
    });
}

function callEach(rules, path, bodies) {
  for (const body of bodies) {
    const reply = rules.call(path, body);
    if (!reply.ok) throw new Error(`${path}: ${reply.body.detail}`);
  }
}

async function sendEach(send, path, bodies) {
  for (const body of bodies) await send(path, body);
}

/** The CPU microseconds that some processes spend on `work`. */
async function cpuOf(pids, work) {
  const own = () => process.cpuUsage().user + process.cpuUsage().system;
  const read = () => pids.reduce((all, pid) => all + (pid === process.pid ? own() : cpuMicroseconds(pid)), 0);
  const before = read();
  await work();
  return read() - before;
}

async function hints(server, rules) {
  const row = table("A classic hint from Node", "Client", "Time", "Over HTTP, µs", "`rules.call`, µs", "Ratio");
  const path = "/doudizhu/hint";
  const few = repeat(3000, classicHint);
  const many = repeat(20, () => few).flat();
  const agent = new Agent({ keepAlive: true });
  const clients = {
    "`node:http`": httpCaller(server, agent),
    "`fetch`": async (route, body) => (await post(server, route, body)).json(),
  };
  const clocks = {
    "CPU of both ends": (work) => cpuOf([process.pid, server.pid], work),
    elapsed: async (work) => 1000 * (await milliseconds(work)),
  };
  for (const [client, send] of Object.entries(clients)) {
    for (const [clock, time] of Object.entries(clocks)) {
      const { first, second, ratio } = await sideBySide(
        pairs,
        async () => (await time(() => sendEach(send, path, few))) / few.length,
        async () => (await time(() => callEach(rules, path, many))) / many.length,
      );
      row(client, clock, first, second, ratio);
    }
  }
  agent.destroy();
}

async function searches(server, rules) {
  const row = table("WebAssembly against native", "Call", "WebAssembly, CPU ms", "The server, CPU ms", "Ratio");
  const moves = [...(await playDoudizhuBots(server)), ...(await playDoudizhuBots(server))];
  const send = async (path, body) => (await post(server, path, body)).text();
  for (const [name, path, bodies] of [
    ["`/doudizhu/bot`, strong", "/doudizhu/bot", moves.map((move) => ({ ...move, level: "strong" }))],
    ["`/blackjack/chart`", "/blackjack/chart", [1, 2, 6, 8].map((decks) => ({ rules: { decks } }))],
  ]) {
    const perCall = async (pid, work) => (await cpuOf([pid], work)) / bodies.length / 1000;
    const { first, second, ratio } = await sideBySide(
      pairs,
      () => perCall(process.pid, () => callEach(rules, path, bodies)),
      () => perCall(server.pid, () => sendEach(send, path, bodies)),
    );
    row(name, first, second, ratio);
  }
}

export async function wasm() {
  const bytes = readFileSync(wasmFile);
  table("The `.wasm`", "KB", "Gzipped, KB")(bytes.length / 1000, gzipSync(bytes).length / 1000);
  const server = await startServer();
  const rules = await loadRules();
  await hints(server, rules);
  await searches(server, rules);
  await server.stop();
}
