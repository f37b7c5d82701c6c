// deploy/nginx.conf, with Debian's nginx and two replicas on loopback.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { startNginx } from "../support/nginx.js";
import { startServer } from "../support/server.js";

const cases = "../shared/check";

/** Only the three addresses differ from what Compose runs. */
async function startGateway(t) {
  const replicas = [await startServer(), await startServer()];
  const nginx = await startNginx((address) =>
    readFileSync("deploy/nginx.conf", "utf8")
      .replace("listen 8000", `listen ${address}`)
      .replace(/replica-(\d):8080/g, (_, number) => new URL(replicas[number - 1].url).host),
  );
  t.after(() => Promise.all([nginx, ...replicas].map((each) => each.stop())));
  return { url: `${nginx.url}/cards`, replicas };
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
  const { url, replicas } = await startGateway(t);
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
  const { url } = await startGateway(t);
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

test("the contract's cases pass through it", { skip: !existsSync(cases) }, async (t) => {
  const { url } = await startGateway(t);
  const { stdout } = await promisify(execFile)(cases, [url, "gateway", "classic"]);
  t.diagnostic(stdout.trim().split("\n").at(-1));
});
