post:
  operationId: refereeDoudizhu
  tags: [doudizhu]
  summary: Referee a round
  description: |
    Replays the bids and plays, and returns the position.

    From seat 0 on, each seat has one chance to pass or to raise the bid, and a bid of 3 wins at
    once. The winner becomes landlord, adds the kitty to the hand, and leads; the bid is the
    stake. Three passes end the round with no score.

    In play, two passes in a row give the lead back to whoever played last, who must play. The
    round ends when a hand is empty, and that player's side wins.
  parameters:
    - $ref: "parameters.yaml#/DoudizhuViewer"
    - $ref: "parameters.yaml#/StandardVariant"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/DoudizhuRoundRequest" }
        examples:
          reply:
            summary: Seat 1 must answer a straight
            value:
              players:
                - { cards: [3, 3, 4, 5, 6, 7, 8, 9, 9, 10, 11, 12, 13, 13, 14, 15, 17] }
                - { cards: [3, 4, 4, 5, 6, 6, 7, 8, 8, 10, 10, 11, 12, 12, 14, 14, 15] }
                - { cards: [3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 11, 11, 12, 13, 14, 15, 15] }
              kitty: [9, 13, 16]
              bids: [3]
              plays: [{ cards: [3, 4, 5, 6, 7] }]
              viewer: 1
  responses:
    "200":
      description: The position after the last move.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/DoudizhuRoundReply" }
          examples:
            reply:
              value:
                phase: play
                turn: 1
                legal_bids: []
                legal_plays:
                  - { cards: [4, 5, 6, 7, 8], pattern: straight, rank: 4, length: 5 }
                  - { cards: [], pattern: pass, rank: null, length: null }
                landlord: 0
                stake: 3
                kitty: [9, 13, 16]
                players:
                  - { cards: null, count: 15, score: null }
                  - cards: [3, 4, 4, 5, 6, 6, 7, 8, 8, 10, 10, 11, 12, 12, 14, 14, 15]
                    count: 17
                    score: null
                  - { cards: null, count: 17, score: null }
                bids: [3]
                plays: [{ cards: [3, 4, 5, 6, 7], pattern: straight, rank: 3, length: 5 }]
                last_play: { cards: [3, 4, 5, 6, 7], pattern: straight, rank: 3, length: 5 }
                last_player: 0
                multiplier: 1
                spring: false
                winner: null
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
