// From a schema of openapi.yaml to a fast-check generator of values that fit it.
import { requireTool } from "../../../tools/require.js";

const fc = requireTool("fast-check");

const INT32_MAX = 2 ** 31 - 1;

function forString({ examples, pattern, minLength = 0 }) {
  const fitting = pattern ? fc.stringMatching(RegExp(pattern)) : fc.string({ unit: "grapheme", minLength });
  if (!examples) return fitting;
  // Random text is hardly ever a card or a deal, and the first fault ends a request.
  return fc.oneof({ arbitrary: fc.constantFrom(...examples), weight: 50 }, fitting);
}

function forArray({ items, minItems = 0, maxItems = 20, uniqueItems }) {
  const lengths = { minLength: minItems, maxLength: maxItems };
  if (!uniqueItems) return fc.array(arbitraryFor(items), lengths);
  // Drawing until a whole deck is distinct gives up too often, so shuffle a pool of values.
  const pool = new Set(fc.sample(arbitraryFor(items), { seed: 1, numRuns: 40 * maxItems }));
  return fc.shuffledSubarray([...pool], lengths);
}

function forObject({ properties, additionalProperties, required = [] }) {
  if (!properties) return fc.dictionary(forString({}), arbitraryFor(additionalProperties));
  const fields = Object.entries(properties).map(([name, schema]) => {
    const value = arbitraryFor(schema);
    // Many optional fields exclude each other, so each is left out more often than not.
    const optional = fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, value);
    return [name, required.includes(name) ? value : optional];
  });
  return fc
    .record(Object.fromEntries(fields))
    .map((all) => Object.fromEntries(Object.entries(all).filter(([, v]) => v !== undefined)));
}

const byType = {
  null: () => fc.constant(null),
  boolean: () => fc.boolean(),
  integer: ({ minimum, maximum = INT32_MAX, multipleOf = 1 }) =>
    fc.integer({ min: minimum, max: maximum }).map((value) => value - (value % multipleOf)),
  number: ({ minimum, maximum }) => fc.double({ min: minimum, max: maximum, noNaN: true }),
  string: forString,
  array: forArray,
  object: forObject,
};

export function arbitraryFor(schema) {
  if (schema.oneOf) return fc.oneof(...schema.oneOf.map(arbitraryFor));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  return fc.oneof(...[schema.type].flat().map((type) => byType[type](schema)));
}
