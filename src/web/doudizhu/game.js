// Dou Dizhu against two bots. The game is its deal and its moves; the referee says the rest.
import { randomFrom, seedSequence, shuffled } from "../cards/deck.js";
import { find } from "../page/dom.js";
import { latestOnly, pause } from "../page/tasks.js";
import { botBid, botPlay } from "./bots.js";
import { DECK, facesFor, numberOf } from "./faces.js";
import { offerTurn } from "./turn.js";
import { bidButtons, scoreSheet, tableSlots } from "./view.js";
import { YOU, bidWords, patternName, playWords, promptWords } from "./words.js";

/** @import { Caller } from "../api/caller.js" */
/** @import { DoudizhuRoundRequest, PlayMade } from "../api/types.js" */
/** @import { Table } from "../page/table.js" */
/** @import { Scene } from "./view.js" */

/**
 * @param {Table} table
 * @param {Caller} caller
 */
export function startDoudizhu(table, caller) {
  const nextSeed = seedSequence();
  const run = latestOnly();
  const totals = [0, 0, 0];
  const newDeal = () => run(playDeal);

  /** @param {AbortSignal} signal */
  async function playDeal(signal) {
    const seed = nextSeed();
    table.share(seed);
    const deck = shuffled(DECK, randomFrom(seed));
    const hands = totals.map(() => deck.splice(0, 17));
    /** @satisfies {DoudizhuRoundRequest} */
    const request = {
      players: hands.map((hand) => ({ cards: hand.map(numberOf) })),
      kitty: deck.map(numberOf),
      bids: /** @type {number[]} */ ([]),
      plays: /** @type {PlayMade[]} */ ([]),
    };
    const referee = () => caller.ask(signal, "doudizhu/round", request);
    /** @type {Scene} */
    const scene = { round: await referee(), hands, kitty: deck, moves: [], totals };

    /** @param {string} news */
    function show(news) {
      scene.hands = scene.round.players.map(({ cards }, seat) =>
        facesFor(cards ?? [], scene.hands[seat]),
      );
      table.draw(tableSlots(scene));
      table.say(`${news} ${promptWords(scene.round)}`.trim());
    }

    /** @param {number} seat */
    async function takeBid(seat) {
      /** @type {number} */
      const bid = await (seat === YOU
        ? table.choice(signal, (choose) =>
            table.draw({ controls: [bidButtons(scene.round.legal_bids, choose)] }),
          )
        : botBid(signal, caller, scene.round, seat));
      request.bids.push(bid);
      scene.round = await referee();
      scene.moves[seat] = {
        label: bid ? `bid ${bid}` : "pass",
        cards: [],
        number: -request.bids.length,
      };
      if (scene.round.landlord !== null) scene.hands[scene.round.landlord].push(...scene.kitty);
      return bidWords(seat, bid);
    }

    /** @param {number} seat */
    async function takePlay(seat) {
      /** @type {string[]} */
      const cards =
        seat === YOU
          ? await table.choice(signal, (choose) => offerTurn(signal, table, caller, scene, choose))
          : facesFor(await botPlay(signal, caller, scene.round, seat), scene.hands[seat]);
      // A lead clears the table of the last trick, or of the bids.
      if (scene.round.last_play === null) scene.moves = [];
      const number = request.plays.push({ cards: cards.map(numberOf) });
      scene.round = await referee();
      const { pattern } = scene.round.plays[number - 1];
      scene.moves[seat] = { label: patternName(pattern), cards, number };
      scene.hands[seat] = scene.hands[seat].filter((card) => !cards.includes(card));
      return playWords(seat, pattern, cards);
    }

    let news = "";
    while (scene.round.turn !== null) {
      const { turn, phase } = scene.round;
      show(news);
      if (turn !== YOU) await pause(signal);
      news = await (phase === "bidding" ? takeBid(turn) : takePlay(turn));
    }
    scene.round.players.forEach(({ score }, seat) => (totals[seat] += score ?? 0));
    show(news);
    table.draw({ controls: [scoreSheet(scene.round, newDeal)] });
  }

  find(table.panel, ".new-deal", HTMLButtonElement).addEventListener("click", newDeal);
  newDeal();
}
