// fast-check generators of a route's requests, from its part of openapi.yaml.
import { requireTool } from "../../../tools/require.js";
import { arbitraryFor } from "./arbitrary.js";

const fc = requireTool("fast-check");

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const withItem = (list, index, item) => list.map((old, i) => (i === index ? item : old));

/** A list with one item edited, two items swapped, or its end cut off, as for an earlier turn. */
function editedList({ items, minItems = 0, uniqueItems }, list) {
  const index = fc.nat(list.length - 1);
  const withEdit = (i) =>
    edited(items, list[i]).map((item) => (uniqueItems && list.includes(item) ? list : withItem(list, i, item)));
  return fc.oneof(
    index.chain(withEdit),
    fc.tuple(index, index).map(([i, j]) => withItem(withItem(list, i, list[j]), j, list[i])),
    fc.integer({ min: minItems, max: list.length }).map((length) => list.slice(0, length)),
  );
}

/** An object with one field edited, added or left out. Those that it has are chosen more often. */
function editedObject({ properties, required = [] }, object) {
  const present = Object.keys(object);
  return fc.constantFrom(...Object.keys(properties), ...present, ...present).chain((name) => {
    const { [name]: value, ...rest } = object;
    const changed = edited(properties[name], value).map((field) => ({ ...object, [name]: field }));
    if (value === undefined || required.includes(name)) return changed;
    return fc.oneof({ arbitrary: changed, weight: 3 }, fc.constant(rest));
  });
}

/** A value that fits the schema, and differs from the given one in one place at any depth. */
function edited(schema, value) {
  if (schema.items && Array.isArray(value) && value.length) return editedList(schema, value);
  if (schema.properties && isObject(value)) return editedObject(schema, value);
  return arbitraryFor(schema);
}

const anyExample = (examples) => fc.constantFrom(...Object.values(examples).map(({ value }) => value));

/** Any body that fits the schema. Random fields rarely make a whole deal, so most are refused. */
export const randomJsonBodies = ({ schema }) => arbitraryFor(schema);

/** An example with one small edit, which often leaves it valid. */
export function editedJsonBodies({ schema, examples }) {
  return anyExample(examples).chain((example) => {
    const original = JSON.stringify(example);
    return edited(schema, example).filter((body) => JSON.stringify(body) !== original);
  });
}

/** A text form's schema says only "string", so these are its examples with a stretch replaced. */
export function damagedTextBodies({ examples }) {
  const patch = fc.string({ unit: "grapheme", maxLength: 2 });
  return fc.tuple(anyExample(examples), fc.nat(), fc.nat(4), patch).map(([text, place, cut, added]) => {
    const start = place % text.length;
    return text.slice(0, start) + added + text.slice(start + cut);
  });
}

/** An example as an editor might save it: with other line ends, blanks, or a byte order mark. */
export function resavedTextBodies({ examples }) {
  const mark = fc.constantFrom("", "\uFEFF");
  const lineEnd = fc.stringMatching(/^ {0,3}\r?\n$/);
  const fileEnd = fc.stringMatching(/^\n{0,3}$/);
  return fc
    .tuple(anyExample(examples), mark, lineEnd, fileEnd)
    .map(([text, start, newline, end]) => start + text.replace(/\r?\n/g, newline) + end);
}

/** A parameter often contradicts the body, so half the queries are empty. */
export function queries(parameters) {
  const fields = parameters.filter((p) => p.in === "query").map((p) => [p.name, p.schema]);
  const query = arbitraryFor({ type: "object", properties: Object.fromEntries(fields) });
  return fc.oneof(fc.constant({}), query);
}
