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

CallOption:
  type: object
  required: [call, meaning]
  properties:
    call: { $ref: "schemas.yaml#/BridgeCall" }
    meaning: { $ref: "#/CallMeaning" }

CallMeaning:
  type: [object, "null"]
  description: >-
    What a call shows. It depends only on the auction, the dealer and the vulnerability. Null where
    the system gives the call no meaning.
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
