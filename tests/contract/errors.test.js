// Provokes the error codes, and compares the reply with the file's example where it has one.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { startServer } from "../support/server.js";
import { call, stop } from "./support/client.js";
import { document, operations } from "./support/document.js";

const server = await startServer();
after(() => stop(server));

const send = (target, body, headers) => () => call(server, target, { body, headers });

async function repeatWhile(status, ask) {
  for (let attempt = 0; attempt < 500; attempt++) {
    const reply = await ask();
    if (reply.status !== status) return reply;
    await setTimeout(10);
  }
  assert.fail(`the status stayed ${status}`);
}

async function probeWhileDraining() {
  const draining = await startServer(["--drain-delay", "30"]);
  try {
    process.kill(draining.pid, "SIGTERM");
    return await repeatWhile(200, () => call(draining, "/readyz", { method: "GET" }));
  } finally {
    await draining.stop("SIGKILL");
  }
}

const longEndgame = {
  hand: [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11, 12, 13, 14, 15],
  opponent: [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11, 12, 13, 14, 15],
  all: true,
};

async function solveInAMillisecond() {
  const hurried = await startServer(["--solve-timeout", "0.001"]);
  try {
    // On a loaded machine the millisecond can pass in the queue, and that is `busy`.
    return await repeatWhile(503, () => call(hurried, "/doudizhu/solve", { body: longEndgame }));
  } finally {
    await stop(hurried);
  }
}

const provocations = {
  empty_body: send("/bridge/round", ""),
  malformed_json: send("/blackjack/round", '{"players":'),
  malformed_request: send("/bridge/round", "{}", {
    "Content-Length": 2,
    "Transfer-Encoding": "chunked",
  }),
  not_found: send("/poker", {}),
  method_not_allowed: () => call(server, "/bridge/round", { method: "GET" }),
  // The length alone is refused; a body in flight would race with the closing connection.
  body_too_large: send("/bridge/import", "", { "Content-Length": 2 ** 20 + 1 }),
  unsupported_media_type: send("/bridge/round", {}, { "Content-Encoding": "gzip" }),
  missing_field: send("/doudizhu/check", {}),
  unknown_field: send("/blackjack/advice", { rules: { jokers: true } }),
  invalid_value: send("/doudizhu/hint?strategy=bold", { hand: [3] }),
  invalid_card: send("/doudizhu/hint", "3 4 5\nZ\n"),
  duplicate_card: send("/bridge/sort", { hands: { N: ["SA"], S: ["SA"] } }),
  wrong_card_count: send("/bridge/sort", { dealer: "N", deck: ["SA"] }),
  invalid_play: send("/doudizhu/check", { cards: [], last_play: { cards: [3, 5] } }),
  illegal_move: send("/bridge/round", { auction: ["1S", "1H"] }),
  deck_exhausted: send("/blackjack/round", { players: [{ bet: 1 }], deck: ["A"] }),
  too_hard: solveInAMillisecond,
  busy: probeWhileDraining,
};

const { responses, schemas } = document.components;
const examples = Object.values(responses)
  .flatMap(({ content }) => Object.values(content["application/problem+json"].examples))
  .map(({ value }) => value);

// No request causes an internal_error. tests/embedded provokes one by breaking the clock.
for (const code of schemas.ProblemCode.enum.filter((name) => name !== "internal_error")) {
  test(`${code} is answered as declared`, async () => {
    const { status, body } = await provocations[code]();
    assert.equal(body.code, code);
    assert.ok(schemas.ProblemCode.description.includes(`| ${status} | \`${code}\` |`));
    for (const example of examples.filter((problem) => problem.code === code)) {
      assert.deepEqual(body, example);
    }
  });
}

test("every route answers another method with 405, and names its own", async () => {
  for (const [path, { method }] of operations) {
    const { status, headers } = await call(server, path, { method: "DELETE" });
    assert.equal(status, 405, path);
    assert.equal(headers.allow.split(", ")[0], method, path);
  }
});

test("every POST route declares the errors that come before its rules", async () => {
  const multipart = { "Content-Type": "multipart/form-data; boundary=x" };
  for (const [path, { method, requestBody }] of operations) {
    if (method !== "POST") continue;
    assert.equal((await send(path, "")()).status, requestBody.required ? 400 : 200, path);
    assert.equal((await send(path, "", { "Content-Length": 2 ** 21 })()).status, 413, path);
    assert.equal((await send(path, "--x--", multipart)()).status, 415, path);
  }
});
