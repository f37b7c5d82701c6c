BlackjackCard:
  type: string
  description: >-
    A rank, with a suit if you wish. Requests may also use the numbers 2 to 10. A reply repeats
    the request's spelling, always as a string.
  examples: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K, 10H, ♠A]

BlackjackCards:
  type: array
  description: A player's hand.
  minItems: 2
  maxItems: 22
  items: { $ref: "#/BlackjackCard" }

BlackjackDeck:
  type: array
  description: Cards in the order that they are drawn.
  maxItems: 520
  items: { $ref: "#/BlackjackCard" }

BlackjackAction:
  type: string
  enum: [insure, decline, hit, stand, double, split, surrender]

BlackjackActions:
  type: array
  description: Every decision made, in order. One string with spaces is read too.
  items: { $ref: "#/BlackjackAction" }

BlackjackTotal:
  type: integer
  description: The hand's points. An ace is 11 if that does not bust the hand, and otherwise 1.
  minimum: 2

BlackjackSoft: { type: boolean, description: An ace is being counted as 11. }

BlackjackNatural: { type: boolean, description: "Two cards make 21, in a hand never split." }

BlackjackBust: { type: boolean, description: The total is over 21. }

BlackjackRules:
  type: object
  description: The table's rules. Each blackjack route takes all, and applies those it needs.
  additionalProperties: false
  properties:
    hit_soft_17: { type: boolean, description: The croupier hits a soft 17. Default false. }
    blackjack_pays: { type: string, enum: ["3:2", "6:5", "1:1"], description: "Default `3:2`." }
    double_on:
      type: string
      description: The totals on which a hand of two cards may double. Default `any`.
      enum: [any, "9-11", "10-11", none]
    double_after_split: { type: boolean, description: Default true. }
    max_hands:
      type: integer
      description: How many hands a player may split to. Default 4.
      minimum: 1
      maximum: 4
    resplit_aces: { type: boolean, description: Default false. }
    surrender: { type: string, enum: [none, late], description: Default `none`. }
    insurance: { type: boolean, description: Insurance is offered under an ace. Default true. }
    hole_card:
      type: boolean
      description: >-
        Default true. If false, as in Europe, the croupier takes a second card only after the
        players have finished.
    decks:
      type: integer
      description: The size of the shoe, which only advice uses. Default 6.
      minimum: 1
      maximum: 8

BlackjackCroupier:
  type: object
  description: The croupier's face-up cards, and their value.
  required: [cards, total, soft, blackjack, bust]
  properties:
    cards:
      type: array
      minItems: 1
      items: { $ref: "#/BlackjackCard" }
    total: { $ref: "#/BlackjackTotal" }
    soft: { $ref: "#/BlackjackSoft" }
    blackjack: { $ref: "#/BlackjackNatural" }
    bust: { $ref: "#/BlackjackBust" }

BlackjackWinnersRequest:
  type: object
  description: Give either `players`, or all of `player1`, `player2` and `player3`.
  additionalProperties: false
  required: [croupier]
  properties:
    player1: { $ref: "#/BlackjackCards" }
    player2: { $ref: "#/BlackjackCards" }
    player3: { $ref: "#/BlackjackCards" }
    players:
      type: array
      minItems: 1
      maxItems: 7
      items: { $ref: "#/BlackjackPlayerCards" }
    croupier:
      type: array
      description: The croupier's cards before drawing.
      minItems: 1
      maxItems: 22
      items: { $ref: "#/BlackjackCard" }
    deck: { $ref: "#/BlackjackDeck" }
    rules: { $ref: "#/BlackjackRules" }

BlackjackPlayerCards:
  type: object
  description: The list of cards alone is read too.
  additionalProperties: false
  required: [cards]
  properties:
    cards: { $ref: "#/BlackjackCards" }

BlackjackWinnersReply:
  type: object
  required: [winners, players, croupier, cards_used]
  properties:
    winners:
      type: array
      description: The players who beat the croupier, numbered from 1.
      items: { type: string, pattern: "^Player [1-7]$" }
    players:
      type: array
      items: { $ref: "#/BlackjackVerdict" }
    croupier: { $ref: "#/BlackjackCroupier" }
    cards_used: { type: integer, minimum: 0, description: How many cards the croupier drew. }

BlackjackVerdict:
  type: object
  required: [total, soft, blackjack, bust, outcome]
  properties:
    total: { $ref: "#/BlackjackTotal" }
    soft: { $ref: "#/BlackjackSoft" }
    blackjack: { $ref: "#/BlackjackNatural" }
    bust: { $ref: "#/BlackjackBust" }
    outcome: { type: string, enum: [win, lose, push], description: May gain values. }

BlackjackBets:
  type: array
  description: The players, in the order that they are dealt to.
  minItems: 1
  maxItems: 7
  items: { $ref: "#/BlackjackBet" }

BlackjackBet:
  type: object
  additionalProperties: false
  required: [bet]
  properties:
    bet:
      type: integer
      format: int64
      description: In the smallest unit of your currency.
      minimum: 1
      maximum: 1000000000000

BlackjackRoundRequest:
  type: object
  additionalProperties: false
  required: [players, deck]
  properties:
    players: { $ref: "#/BlackjackBets" }
    deck: { $ref: "#/BlackjackDeck" }
    actions: { $ref: "#/BlackjackActions" }
    rules: { $ref: "#/BlackjackRules" }

BlackjackRoundReply:
  type: object
  required: [phase, turn, legal_actions, players, croupier, cards_used]
  properties:
    phase: { type: string, enum: [insurance, play, done], description: May gain values. }
    turn:
      type: [object, "null"]
      description: The hand to act, as indices into `players` and its `hands`. Null when done.
      required: [player, hand]
      properties:
        player: { type: integer, minimum: 0, maximum: 6 }
        hand: { type: integer, minimum: 0, maximum: 3 }
    legal_actions:
      type: array
      description: In the order of the enumeration. Empty when done.
      items: { $ref: "#/BlackjackAction" }
    players:
      type: array
      items: { $ref: "#/BlackjackPlayer" }
    croupier: { $ref: "#/BlackjackCroupier" }
    cards_used:
      type: integer
      description: How many cards have left `deck`, counting the hole card.
      minimum: 3

BlackjackPlayer:
  type: object
  required: [hands, insurance, net]
  properties:
    hands:
      type: array
      minItems: 1
      maxItems: 4
      items: { $ref: "#/BlackjackHand" }
    insurance: { type: integer, format: int64, minimum: 0, description: The insurance stake. }
    net:
      type: [integer, "null"]
      format: int64
      description: The gain or loss on all hands and on insurance. Null until done.

BlackjackHand:
  type: object
  required: [cards, total, soft, blackjack, bust, surrendered, bet, outcome, net]
  properties:
    cards:
      type: array
      description: A hand from a split has one card until its turn.
      minItems: 1
      items: { $ref: "#/BlackjackCard" }
    total: { $ref: "#/BlackjackTotal" }
    soft: { $ref: "#/BlackjackSoft" }
    blackjack: { $ref: "#/BlackjackNatural" }
    bust: { $ref: "#/BlackjackBust" }
    surrendered: { type: boolean }
    bet: { type: integer, format: int64, minimum: 1, description: Twice the first if doubled. }
    outcome:
      type: [string, "null"]
      description: Null until done. May gain values.
      enum: [win, lose, push, surrender, null]
    net:
      type: [integer, "null"]
      format: int64
      description: The gain or loss on this hand. Null until done.

BlackjackAdviceRequest:
  type: object
  description: >-
    Give `hand` and `upcard`, with `split_hands` if it applies; or give an unfinished round as
    `players`, `deck` and `actions`.
  additionalProperties: false
  properties:
    hand:
      $ref: "#/BlackjackCards"
      description: Not bust. After a split, the card that was split comes first.
    upcard: { $ref: "#/BlackjackCard" }
    split_hands:
      type: integer
      description: >-
        The player's number of hands, at most `max_hands`. Default 1. The cards of the other
        hands belong in `seen`.
      minimum: 1
      maximum: 4
    players: { $ref: "#/BlackjackBets" }
    deck: { $ref: "#/BlackjackDeck" }
    actions: { $ref: "#/BlackjackActions" }
    seen:
      type: array
      description: Any other cards known to have left the shoe.
      items: { $ref: "#/BlackjackCard" }
    rules: { $ref: "#/BlackjackRules" }

BlackjackAdviceReply:
  type: object
  required: [best, ev, insurance_ev]
  properties:
    best:
      $ref: "#/BlackjackAction"
      description: >-
        The action worth most, and the earlier one in a tie. In a round's insurance phase,
        `insure` if `insurance_ev` is positive, and otherwise `decline`.
    ev:
      type: object
      description: >-
        The expected gain of each legal action, for an opening bet of 1. Empty in a round's
        insurance phase.
      properties:
        hit: { type: number, format: double }
        stand: { type: number, format: double }
        double: { type: number, format: double }
        split: { type: number, format: double }
        surrender: { type: number, format: double }
    insurance_ev:
      type: [number, "null"]
      format: double
      description: >-
        The expected gain of an insurance stake of 1, before the croupier checks for blackjack.
        Null unless the table offers insurance and the first two cards face an ace.
