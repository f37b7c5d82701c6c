// What deploy/nginx.conf answers by itself.
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { startServer } from "../support/server.js";
import { startGateway } from "./gateway.js";

const origin = "https://game.example";
const hint = "/cards/doudizhu/hint";

/**
 * Unlike fetch, this sends the path and method as they are written.
 * @param {{url: string}} gateway
 * @param {{path?: string, method?: string, headers?: Record<string, string>, body?: string}} call
 */
async function send(gateway, { path = hint, method = "POST", headers, body }) {
  const sent = request(gateway.url, { path, method, agent: false, headers: { Origin: origin, ...headers } });
  const [reply] = await once(sent.end(body), "response");
  sent.on("error", () => {}); // nginx may close before it has read a body that it refuses
  return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
}

/**
 * @param {Awaited<ReturnType<typeof send>>} reply
 * @param {number} status
 * @param {string} code
 */
function assertProblem(reply, status, code) {
  assert.equal(reply.status, status);
  assert.equal(reply.headers["content-type"], "application/problem+json");
  assert.equal(reply.headers["access-control-allow-origin"], "*");
  assert.equal(reply.headers["access-control-expose-headers"], "X-Request-Id, Retry-After");
  assert.equal(reply.headers["retry-after"], code === "busy" ? "1" : undefined);
  assert.ok(reply.headers["x-request-id"]);
  const problem = JSON.parse(reply.body);
  assert.deepEqual([problem.status, problem.code], [status, code]);
  assert.ok(problem.title);
  assert.match(problem.detail, /gateway/);
}

/**
 * A gateway whose replicas are one faulty stand-in.
 * @param {import("node:test").TestContext} t
 * @param {(socket: import("node:net").Socket) => void} onConnection
 * @param {(configuration: string) => string} [edit]
 */
async function startWithFaultyReplicas(t, onConnection, edit) {
  const replica = createServer(onConnection).listen(0, "127.0.0.1");
  await once(replica, "listening");
  t.after(() => replica.close());
  const host = `127.0.0.1:${replica.address().port}`;
  return startGateway(t, [host, host], edit);
}

/** @param {import("node:net").Socket} socket */
const hangUp = (socket) => socket.destroy();

const get = (/** @type {string} */ path) => ({ method: "GET", path });
const large = " ".repeat(3 << 20);
const refusals = [
  ["metrics", get("/cards/metrics"), 404, "not_found"],
  ["metrics with a query", get("/cards/metrics?x=1"), 404, "not_found"],
  ["metrics with an escaped letter", get("/cards/%6detrics"), 404, "not_found"],
  ["metrics with a doubled slash", get("/cards//metrics"), 404, "not_found"],
  ["metrics with a dot segment", get("/cards/web/../metrics"), 404, "not_found"],
  ["a path outside the prefix", get("/metrics"), 404, "not_found"],
  ["an error page asked for by name", get("/problems/502"), 404, "not_found"],
  ["a broken escape", get("/cards/%zz"), 400, "malformed_request"],
  ["an unknown transfer coding", { headers: { "Transfer-Encoding": "gzip" } }, 400, "malformed_request"],
  ["TRACE", { method: "TRACE" }, 405, "method_not_allowed"],
  ["a 3 MiB body", { body: large }, 413, "body_too_large"],
  ["a 3 MiB chunked body", { body: large, headers: { "Transfer-Encoding": "chunked" } }, 413, "body_too_large"],
  ["a 20 KB URL", get(`/cards/${"a".repeat(20_000)}`), 414, "malformed_request"],
  ["a 20 KB header", { headers: { Cookie: "a".repeat(20_000) } }, 431, "malformed_request"],
];

test("its own refusals are problem JSON with CORS headers", async (t) => {
  const replica = await startServer();
  t.after(() => replica.stop());
  const { host } = new URL(replica.url);
  const gateway = await startGateway(t, [host, host]);
  for (const [label, call, status, code] of refusals)
    await t.test(label, async () => assertProblem(await send(gateway, call), status, code));
  assert.match(gateway.log(), /too large body/);
});

test("when no replica answers, it logs why, and a page can read the 502", async (t) => {
  const gateway = await startWithFaultyReplicas(t, hangUp);
  const preflight = await send(gateway, {
    method: "OPTIONS",
    headers: { "Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type" },
  });
  assert.equal(preflight.status, 204);
  assert.equal(preflight.headers["access-control-allow-origin"], "*");
  assert.equal(preflight.headers["access-control-allow-headers"], "content-type");

  const reply = await send(gateway, { body: "{}", headers: { "X-Request-Id": "from-the-caller" } });
  assertProblem(reply, 502, "busy");
  assert.equal(reply.headers["x-request-id"], "from-the-caller");
  assert.match(gateway.log(), /\[error\].*POST \/cards\/doudizhu\/hint.*upstream/);
});

test("when the replicas are too slow, it logs why and answers 504", async (t) => {
  const gateway = await startWithFaultyReplicas(
    t,
    (socket) => socket.resume(),
    (configuration) => configuration.replace("proxy_read_timeout 30s", "proxy_read_timeout 100ms"),
  );
  assertProblem(await send(gateway, { body: "{}" }), 504, "busy");
  assert.match(gateway.log(), /upstream timed out/);
});

test("when it cannot buffer a body, it logs why and answers 500", async (t) => {
  const gateway = await startWithFaultyReplicas(t, hangUp, (configuration) =>
    configuration.replace("client_body_temp_path body", "client_body_temp_path nginx.conf"),
  );
  assertProblem(await send(gateway, { body: " ".repeat(100_000) }), 500, "internal_error");
  assert.match(gateway.log(), /\[crit\]/);
});

test("with origins listed in its map, only those may read its errors", async (t) => {
  const gateway = await startWithFaultyReplicas(t, hangUp, (configuration) =>
    configuration.replace('default "*";', () => `default ""; ${origin} $http_origin;`),
  );
  const allowed = async (/** @type {string} */ Origin) =>
    (await send(gateway, { headers: { Origin } })).headers["access-control-allow-origin"];
  assert.equal(await allowed(origin), origin);
  assert.equal(await allowed("https://other.example"), undefined);
});
