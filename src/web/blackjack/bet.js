// The form for the next round's bet.
import { button, element } from "../page/dom.js";
import { toolbar } from "../page/toolbar.js";

const CHIPS = [10, 50, 100, 500];

/**
 * @param {number} lastBet
 * @param {(bet: number) => void} choose
 */
export function betForm(lastBet, choose) {
  const amount = element("input", {
    type: "number",
    min: 1,
    max: 1e6,
    required: true,
    value: lastBet,
  });
  const chips = CHIPS.map((value) =>
    button(
      { class: "chip", "aria-label": `Bet ${value}` },
      () => (amount.valueAsNumber = value),
      String(value),
    ),
  );
  const form = element(
    "form",
    { class: "actions" },
    toolbar({ class: "chips", "aria-label": "Chips" }, chips),
    element("label", {}, "Bet ", amount),
    element("button", { class: "primary", "data-start": true }, "Deal"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(amount.valueAsNumber);
  });
  return form;
}
