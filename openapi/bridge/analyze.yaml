post:
  operationId: analyzeBridge
  tags: [bridge]
  summary: Find the makeable contracts and par, double dummy
  description: |
    Analyses the 52 cards as dealt; moves are checked, but do not change the table or par. Every
    hand must be known (or `missing_field`). Until the board is done, a seat or a spectator as
    `viewer` is `invalid_value`. `review` also judges each card played, and needs a contract to
    play (or `invalid_value`).
  parameters:
    - $ref: "parameters.yaml#/BridgeViewer"
    - $ref: "parameters.yaml#/SuitOrder"
    - $ref: "parameters.yaml#/RankOrder"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "review-schemas.yaml#/BridgeAnalyzeRequest" }
        examples:
          board:
            summary: A whole deal
            value:
              board: 1
              pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
  responses:
    "200":
      description: The table of tricks, and par.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/BridgeAnalyzeReply" }
          examples:
            board:
              value:
                makeable:
                  "N": { C: 11, D: 10, H: 9, S: 11, NT: 11 }
                  E: { C: 2, D: 3, H: 4, S: 2, NT: 2 }
                  S: { C: 11, D: 9, H: 9, S: 11, NT: 11 }
                  W: { C: 2, D: 3, H: 4, S: 2, NT: 2 }
                par_score: { NS: 460, EW: -460 }
                par_contracts: [{ contract: "3NT", declarers: ["N", S], result: 2 }]
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
