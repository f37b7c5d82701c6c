// The GET routes, and the headers and query parameters that openapi.yaml declares.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "../support/server.js";
import { call, stop } from "./support/client.js";
import { document, operations, source } from "./support/document.js";

const server = await startServer();
after(() => stop(server));

const get = (path, headers) => call(server, path, { method: "GET", headers });

for (const [path, { method, responses }] of operations) {
  if (method !== "GET") continue;
  test(`GET ${path} answers as declared`, async () => {
    const { status, type, body } = await get(path);
    assert.equal(status, 200);
    for (const { value } of Object.values(responses[200].content[type].examples ?? {})) {
      assert.deepEqual(body, value);
    }
  });
}

test("the server gives out this very file", async () => {
  assert.ok((await get("/openapi.yaml")).body === source, "the server embeds another openapi.yaml");
});

test("the file has the server's version", async () => {
  assert.equal(document.info.version, (await get("/healthz")).body.version);
});

test("a caller's request id comes back", async () => {
  const { headers } = await get("/healthz", { "X-Request-Id": "table-12" });
  assert.equal(headers["x-request-id"], "table-12");
});

test("a route takes exactly the query parameters that it declares", async () => {
  const queryNames = (parameters) => parameters.filter((p) => p.in === "query").map((p) => p.name);
  const known = new Set(queryNames(Object.values(document.components.parameters)));
  for (const [path, { requestBody, parameters }] of operations) {
    if (!requestBody) continue;
    const replies = [];
    // The query is checked before the rest, so a body with nothing in it will do.
    for (const name of known) replies.push(await call(server, `${path}?${name}=x`, { body: {} }));
    const read = [...known].filter((_, i) => replies[i].body.code !== "unknown_field");
    assert.deepEqual(read.sort(), queryNames(parameters).sort(), path);
  }
});

test("a route knows exactly the fields that it declares", async () => {
  for (const [path, { requestBody }] of operations) {
    const schema = requestBody?.content["application/json"]?.schema;
    if (!schema) continue;
    const { body } = await call(server, path, { body: { no_such_field: 1 } });
    const known = body.detail.split("the fields are ")[1].split(", ");
    assert.deepEqual(known.sort(), Object.keys(schema.properties).sort(), path);
  }
});
