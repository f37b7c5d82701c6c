import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { startServer } from "../support/server.js";

test("promtool accepts /metrics", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  await fetch(`${server.url}/doudizhu/hint`, { method: "POST", body: '{"hand":[3]}' });
  await fetch(`${server.url}/nowhere`);
  const input = await (await fetch(`${server.url}/metrics`)).text();
  assert.match(input, /^cardrules_requests_total\{route="\/doudizhu\/hint",status="200"\} 1$/m);

  const checked = spawnSync("promtool", ["check", "metrics"], { input, encoding: "utf8" });
  assert.deepEqual([checked.status, checked.stderr], [0, ""]);
});
