import assert from "node:assert/strict";
import { readdir, readFile, stat } from "node:fs/promises";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve, startGateway } from "./loopback.js";
import { press, statusOf, usePlayground } from "./playground.js";

const playground = usePlayground();

test("the playground's files are under 200 KB, each gzipped", async () => {
  const folder = new URL("../../src/web/", import.meta.url);
  const names = await readdir(folder, { recursive: true });
  let bytes = 0;
  for (const file of names.map((name) => new URL(name, folder)))
    if ((await stat(file)).isFile()) bytes += gzipSync(await readFile(file)).length;
  assert.ok(bytes > 0 && bytes < 200_000, `${bytes} bytes`);
});

test("the server does not serve the static site's workers", async () => {
  const statusOfFile = async (path) => (await fetch(playground.server.url + path)).status;
  assert.equal(await statusOfFile("/web/api/transport.js"), 200);
  assert.equal(await statusOfFile("/web/site/transport.js"), 404);
});

test("the page works under a gateway's prefix, and asks nothing of anyone else", async (context) => {
  const gateway = await startGateway(context, playground.server.url, "/games/rules");
  const asked = [];
  const prepare = (page) => page.on("request", (request) => asked.push(request.url()));
  await playground.visit({ url: gateway.url, prepare }, async (page, panel) => {
    await press(panel, "Bid 3");
    assert.equal(await statusOf(panel), "You bid 3. Your lead.");
    const command = await panel.getByRole("group", { name: "curl command" }).textContent();
    assert.ok(command.startsWith(`curl '${gateway.url}/doudizhu/round'`), command);
    const contract = await page.getByRole("link", { name: "API" }).evaluate((link) => link.href);
    assert.equal(contract, `${gateway.url}/openapi.yaml`);
  });
  assert.ok(gateway.seen.includes("GET /games/rules/web/icon.svg 200"));
  assert.deepEqual(
    gateway.seen.filter((line) => !line.endsWith(" 200")),
    [],
  );
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(`${gateway.url}/`)),
    [],
  );
});

test("a page on another origin calls the API, and reads its problems", async (context) => {
  // The gateway is here to witness the preflight, which the browser does not report.
  const api = await startGateway(context, playground.server.url);
  const url = await serve(context, (request, response) =>
    response
      .writeHead(200, { "Content-Type": "text/html" })
      .end('<!doctype html><link rel="icon" href="data:,">'),
  );
  await playground.visit({ url, provoked: [/422.*\/doudizhu\/hint$/] }, async (page) => {
    const call = (hand) =>
      page.evaluate(
        async ([route, body]) => {
          const headers = { "Content-Type": "application/json", "X-Request-Id": "from-a-game" };
          const response = await fetch(route, { method: "POST", headers, body });
          return { id: response.headers.get("X-Request-Id"), ...(await response.json()) };
        },
        [`${api.url}/doudizhu/hint`, JSON.stringify({ hand, last_play: [5] })],
      );
    const { id, hint } = await call([4, 9, 13]);
    assert.deepEqual({ id, hint }, { id: "from-a-game", hint: [9] });
    assert.equal((await call(["Z"])).code, "invalid_card");
  });
  assert.deepEqual(api.seen.slice(0, 2), ["OPTIONS /doudizhu/hint 204", "POST /doudizhu/hint 200"]);
});
