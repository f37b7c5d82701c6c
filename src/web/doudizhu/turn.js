// The player's turn: select cards, which /doudizhu/check judges, or take hints. The controls
// change in place, because redrawing on a reply would swallow a tap that is under way.
import { cardFace } from "../cards/card.js";
import { button, element } from "../page/dom.js";
import { latestOnly } from "../page/tasks.js";
import { toolbar } from "../page/toolbar.js";
import { hintRequest } from "./bots.js";
import { numberOf } from "./faces.js";
import { handSlot } from "./view.js";
import { YOU, verdictWords } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { DoudizhuHintReply } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */
/** @import { Scene } from "./view.js" */

/**
 * @param {AbortSignal} signal
 * @param {Table} table
 * @param {Caller} caller
 * @param {Scene} scene
 * @param {(cards: string[]) => void} choose
 */
export function offerTurn(signal, table, caller, scene, choose) {
  const { round } = scene;
  const hand = scene.hands[YOU];
  const legalPlays = round.legal_plays ?? [];
  const mayPass = legalPlays.some(({ pattern }) => pattern === "pass");
  const mustPass = legalPlays.every(({ pattern }) => pattern === "pass");
  const prompt = mustPass ? "Nothing in your hand beats that." : "Select cards, or take a hint.";
  const run = latestOnly(signal);

  /** @type {Set<number>} Places in the hand. */
  let selected = new Set();
  /** @type {DoudizhuHintReply | undefined} */
  let hints;
  let hintsTaken = 0;

  const cards = hand.map((card, index) =>
    button(
      { class: "place", "aria-pressed": "false", "data-start": index === 0 && !mustPass },
      () => toggle(index),
      cardFace(card),
    ),
  );
  const verdict = element("p", { class: "verdict", "aria-live": "polite" }, prompt);
  const play = button({ class: "primary", disabled: true }, () => finish(selection()), "Play");
  const pass = button({ disabled: !mayPass, "data-start": mustPass }, () => finish([]), "Pass");
  const hint = button({ disabled: mustPass }, nextHint, "Hint");

  function selection() {
    return hand.filter((_, index) => selected.has(index));
  }

  /** @param {string[]} chosen */
  function finish(chosen) {
    run();
    choose(chosen);
  }

  /**
   * @param {AbortSignal} checking
   * @param {Iterable<number>} places
   * @param {string} preface
   */
  async function select(checking, places, preface = "") {
    selected = new Set(places);
    cards.forEach((card, index) => card.setAttribute("aria-pressed", String(selected.has(index))));
    play.disabled = true;
    if (selected.size === 0) {
      verdict.textContent = prompt;
      return;
    }
    const reply = await caller.ask(checking, "doudizhu/check", {
      cards: selection().map(numberOf),
      last_play: round.last_play && { cards: round.last_play.cards },
      hand: hand.map(numberOf),
    });
    verdict.textContent = preface + verdictWords(reply);
    play.disabled = !reply.allowed;
  }

  /** @param {number} index */
  function toggle(index) {
    if (!selected.delete(index)) selected.add(index);
    run((checking) => select(checking, selected));
  }

  function nextHint() {
    play.disabled = true;
    run(async (checking) => {
      hints ??= await caller.ask(checking, "doudizhu/hint", {
        ...hintRequest(round, YOU),
        all: true,
      });
      const plays = hints.legal_plays ?? [];
      const index = hintsTaken++ % plays.length;
      await select(checking, plays[index].indices, `Hint ${index + 1} of ${plays.length}. `);
    });
  }

  const fan = toolbar({ class: "fan own", "aria-label": "Your hand" }, cards);
  fan.addEventListener("keydown", (event) => {
    if (event.key === "Escape") run((checking) => select(checking, []));
    if (event.key === "Enter" && selected.size > 0) {
      event.preventDefault();
      play.click();
    }
  });
  table.draw({
    hand: handSlot(scene, fan),
    controls: [element("div", { class: "actions" }, pass, hint, play), verdict],
  });
}
