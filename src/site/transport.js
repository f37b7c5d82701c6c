// Has a worker answer the static playground's calls, in place of src/web/api/transport.js.

/** Nothing is sent there. The page shows its calls as curl commands for `make run`'s server. */
export const base = "http://127.0.0.1:8080/";

/** @type {Worker | null} */
let worker = null;

function startWorker() {
  const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  // Its scripts did not arrive, so the next call asks for them again.
  started.addEventListener("error", () => {
    started.terminate();
    worker = null;
  });
  return started;
}

/**
 * An aborted call still runs to its end in the worker, and none of the page's calls is long.
 * @param {string} url
 * @param {RequestInit & {signal: AbortSignal}} init
 * @returns {Promise<Response>}
 */
export async function send(url, { signal, ...init }) {
  signal.throwIfAborted();
  const asked = (worker ??= startWorker());
  const { port1, port2 } = new MessageChannel();
  const finished = new AbortController();
  try {
    /** @type {import("./worker.js").Answer} */
    const answer = await new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => resolve(data);
      asked.addEventListener("error", () => resolve(null), { signal: finished.signal });
      signal.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
      asked.postMessage({ url, init }, [port2]);
    });
    if (!answer) throw new TypeError("the rules could not be loaded");
    return new Response(answer.text, answer);
  } finally {
    finished.abort();
    port1.close();
  }
}
