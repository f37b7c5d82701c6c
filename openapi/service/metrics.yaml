get:
  operationId: getMetrics
  tags: [service]
  summary: Read the metrics
  description: |
    Requests by route and status, their durations, open connections, solver queues and the
    version. Every name starts with `cardrules_`.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  responses:
    "200":
      description: The metrics, in the Prometheus text format.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        text/plain:
          schema: { type: string }
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
