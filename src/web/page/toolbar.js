// A group of buttons that is one tab stop: twenty cards should not cost twenty presses of Tab.
import { element } from "./dom.js";

/**
 * Moves the focus as the key asks, and gives the button that it reached.
 * @param {KeyboardEvent} event
 * @param {HTMLButtonElement[]} buttons
 * @param {number} columns How far Up and Down go; 0 leaves them to scroll the page.
 */
export function moveWithArrows(event, buttons, columns) {
  const from = buttons.findIndex((candidate) => candidate === event.target);
  if (from < 0 || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const last = buttons.length - 1;
  /** @type {Record<string, number>} */
  const places = {
    ArrowLeft: from === 0 ? last : from - 1,
    ArrowRight: from === last ? 0 : from + 1,
    ArrowUp: columns ? Math.max(from - columns, 0) : -1,
    ArrowDown: columns ? Math.min(from + columns, last) : -1,
    Home: 0,
    End: last,
  };
  const target = buttons[places[event.key]];
  if (!target) return undefined;
  event.preventDefault();
  target.focus();
  return target;
}

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @param {number} columns
 */
export function toolbar(attributes, children, columns = 1) {
  const bar = element("div", { role: "toolbar", ...attributes }, ...children);
  const buttons = [...bar.querySelectorAll("button")].filter((button) => !button.disabled);
  /** @param {EventTarget | null} stop */
  const stopAt = (stop) =>
    buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  stopAt(buttons.find((button) => button.hasAttribute("data-start")) ?? buttons[0]);
  bar.addEventListener("focusin", (event) => stopAt(event.target));
  bar.addEventListener("keydown", (event) => moveWithArrows(event, buttons, columns));
  return bar;
}
