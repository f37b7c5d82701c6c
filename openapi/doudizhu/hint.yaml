post:
  operationId: hintDoudizhu
  tags: [doudizhu]
  summary: Suggest a play
  description: |
    Lists the plays in `hand` that beat `last_play`, orders them by `strategy`, and returns the
    first. The default variant is `classic`; `standard`, or any `rules`, gives the full game.
  parameters:
    - $ref: "parameters.yaml#/Variant"
    - $ref: "parameters.yaml#/Strategy"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/DoudizhuHintRequest" }
        examples:
          straight:
            summary: Beat a straight
            value:
              hand: [12, 5, 9, 8, 15, 10, 7, 11, 6, 9]
              last_play: { cards: [5, 6, 7, 8, 9] }
          all:
            summary: Every answer to a pair, best first
            value:
              hand: [5, 6, 7, 8, 9, 9, 13, 13]
              last_play: { cards: [4, 4] }
              variant: standard
              strategy: smart
              all: true
          wild:
            summary: A wild seven makes a pair
            value: { hand: [4, 7, 12], last_play: { cards: [9, 9] }, rules: { wild: 7 } }
      text/plain:
        schema:
          type: string
          description: >-
            The hand on one line, and the play to beat on a second, which is `[]` on lead.
        examples:
          lines:
            summary: Beat a straight, as text
            value: |
              [12, 5, 9, 8, 2, 10, 7, 11, 6, 9]
              [5, 6, 7, 8, 9]
  responses:
    "200":
      description: The suggested play.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/DoudizhuHintReply" }
          examples:
            straight:
              value:
                hint: [6, 7, 8, 9, 10]
                pattern: straight
                indices: [8, 6, 3, 2, 5]
                variant: classic
            all:
              value:
                hint: [13, 13]
                pattern: pair
                indices: [6, 7]
                variant: standard
                plays_left: 2
                legal_plays:
                  - cards: [13, 13]
                    pattern: pair
                    rank: 13
                    length: 1
                    indices: [6, 7]
                    plays_left: 2
                  - cards: [9, 9]
                    pattern: pair
                    rank: 9
                    length: 1
                    indices: [4, 5]
                    plays_left: 5
                legal_play_count: 2
            wild:
              value:
                hint: [7, 12]
                pattern: pair
                indices: [1, 2]
                variant: standard
                play: { cards: [7, 12], pattern: pair, rank: 12, length: 1, wilds_as: [12] }
        text/plain:
          schema:
            type: string
            description: One line with the cards to play, or `[]`.
          examples:
            lines:
              value: |
                [6, 7, 8, 9, 10]
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
