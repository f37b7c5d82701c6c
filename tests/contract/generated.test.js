// Requests generated from the schemas. The rules may refuse one, but the server may not fail on it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { requireTool } from "../../tools/require.js";
import { startServer } from "../support/server.js";
import { call, stop } from "./support/client.js";
import { operations } from "./support/document.js";
import { jsonBodies, queries, textBodies } from "./support/requests.js";
import { checkRequest } from "./support/validate.js";

const fc = requireTool("fast-check");

const seed = Number(process.env.CONTRACT_SEED ?? 1);
const numRuns = Number(process.env.CONTRACT_RUNS ?? 200);

const server = await startServer(["--solve-timeout", "0.01"]);
const posts = [...operations].filter(([, { method }]) => method === "POST");

// A crash or a sanitizer's report shows in the exit code.
after(async () => assert.equal(await stop(server), 0));

posts.forEach(([path, { parameters, requestBody }]) => {
  for (const [type, media] of Object.entries(requestBody.content)) {
    test(`${path} withstands generated ${type}`, async () => {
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
