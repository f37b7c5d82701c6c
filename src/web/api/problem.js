// Puts a failed exchange into words.
import { capitalised, counted } from "../page/words.js";

/** @import { Exchange } from "./post.js" */
/** @import { Problem as ProblemDocument } from "./types.js" */

export class Problem {
  /**
   * @param {string} code The API's, or "no_reply" or "foreign_reply".
   * @param {string} words
   * @param {boolean} mayPass Whether the same request may succeed later.
   * @param {{detail?: string, line?: number}} document The API's, for other wordings.
   */
  constructor(code, words, mayPass, { detail = "", line } = {}) {
    this.code = code;
    this.words = words;
    this.mayPass = mayPass;
    this.detail = detail;
    this.line = line;
  }
}

/**
 * @param {string} text
 * @returns {Partial<ProblemDocument>}
 */
function readDocument(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * For a reply that a gateway wrote in the API's place.
 * @param {number} status
 */
export function foreignReply(status) {
  const words = `Something other than cardrules answered, with status ${status}.`;
  return new Problem("foreign_reply", words, true);
}

/**
 * @param {Exchange} exchange
 * @returns {Problem | null}
 */
export function problemIn({ status, text, retryAfter }) {
  if (status === 200) return null;
  if (status === 0) {
    return new Problem("no_reply", "The server cannot be reached. Check the connection.", true);
  }
  const { code, detail, pointer, line } = readDocument(text);
  if (!code || !detail) return foreignReply(status);
  if (code === "busy") {
    const wait = Number(retryAfter) ? counted(Number(retryAfter), "second") : "a moment";
    return new Problem(code, `The server is busy. Give it ${wait}.`, true);
  }
  if (code === "too_hard") {
    return new Problem(code, "The solver ran out of time on these cards.", true);
  }
  const place = line ? ` on line ${line}` : pointer ? ` at ${pointer}` : "";
  const fault = capitalised(code.replaceAll("_", " ").replace("json", "JSON"));
  return new Problem(code, `${fault}${place}: ${detail}.`, status >= 500, { detail, line });
}
