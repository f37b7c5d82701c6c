// openapi.yaml as data, and the ways into it that the tests share.
import { readFileSync } from "node:fs";
import { requireTool } from "../../../tools/require.js";

const { parse } = requireTool("yaml");

export const source = readFileSync(new URL("../../../openapi.yaml", import.meta.url), "utf8");

const written = parse(source);

/** Replaces each `$ref` by its target. That ends, because no schema contains itself. */
function inline(node) {
  if (Array.isArray(node)) return node.map(inline);
  if (node === null || typeof node !== "object") return node;
  const { $ref, ...rest } = node;
  const target = $ref?.split("/").slice(1).reduce((parent, key) => parent[key], written);
  const fields = Object.entries({ ...target, ...rest });
  return Object.fromEntries(fields.map(([key, value]) => [key, inline(value)]));
}

export const document = inline(written);

/** By path, since each path has one method. */
export const operations = new Map(
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [
      path,
      { ...operation, method: method.toUpperCase() },
    ]),
  ),
);

/** A schema and every schema inside it. */
export function* schemasWithin(schema) {
  yield schema;
  if (schema.items) yield* schemasWithin(schema.items);
  for (const field of Object.values(schema.properties ?? {})) yield* schemasWithin(field);
}
