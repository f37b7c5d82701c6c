get:
  operationId: getHealth
  tags: [service]
  summary: Check that the process is alive
  description: For a liveness probe. It stays 200 while the server drains.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  responses:
    "200":
      description: The process is alive.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/Health" }
          examples:
            alive:
              value: { status: ok, version: "2.0.0" }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
