// Blackjack for one. The game is its rules, its shoe and its actions; the referee says the rest.
import { Problem } from "../api/problem.js";
import { find } from "../page/dom.js";
import { latestOnly } from "../page/tasks.js";
import { signed } from "../page/words.js";
import { adviceBars } from "./advice.js";
import { betForm } from "./bet.js";
import { chartSheet } from "./chart.js";
import { dealOut } from "./dealing.js";
import { USUAL_RULES, openRulesDialog, rulesWords } from "./rules.js";
import { settlement } from "./settlement.js";
import { FIRST_DECKS, countWords, shoeGauge, shoeSequence } from "./shoe.js";
import { actionButtons, dealingSlots, emptyTableSlots, tableSlots } from "./view.js";
import { statusWords } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { BlackjackAction, BlackjackAdviceRequest, BlackjackBet } from "../api/types.js" */
/** @import { BlackjackChartReply, BlackjackChartRequest } from "../api/types.js" */
/** @import { BlackjackRoundReply, BlackjackRoundRequest } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */
/** @import { Shoe } from "./shoe.js" */

class Game {
  #table;
  #caller;
  #nextShoe;
  #run = latestOnly();
  #runChart = latestOnly();
  #betForm = betForm();
  #rules = { ...USUAL_RULES, decks: FIRST_DECKS };
  #total = 0;
  #isBetting = false;
  /** @type {Shoe | undefined} */
  #shoe;
  /** @type {BlackjackChartReply | undefined} For the shoe as it was before the present round. */
  #chart;
  /** @type {BlackjackRoundReply | undefined} The reply that the table shows. */
  #round;

  /**
   * @param {Table} table
   * @param {Caller} caller
   */
  constructor(table, caller) {
    this.#table = table;
    this.#caller = caller;
    this.#nextShoe = shoeSequence(table, caller);
    const rulesButton = find(table.panel, ".house-rules", HTMLButtonElement);
    rulesButton.addEventListener("click", () => this.#changeRules());
    table.share(null);
    table.draw(emptyTableSlots());
    table.say("Choose a bet, and deal.");
  }

  start() {
    this.#run(async (signal) => {
      for (;;) {
        const { shoe, bets } = await this.#takeBets(signal);
        await this.#playRound(signal, shoe, bets);
      }
    });
  }

  #changeRules() {
    openRulesDialog(this.#table.panel, this.#rules, (rules) => {
      this.#rules = rules;
      if (this.#isBetting) this.start();
    });
  }

  /**
   * Shuffles first if that is due, so that the count and the edge are those of the bet.
   * @param {AbortSignal} signal
   */
  async #takeBets(signal) {
    const [table, rules] = [this.#table, this.#rules];
    this.#isBetting = true;
    find(table.panel, ".rules-summary", HTMLElement).textContent = rulesWords(rules);
    if (!this.#shoe || this.#shoe.isSpent || this.#shoe.decks !== rules.decks) {
      table.draw({ controls: [] });
      this.#shoe = await this.#nextShoe(signal, rules.decks);
    }
    const shoe = this.#shoe;
    table.draw({ shoe: shoeGauge(shoe, 0) });
    this.#askForChart({ rules, seen: shoe.seen });
    /** @type {BlackjackBet} */
    const bets = await table.choice(signal, (choose) =>
      table.draw({ controls: [this.#betForm(choose)] }),
    );
    this.#isBetting = false;
    return { shoe, bets };
  }

  /** @param {BlackjackChartRequest} request */
  #askForChart(request) {
    this.#runChart(async (signal) => {
      const giveUp = "Go without the chart";
      const chart = await this.#caller.attempt(signal, "blackjack/chart", request, giveUp);
      this.#chart = chart instanceof Problem ? undefined : chart;
      this.#drawChart();
    });
  }

  #drawChart() {
    const chart = this.#chart;
    this.#table.draw({
      count: [chart && countWords(chart)],
      chart: [chart && chartSheet(chart, this.#round)],
    });
  }

  /**
   * @param {AbortSignal} signal
   * @param {Shoe} shoe
   * @param {BlackjackBet} bets
   */
  async #playRound(signal, shoe, bets) {
    /** @satisfies {BlackjackRoundRequest} */
    const request = {
      players: [bets],
      actions: /** @type {BlackjackAction[]} */ ([]),
      events: true,
      deck: shoe.nextCards,
      rules: this.#rules,
    };
    shoe.share(this.#table);
    this.#round = undefined;
    this.#table.draw(emptyTableSlots());
    this.#table.say("Dealing.");

    let round = await this.#referee(signal, shoe, request);
    while (round.turn !== null) {
      const question = { ...request, resplits: true, seen: shoe.seen };
      request.actions.push(await this.#yourMove(signal, round, question));
      round = await this.#referee(signal, shoe, request);
    }
    shoe.used += round.cards_used;
    this.#total += round.players[0].net ?? 0;
    find(this.#table.panel, ".total b", HTMLElement).textContent = signed(this.#total);
    this.#table.draw({ sheet: [settlement(request, round, this.#total)] });
  }

  /**
   * Asks the referee, and brings the table up to the reply.
   * @param {AbortSignal} signal
   * @param {Shoe} shoe
   * @param {BlackjackRoundRequest} request
   */
  async #referee(signal, shoe, request) {
    const [table, before] = [this.#table, this.#round];
    const round = await this.#caller.ask(signal, "blackjack/round", request);
    table.draw({ controls: [], sheet: [] });
    await dealOut(signal, round.events ?? [], before?.events?.length ?? 0, (layout) =>
      table.draw(dealingSlots(layout, before ? [round, before] : [round])),
    );
    this.#round = round;
    table.draw({ ...tableSlots(round), shoe: shoeGauge(shoe, round.cards_used) });
    table.say(statusWords(round));
    this.#drawChart();
    return round;
  }

  /**
   * @param {AbortSignal} signal
   * @param {BlackjackRoundReply} round
   * @param {BlackjackAdviceRequest} question
   */
  async #yourMove(signal, round, question) {
    const table = this.#table;
    const advise = latestOnly(signal);
    advise(async (advising) => {
      const giveUp = "Go without advice";
      const advice = await this.#caller.attempt(advising, "blackjack/advice", question, giveUp);
      if (!(advice instanceof Problem)) table.draw({ sheet: [adviceBars(advice)] });
    });
    /** @type {BlackjackAction} */
    const action = await table.choice(signal, (choose) =>
      table.draw({ controls: [actionButtons(round.legal_actions, choose)] }),
    );
    advise();
    return action;
  }
}

/**
 * @param {Table} table
 * @param {Caller} caller
 */
export function startBlackjack(table, caller) {
  new Game(table, caller).start();
}
