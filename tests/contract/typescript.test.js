// Generates the client's types, compiles the example with them, and runs it against the server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFile, cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startServer } from "../support/server.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

async function run(cwd, script, ...args) {
  try {
    return (await promisify(execFile)(process.execPath, [script, ...args], { cwd })).stdout;
  } catch (error) {
    assert.fail(`${script} failed:\n${error.stdout}${error.stderr}`);
  }
}

test("the example compiles with a generated client, and plays a round", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  const folder = await mkdtemp(join(tmpdir(), "cardrules-client-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  await symlink(join(root, "tools/node_modules"), join(folder, "node_modules"));
  await cp(join(root, "examples/typescript"), folder, { recursive: true });
  await copyFile(join(root, "tests/contract/client-types.ts"), join(folder, "client-types.ts"));

  const tool = (name, ...args) => run(folder, join(folder, "node_modules/.bin", name), ...args);
  await tool("openapi-typescript", `${server.url}/openapi.yaml`, "-o", "cardrules.d.ts");
  await tool("tsc");
  const lines = (await run(folder, "doudizhu.js", server.url)).trim().split("\n");

  const [, winner, scores] = lines.pop().match(/^Winner: (\w+)\. Scores: (.+)$/);
  const [landlord, ...peasants] = scores.split(", ").map(Number);
  assert.equal(winner, landlord > 0 ? "landlord" : "peasants");
  assert.deepEqual(peasants, [-landlord / 2, -landlord / 2]);

  const played = [0, 0, 0];
  for (const line of lines) {
    const [, seat, cards] = line.match(/^Seat (\d): \w+ (\[.*\])$/);
    played[seat] += JSON.parse(cards).length;
  }
  assert.ok(winner === "landlord" ? played[0] === 20 : played.slice(1).includes(17), `${played}`);
});

test("docs/clients.md shows the example as it is", async () => {
  const page = await readFile(join(root, "docs/clients.md"), "utf8");
  const example = await readFile(join(root, "examples/typescript/doudizhu.ts"), "utf8");
  assert.equal(page.match(/^```ts\n(.*?)^```$/ms)[1], example);
});
