// Keeps an instance that works: one that has trapped, or has grown large, gives way to a new one.
import { Instance } from "./instance.js";

/** @import { Call, Reader } from "./instance.js" */

// Room for the largest endgame table, so that only an unusual call costs a new instance.
const LARGEST_KEPT = 96 << 20;

/**
 * A problem that the module is in no position to write.
 * @template Result
 * @param {{title: string, status: number, code: string, detail: string}} problem
 * @param {Reader<Result>} read
 */
export function refuse(problem, read) {
  const body = new TextEncoder().encode(`${JSON.stringify(problem)}\n`);
  return read(problem.status, "application/problem+json", body);
}

export class Engine {
  #start;
  /** @type {Instance | null} */
  #instance;

  /**
   * @param {WebAssembly.Module} module
   * @param {number} memoryLimit In bytes.
   */
  constructor(module, memoryLimit) {
    this.#start = () => new Instance(module, memoryLimit);
    this.#instance = this.#start();
  }

  /**
   * @template Result
   * @param {Call} call
   * @param {Reader<Result>} read
   */
  serve(call, read) {
    try {
      this.#instance ??= this.#start();
      const result = this.#instance.serve(call, read);
      if (this.#instance.size > LARGEST_KEPT) this.#instance = null;
      return result;
    } catch (error) {
      this.#instance = null;
      const detail = `the rules failed (${error}), and start afresh for the next call`;
      const problem = { title: "Internal Server Error", status: 500, code: "internal_error", detail };
      return refuse(problem, read);
    }
  }
}
