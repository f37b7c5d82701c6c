// The bridge solver's child program.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "../support/server.js";

test("the solver makes no table for each CPU before it is asked", async (t) => {
  const child = spawn(`${program}-dds`);
  t.after(() => child.kill("SIGKILL"));
  const status = () => readFileSync(`/proc/${child.pid}/status`, "utf8");
  do await sleep(200);
  while (!/State:\s+S/.test(status()));
  const kibibytes = Number(status().match(/VmHWM:\s+(\d+)/)[1]);
  assert.ok(kibibytes < 8000, `${kibibytes} KiB`);
});
