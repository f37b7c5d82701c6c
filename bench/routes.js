// CPU time per request, against the floor and against other servers.
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { startNginx } from "../tests/support/nginx.js";
import { program, startProgram, startServer } from "../tests/support/server.js";
import { post } from "./games.js";
import { load, sideBySide, table } from "./measure.js";
import { workloads } from "./workloads.js";

const pairs = Number(process.env.PAIRS || 9);

const startFloor = () => startProgram(join(dirname(program), "floor"), []);
const startFastify = () => startProgram(process.execPath, ["bench/fastify.js"]);

const startConstantNginx = () =>
  startNginx(
    (address) => `daemon off; pid nginx.pid; worker_processes 1; events {}
      http {
        access_log off; keepalive_requests 100000000;
        client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c;
        scgi_temp_path d; uwsgi_temp_path e;
        server { listen ${address}; return 200 '{"ok":true}'; }
      }`,
  );

const cpuOf = (server, workload) => () => load(server, workload, workload.seconds ?? 0.2);
const winnersOf = (all) => all.find(({ path }) => path === "/blackjack/winners");

/** A comparison means nothing unless the other server does the same job. */
async function requireSameReplies(ours, theirs, { path, bodies }) {
  for (const body of bodies) {
    const replies = [ours, theirs].map(async (server) => (await post(server, path, body)).json());
    if (!isDeepStrictEqual(...(await Promise.all(replies)))) throw new Error(`differs on ${body}`);
  }
}

export async function cpu() {
  const [server, floor] = [await startServer(["--threads", "1"]), await startFloor()];
  const all = await workloads(server, process.env.CASES);
  const row = table("CPU per request", "Route", "µs", "Floor requests");
  for (const workload of all.filter(({ name }) => name.match(process.env.ROUTES || "."))) {
    const floorLoad = { path: workload.path, bodies: workload.bodies };
    const result = await sideBySide(pairs, cpuOf(server, workload), cpuOf(floor, floorLoad));
    row(workload.name, result.first, result.ratio);
  }
  await Promise.all([server.stop(), floor.stop()]);
}

export async function others() {
  const server = await startServer(["--threads", "1"]);
  const winners = winnersOf(await workloads(server));
  const row = table("Other servers", "Server", "Its CPU, as a multiple of ours");
  const [fastify, nginx] = [await startFastify(), await startConstantNginx()];
  await requireSameReplies(server, fastify, winners);
  await load(fastify, winners, 3); // lets the JIT finish
  for (const [name, other] of [
    ["Fastify, the same job", fastify],
    ["nginx, a constant", nginx],
  ]) {
    const result = await sideBySide(pairs, cpuOf(other, winners), cpuOf(server, winners));
    row(name, result.ratio);
    await other.stop();
  }
  await server.stop();
}
