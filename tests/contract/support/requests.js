// fast-check generators of a route's requests, from its part of openapi.yaml.
import { requireTool } from "../../../tools/require.js";
import { arbitraryFor } from "./arbitrary.js";

const fc = requireTool("fast-check");

/** Random fields rarely make a whole deal, so half the bodies are an example with one changed. */
export function jsonBodies({ schema, examples }) {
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
export function textBodies({ examples }) {
  const example = fc.constantFrom(...Object.values(examples).map(({ value }) => value));
  const patch = fc.string({ unit: "grapheme", maxLength: 2 });
  return fc.tuple(example, fc.nat(), fc.nat(4), patch).map(([text, place, cut, added]) => {
    const start = place % text.length;
    return text.slice(0, start) + added + text.slice(start + cut);
  });
}

export function queries(parameters) {
  const fields = parameters.filter((p) => p.in === "query").map((p) => [p.name, p.schema]);
  return arbitraryFor({ type: "object", properties: Object.fromEntries(fields) });
}
