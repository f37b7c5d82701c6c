post:
  operationId: refereeBridge
  tags: [bridge]
  summary: Referee a board
  description: |
    Replays the auction and the play, and returns the position.

    Hands may be unknown, as on a player's own device. Such a hand is allowed any card that is
    still unaccounted for, except in a suit where it has shown out.
  parameters:
    - $ref: "parameters.yaml#/BridgeViewer"
    - $ref: "parameters.yaml#/SuitOrder"
    - $ref: "parameters.yaml#/RankOrder"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/BridgeRoundRequest" }
        examples:
          lead:
            summary: After the opening lead, as declarer sees it
            value:
              board: 1
              pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
              auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
              play: [H5]
              viewer: "N"
          claim:
            summary: Score a result without any cards
            value: { vulnerable: NS, contract: "4SX", declarer: S, claim: 11 }
  responses:
    "200":
      description: The position after the last move.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/BridgeRoundReply" }
          examples:
            lead:
              value:
                phase: play
                dealer: "N"
                vulnerable: none
                turn: S
                actor: "N"
                legal_calls: []
                legal_cards: [H4, H8, HK]
                auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
                contract: "3NT"
                declarer: "N"
                dummy: S
                tricks: [{ leader: E, cards: [H5], winner: null }]
                won: { NS: 0, EW: 0 }
                hands:
                  "N": [C6, C8, CA, D4, D9, DK, S2, S5, SK, SA, H3, H7, HQ]
                  S: [C2, C5, CJ, CQ, D6, DT, DA, S3, S9, SQ, H4, H8, HK]
                hcp: { "N": 16, S: 12 }
                result: null
                score: null
            claim:
              value:
                phase: done
                dealer: "N"
                vulnerable: NS
                turn: null
                actor: null
                legal_calls: []
                legal_cards: []
                auction: []
                contract: "4SX"
                declarer: S
                dummy: "N"
                tricks: []
                won: { NS: 11, EW: 2 }
                hands: {}
                hcp: {}
                result: 1
                score: { NS: 990, EW: -990 }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
