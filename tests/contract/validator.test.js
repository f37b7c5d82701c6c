// The other tests are worth only as much as the validator, so this spoils a real reply in each way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "../support/server.js";
import { call, stop } from "./support/client.js";
import { checkReply, checkRequest } from "./support/validate.js";

const path = "/doudizhu/check";
const server = await startServer();
const valid = await call(server, path, { body: { cards: [9, 9] } });
await stop(server);

const faults = [
  ["an undeclared field", (reply) => (reply.body.extra = 1), /additional properties.*extra/],
  [
    "an undeclared field in a nullable object",
    (reply) => (reply.body.play.extra = 1),
    /reply\/play must NOT have additional properties/,
  ],
  ["a missing field", (reply) => delete reply.body.reason, /required property 'reason'/],
  ["a wrong type", (reply) => (reply.body.play.cards[0] = "9"), /cards\/0 must be integer/],
  ["an undeclared null", (reply) => (reply.body.allowed = null), /allowed must be boolean/],
  ["an undeclared value", (reply) => (reply.body.play.pattern = "flush"), /allowed values/],
  ["an undeclared status", (reply) => (reply.status = 501), /does not declare status 501/],
  ["an undeclared media type", (reply) => (reply.type = "text/plain"), /not declare text\/plain/],
  ["a missing header", (reply) => delete reply.headers["x-request-id"], /X-Request-Id is missing/],
];

for (const [fault, spoil, message] of faults) {
  test(`a reply with ${fault} is rejected`, () => {
    const reply = structuredClone(valid);
    checkReply(path, reply);
    spoil(reply);
    assert.throws(() => checkReply(path, reply), message);
  });
}

test("a request with an undeclared field is rejected", () => {
  assert.throws(() => checkRequest(path, { cards: [], extra: 1 }), /additional properties/);
});
