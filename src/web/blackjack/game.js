// Blackjack for one. The game is its deck and its actions; the referee says the rest.
import { Problem } from "../api/problem.js";
import { PACK, randomFrom, seedSequence, shuffled } from "../cards/deck.js";
import { find } from "../page/dom.js";
import { latestOnly } from "../page/tasks.js";
import { adviceBars } from "./advice.js";
import { betForm } from "./bet.js";
import { actionButtons, emptyTableSlots, settlement, statusWords, tableSlots } from "./view.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { BlackjackAction, BlackjackRoundRequest, BlackjackRules } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */

// Six packs, as the advice assumes by default, shuffled anew for each round.
const SHOE = Array.from({ length: 6 }, () => PACK).flat();
// Far more than one player's round uses, and few enough to read in the curl command.
const CARDS_SENT = 52;

/**
 * @param {HTMLFormElement} form
 * @returns {BlackjackRules}
 */
function houseRules(form) {
  const fields = new FormData(form);
  return {
    hit_soft_17: fields.has("hit_soft_17"),
    hole_card: fields.has("hole_card"),
    surrender: fields.has("surrender") ? "late" : "none",
    blackjack_pays: /** @type {BlackjackRules["blackjack_pays"]} */ (fields.get("blackjack_pays")),
  };
}

/**
 * @param {Table} table
 * @param {Caller} caller
 */
export function startBlackjack(table, caller) {
  const nextSeed = seedSequence();
  const rulesForm = find(table.panel, ".rules", HTMLFormElement);
  rulesForm.addEventListener("submit", (event) => event.preventDefault());

  /**
   * @param {AbortSignal} signal
   * @param {number} bet
   */
  async function playRound(signal, bet) {
    const seed = nextSeed();
    table.share(seed);
    /** @satisfies {BlackjackRoundRequest} */
    const request = {
      players: [{ bet }],
      actions: /** @type {BlackjackAction[]} */ ([]),
      rules: houseRules(rulesForm),
      deck: shuffled(SHOE, randomFrom(seed)).slice(0, CARDS_SENT),
    };
    const advise = latestOnly(signal);
    for (;;) {
      const round = await caller.ask(signal, "blackjack/round", request);
      table.draw({ ...tableSlots(round, request.rules.hole_card), sheet: [] });
      table.say(statusWords(round));
      if (round.turn === null) return round;

      advise(async (advising) => {
        const advice = await caller.attempt(
          advising,
          "blackjack/advice",
          request,
          "Go without advice",
        );
        if (!(advice instanceof Problem)) table.draw({ sheet: [adviceBars(advice)] });
      });
      /** @type {BlackjackAction} */
      const action = await table.choice(signal, (choose) =>
        table.draw({ controls: [actionButtons(round.legal_actions, choose)] }),
      );
      advise();
      request.actions.push(action);
    }
  }

  latestOnly()(async (signal) => {
    let bet = 100;
    let total = 0;
    table.share(null);
    table.draw(emptyTableSlots());
    table.say("Choose a bet, and deal.");
    for (;;) {
      bet = await table.choice(signal, (choose) =>
        table.draw({ controls: [betForm(bet, choose)] }),
      );
      const round = await playRound(signal, bet);
      total += round.players[0].net ?? 0;
      table.draw({ sheet: [settlement(round, total)] });
    }
  });
}
