// Holds requests and replies to openapi.yaml. Each check throws at the first fault.
import assert from "node:assert/strict";
import { requireTool } from "../../../tools/require.js";
import { document, operations, schemasWithin } from "./document.js";

const Ajv = requireTool("ajv/dist/2020.js");

const ajv = new Ajv({
  strict: true,
  allowUnionTypes: true,
  formats: {
    int32: { type: "number", validate: (number) => number === (number | 0) },
    int64: { type: "number", validate: Number.isSafeInteger },
    double: { type: "number", validate: Number.isFinite },
  },
});

function check(schema, value, name) {
  const validate = ajv.compile(schema);
  if (validate(value)) return;
  const [{ instancePath, message, params }] = validate.errors;
  const fault = `${name}${instancePath} ${message} ${JSON.stringify(params)}`;
  assert.fail(`${fault} in ${JSON.stringify(value)}`);
}

const closedSchemas = new Map();

/** The file leaves replies open for later versions, but this version must declare all it sends. */
function closed(schema) {
  if (!closedSchemas.has(schema)) {
    const copy = structuredClone(schema);
    for (const part of schemasWithin(copy)) {
      if (part.properties) part.additionalProperties = false;
    }
    closedSchemas.set(schema, copy);
  }
  return closedSchemas.get(schema);
}

/** `default` would let any status through, so it stands only for the two that it names. */
function declaredResponse(path, status) {
  const responses = operations.get(path)?.responses;
  if (!responses) return status === 404 ? document.components.responses.OtherProblem : undefined;
  return responses[status === 500 ? "default" : status];
}

export function checkRequest(path, body) {
  check(operations.get(path).requestBody.content["application/json"].schema, body, "request");
}

export function checkReply(path, { status, type, headers, body }) {
  const response = declaredResponse(path, status);
  assert.ok(response, `${path} does not declare status ${status}`);
  assert.ok(response.content[type], `${path} does not declare ${type} for ${status}`);
  check(closed(response.content[type].schema), body, "reply");
  if (status !== 200) assert.equal(body.status, status);

  for (const [name, { schema }] of Object.entries(response.headers)) {
    const text = headers[name.toLowerCase()];
    assert.ok(text !== undefined, `the header ${name} is missing`);
    check(schema, schema.type === "integer" ? Number(text) : text, name);
  }
}

/** Guards against seeds that never reach a part of the schema. */
export function assertAllSeen(seen, schema) {
  assert.deepEqual(seen, new Set(schema.enum));
}
