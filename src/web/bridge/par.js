// The double-dummy table and par.
import { element } from "../page/dom.js";
import { LABELS, SEATS, STRAINS, WORDS, printed, resultSign, strainSign } from "./words.js";

/** @import { BridgeAnalyzeReply } from "../api/types.js" */

/** @param {BridgeAnalyzeReply} analysis */
export function parSheet({ makeable, par_score: score, par_contracts: contracts }) {
  const heads = STRAINS.map((strain) => element("th", { scope: "col" }, strainSign(strain)));
  const rows = SEATS.map((seat) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, seat),
      ...STRAINS.map((strain) => element("td", {}, String(makeable[seat][strain]))),
    ),
  );
  const par = contracts.flatMap(({ contract, declarers, result }) => [
    ", ",
    element(
      "span",
      { class: "par-contract" },
      ...printed(contract),
      resultSign(result),
      WORDS.by(declarers.join("")),
    ),
  ]);
  const summary = element(
    "td",
    { colspan: STRAINS.length + 1 },
    WORDS.par(score.NS),
    ...par,
  );
  return element(
    "table",
    { class: "sheet grid" },
    element("caption", {}, LABELS.makeable),
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element("tbody", {}, ...rows),
    element("tfoot", {}, element("tr", {}, summary)),
  );
}

/** @param {string} text Stands where the table would. */
export function parNote(text) {
  return element("p", { class: "sheet" }, text);
}
