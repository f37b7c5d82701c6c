post:
  operationId: askBridgeBot
  tags: [bridge]
  summary: Ask the bot for a call or a card
  description: |
    Takes a round's request, and calls or plays for the seat on turn. The round must not be over
    (`invalid_value`). The actor's hand must be known, and dummy's after the opening lead
    (`missing_field`). The bot uses only those and the moves: changing or leaving out any other
    card changes nothing in the reply.

    It bids Standard American Yellow Card, with any `conventions`. At `easy` it follows its bidding
    tables and its heuristics for the play. At `normal` and `strong` it checks a decisive call by
    simulation, and solves deals sampled to fit the auction and the play.

    Within a release, the same request gets the same reply, unless `--solve-timeout` cuts it short.
    It then plays the best card found so far.
  parameters:
    - $ref: "parameters.yaml#/BridgeViewer"
    - $ref: "parameters.yaml#/SuitOrder"
    - $ref: "parameters.yaml#/RankOrder"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/BridgeBotRequest" }
        examples:
          lead:
            summary: The opening lead, with only the leader's hand sent
            value:
              pbn: "E:J83.KQJ95.82.T97 - - -"
              auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
              level: easy
  responses:
    "200":
      description: The call and its meaning, or the card.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "bot-schemas.yaml#/BridgeBotReply" }
          examples:
            lead:
              value: { seat: E, call: null, card: HK, level: easy, meaning: null }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
