// The npm package against the server: its size, what a call saves, and what WebAssembly costs.
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { gzipSync } from "node:zlib";
import { loadRules, wasmFile } from "../tests/support/package.js";
import { startServer } from "../tests/support/server.js";
import { playDoudizhuBots, post, repeat } from "./games.js";
import { cpuMicroseconds, milliseconds, sideBySide, table } from "./measure.js";
import { classicHint } from "./workloads.js";

const pairs = Number(process.env.PAIRS || 5);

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

/** The CPU microseconds that a process spends on `work`. */
async function cpuOf(pid, work) {
  const own = () => process.cpuUsage().user + process.cpuUsage().system;
  const read = () => (pid === process.pid ? own() : cpuMicroseconds(pid));
  const before = read();
  await work();
  return read() - before;
}

async function hints(server, rules, row) {
  const path = "/doudizhu/hint";
  const few = repeat(1000, classicHint);
  const many = repeat(20, () => few).flat();
  const agent = new Agent({ keepAlive: true });
  const microsecondsEach = (bodies, work) => async () => (1000 * (await milliseconds(work))) / bodies.length;
  const beside = (send) =>
    sideBySide(
      pairs,
      microsecondsEach(few, () => sendEach(send, path, few)),
      microsecondsEach(many, () => callEach(rules, path, many)),
    );
  const byHttp = await beside(httpCaller(server, agent));
  const byFetch = await beside(async (route, body) => (await post(server, route, body)).json());
  agent.destroy();
  row("A classic hint through `rules.call`, µs", byHttp.second);
  row("The same from the server with `node:http` and a kept connection, times as long", byHttp.ratio);
  row("The same with `fetch`, times as long", byFetch.ratio);
}

async function searches(server, rules, row) {
  const moves = [...(await playDoudizhuBots(server)), ...(await playDoudizhuBots(server))];
  const send = async (path, body) => (await post(server, path, body)).text();
  for (const [name, path, bodies] of [
    ["a `strong` Dou Dizhu move", "/doudizhu/bot", moves.map((move) => ({ ...move, level: "strong" }))],
    ["a blackjack chart", "/blackjack/chart", [1, 2, 6, 8].map((decks) => ({ rules: { decks } }))],
  ]) {
    const perCall = async (pid, work) => (await cpuOf(pid, work)) / bodies.length / 1000;
    const { ratio } = await sideBySide(
      pairs,
      () => perCall(process.pid, () => callEach(rules, path, bodies)),
      () => perCall(server.pid, () => sendEach(send, path, bodies)),
    );
    row(`CPU of ${name}, as a multiple of the server's`, ratio);
  }
}

export async function wasm() {
  const row = table("WebAssembly", "Measure", "Value");
  const bytes = readFileSync(wasmFile);
  row("The `.wasm`, KB", bytes.length / 1000);
  row("The `.wasm`, gzipped, KB", gzipSync(bytes).length / 1000);
  const server = await startServer();
  const rules = await loadRules();
  await hints(server, rules, row);
  await searches(server, rules, row);
  await server.stop();
}
