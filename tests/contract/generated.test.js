// Requests generated from the schemas. The rules may refuse one, but the server may not fail on it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { requireTool } from "../../tools/require.js";
import { startServer } from "../support/server.js";
import { arbitraryFor } from "./support/arbitrary.js";
import { call, skipReason, stop } from "./support/client.js";
import { operations } from "./support/document.js";
import { checkRequest } from "./support/validate.js";

const fc = requireTool("fast-check");

const seed = Number(process.env.CONTRACT_SEED ?? 1);
const numRuns = Number(process.env.CONTRACT_RUNS ?? 200);

/** Random fields rarely make a whole deal, so half the bodies are an example with one changed. */
function jsonBodies({ schema, examples }) {
  const example = fc.constantFrom(...Object.values(examples).map(({ value }) => value));
  const change = fc.oneof(
    ...Object.entries(schema.properties).map(([name, field]) =>
      arbitraryFor(field).map((value) => ({ [name]: value })),
    ),
  );
  const changed = fc.tuple(example, change).map(([body, field]) => ({ ...body, ...field }));
  return fc.oneof(arbitraryFor(schema), changed);
}

/** A text form's schema says only "string", so these are its examples with a stretch replaced. */
function textBodies({ examples }) {
  const example = fc.constantFrom(...Object.values(examples).map(({ value }) => value));
  const patch = fc.string({ unit: "grapheme", maxLength: 2 });
  return fc.tuple(example, fc.nat(), fc.nat(4), patch).map(([text, place, cut, added]) => {
    const start = place % text.length;
    return text.slice(0, start) + added + text.slice(start + cut);
  });
}

function queries(parameters) {
  const fields = parameters.filter((p) => p.in === "query").map((p) => [p.name, p.schema]);
  return arbitraryFor({ type: "object", properties: Object.fromEntries(fields) });
}

const server = await startServer(["--solve-timeout", "0.01"]);
const posts = [...operations].filter(([, { method }]) => method === "POST");
const skips = await Promise.all(posts.map(([path]) => skipReason(server, path)));

// A crash or a sanitizer's report shows in the exit code.
after(async () => assert.equal(await stop(server), 0));

posts.forEach(([path, { parameters, requestBody }], index) => {
  for (const [type, media] of Object.entries(requestBody.content)) {
    test(`${path} withstands generated ${type}`, { skip: skips[index] }, async () => {
      const isJson = type === "application/json";
      let accepted = 0;
      const bodies = isJson ? jsonBodies(media) : textBodies(media);
      const property = fc.asyncProperty(bodies, queries(parameters), async (body, query) => {
        if (isJson) checkRequest(path, body);
        const target = `${path}?${new URLSearchParams(query)}`;
        const reply = await call(server, target, { headers: { "Content-Type": type }, body });
        assert.ok([200, 422, 503].includes(reply.status), JSON.stringify(reply.body));
        assert.notEqual(reply.body.code, "unknown_field");
        if (reply.status === 200 || reply.body.code === "too_hard") accepted++;
      });
      await fc.assert(property, { seed, numRuns });
      assert.ok(accepted >= numRuns / 50, `only ${accepted} requests got as far as the rules`);
    });
  }
});
