// Each request example in openapi.yaml gets the reply example of the same name.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "../support/server.js";
import { call, stop } from "./support/client.js";
import { operations } from "./support/document.js";

const server = await startServer();

function examplesOf({ content }) {
  return Object.entries(content).flatMap(([type, { examples = {} }]) =>
    Object.entries(examples).map(([name, { value }]) => ({ name, type, value })),
  );
}

/** The last digit of an expected value depends on the order in which a processor adds. */
function rounded(value) {
  const round = (_, item) => (typeof item === "number" ? Number(item.toFixed(9)) : item);
  return JSON.parse(JSON.stringify(value, round));
}

const posts = [...operations].filter(([, { method }]) => method === "POST");
after(() => stop(server));

posts.forEach(([path, { requestBody, responses }]) => {
  test(`the examples of ${path} are real`, async () => {
    const requests = examplesOf(requestBody);
    assert.ok(requests.length > 0, "there is no example");
    const replies = [];
    for (const { name, type, value } of requests) {
      const reply = await call(server, path, { headers: { "Content-Type": type }, body: value });
      replies.push({ name, type: reply.type, value: reply.body });
    }
    assert.deepEqual(rounded(replies), rounded(examplesOf(responses[200])));
  });
});
