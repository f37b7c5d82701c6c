// Draws the Dou Dizhu table from a reply.
import { fan, fanOfBacks } from "../cards/card.js";
import { button, element } from "../page/dom.js";
import { toolbar } from "../page/toolbar.js";
import { capitalised, counted, signed } from "../page/words.js";
import { SEAT_NAMES, YOU } from "./words.js";

/** @import { DoudizhuRoundReply } from "../api/types.js" */

/**
 * @typedef {object} Scene
 * @property {DoudizhuRoundReply} round
 * @property {string[][]} hands Each seat's cards, in the reply's order.
 * @property {string[]} kitty
 * @property {({label: string, cards: string[], number: number} | null)[]} moves Each seat's last.
 * @property {number[]} totals Each seat's score over all deals.
 */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function nameplate({ round, totals }, seat) {
  const role = seat === round.landlord ? "landlord" : "peasant";
  return element(
    "div",
    { class: "nameplate", "aria-current": round.turn === seat && "true" },
    element("b", {}, SEAT_NAMES[seat]),
    round.landlord !== null && element("span", { class: `tag ${role}` }, capitalised(role)),
    element(
      "span",
      {},
      `${counted(round.players[seat].count, "card")} · score ${signed(totals[seat])}`,
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function lastMove({ moves, round }, seat) {
  const move = round.turn === seat ? null : moves[seat];
  if (!move) return element("div", { class: "move" });
  return element(
    "div",
    { class: "move", "data-arrival": move.number },
    move.cards.length > 0 && fan(move.cards),
    element(
      "span",
      { class: move.cards.length > 0 ? "caption" : "speech" },
      capitalised(move.label),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function bot(scene, seat) {
  const { round, hands } = scene;
  const cards = round.phase === "done" ? fan(hands[seat]) : fanOfBacks(round.players[seat].count);
  return [nameplate(scene, seat), cards, lastMove(scene, seat)];
}

/** @param {Scene} scene */
export function tableSlots(scene) {
  const { round, hands, kitty } = scene;
  const stake = round.stake === null ? "Kitty" : `Stake ${round.stake} × ${round.multiplier}`;
  return {
    right: bot(scene, 1),
    left: bot(scene, 2),
    kitty: [
      round.kitty ? fan(kitty, { role: "group", "aria-label": "Kitty" }) : fanOfBacks(kitty.length),
      element("span", { class: "caption" }, stake),
    ],
    played: [lastMove(scene, YOU)],
    hand: [fan(hands[YOU], { class: "fan own" }), nameplate(scene, YOU)],
    controls: [],
  };
}

/**
 * @param {Scene} scene
 * @param {HTMLElement} hand
 */
export function handSlot(scene, hand) {
  return [hand, nameplate(scene, YOU)];
}

/**
 * @param {number[]} bids
 * @param {(bid: number) => void} choose
 */
export function bidButtons(bids, choose) {
  const buttons = bids.map((bid) =>
    button({ "data-start": bid === 0 }, () => choose(bid), bid === 0 ? "Pass" : `Bid ${bid}`),
  );
  return toolbar({ class: "actions", "aria-label": "Your bid" }, buttons);
}

/**
 * @param {DoudizhuRoundReply} round
 * @param {() => void} dealAgain
 */
export function scoreSheet(round, dealAgain) {
  const scores = round.players.map(({ score }, seat) =>
    element("div", {}, element("dt", {}, SEAT_NAMES[seat]), element("dd", {}, signed(score ?? 0))),
  );
  return element(
    "div",
    { class: "sheet score", role: "group", "aria-label": "Score" },
    element("dl", {}, ...scores),
    button({ class: "primary", "data-start": true }, dealAgain, "Next deal"),
  );
}
