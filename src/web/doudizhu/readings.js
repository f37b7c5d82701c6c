// Asks which play a selection is, where wilds or loose kickers let it be several.
import { element } from "../page/dom.js";
import { LABELS, readingLabel } from "./words.js";

/**
 * @param {Api.Play[]} readings
 * @param {Api.Play} chosen
 * @param {(reading: Api.Play) => void} choose
 */
export function readingButtons(readings, chosen, choose) {
  const options = readings.map((reading) => {
    const input = element("input", { type: "radio", name: "reading", checked: reading === chosen });
    input.addEventListener("change", () => choose(reading));
    return element("label", {}, input, readingLabel(reading));
  });
  const attributes = { class: "readings", role: "radiogroup", "aria-label": LABELS.readings };
  return element("div", attributes, ...options);
}
