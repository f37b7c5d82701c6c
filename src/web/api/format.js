// Lays out a JSON reply for reading. JSON.stringify's indenting would give each card a line.

const WIDTH = 38;

/**
 * @param {string[]} items
 * @param {number} width
 */
function packed(items, width) {
  /** @type {string[]} */
  const lines = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last && last.length + item.length < width) lines[lines.length - 1] += `,${item}`;
    else lines.push(item);
  }
  return lines;
}

/**
 * @param {unknown} value
 * @param {string} indent
 * @param {string} label What stands before the value on its line.
 * @returns {string}
 */
function layOut(value, indent, label = "") {
  const flat = JSON.stringify(value);
  const fits = (indent + label + flat).length <= WIDTH;
  if (fits || typeof value !== "object" || value === null) return label + flat;
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    const items = value.map((item) => layOut(item, inner));
    const lines = packed(items, WIDTH - inner.length).map((line) => inner + line);
    return `${label}[\n${lines.join(",\n")}\n${indent}]`;
  }
  const fields = Object.entries(value).map(
    ([name, field]) => inner + layOut(field, inner, `${JSON.stringify(name)}: `),
  );
  return `${label}{\n${fields.join(",\n")}\n${indent}}`;
}

/** @param {string} text Anything but a JSON object stays as it came. */
function formatReply(text) {
  try {
    return text.startsWith("{") ? layOut(JSON.parse(text), "") : text;
  } catch {
    return text;
  }
}

/**
 * @param {HTMLElement} block
 * @param {string} text A card diagram shrinks to fit, since wrapping would scramble it.
 */
export function showReply(block, text) {
  block.textContent = formatReply(text);
  block.classList.toggle("diagram", /^\+---/m.test(text));
  return block;
}
