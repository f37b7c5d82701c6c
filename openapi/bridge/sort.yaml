post:
  operationId: sortBridgeHands
  tags: [bridge]
  summary: Deal a deck and sort the hands
  description: |
    Deals clockwise, beginning on the dealer's left, and sorts each hand. Given `hands` or `pbn`
    of up to 13 cards per seat, it just sorts them.
  parameters:
    - $ref: "parameters.yaml#/SuitOrder"
    - $ref: "parameters.yaml#/RankOrder"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "schemas.yaml#/BridgeSortRequest" }
        examples:
          deck:
            summary: Deal one deck
            value:
              dealer: "N"
              deck:
                [SJ, HK, DQ, D4, H9, D6, C4, SK, CT, SQ, HT, H3, S8, H4, D5, C8, DJ, CJ, S7,
                 S2, C7, S3, H2, D9, HJ, DT, CK, SA, D2, C2, S4, H7, ST, H8, D7, CA, H5, CQ, C3,
                 S5, C9, S9, H6, DK, HA, DA, D3, C6, D8, C5, S6, HQ]
          hands:
            summary: Sort a hand for display
            value:
              hands: { S: [D6, SQ, HK, DA, S3] }
              suit_order: SHDC
              rank_order: descending
      text/plain:
        schema:
          type: string
          description: >-
            Any number of deals, each a line with the dealer followed by lines with the 52
            cards. An optional `#` ends the input.
        examples:
          diagram:
            summary: One deal as text
            value: |
              N
              SJHKDQD4H9D6C4SKCTSQHTH3S8H4D5C8DJCJS7S2C7S3H2D9HJDT
              CKSAD2C2S4H7STH8D7CAH5CQC3S5C9S9H6DKHADAD3C6D8C5S6HQ
              #
  responses:
    "200":
      description: The sorted hands.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/BridgeSortReply" }
          examples:
            deck:
              value:
                dealer: "N"
                hands:
                  S: [C2, C5, CJ, CQ, D6, DT, DA, S3, S9, SQ, H4, H8, HK]
                  W: [C3, C4, CK, D3, D5, D7, DQ, S4, S6, S7, H2, H6, HT]
                  "N": [C6, C8, CA, D4, D9, DK, S2, S5, SK, SA, H3, H7, HQ]
                  E: [C7, C9, CT, D2, D8, DJ, S8, ST, SJ, H5, H9, HJ, HA]
            hands:
              value: { hands: { S: [SQ, S3, HK, DA, D6] } }
        text/plain:
          schema:
            type: string
            description: >-
              For each deal, a picture of the South, West, North and East hands, then an empty
              line.
          examples:
            diagram:
              value: |+
                South player:
                +---+---+---+---+---+---+---+---+---+---+---+---+---+
                |2 2|5 5|J J|Q Q|6 6|T T|A A|3 3|9 9|Q Q|4 4|8 8|K K|
                | C | C | C | C | D | D | D | S | S | S | H | H | H |
                |2 2|5 5|J J|Q Q|6 6|T T|A A|3 3|9 9|Q Q|4 4|8 8|K K|
                +---+---+---+---+---+---+---+---+---+---+---+---+---+
                West player:
                +---+---+---+---+---+---+---+---+---+---+---+---+---+
                |3 3|4 4|K K|3 3|5 5|7 7|Q Q|4 4|6 6|7 7|2 2|6 6|T T|
                | C | C | C | D | D | D | D | S | S | S | H | H | H |
                |3 3|4 4|K K|3 3|5 5|7 7|Q Q|4 4|6 6|7 7|2 2|6 6|T T|
                +---+---+---+---+---+---+---+---+---+---+---+---+---+
                North player:
                +---+---+---+---+---+---+---+---+---+---+---+---+---+
                |6 6|8 8|A A|4 4|9 9|K K|2 2|5 5|K K|A A|3 3|7 7|Q Q|
                | C | C | C | D | D | D | S | S | S | S | H | H | H |
                |6 6|8 8|A A|4 4|9 9|K K|2 2|5 5|K K|A A|3 3|7 7|Q Q|
                +---+---+---+---+---+---+---+---+---+---+---+---+---+
                East player:
                +---+---+---+---+---+---+---+---+---+---+---+---+---+
                |7 7|9 9|T T|2 2|8 8|J J|8 8|T T|J J|5 5|9 9|J J|A A|
                | C | C | C | D | D | D | S | S | S | H | H | H | H |
                |7 7|9 9|T T|2 2|8 8|J J|8 8|T T|J J|5 5|9 9|J J|A A|
                +---+---+---+---+---+---+---+---+---+---+---+---+---+

    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
