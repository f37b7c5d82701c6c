// Writes a call as a command for a POSIX shell.

/** @import { Exchange } from "./post.js" */

/** @param {string} word */
function quoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {Exchange} exchange */
export function curlCommand({ url, type, body }) {
  // Only --data-raw keeps a body that starts with @ from naming a file; ./ keeps "-" a file.
  const data =
    body instanceof File
      ? `--data-binary ${quoted(`@./${body.name}`)}`
      : `--data-raw ${quoted(body)}`;
  const literal = /[[\]{}]/.test(url) ? "--globoff " : "";
  return [`curl ${literal}${quoted(url)}`, `-H ${quoted(`Content-Type: ${type}`)}`, data].join(
    " \\\n  ",
  );
}
