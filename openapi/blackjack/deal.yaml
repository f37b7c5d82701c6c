post:
  operationId: dealBlackjack
  tags: [blackjack]
  summary: Shuffle a shoe
  description: |
    Shuffles `rules.decks` packs into the `deck` that `/blackjack/round` takes. Without `seed`,
    every order of the cards is equally likely. An empty body is read as `{}`.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: false
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/BlackjackDealRequest" }
        examples:
          seeded:
            summary: One pack, in an order that can be repeated
            value: { seed: 1, rules: { decks: 1 } }
  responses:
    "200":
      description: The shoe, with each card as its suit and then its rank.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/BlackjackDealReply" }
          examples:
            seeded:
              value:
                deck: [
                  D8, CT, D5, H9, D9, S6, DQ, D7, ST, CQ, D6, DA, C4,
                  D3, HQ, H6, H8, H5, C3, D2, S7, CA, HA, HJ, SJ, SQ,
                  DJ, S9, CK, S5, C7, C8, S2, C6, H2, SA, H7, SK, HK,
                  DK, DT, D4, S4, C2, C5, H3, C9, CJ, H4, S3, HT, S8]
                rules: { decks: 1 }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
