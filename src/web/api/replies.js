// The parts of the replies that the page reads; openapi.yaml has them whole. Types only.

/**
 * @typedef {{
 *   "blackjack/advice": Advice,
 *   "blackjack/round": BlackjackRound,
 *   "bridge/analyze": Analysis,
 *   "bridge/import": BridgeFile,
 *   "bridge/round": BridgeRound,
 *   "bridge/solve": Solution,
 *   "bridge/sort": {hands: Hands},
 *   "doudizhu/check": Verdict,
 *   "doudizhu/hint": Hint,
 *   "doudizhu/round": DoudizhuRound,
 * }} Replies
 */

/**
 * @typedef {{cards: string[], total: number, soft: boolean, blackjack: boolean, bust: boolean}} Holding
 * @typedef {Holding & {bet: number, outcome: string | null, net: number | null}} BlackjackHand
 * @typedef {{best: string, ev: Record<string, number>, insurance_ev: number | null}} Advice
 * @typedef {{
 *   phase: string,
 *   turn: {hand: number} | null,
 *   legal_actions: string[],
 *   players: {hands: BlackjackHand[], insurance: number, net: number | null}[],
 *   croupier: Holding,
 * }} BlackjackRound
 */

/**
 * @typedef {"N" | "E" | "S" | "W"} Seat
 * @typedef {Partial<Record<Seat, string[]>>} Hands
 * @typedef {{NS: number, EW: number}} BySide
 * @typedef {{best: string, cards: {card: string, tricks: number}[]}} Solution
 * @typedef {{boards: Board[], problems: {line: number, detail: string}[]}} BridgeFile
 * @typedef {{
 *   board?: number, dealer?: Seat, vulnerable?: string, hands?: Hands, pbn?: string,
 *   auction?: string[], contract?: string, declarer?: Seat, play?: string[], claim?: number,
 * }} Board
 * @typedef {{
 *   phase: string, dealer: Seat, vulnerable: string, turn: Seat | null, actor: Seat | null,
 *   legal_calls: string[], legal_cards: string[] | null, auction: string[],
 *   contract: string | null, declarer: Seat | null, dummy: Seat | null,
 *   tricks: {leader: Seat, cards: string[], winner: Seat | null}[], won: BySide,
 *   hands: Hands, hcp: Partial<Record<Seat, number>>, result: number | null, score: BySide | null,
 * }} BridgeRound
 * @typedef {{
 *   makeable: Record<Seat, Record<string, number>>,
 *   par_score: BySide,
 *   par_contracts: {contract: string, declarers: Seat[]}[],
 * }} Analysis
 */

/**
 * @typedef {{cards: number[], pattern: string}} Play
 * @typedef {{allowed: boolean, reason: string | null, play: Play | null}} Verdict
 * @typedef {{
 *   hint: number[], plays_left: number | null, legal_plays?: (Play & {indices: number[]})[],
 * }} Hint
 * @typedef {{
 *   phase: string, turn: number | null, legal_bids: number[], legal_plays: Play[],
 *   landlord: number | null, stake: number | null, kitty: number[] | null,
 *   players: {cards: number[], count: number, score: number | null}[],
 *   bids: number[], plays: Play[], last_play: Play | null, last_player: number | null,
 *   multiplier: number, spring: boolean, winner: string | null,
 * }} DoudizhuRound
 */

export {};
