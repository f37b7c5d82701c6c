post:
  operationId: checkDoudizhu
  tags: [doudizhu]
  summary: Check a selection of cards
  description: |
    Tells a front end whether to enable its Play button. A selection that cannot be played still
    gets 200, with the reason.
  parameters:
    - $ref: "parameters.yaml#/Variant"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/DoudizhuCheckRequest" }
        examples:
          allowed:
            summary: A trio with a pair
            value: { cards: [10, 10, 10, 4, 4], last_play: { cards: [8, 8, 8, 14, 14] } }
          refused:
            summary: Cards that form nothing
            value: { cards: [3, 4, 5] }
          wild:
            summary: A wild queen at either end of a straight
            value: { cards: [5, 6, 7, 8, 12], rules: { wild: 12 } }
  responses:
    "200":
      description: The verdict.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/DoudizhuCheckReply" }
          examples:
            allowed:
              value:
                allowed: true
                reason: null
                play: { cards: [4, 4, 10, 10, 10], pattern: trio_pair, rank: 10, length: 1 }
                variant: standard
            refused:
              value: { allowed: false, reason: no_pattern, play: null, variant: standard }
            wild:
              value:
                allowed: true
                reason: null
                play:
                  { cards: [5, 6, 7, 8, 12], pattern: straight, rank: 5, length: 5, wilds_as: [9] }
                variant: standard
                readings:
                  - { cards: [5, 6, 7, 8, 12], pattern: straight, rank: 5, length: 5,
                      wilds_as: [9] }
                  - { cards: [5, 6, 7, 8, 12], pattern: straight, rank: 4, length: 5,
                      wilds_as: [4] }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
