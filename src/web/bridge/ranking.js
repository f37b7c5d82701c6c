// The ranking of a file's results, from /bridge/score.
import { Problem } from "../api/problem.js";
import { element, present } from "../page/dom.js";
import { latestOnly } from "../page/tasks.js";
import { signed } from "../page/words.js";
import { FILE_LABELS, FILE_WORDS, METHOD_NAMES } from "./file-words.js";
import { LABELS } from "./words.js";

/** @typedef {Api.BridgeImportReply["results"]} Results */
/** @typedef {keyof typeof METHOD_NAMES} Method */

/** @param {unknown[]} values */
const hasRepeat = (values) => new Set(values).size < values.length;

/**
 * Only a team plays a board twice, once in each direction, and the other methods refuse that.
 * @param {Results} results
 * @returns {Method[]}
 */
function methodsFor(results) {
  const sittings = results.flatMap(({ board, ns, ew }) =>
    [ns, ew].filter(Boolean).map((name) => `${board} ${name}`),
  );
  return hasRepeat(sittings) ? ["teams"] : ["matchpoints", "cross_imps", "butler"];
}

/** @param {Results} results */
function whyUnranked(results) {
  if (!hasRepeat(results.map(({ board }) => board))) return FILE_WORDS.nothingToCompare;
  return results.some(({ ns, ew }) => ns || ew) ? null : FILE_WORDS.noNames;
}

/** @param {Api.Replies["bridge/score"]} reply */
function rankingTable({ method, ranking }) {
  if (ranking.length === 0) return element("p", {}, FILE_WORDS.nothingToCompare);
  const columns = FILE_WORDS.columns(method).map((name) => element("th", { scope: "col" }, name));
  const body = element("tbody");
  ranking.forEach(({ rank, name, boards, points, percent }, index) => {
    const isTied = [index - 1, index + 1].some((other) => ranking[other]?.rank === rank);
    const scores =
      method === "matchpoints"
        ? [points.toFixed(1), `${percent?.toFixed(2)}%`]
        : [signed(points, method === "cross_imps" ? 2 : 0), signed(points / boards, 2)];
    body.append(
      element(
        "tr",
        {},
        element("td", {}, isTied ? `${rank}=` : String(rank)),
        element("th", { scope: "row" }, name),
        ...[String(boards), ...scores].map((text) => element("td", {}, text)),
      ),
    );
  });
  return element("table", {}, element("thead", {}, element("tr", {}, ...columns)), body);
}

/**
 * @param {AbortSignal} signal Aborts when the file is closed.
 * @param {Caller} caller
 * @param {HTMLElement} view
 * @param {string} fileName
 * @param {Results} results
 */
export function showRanking(signal, caller, view, fileName, results) {
  view.hidden = results.length < 2;
  const reason = whyUnranked(results);
  const methods = methodsFor(results);
  const options = methods.map((method) => new Option(METHOD_NAMES[method]));
  const choice = element("select", { "aria-label": FILE_LABELS.method }, ...options);
  const heading = element(
    "div",
    { class: "heading" },
    element("h2", {}, FILE_LABELS.ranking),
    !reason && (methods.length > 1 ? choice : element("span", {}, METHOD_NAMES[methods[0]])),
  );
  const standings = element("div", {}, ...present([reason]));
  view.replaceChildren(heading, standings);
  if (reason) return;

  const run = latestOnly(signal);
  const rank = () =>
    run(async (call) => {
      const request = { method: methods[choice.selectedIndex], results };
      /** @param {Problem} problem */
      const explain = (problem) => FILE_WORDS.unranked(fileName, problem);
      const reply = await caller.attempt(call, "bridge/score", request, LABELS.close, explain);
      standings.replaceChildren(reply instanceof Problem ? explain(reply) : rankingTable(reply));
    });
  choice.addEventListener("change", rank);
  rank();
}
