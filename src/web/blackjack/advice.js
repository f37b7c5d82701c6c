// Draws the advice's values as bars that grow from zero: losses leftward, gains rightward.
import { element } from "../page/dom.js";
import { capitalised, signed } from "../page/words.js";
import { actionWords } from "./words.js";

/** @param {Api.BlackjackAdviceReply} advice */
export function adviceBars({ best, ev, insurance_ev: insuranceValue }) {
  const onInsurance = Object.keys(ev).length === 0;
  const values = onInsurance ? { insure: insuranceValue ?? 0, decline: 0 } : ev;
  const scale = Math.max(1, ...Object.values(values).map(Math.abs));
  const rows = Object.entries(values).map(([action, value]) => {
    const bar = element("span", { class: value < 0 ? "bar loss" : "bar gain" });
    bar.style.width = `${(50 * Math.abs(value)) / scale}%`;
    return element(
      "tr",
      { class: action === best && "best" },
      element("th", { scope: "row" }, capitalised(actionWords(action))),
      element("td", { class: "track" }, bar),
      element("td", {}, signed(value, 3)),
    );
  });
  const unit = `expected winnings for each unit ${onInsurance ? "of insurance" : "bet"}`;
  return element(
    "table",
    { class: "sheet advice" },
    element("caption", {}, `Advice: ${actionWords(best)}`, element("small", {}, unit)),
    element("tbody", {}, ...rows),
  );
}
