// deploy/nginx.conf, with Debian's nginx and two replicas on loopback.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { startServer } from "../support/server.js";
import { startGateway } from "./gateway.js";

const cases = "../shared/check";

/** Only the three addresses differ from what Compose runs. */
async function startWithReplicas(t) {
  const replicas = [await startServer(), await startServer()];
  t.after(() => Promise.all(replicas.map((each) => each.stop())));
  const { url } = await startGateway(t, replicas.map((each) => new URL(each.url).host));
  return { url, replicas };
}

/** Posts on 32 connections until it is stopped. A failure is kept, and is not tried again. */
function startLoad(url) {
  const load = { answered: 0, failures: [] };
  const deadline = Date.now() + 100_000;
  let going = true;
  const client = async (_, index) => {
    const card = 4 + (index % 10);
    const body = JSON.stringify({ hand: [3, card], last_play: [3] });
    while (going && Date.now() < deadline) {
      try {
        const reply = await fetch(`${url}/doudizhu/hint`, { method: "POST", body });
        assert.deepEqual([reply.status, (await reply.json()).hint], [200, [card]]);
        load.answered++;
      } catch (error) {
        load.failures.push(error.message);
      }
    }
  };
  const clients = Promise.all(Array.from({ length: 32 }, client));
  load.runFor = async (requests) => {
    const goal = load.answered + requests;
    while (load.answered < goal && !load.failures.length && Date.now() < deadline) await sleep(10);
    assert.deepEqual(load.failures.slice(0, 3), []);
    assert.ok(load.answered >= goal, "the load has stalled");
  };
  load.stop = () => ((going = false), clients);
  return load;
}

async function hasServedHints(replica) {
  const metrics = await (await fetch(`${replica.url}/metrics`)).text();
  return metrics.includes('cardrules_requests_total{route="/doudizhu/hint",status="200"}');
}

test("no request fails while one replica restarts and the other is killed", async (t) => {
  const { url, replicas } = await startWithReplicas(t);
  const load = startLoad(url);
  try {
    await load.runFor(2000);
    assert.equal(await replicas[0].stop(), 0);
    await load.runFor(2000);
    replicas[0] = await startServer(["--port", new URL(replicas[0].url).port]);
    await load.runFor(2000);
    assert.deepEqual(await Promise.all(replicas.map(hasServedHints)), [true, true]);
    await replicas[1].stop("SIGKILL");
    await load.runFor(2000);
  } finally {
    await load.stop();
  }
  assert.deepEqual(load.failures, []);
  t.diagnostic(`${load.answered} requests answered`);
});

test("the service's own answers pass through under the prefix", async (t) => {
  const { url } = await startWithReplicas(t);
  const page = await fetch(url);
  assert.equal(page.url, `${url}/`);
  assert.match(page.headers.get("Content-Type"), /^text\/html/);

  const refused = await fetch(`${url}/bridge/sort`, {
    method: "POST",
    headers: { "X-Request-Id": "from-the-caller", Origin: "https://game.example" },
    body: " ".repeat(2 ** 20 + 1),
  });
  assert.equal((await refused.json()).code, "body_too_large");
  assert.equal(refused.headers.get("X-Request-Id"), "from-the-caller");
  assert.equal(refused.headers.get("Access-Control-Allow-Origin"), "*");
});

test("the contract's cases pass through it, except /metrics", { skip: !existsSync(cases) }, async (t) => {
  const { url } = await startWithReplicas(t);
  const { stdout } = await promisify(execFile)(cases, [url, "gateway", "classic"]).catch((failure) => failure);
  assert.match(stdout, /metrics: status: want 200, got 404/);
  assert.match(stdout, / passed, 1 failed\n$/);
  t.diagnostic(stdout.trim().split("\n").at(-1));
});
