// Blackjack for one. The game is its rules, its shoe and its actions; the referee says the rest.
import { Problem } from "../api/problem.js";
import { find } from "../page/dom.js";
import { tr } from "../page/language.js";
import { linkOfRules, rulesInLink } from "../page/settings.js";
import { latestOnly } from "../page/tasks.js";
import { signed } from "../page/words.js";
import { adviceBars } from "./advice.js";
import { betForm } from "./bet.js";
import { chartSheet } from "./chart.js";
import { dealOut } from "./dealing.js";
import { HOUSE_RULES, openRulesDialog, rulesWords } from "./rules.js";
import { settlement } from "./settlement.js";
import { countWords, shoeGauge, shoeSequence } from "./shoe.js";
import { actionButtons, dealingSlots, emptyTableSlots, tableSlots } from "./view.js";
import { statusWords } from "./words.js";

/** @import { Rules } from "./rules.js" */
/** @import { Shoe } from "./shoe.js" */

/**
 * @typedef {object} Kept
 * @property {number} total Before the round on the table.
 * @property {Api.BlackjackBet} bets
 * @property {Api.BlackjackAction[]} [actions] Absent while the table has no round.
 * @property {Rules} [nextRules] Those chosen during the round.
 */

class Game {
  #table;
  #caller;
  #nextShoe;
  #run = latestOnly();
  #runChart = latestOnly();
  #betForm;
  #rules;
  #total;
  /** @type {Kept} */
  #kept;
  #isBetting = false;
  /** @type {Shoe | undefined} */
  #shoe;
  /** @type {Api.BlackjackChartReply | undefined} For the shoe as it was before the present round. */
  #chart;
  /** @type {Api.BlackjackRoundReply | undefined} The reply that the table shows. */
  #round;

  /**
   * @param {Table} table
   * @param {Caller} caller
   */
  constructor(table, caller) {
    this.#table = table;
    this.#caller = caller;
    this.#nextShoe = shoeSequence(table, caller);
    this.#rules = rulesInLink(HOUSE_RULES, table);
    this.#kept = /** @type {Kept} */ (table.bookmark.kept ?? { total: 0, bets: { bet: 100 } });
    this.#total = this.#kept.total;
    this.#betForm = betForm(this.#kept.bets);
    const rulesButton = find(table.panel, ".house-rules", HTMLButtonElement);
    rulesButton.addEventListener("click", () => this.#changeRules());
    this.#start(this.#kept);
  }

  /** @param {Omit<Kept, "total">} from */
  #start(from) {
    this.#round = undefined;
    this.#isBetting = !from.actions;
    this.#showTotal();
    this.#table.draw(emptyTableSlots());
    this.#table.say("Choose a bet, and deal.");
    this.#run(async (signal) => {
      let shoe = await this.#prepareShoe(signal);
      this.#mark(shoe, from);
      if (from.actions) await this.#playRound(signal, shoe);
      for (;;) {
        this.#isBetting = true;
        if (this.#round) shoe = await this.#prepareShoe(signal);
        /** @type {Api.BlackjackBet} */
        const placed = await this.#table.choice(signal, (choose) =>
          this.#table.draw({ controls: [this.#betForm(choose)] }),
        );
        this.#isBetting = false;
        this.#mark(shoe, { bets: placed, actions: [] });
        await this.#playRound(signal, shoe);
      }
    });
  }

  /**
   * Makes the round that starts here the one that the link names, and that a reload keeps.
   * @param {Shoe} shoe
   * @param {Omit<Kept, "total">} round
   */
  #mark({ seed, used }, round) {
    const place = used ? { dealt: String(used) } : undefined;
    this.#table.bookmark.share(seed, { ...linkOfRules(HOUSE_RULES, this.#rules), ...place });
    this.#kept = { ...round, total: this.#total };
    this.#keep();
  }

  #keep() {
    this.#table.bookmark.keep(this.#kept);
  }

  #showTotal() {
    find(this.#table.panel, ".total b", HTMLElement).textContent = signed(this.#total);
  }

  #changeRules() {
    openRulesDialog(this.#table.panel, this.#kept.nextRules ?? this.#rules, (rules) => {
      if (this.#isBetting) {
        this.#rules = rules;
        this.#start({ bets: this.#kept.bets });
      } else {
        this.#kept.nextRules = rules;
        this.#keep();
      }
    });
  }

  /**
   * Shuffles if that is due, so that the count and the edge are those of the next bet.
   * @param {AbortSignal} signal
   */
  async #prepareShoe(signal) {
    const [table, rules] = [this.#table, this.#rules];
    find(table.panel, ".rules-summary", HTMLElement).textContent = rulesWords(rules);
    if (!this.#shoe || this.#shoe.isSpent || this.#shoe.decks !== rules.decks) {
      table.draw({ controls: [] });
      this.#shoe = await this.#nextShoe(signal, rules.decks);
    }
    table.draw({ shoe: shoeGauge(this.#shoe, 0) });
    this.#askForChart({ rules, seen: this.#shoe.seen });
    return this.#shoe;
  }

  /** @param {Api.BlackjackChartRequest} request */
  #askForChart(request) {
    this.#runChart(async (signal) => {
      const giveUp = tr("Go without the chart", "不看策略表");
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
   */
  async #playRound(signal, shoe) {
    const { bets, actions = [] } = this.#kept;
    /** @satisfies {Api.BlackjackRoundRequest} */
    const request = {
      players: [bets],
      actions,
      events: true,
      deck: shoe.nextCards,
      rules: this.#rules,
    };
    this.#round = undefined;
    this.#table.draw(emptyTableSlots());
    this.#table.say("Dealing.");

    let round = await this.#referee(signal, shoe, request);
    while (round.turn !== null) {
      const question = { ...request, seen: shoe.seen };
      actions.push(await this.#yourMove(signal, round, question));
      this.#keep();
      round = await this.#referee(signal, shoe, request);
    }
    shoe.used += round.cards_used;
    this.#total += round.players[0].net ?? 0;
    this.#rules = this.#kept.nextRules ?? this.#rules;
    this.#showTotal();
    this.#table.draw({ sheet: [settlement(request, round, this.#total)] });
  }

  /**
   * Asks the referee, and brings the table up to the reply.
   * @param {AbortSignal} signal
   * @param {Shoe} shoe
   * @param {Api.BlackjackRoundRequest} request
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
   * @param {Api.BlackjackRoundReply} round
   * @param {Api.BlackjackAdviceRequest} question
   */
  async #yourMove(signal, round, question) {
    const table = this.#table;
    const advise = latestOnly(signal);
    advise(async (advising) => {
      const giveUp = tr("Go without advice", "不看建议");
      const advice = await this.#caller.attempt(advising, "blackjack/advice", question, giveUp);
      if (!(advice instanceof Problem)) table.draw({ sheet: [adviceBars(advice)] });
    });
    /** @type {Api.BlackjackAction} */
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
  new Game(table, caller);
}
