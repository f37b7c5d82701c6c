// The sheet that the auction and the makeable tricks are laid out on.
import { element } from "../page/dom.js";

/**
 * @param {string} caption
 * @param {Child[]} heads
 * @param {HTMLElement[]} cells Row by row.
 * @param {Child} foot
 */
export function gridSheet(caption, heads, cells, foot) {
  const columns = heads.map((head) =>
    head ? element("th", { scope: "col" }, head) : element("td"),
  );
  const body = element("tbody");
  while (cells.length > 0) body.append(element("tr", {}, ...cells.splice(0, heads.length)));
  return element(
    "table",
    { class: "sheet grid" },
    element("caption", {}, caption),
    element("thead", {}, element("tr", {}, ...columns)),
    body,
    foot && element("tfoot", {}, element("tr", {}, element("td", { colspan: heads.length }, foot))),
  );
}
