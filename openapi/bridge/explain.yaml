post:
  operationId: explainBridgeAuction
  tags: [bridge]
  summary: Explain an auction
  description: |
    Says what each call of an auction shows in the bot's system, and what each legal next call
    would. It needs no hand, and the auction may be empty or over.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "bot-schemas.yaml#/BridgeExplainRequest" }
        examples:
          finished:
            summary: An auction that is over
            value:
              auction: ["1NT", Pass, Pass, Pass]
              conventions: [texas]
  responses:
    "200":
      description: The meanings of the calls made, and of the legal ones.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "bot-schemas.yaml#/BridgeExplainReply" }
          examples:
            finished:
              value:
                meanings:
                  - text: "15–17 points, balanced"
                    hcp: [15, 17]
                    spades: [2, 5]
                    hearts: [2, 5]
                    diamonds: [2, 5]
                    clubs: [2, 5]
                    forcing: false
                    alert: false
                  - text: "0–14 points"
                    hcp: [0, 14]
                    spades: [0, 13]
                    hearts: [0, 13]
                    diamonds: [0, 13]
                    clubs: [0, 13]
                    forcing: false
                    alert: false
                  - text: "0–8 points"
                    hcp: [0, 8]
                    spades: [0, 4]
                    hearts: [0, 4]
                    diamonds: [0, 5]
                    clubs: [2, 5]
                    forcing: false
                    alert: false
                  - text: "0–14 points"
                    hcp: [0, 14]
                    spades: [0, 13]
                    hearts: [0, 13]
                    diamonds: [0, 13]
                    clubs: [0, 13]
                    forcing: false
                    alert: false
                options: []
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
