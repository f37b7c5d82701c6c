// The package's entry in browsers and workers. index.d.ts describes what it offers.
import { call } from "./call.js";
import { Engine } from "./engine.js";
import { answerFetch } from "./fetch.js";
import { INITIAL_MEMORY, LARGEST_MEMORY } from "./instance.js";

/** @import { CallOptions, LoadOptions, Rules } from "./index.d.ts" */

const LONGEST_TIME_MS = 2 ** 31 - 1;

/** @param {number} milliseconds */
function checkedTime(milliseconds) {
  if (typeof milliseconds === "number" && milliseconds > 0) {
    return Math.min(Math.ceil(milliseconds), LONGEST_TIME_MS);
  }
  throw new RangeError(`timeLimitMs must be a number above 0, not ${milliseconds}`);
}

/** @param {number} bytes */
function checkedMemory(bytes) {
  if (typeof bytes === "number" && bytes >= INITIAL_MEMORY) return Math.min(bytes, LARGEST_MEMORY);
  throw new RangeError(`memoryLimitBytes must be at least ${INITIAL_MEMORY}, not ${bytes}`);
}

/**
 * @param {object} unknown
 * @param {string} known
 */
function refuseAny(unknown, known) {
  for (const name in unknown) throw new TypeError(`there is no option "${name}"; use ${known}`);
}

/**
 * Not compileStreaming, which refuses a file that its host does not call application/wasm.
 * @param {NonNullable<LoadOptions["wasm"]>} source
 */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) {
    return WebAssembly.compile(/** @type {BufferSource} */ (source));
  }
  const response = await fetch(source);
  if (response.ok) return WebAssembly.compile(await response.arrayBuffer());
  throw new Error(`${source} answered ${response.status}; give load() the .wasm's URL as "wasm"`);
}

/**
 * @param {LoadOptions} options
 * @returns {Promise<Rules>}
 */
export async function load({
  wasm = new URL("./cardrules.wasm", import.meta.url),
  timeLimitMs = 10_000,
  memoryLimitBytes = 256 << 20,
  ...unknown
} = {}) {
  refuseAny(unknown, "wasm, timeLimitMs and memoryLimitBytes");
  const usualTime = checkedTime(timeLimitMs);
  const engine = new Engine(await compile(wasm), checkedMemory(memoryLimitBytes));
  /** @type {(route: string, request?: unknown, options?: CallOptions) => unknown} */
  const callAnyRoute = (route, request, { query, timeLimitMs = usualTime, ...unknown } = {}) => {
    refuseAny(unknown, "query and timeLimitMs");
    return call(engine, route, request, query, checkedTime(timeLimitMs));
  };
  return {
    call: /** @type {Rules["call"]} */ (callAnyRoute),
    fetch: (input, init) => answerFetch(engine, input, init, usualTime),
  };
}
