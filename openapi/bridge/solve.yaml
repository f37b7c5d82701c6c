post:
  operationId: solveBridge
  tags: [bridge]
  summary: Find the best card, double dummy
  description: |
    Values each legal card under perfect play with all hands in view. The round must be in play
    (or `invalid_value`), and every hand known (or `missing_field`). The reply gives away
    hidden cards, so a seat or a spectator as `viewer` is `invalid_value`.

    For an ending, give `leader` and `strain` in place of an auction or a contract. The four hands
    then have equally many cards, from 1 to 13 (or `wrong_card_count`), and `play` goes on from
    there. One of the two fields alone is `missing_field`. With `auction`, `contract` or `claim`,
    or with no card left, they are `invalid_value`.
  parameters:
    - $ref: "parameters.yaml#/BridgeViewer"
    - $ref: "parameters.yaml#/SuitOrder"
    - $ref: "parameters.yaml#/RankOrder"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/BridgeSolveRequest" }
        examples:
          dummy:
            summary: Dummy's card to the first trick
            value:
              pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
              contract: "3NT"
              declarer: "N"
              play: [H5]
          ending:
            summary: The last three tricks
            value:
              pbn: "N:AJ.K.. KQ.A.. 2.2..A 43.3.."
              strain: NT
              leader: S
  responses:
    "200":
      description: The value of each legal card.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/BridgeSolveReply" }
          examples:
            dummy:
              value:
                turn: S
                best: H4
                suggested: H4
                cards:
                  - { card: H4, tricks: 11 }
                  - { card: H8, tricks: 11 }
                  - { card: HK, tricks: 11 }
            ending:
              value:
                turn: S
                best: CA
                suggested: CA
                cards:
                  - { card: CA, tricks: 2 }
                  - { card: S2, tricks: 1 }
                  - { card: H2, tricks: 1 }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
