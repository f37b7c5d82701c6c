// Draws Dou Dizhu's cards, with a mark on each wild one.
import { cardFace } from "../cards/card.js";
import { element } from "../page/dom.js";
import { LABELS, faceName, rankSign, wildAsWords } from "./words.js";

/**
 * @param {string} sign
 * @param {string} name
 */
function wildMark(sign, name) {
  return element("span", { class: "wild-mark", role: "img", "aria-label": name }, sign);
}

/**
 * @param {Child[][]} cards
 * @param {Attributes} attributes
 */
function fanOf(cards, attributes = {}) {
  const places = cards.map((card) => element("span", { class: "place" }, ...card));
  return element("div", { class: "fan", ...attributes }, ...places);
}

/**
 * @param {string} face
 * @param {boolean} isWild
 */
export function heldCard(face, isWild) {
  return [cardFace(face, faceName(face)), isWild && wildMark("★", LABELS.wild)];
}

/**
 * @param {{cards: number[] | null, faces?: string[] | null}} hand
 * @param {number | undefined} wild
 * @param {Attributes} [attributes]
 */
export function heldFan({ cards, faces }, wild, attributes) {
  const held = (faces ?? []).map((face, index) => heldCard(face, cards?.[index] === wild));
  return fanOf(held, attributes);
}

/**
 * Each wild lies where the rank that it stands for belongs, and is marked with that rank.
 * @param {Api.Play} play
 * @param {number | undefined} wild
 */
export function playedFan({ cards, faces = [], wilds_as = [] }, wild) {
  const standIns = [...wilds_as];
  const placed = faces.map((face, index) => {
    const standsFor = cards[index] === wild ? standIns.shift() : undefined;
    const mark = standsFor !== undefined && wildMark(rankSign(standsFor), wildAsWords(standsFor));
    return { rank: standsFor ?? cards[index], card: [cardFace(face, faceName(face)), mark] };
  });
  return fanOf(placed.sort((one, other) => one.rank - other.rank).map(({ card }) => card));
}
