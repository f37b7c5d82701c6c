post:
  operationId: dealBridge
  tags: [bridge]
  summary: Deal boards, or practice hands
  description: |
    Deals boards as `/bridge/round` takes them. Without `seed`, every deal that meets `where` is
    equally likely. Conditions that plainly cannot be met are `invalid_value`, and ones too rare
    are `too_hard`. An empty body is read as `{}`.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: false
    content:
      application/json:
        schema: { $ref: "session-schemas.yaml#/BridgeDealRequest" }
        examples:
          seeded:
            summary: A board that can be repeated
            value: { seed: 1 }
  responses:
    "200":
      description: The boards, in order.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "session-schemas.yaml#/BridgeDealReply" }
          examples:
            seeded:
              value:
                boards:
                  - board: 1
                    dealer: "N"
                    vulnerable: none
                    pbn: N:T6.9.AQ98765.QT4 QJ7.AQJ865.32.A3 AK952.K72.J.K876 843.T43.KT4.J952
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
