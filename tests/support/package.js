// The npm package as `make wasm` leaves it, for the tests and benchmarks.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const packageFolder = resolve(process.env.CARDRULES_PACKAGE ?? "build/npm");
export const wasmFile = resolve(packageFolder, "cardrules.wasm");

export async function loadRules(options) {
  const { load } = await import(pathToFileURL(resolve(packageFolder, "node.js")));
  return load(options);
}
