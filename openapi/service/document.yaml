get:
  operationId: getOpenApi
  tags: [service]
  summary: Read this file
  description: The description that the running server was built with.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  responses:
    "200":
      description: An OpenAPI 3.1 document.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/yaml:
          schema: { type: string }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
