// A dialog of settings, and the fields that go in one.
import { button, element } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function field(label, control) {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {[string | number, string][]} options Each one's value and text.
 * @param {unknown} chosen
 */
export function menuField(label, name, options, chosen) {
  const items = options.map(([value, text]) =>
    element("option", { value, selected: value === chosen }, text),
  );
  return field(label, element("select", { name }, ...items));
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function numberField(label, attributes) {
  return field(label, element("input", { type: "number", ...attributes }));
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function checkField(label, attributes) {
  const box = element("input", { type: "checkbox", ...attributes });
  return element("label", { class: "check" }, box, label);
}

/**
 * @param {string} legend
 * @param {HTMLElement[]} fields
 */
export function fieldGroup(legend, fields) {
  return element("fieldset", {}, element("legend", {}, legend), ...fields);
}

/**
 * @param {HTMLElement} parent
 * @param {{title: string, note: string, cancel: string, apply: string}} words
 * @param {HTMLElement[]} fields
 * @param {(data: FormData) => void} apply Not called if the player cancels.
 */
export function openSettings(parent, words, fields, apply) {
  const dialog = element("dialog", { class: "settings", "aria-label": words.title });
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", {}, words.title),
    ...fields,
    element(
      "footer",
      {},
      element("small", {}, words.note),
      button({}, () => dialog.close(), words.cancel),
      element("button", { class: "primary" }, words.apply),
    ),
  );
  form.addEventListener("submit", () => apply(new FormData(form)));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.append(form);
  parent.append(dialog);
  dialog.showModal();
}
