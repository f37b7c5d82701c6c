// Draws the strategy chart as a coloured grid, with the cell of the hand on turn marked.
import { element } from "../page/dom.js";
import { capitalised } from "../page/words.js";
import { SIDE_BETS } from "./words.js";

const LETTERS = { hit: "H", stand: "S", double: "D", split: "P", surrender: "R" };

/** @param {number} edge */
function percent(edge) {
  return `${(100 * edge).toFixed(2).replace("-", "−")}%`;
}

/** @param {string} card */
function columnOf([, rank]) {
  return "TJQK".includes(rank) ? "10" : rank;
}

/**
 * A pair that can split no further goes by its total, as a hand of more cards does.
 * @param {Api.BlackjackRoundReply} round
 */
function placeOf({ turn, players: [{ hands }], croupier, legal_actions }) {
  if (!turn) return undefined;
  const { cards, total, soft } = hands[turn.hand];
  const upcard = columnOf(croupier.cards[0]);
  const isPair = cards.length === 2 && columnOf(cards[0]) === columnOf(cards[1]);
  if (isPair && (hands.length === 1 || legal_actions.includes("split")))
    return { kind: "pair", value: soft ? 11 : total / 2, upcard };
  return { kind: soft ? "soft" : "hard", value: total, upcard };
}

/** @param {Api.BlackjackChartRow} row */
function rowName({ kind, value }) {
  if (kind === "pair") return value === 11 ? "A,A" : `${value},${value}`;
  return kind === "soft" ? `A,${value - 11}` : String(value);
}

/**
 * @param {Api.BlackjackChartRow} row
 * @param {number} column
 * @param {boolean} isCurrent
 */
function cell({ actions, otherwise }, column, isCurrent) {
  const action = actions[column];
  if (!action) return element("td", { title: "Cannot be dealt" }, "–");
  const fallback = action === "double" || action === "surrender" ? otherwise[column] : null;
  const title = capitalised(fallback ? `${action}, or else ${fallback}` : action);
  return element(
    "td",
    { class: action, title, "aria-current": isCurrent && "true" },
    LETTERS[action] + (fallback ? LETTERS[fallback].toLowerCase() : ""),
  );
}

/**
 * @param {Api.BlackjackChartReply} chart
 * @param {Api.BlackjackRoundReply} [round]
 */
function grid({ rows, upcards }, round) {
  const place = round && placeOf(round);
  const sections = ["hard", "soft", "pair"].map((kind) => {
    const heads = [capitalised(kind), ...upcards].map((text) =>
      element("th", { scope: "col" }, text),
    );
    const lines = rows
      .filter((row) => row.kind === kind)
      .map((row) => {
        const isHeld = kind === place?.kind && row.value === place.value;
        return element(
          "tr",
          { class: isHeld && "held" },
          element("th", { scope: "row" }, rowName(row)),
          ...upcards.map((upcard, column) => cell(row, column, isHeld && upcard === place.upcard)),
        );
      });
    return element("tbody", {}, element("tr", {}, ...heads), ...lines);
  });
  return element("table", { "aria-label": "Strategy chart" }, ...sections);
}

/**
 * @param {Api.BlackjackChartReply} chart
 * @param {Api.BlackjackRoundReply} [round]
 */
export function chartSheet(chart, round) {
  const key = Object.entries(LETTERS).map(([action, letter]) =>
    element("span", {}, element("b", { class: action }, letter), action),
  );
  const sideEdges = chart.side_bet_edges;
  const sides =
    sideEdges && SIDE_BETS.map(([name, title]) => `${title} ${percent(sideEdges[name])}`);
  return element(
    "div",
    { class: "sheet chart" },
    element(
      "div",
      { class: "heading" },
      element("h2", {}, "This shoe"),
      element("b", { class: "edge" }, `House edge ${percent(chart.edge)}`),
    ),
    grid(chart, round),
    element("p", { class: "key" }, ...key),
    element("p", {}, "A small letter is the move if that is not allowed."),
    sides && element("p", {}, `Side edges: ${sides.join(", ")}.`),
  );
}
