DoudizhuCard:
  type: integer
  description: >-
    3 to 10 are themselves, 11 to 14 are J, Q, K and A, 15 is the two, 16 the black joker and 17
    the red. Requests may also use the number 2 for the two, a rank as a string, `B`, `BJ` or
    `小王` for 16, and `R`, `RJ` or `大王` for 17.
  minimum: 3
  maximum: 17

DoudizhuCards:
  type: array
  description: No more of any card than one deck holds. Replies sort them upward.
  maxItems: 20
  items: { $ref: "#/DoudizhuCard" }

DoudizhuHand:
  type: array
  description: In any order, with no more of any card than one deck holds.
  minItems: 1
  maxItems: 20
  items: { $ref: "#/DoudizhuCard" }

DoudizhuSeat: { type: integer, minimum: 0, maximum: 2 }

DoudizhuSeatOrNull: { type: [integer, "null"], minimum: 0, maximum: 2 }

DoudizhuBid: { type: integer, minimum: 0, maximum: 3, description: 0 is a pass. }

Variant:
  type: string
  description: >-
    `standard` is the competition game, with every pattern. `classic` has no jokers and only
    `single`, `straight` and `bomb`; its straights may run up to the two. The default is
    `classic` for a hint and `standard` for a check.
  enum: [classic, standard]

StandardVariant:
  type: string
  description: This route plays only the competition game.
  enum: [standard]

Strategy:
  type: string
  description: |
    How plays are ordered. Default `smallest`.

    - `smallest` puts bombs after ordinary plays, and the rocket last. Ties go to the lower
      `rank`, then the shorter play, then the lower cards.
    - `smart` prefers going out at once, then an ordinary play that breaks up no bomb or rocket,
      then a bomb or the rocket, then anything else. Ties go to the lower `plays_left`, and
      then as in `smallest`.
  enum: [smallest, smart]

Pattern:
  type: string
  description: |
    May gain values.

    | Pattern | Cards |
    |---|---|
    | `pass` | none |
    | `single`, `pair`, `trio`, `bomb` | one, two, three or four of a rank |
    | `trio_single`, `trio_pair` | a trio with a single, or with a pair |
    | `straight` | five or more singles in a row |
    | `pair_straight` | three or more pairs in a row |
    | `plane` | two or more trios in a row |
    | `plane_singles`, `plane_pairs` | a plane with as many singles, or pairs, as trios |
    | `four_singles`, `four_pairs` | four of a rank with two singles, or with two pairs |
    | `rocket` | the two jokers |

    In `standard` a row stops at the ace. A kicker never shares a rank with the main part, and
    kicker pairs are all different. Single kickers cannot include the rocket, a bomb, or a trio
    that continues the row.

    To beat a play, match its `pattern` and `length` with a higher `rank`. Bombs also beat all
    ordinary plays, and nothing beats the rocket.
  enum:
    [pass, single, pair, trio, trio_single, trio_pair, straight, pair_straight, plane,
     plane_singles, plane_pairs, four_singles, four_pairs, bomb, rocket]

PlayRank:
  type: [integer, "null"]
  description: The lowest rank in the play, kickers aside. Null for a pass.
  minimum: 3
  maximum: 17

PlayLength:
  type: [integer, "null"]
  description: How many ranks the play spans, kickers aside; 1 for the rocket. Null for a pass.
  minimum: 1
  maximum: 13

Play:
  type: object
  required: [cards, pattern, rank, length]
  properties:
    cards: { $ref: "#/DoudizhuCards" }
    pattern: { $ref: "#/Pattern" }
    rank: { $ref: "#/PlayRank" }
    length: { $ref: "#/PlayLength" }

PlayOrNull:
  type: [object, "null"]
  required: [cards, pattern, rank, length]
  properties:
    cards: { $ref: "#/DoudizhuCards" }
    pattern: { $ref: "#/Pattern" }
    rank: { $ref: "#/PlayRank" }
    length: { $ref: "#/PlayLength" }

PlayMade:
  type: object
  description: >-
    A play from any reply, or just its `cards`; other fields are skipped. No cards is a pass.
    The list alone is read too, as `[3,3]`.
  required: [cards]
  properties:
    cards: { $ref: "#/DoudizhuCards" }

PlayToBeat:
  type: [object, "null"]
  description: >-
    A play from any reply, or just its `cards`; other fields are skipped. The list alone is read
    too, as `[6,7,8,9,10]`. With no cards, null or no such field, the player leads. These cards
    do not count towards the four of a rank in any hand.
  required: [cards]
  properties:
    cards: { $ref: "#/DoudizhuCards" }

HandIndices:
  type: array
  description: Where each card of the play is in `hand`, from 0. Of equal cards, the first.
  items: { type: integer, minimum: 0, maximum: 19 }

DoudizhuHintRequest:
  type: object
  additionalProperties: false
  required: [hand]
  properties:
    hand: { $ref: "#/DoudizhuHand" }
    last_play: { $ref: "#/PlayToBeat" }
    variant: { $ref: "#/Variant" }
    strategy: { $ref: "#/Strategy" }
    all: { type: boolean, description: Also return `legal_plays`. Default false. }

DoudizhuHintReply:
  type: object
  required: [hint, pattern, indices, variant]
  properties:
    hint:
      $ref: "#/DoudizhuCards"
      description: The cards to play. Empty if the player can only pass.
    pattern: { $ref: "#/Pattern" }
    indices: { $ref: "#/HandIndices" }
    variant: { $ref: "#/Variant" }
    plays_left:
      type: [integer, "null"]
      description: >-
        Only with `smart`. The least number of plays that would empty the hand after the hint.
        Null for a pass.
      minimum: 0
    legal_plays:
      type: array
      description: Only with `all`. In the strategy's order, and without the pass.
      maxItems: 519
      items: { $ref: "#/HintedPlay" }

HintedPlay:
  type: object
  required: [cards, pattern, rank, length, indices]
  properties:
    cards: { $ref: "#/DoudizhuCards" }
    pattern: { $ref: "#/Pattern" }
    rank: { $ref: "#/PlayRank" }
    length: { $ref: "#/PlayLength" }
    indices: { $ref: "#/HandIndices" }
    plays_left:
      type: integer
      description: Only with `smart`. The least number of plays that would then empty the hand.
      minimum: 0

DoudizhuCheckRequest:
  type: object
  additionalProperties: false
  required: [cards]
  properties:
    cards:
      $ref: "#/DoudizhuCards"
      description: The selected cards; none to pass. A play from a reply is read too.
    last_play: { $ref: "#/PlayToBeat" }
    hand:
      $ref: "#/DoudizhuHand"
      description: If given, the selection must come from it.
    variant: { $ref: "#/Variant" }

DoudizhuCheckReply:
  type: object
  required: [allowed, reason, play, variant]
  properties:
    allowed: { type: boolean }
    reason:
      type: [string, "null"]
      description: >-
        Null if allowed, and otherwise the earliest of these that applies. `must_lead` refuses a
        pass on lead. May gain values.
      enum: [not_in_hand, no_pattern, does_not_beat, must_lead, null]
    play:
      $ref: "#/PlayOrNull"
      description: What the selection is, allowed or not. Null if it has no pattern.
    variant: { $ref: "#/Variant" }

DoudizhuRoundRequest:
  type: object
  description: "`players` and `kitty` together hold the 54 cards."
  additionalProperties: false
  required: [players, kitty]
  properties:
    players:
      type: array
      minItems: 3
      maxItems: 3
      items: { $ref: "#/DoudizhuDealtHand" }
    kitty:
      type: array
      minItems: 3
      maxItems: 3
      items: { $ref: "#/DoudizhuCard" }
    bids:
      type: array
      description: The bids made, seat 0's first.
      maxItems: 3
      items: { $ref: "#/DoudizhuBid" }
    landlord:
      $ref: "#/DoudizhuSeat"
      description: Appoints the landlord, for games without this bidding. Not with `bids`.
    stake:
      type: integer
      format: int64
      description: Only with `landlord`. Default 1.
      minimum: 1
      maximum: 1000000
    plays:
      type: array
      description: Every turn taken, passes included, the landlord's first.
      items: { $ref: "#/PlayMade" }
    viewer:
      $ref: "#/DoudizhuSeat"
      description: Hides the other seats' cards and legal plays until the round is done.
    variant: { $ref: "#/StandardVariant" }

DoudizhuDealtHand:
  type: object
  description: The list of cards alone is read too.
  additionalProperties: false
  required: [cards]
  properties:
    cards:
      type: array
      minItems: 17
      maxItems: 17
      items: { $ref: "#/DoudizhuCard" }

DoudizhuRoundReply:
  type: object
  required:
    [phase, turn, legal_bids, legal_plays, landlord, stake, kitty, players, bids, plays,
     last_play, last_player, multiplier, spring, winner]
  properties:
    phase: { type: string, enum: [bidding, play, done], description: May gain values. }
    turn:
      $ref: "#/DoudizhuSeatOrNull"
      description: The seat to bid or play. Null when done.
    legal_bids:
      type: array
      description: Lowest first. Empty after the bidding.
      items: { $ref: "#/DoudizhuBid" }
    legal_plays:
      type: [array, "null"]
      description: >-
        Ordered as by the `smallest` strategy, followed by the pass if it is legal. Empty
        outside the play. Null if the hand on turn is hidden.
      items: { $ref: "#/Play" }
    landlord:
      $ref: "#/DoudizhuSeatOrNull"
      description: Null during the bidding, or if all three passed.
    stake:
      type: [integer, "null"]
      format: int64
      description: Null without a landlord.
      minimum: 1
    kitty:
      type: [array, "null"]
      description: Null without a landlord.
      items: { $ref: "#/DoudizhuCard" }
    players:
      type: array
      minItems: 3
      maxItems: 3
      items: { $ref: "#/DoudizhuPlayer" }
    bids:
      type: array
      items: { $ref: "#/DoudizhuBid" }
    plays:
      type: array
      items: { $ref: "#/Play" }
    last_play:
      $ref: "#/PlayOrNull"
      description: The play to beat, or the one that ended the round. Null on lead.
    last_player:
      $ref: "#/DoudizhuSeatOrNull"
      description: Who made `last_play`.
    multiplier:
      type: integer
      format: int64
      description: Starts at 1, and doubles for each bomb, the rocket and a spring.
      minimum: 1
    spring:
      type: boolean
      description: >-
        The round ended without a card from the peasants, or without a second play from a
        landlord who lost.
    winner:
      type: [string, "null"]
      description: Null until done, or if all three passed.
      enum: [landlord, peasants, null]

DoudizhuPlayer:
  type: object
  required: [cards, count, score]
  properties:
    cards:
      type: [array, "null"]
      description: The cards still held. Null if hidden from `viewer`.
      items: { $ref: "#/DoudizhuCard" }
    count: { type: integer, minimum: 0, maximum: 20, description: How many cards are held. }
    score:
      type: [integer, "null"]
      format: int64
      description: >-
        The gain or loss: `stake` times `multiplier` for a peasant, and double for the landlord.
        Null until done.

DoudizhuSolveRequest:
  type: object
  description: "`hand` and `opponent` must fit in one deck together."
  additionalProperties: false
  required: [hand, opponent]
  properties:
    hand: { $ref: "#/DoudizhuHand" }
    opponent: { $ref: "#/DoudizhuHand" }
    last_play: { $ref: "#/PlayToBeat" }
    all: { type: boolean, description: Also return `winning_plays`. Default false. }
    variant: { $ref: "#/StandardVariant" }

DoudizhuSolveReply:
  type: object
  required: [wins, best]
  properties:
    wins: { type: boolean, description: "`hand` can go out first, whatever the opponent does." }
    best:
      $ref: "#/PlayOrNull"
      description: The earliest winning move in the referee's order, perhaps a pass, or null.
    winning_plays:
      type: array
      description: Only with `all`. Every winning move.
      items: { $ref: "#/Play" }
