// Memory at rest and in a flood, and how time grows with the size of a body.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../tests/support/server.js";
import { asLin, asPbn, below, bridgeDeck, pick, playBridge, repeat } from "./games.js";
import { megabytes, milliseconds, sideBySide, table } from "./measure.js";

const dealsAsText = (count) => repeat(count, () => `${pick("NESW")}\n${bridgeDeck().join("")}\n`).join("");

/** Sends all but the last byte, and returns a function that sends that and gives the status. A bare
 * socket keeps the client's own cost out of the figures. */
async function beginPost(server, path, body) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1").setNoDelay();
  let status = 0;
  socket.on("data", (data) => (status ||= Number(data.toString("latin1", 9, 12))));
  socket.on("error", () => {}); // a refused upload may be cut off
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "connect");
  socket.write(`POST ${path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n`);
  socket.write(`Content-Length: ${body.length}\r\n\r\n`);
  await new Promise((resolve) => socket.write(body.subarray(0, -1), resolve));
  return async () => {
    socket.write(body.subarray(-1));
    await closed;
    return status;
  };
}

export async function memory() {
  const row = table("Memory", "300 uploads of 1 MB at once", "Idle, MB", "Peak, MB", "Afterwards, MB", "Refused as `busy`");
  for (const [name, text] of [
    ["text deals", dealsAsText(9300)],
    ["JSON of half a million numbers", `{"deck":[${"2,".repeat(500000)}2]}`],
  ]) {
    const server = await startServer();
    const idle = megabytes(server.pid, "VmRSS");
    const body = Buffer.from(text);
    const uploads = await Promise.all(repeat(300, () => beginPost(server, "/bridge/sort", body)));
    const statuses = await Promise.all(uploads.map((finish) => finish()));
    await sleep(500);
    const refused = statuses.filter((status) => status === 503).length;
    const [peak, after] = ["VmHWM", "VmRSS"].map((field) => megabytes(server.pid, field));
    row(name, idle, peak, after, String(refused));
    await server.stop();
  }
}

export async function growth() {
  const server = await startServer();
  const played = [];
  for (let i = 0; i < 10; i++) played.push(await playBridge(server));
  const file = (write) => {
    const games = played.map(write).join("");
    return games.repeat(Math.floor(1e5 / games.length));
  };
  const boards = (format, count) =>
    JSON.stringify({ format, boards: repeat(count, (i) => played[i % played.length].at(-1).request) });
  // One board for the whole field is the worst case.
  const results = (method, count) =>
    JSON.stringify({
      method,
      results: repeat(count, (i) => ({ board: 1, ns: `N${i}`, ew: `E${i}`, ns_score: 10 * (below(300) - 150) })),
    });
  const row = table("Large bodies", "Body", "Time for ten times as much, as a multiple");
  for (const [name, path, small, large = small.repeat(10)] of [
    ["500 deals as text", "/bridge/sort", dealsAsText(500)],
    ["100 KB of PBN", "/bridge/import", file(asPbn)],
    ["100 KB of LIN", "/bridge/import", file(asLin)],
    ["200 played boards, to PBN", "/bridge/export", boards("pbn", 200), boards("pbn", 2000)],
    ["200 played boards, to LIN", "/bridge/export", boards("lin", 200), boards("lin", 2000)],
    ["1,000 results, by matchpoints", "/bridge/score", results("matchpoints", 1e3), results("matchpoints", 1e4)],
    ["1,000 results, by cross-IMPs", "/bridge/score", results("cross_imps", 1e3), results("cross_imps", 1e4)],
  ]) {
    const timeOf = (body) => () =>
      milliseconds(async () => {
        const status = await (await beginPost(server, path, body))();
        if (status !== 200) throw new Error(`${name}: status ${status}`);
      });
    const result = await sideBySide(15, timeOf(Buffer.from(large)), timeOf(Buffer.from(small)));
    row(name, result.ratio);
  }
  await server.stop();
}
