post:
  operationId: refereeBlackjack
  tags: [blackjack]
  summary: Referee a round
  description: |
    Deals from `deck`, replays `actions`, and returns the table. The hole card stays out of the
    reply until the round is done.

    1. The deal goes twice round the table, with the croupier last.
    2. If an ace shows and the table offers insurance, everyone who bet at least 2 must `insure`
       (half the bet, paying 2:1) or `decline`. A blackjack made by the hole card then ends the
       round, as it does under a ten.
    3. Hands act in order. A hand stops unasked at 21 or more, and after doubling. Only an unsplit
       hand's first action can be `surrender`, which gives back half the bet.
    4. A pair of equal values may `split`; the second hand follows the first, and is dealt to on
       its turn. Split aces take one card each, and are asked only if they can split again.
    5. The croupier completes two cards, and draws further only if a hand is left to beat. With no
       hole card, a croupier's blackjack takes every stake in full, but pushes with a blackjack.

    Fractions of a unit are dropped from payouts, refunds and insurance stakes.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/BlackjackRoundRequest" }
        examples:
          split:
            summary: After a split
            value:
              players: [{ bet: 500 }]
              deck: ["9", "5", "9", K, "2", Q, J, "8"]
              actions: [split]
          settled:
            summary: The same round, finished
            value:
              players: [{ bet: 500 }]
              deck: ["9", "5", "9", K, "2", Q, J, "8"]
              actions: [split, double, stand]
  responses:
    "200":
      description: The table after the last action.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/BlackjackRoundReply" }
          examples:
            split:
              value:
                phase: play
                turn: { player: 0, hand: 0 }
                legal_actions: [hit, stand, double]
                players:
                  - hands:
                      - cards: ["9", "2"]
                        total: 11
                        soft: false
                        blackjack: false
                        bust: false
                        surrendered: false
                        bet: 500
                        outcome: null
                        net: null
                      - cards: ["9"]
                        total: 9
                        soft: false
                        blackjack: false
                        bust: false
                        surrendered: false
                        bet: 500
                        outcome: null
                        net: null
                    insurance: 0
                    net: null
                croupier: { cards: ["5"], total: 5, soft: false, blackjack: false, bust: false }
                cards_used: 5
            settled:
              value:
                phase: done
                turn: null
                legal_actions: []
                players:
                  - hands:
                      - cards: ["9", "2", Q]
                        total: 21
                        soft: false
                        blackjack: false
                        bust: false
                        surrendered: false
                        bet: 1000
                        outcome: win
                        net: 1000
                      - cards: ["9", J]
                        total: 19
                        soft: false
                        blackjack: false
                        bust: false
                        surrendered: false
                        bet: 500
                        outcome: win
                        net: 500
                    insurance: 0
                    net: 1500
                croupier:
                  cards: ["5", K, "8"]
                  total: 23
                  soft: false
                  blackjack: false
                  bust: true
                cards_used: 8
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
