// Makes a call, and gives all that came of it.
import { base, send } from "./transport.js";

/**
 * @typedef {object} Exchange
 * @property {string} route
 * @property {string} url
 * @property {string} type The request's Content-Type.
 * @property {string | File} body
 * @property {number} status 0 where no whole reply came.
 * @property {string} text
 * @property {string | null} retryAfter
 */

// Well past the 20 seconds for which a solver call may wait and work by default.
const PATIENCE_MILLISECONDS = 60_000;

/**
 * Rejects only when the signal aborts: a failure is an exchange too.
 * @param {AbortSignal} signal
 * @param {string} route With no leading slash, so that a gateway's prefix is kept.
 * @param {string | File} body
 * @param {string} type
 * @returns {Promise<Exchange>}
 */
export async function post(signal, route, body, type) {
  const url = new URL(route, base).href;
  const reply = await send(url, {
    method: "POST",
    headers: { "Content-Type": type },
    body,
    signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MILLISECONDS)]),
  })
    .then(async (response) => ({
      status: response.status,
      text: await response.text(),
      retryAfter: response.headers.get("Retry-After"),
    }))
    .catch(() => ({ status: 0, text: "", retryAfter: null }));
  signal.throwIfAborted();
  return { route, url, type, body, ...reply };
}
