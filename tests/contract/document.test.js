// What openapi.yaml must keep true for generated clients, beyond what a linter knows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { document, operations, schemasWithin } from "./support/document.js";

const schemas = Object.entries(document.components.schemas);

/** The names of the schemas that have a faulty part. */
function schemasWhere(isFaulty) {
  return schemas.filter(([, schema]) => [...schemasWithin(schema)].some(isFaulty)).map(([n]) => n);
}

test("every schema has one type, or one type and null", () => {
  const types = (part) => [part.type ?? []].flat().filter((type) => type !== "null");
  const isMixed = (part) => types(part).length !== 1 || part.oneOf || part.anyOf || part.allOf;
  // The one exception: an award is a percentage or an average, in requests and in replies.
  const isAward = (part) => part.oneOf?.some(({ enum: values }) => values?.includes("A+"));
  assert.deepEqual(schemasWhere((part) => isMixed(part) && !isAward(part)), []);
});

test("no schema has a default, which generators turn into a required field", () => {
  assert.deepEqual(schemasWhere((part) => "default" in part), []);
});

test("money and scores are int64", () => {
  const amounts = ({ properties = {} }) =>
    ["balance", "bet", "cap", "insurance", "net", "stake", "multiplier", "score", "par_score"]
      .flatMap((name) => (properties[name] ? [...schemasWithin(properties[name])] : []))
      .filter(({ type }) => [type].flat().includes("integer"));
  const isNarrow = (part) => amounts(part).some(({ format }) => format !== "int64");
  assert.deepEqual(schemasWhere(isNarrow), []);
});

test("replies are open to new fields, and requests are closed", () => {
  for (const [path, { requestBody, responses }] of operations) {
    const request = requestBody?.content["application/json"]?.schema;
    if (request) assert.equal(request.additionalProperties, false, path);
    for (const { schema } of Object.values(responses[200].content)) {
      assert.equal(schema.additionalProperties, undefined, path);
    }
  }
});
