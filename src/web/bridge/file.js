// Lists what /bridge/import found in a file: its boards to choose from, and its problems.
import { element } from "../page/dom.js";
import { counted } from "../page/words.js";

/** @import { BridgeRoundRequest, BridgeImportReply } from "../api/types.js" */

/**
 * @param {string} name
 * @param {BridgeImportReply} file
 * @param {(board: BridgeRoundRequest) => void} open
 */
export function fileContents(name, { boards, problems }, open) {
  const select = element("select", { "aria-label": "Board" });
  boards.forEach(({ board }, index) => {
    select.add(new Option(board === undefined ? `Record ${index + 1}` : `Board ${board}`));
  });
  select.addEventListener("change", () => open(boards[select.selectedIndex]));

  const list = element("ul", { tabindex: 0 });
  for (const { line, detail } of problems)
    list.append(element("li", {}, `Line ${line}: ${detail}.`));

  return [
    element("span", {}, element("b", {}, name), ` has ${counted(boards.length, "board")}.`),
    boards.length > 1 && select,
    problems.length > 0 &&
      element(
        "details",
        { open: true },
        element("summary", {}, counted(problems.length, "problem")),
        list,
      ),
  ];
}
