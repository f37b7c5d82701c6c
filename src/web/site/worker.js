// Runs the rules off the page's thread. Each message is a call, with a port for its answer.
import { load } from "../../npm/index.js";

/**
 * Null where no reply could be made, as when the .wasm did not arrive.
 * @typedef {{status: number, headers: [string, string][], text: string} | null} Answer
 */

/** @type {ReturnType<typeof load> | null} */
let loading = null;

/**
 * @param {{url: string, init: RequestInit}} call
 * @returns {Promise<Answer>}
 */
async function answer({ url, init }) {
  try {
    const rules = await (loading ??= load());
    const response = await rules.fetch(url, init);
    return { status: response.status, headers: [...response.headers], text: await response.text() };
  } catch {
    loading = null;
    return null;
  }
}

addEventListener("message", async ({ data, ports: [port] }) => port.postMessage(await answer(data)));
