post:
  operationId: scoreBridge
  tags: [bridge]
  summary: Score a session, and rank its contestants
  description: |
    Compares each result with the others on its board, by matchpoints or IMPs. One name is one
    contestant, whichever way it sits, so it may come once on a board, or in `teams` once in each
    direction. Any Unicode space in a name is a plain space. Nothing is rounded.

    The whole reply of `/bridge/import` can be sent as it is.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "session-schemas.yaml#/BridgeScoreRequest" }
        examples:
          pairs:
            summary: One board at two tables
            value:
              results:
                - { board: 1, ns: Ann, ew: Bob, contract: 3NT, declarer: "N", tricks: 9 }
                - { board: 1, ns: Cy, ew: Di, ns_score: -50 }
              names: { Ann: Ann & Al }
  responses:
    "200":
      description: The points of each result, and the ranking.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "session-schemas.yaml#/BridgeScoreReply" }
          examples:
            pairs:
              value:
                method: matchpoints
                top: 2
                results:
                  - { board: 1, ns_score: 400, datum: null, points: { NS: 2, EW: 0 } }
                  - { board: 1, ns_score: -50, datum: null, points: { NS: 0, EW: 2 } }
                ranking:
                  - name: Ann
                    players: Ann & Al
                    rank: 1
                    direction: NS
                    direction_rank: 1
                    boards: 1
                    points: 2
                    percent: 100
                  - name: Di
                    players: null
                    rank: 1
                    direction: EW
                    direction_rank: 1
                    boards: 1
                    points: 2
                    percent: 100
                  - name: Bob
                    players: null
                    rank: 3
                    direction: EW
                    direction_rank: 2
                    boards: 1
                    points: 0
                    percent: 0
                  - name: Cy
                    players: null
                    rank: 3
                    direction: NS
                    direction_rank: 2
                    boards: 1
                    points: 0
                    percent: 0
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
