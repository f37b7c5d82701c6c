BridgeAnalyzeRequest:
  type: object
  description: The fields of `BridgeRoundRequest`, and `review`.
  additionalProperties: false
  properties:
    board:
      type: [integer, "null"]
      format: int32
      minimum: 1
      description: Gives `dealer` and `vulnerable` their defaults, in the usual cycle of 16.
    dealer:
      $ref: "schemas.yaml#/BridgeSeat"
      description: By default the board's, or `N`.
    vulnerable:
      $ref: "schemas.yaml#/Vulnerability"
      description: By default the board's, or `none`.
    hands:
      $ref: "schemas.yaml#/BridgeHands"
      description: Each known hand as dealt, with 13 cards. The last of four is inferred.
    pbn:
      $ref: "schemas.yaml#/PbnDeal"
      description: The deal, instead of `hands`.
    auction:
      type: array
      description: The calls, the dealer's first. One string with spaces is read too.
      items: { $ref: "schemas.yaml#/BridgeCall" }
    contract:
      $ref: "schemas.yaml#/BridgeContract"
      description: Skips the auction, so it cannot go with `auction`.
    declarer:
      $ref: "schemas.yaml#/BridgeSeat"
      description: Goes with every `contract` but `Pass`.
    play:
      type: array
      description: The cards played, from the opening lead on.
      maxItems: 52
      items: { $ref: "schemas.yaml#/BridgeCard" }
    claim:
      $ref: "schemas.yaml#/TrickCountOrNull"
      description: Ends the play with this total for declarer, which must be within reach.
    viewer:
      $ref: "schemas.yaml#/BridgeViewerOrNull"
      description: >-
        A seat or a `spectator` is `invalid_value` until the board is done, since the answer would
        give away hidden cards. Null and `all` are the same as leaving it out.
    suit_order: { $ref: "schemas.yaml#/SuitOrder" }
    rank_order: { $ref: "schemas.yaml#/RankOrder" }
    review:
      type: [boolean, "null"]
      description: Also judge each card played. It needs a contract to play. Default false.

BridgeReview:
  type: object
  description: Present if the request has `review`.
  required: [tricks, cards]
  properties:
    tricks:
      $ref: "schemas.yaml#/TrickCount"
      description: Declarer's double-dummy total before the opening lead.
    cards:
      type: array
      description: One item for each card of `play`, in order.
      maxItems: 52
      items: { $ref: "#/BridgeReviewedCard" }

BridgeReviewedCard:
  type: object
  required: [card, seat, tricks, cost]
  properties:
    card: { $ref: "schemas.yaml#/BridgeCard" }
    seat:
      $ref: "schemas.yaml#/BridgeSeat"
      description: The hand that held the card, even if it is dummy.
    tricks:
      $ref: "schemas.yaml#/TrickCount"
      description: Declarer's double-dummy total after this card, past tricks included.
    cost:
      $ref: "schemas.yaml#/TrickCount"
      description: The tricks that this card gave to the other side.
