// Draws a recorded play: the buttons that step through it, and its cards with their costs.
import { button, element } from "../page/dom.js";
import { toolbar } from "../page/toolbar.js";
import { signed } from "../page/words.js";
import { FILE_LABELS, playedWords, reviewWords, stepWords } from "./file-words.js";
import { SEATS, TRICKS, printedCard } from "./words.js";

/** @import { Scene } from "./board.js" */
/** @import { Recording } from "./recording.js" */
/** @typedef {{step: number, hasLeft: boolean}} Place */

/**
 * @param {Recording} recording
 * @param {Place} place
 * @param {(step: number) => void} go
 */
function stepButtons(recording, place, go) {
  const { step, hasLeft } = place;
  /**
   * One with nowhere to go keeps the focus, so that a held key stops at the recording's end.
   * @param {"start" | "back" | "forward" | "end" | "nextCostly"} key
   * @param {number} target
   * @param {string} [sign] Shown in place of the label.
   */
  const stepTo = (key, target, sign) => {
    const isIdle = target < 0 || target > recording.lastStep || (target === step && !hasLeft);
    const label = sign && FILE_LABELS[key];
    return button(
      { "data-key": key, "aria-label": label, title: label, "aria-disabled": isIdle },
      () => isIdle || go(target),
      sign ?? FILE_LABELS[key],
    );
  };
  const costly = recording.costlySteps;
  const nextCostly = costly.find((later) => later > step) ?? costly[0] ?? -1;
  return element(
    "div",
    { class: "steps", role: "group", "aria-label": FILE_LABELS.steps, "data-repeats": true },
    stepTo("start", 0, "«"),
    stepTo("back", hasLeft ? step : step - 1),
    element("span", {}, stepWords(place, recording.cards.length)),
    stepTo("forward", step + 1),
    stepTo("end", recording.lastStep, "»"),
    recording.review !== null && stepTo("nextCostly", nextCostly),
  );
}

/**
 * A column for each trick and a row for each seat. The buttons are in the order of play.
 * @param {Recording} recording
 * @param {Place} place
 * @param {(step: number) => void} go
 */
function cardGrid(recording, place, go) {
  const cards = recording.cards.map((played, index) => {
    const step = index + 1;
    const cost = recording.costOf(step);
    const words = playedWords(played, index, cost);
    return button(
      {
        class: cost > 0 && "costly",
        title: words,
        "aria-label": words,
        "aria-current": step === place.step && !place.hasLeft && "step",
        "data-key": `step ${step}`,
        "data-seat": played.seat,
      },
      () => go(step),
      ...printedCard(played.card),
      cost > 0 && element("span", { class: "cost" }, signed(-cost)),
    );
  });
  const seats = SEATS.map((seat) => element("span", { "data-seat": seat }, seat));
  const tricks = Array.from({ length: TRICKS }, (_, trick) =>
    element("div", {}, element("span", {}, String(trick + 1)), ...cards.splice(0, SEATS.length)),
  );
  return toolbar(
    { class: "played", "data-repeats": true, "aria-label": FILE_LABELS.recordedPlay },
    [element("div", { "aria-hidden": true }, ...seats), ...tricks],
    0,
  );
}

/**
 * @param {Scene} scene
 * @returns {Record<string, Child[]>}
 */
export function recordingSlots(scene) {
  const { recording, board } = scene;
  if (!recording.hasPlay) return { steps: [], recording: [] };
  const place = recording.placeOf(board);
  /** @param {number} step */
  const go = (step) => scene.choose({ board: recording.boardAt(step), isStep: true });
  const sheet = element(
    "div",
    { class: "sheet recording" },
    element("h2", {}, FILE_LABELS.recordedPlay),
    cardGrid(recording, place, go),
    element("p", {}, reviewWords(recording)),
  );
  return { steps: [stepButtons(recording, place, go)], recording: [sheet] };
}
