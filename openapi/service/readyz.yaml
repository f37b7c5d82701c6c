get:
  operationId: getReadiness
  tags: [service]
  summary: Check that the server wants requests
  description: For a readiness probe. It turns to 503 when the server begins to stop.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  responses:
    "200":
      description: The server is ready.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/Readiness" }
          examples:
            ready:
              value: { status: ok }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
