post:
  operationId: findBlackjackWinners
  tags: [blackjack]
  summary: Play the croupier's hand and name the winners
  description: |
    The croupier draws from `deck` until reaching 17, whatever the players hold. A player who is
    bust always loses. Otherwise the higher total wins, a blackjack outranks a 21 of more cards,
    and a tie is a push. With `charlie`, a hand of that many cards or more that is not bust beats
    anything but a blackjack. No limit applies to how often a card occurs.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/BlackjackWinnersRequest" }
        examples:
          named:
            summary: Three named players
            value:
              player1: [A, K]
              player2: ["9", "9"]
              player3: [Q, "4", "8"]
              croupier: ["6", "8"]
              deck: ["4", J]
          list:
            summary: A list of players, and a table rule
            value:
              players: [{ cards: ["10H", "9S"] }]
              croupier: [AS, "6D"]
              deck: ["3C"]
              rules: { hit_soft_17: true }
  responses:
    "200":
      description: Each hand's value and outcome.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/BlackjackWinnersReply" }
          examples:
            named:
              value:
                winners: ["Player 1"]
                players:
                  - { total: 21, soft: true, blackjack: true, bust: false, outcome: win }
                  - { total: 18, soft: false, blackjack: false, bust: false, outcome: push }
                  - { total: 22, soft: false, blackjack: false, bust: true, outcome: lose }
                croupier:
                  cards: ["6", "8", "4"]
                  total: 18
                  soft: false
                  blackjack: false
                  bust: false
                cards_used: 1
            list:
              value:
                winners: []
                players:
                  - { total: 19, soft: false, blackjack: false, bust: false, outcome: lose }
                croupier:
                  cards: [AS, "6D", "3C"]
                  total: 20
                  soft: true
                  blackjack: false
                  bust: false
                cards_used: 1
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
