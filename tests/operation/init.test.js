// In a container the server is PID 1, for which the kernel drops signals that have no handler.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { program, startProgram } from "../support/server.js";

const asInit = [...(process.getuid() === 0 ? [] : ["--map-root-user"]), "--pid", "--kill-child"];
const skip = spawnSync("unshare", [...asInit, "true"]).status !== 0 && "no PID namespaces here";

test("as PID 1 it drains on SIGTERM and exits 0", { skip }, async () => {
  const outer = await startProgram("unshare", [...asInit, program, "--port", "0"]);
  const pid = Number(readFileSync(`/proc/${outer.pid}/task/${outer.pid}/children`, "utf8"));
  assert.match(readFileSync(`/proc/${pid}/status`, "utf8"), /^NSpid:.*\t1$/m);
  assert.equal((await fetch(`${outer.url}/readyz`)).status, 200);
  process.kill(pid, "SIGTERM");
  assert.equal(await outer.stop(0), 0); // signal 0 only waits
});
