// The package's entry in Node.js, whose fetch reads no files.
import { readFile } from "node:fs/promises";
import { load as loadAnywhere } from "./index.js";

/** @param {import("./index.d.ts").LoadOptions} options */
export async function load(options = {}) {
  const { wasm = new URL("./cardrules.wasm", import.meta.url) } = options;
  const isFile = wasm instanceof URL && wasm.protocol === "file:";
  return loadAnywhere({ ...options, wasm: isFile ? await readFile(wasm) : wasm });
}
