BridgeBotReply:
  type: object
  required: [seat, call, card, level, meaning]
  properties:
    seat:
      $ref: "schemas.yaml#/BridgeSeat"
      description: The round's `turn`, even where that is dummy.
    call:
      type: [string, "null"]
      description: To add to `auction`. Null during the play.
      pattern: "^(Pass|X|XX|[1-7](C|D|H|S|NT))$"
    card:
      type: [string, "null"]
      description: To add to `play`. Null during the auction.
      pattern: "^[CDHS][2-9TJQKA]$"
    level:
      $ref: "../shared/schemas.yaml#/BotLevel"
      description: The level asked for.
    meaning:
      $ref: "#/CallMeaning"
      description: What partner will take the call to show. It is true of the hand. Null for a card.
    meanings:
      type: array
      description: With `all`, one for each call so far.
      items: { $ref: "#/CallMeaning" }
    options:
      type: array
      description: With `all`, each legal call. Empty during the play.
      items: { $ref: "#/CallOption" }

BridgeExplainRequest:
  type: object
  additionalProperties: false
  required: [auction]
  properties:
    auction:
      type: array
      description: The calls so far, from the dealer's.
      items: { $ref: "schemas.yaml#/BridgeCall" }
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
    conventions: { $ref: "#/BridgeConventions" }

BridgeExplainReply:
  type: object
  required: [meanings, options]
  properties:
    meanings:
      type: array
      description: One for each call so far.
      items: { $ref: "#/CallMeaning" }
    options:
      type: array
      description: Each legal call. Empty once the auction is over.
      items: { $ref: "#/CallOption" }

BridgeConventions:
  type: array
  description: What all four players use on top of the card. Only one kind of keycard may be named.
  items: { $ref: "#/BridgeConvention" }

BridgeConvention:
  type: string
  enum:
    - keycard_1430
    - keycard_3014
    - control_bids
    - splinters
    - texas
    - lebensohl
    - new_minor_forcing
    - fourth_suit_game_force
    - reverse_drury
    - support_doubles
    - responsive_doubles

CallOption:
  type: object
  required: [call, meaning]
  properties:
    call: { $ref: "schemas.yaml#/BridgeCall" }
    meaning: { $ref: "#/CallMeaning" }

CallMeaning:
  type: [object, "null"]
  description: >-
    What a call shows. It depends only on the auction, the dealer, the vulnerability and
    `conventions`. Null where the system gives the call no meaning.
  required: [text, hcp, spades, hearts, diamonds, clubs, forcing, alert]
  properties:
    text: { type: string, description: For people. The wording may change. }
    hcp: { $ref: "#/ShownRange" }
    spades: { $ref: "#/ShownRange" }
    hearts: { $ref: "#/ShownRange" }
    diamonds: { $ref: "#/ShownRange" }
    clubs: { $ref: "#/ShownRange" }
    forcing: { type: boolean, description: Partner is not to pass. }
    alert: { type: boolean, description: The call is artificial. }

ShownRange:
  type: array
  description: The least and the most.
  minItems: 2
  maxItems: 2
  items: { type: integer, minimum: 0, maximum: 37 }
