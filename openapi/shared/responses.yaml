BadRequest:
  description: The body is empty or not JSON, or its framing is ambiguous.
  headers:
    X-Request-Id: { $ref: "headers.yaml#/RequestId" }
  content:
    application/problem+json:
      schema: { $ref: "schemas.yaml#/Problem" }
      examples:
        empty_body:
          value:
            title: "Bad Request"
            status: 400
            code: empty_body
            detail: "the body is empty; send a JSON object"

MethodNotAllowed:
  description: The path was called with another method.
  headers:
    X-Request-Id: { $ref: "headers.yaml#/RequestId" }
    Allow: { $ref: "headers.yaml#/Allow" }
  content:
    application/problem+json:
      schema: { $ref: "schemas.yaml#/Problem" }
      examples:
        method_not_allowed:
          value:
            title: "Method Not Allowed"
            status: 405
            code: method_not_allowed
            detail: "this route takes POST, with a body"

ContentTooLarge:
  description: The body exceeds `--max-body` (by default 1 MiB), or needs too much memory.
  headers:
    X-Request-Id: { $ref: "headers.yaml#/RequestId" }
  content:
    application/problem+json:
      schema: { $ref: "schemas.yaml#/Problem" }
      examples:
        body_too_large:
          value:
            title: "Content Too Large"
            status: 413
            code: body_too_large
            detail: >-
              the body is over the limit of 1048576 bytes; send less at a time, or raise
              --max-body

UnsupportedMediaType:
  description: The body is multipart or compressed.
  headers:
    X-Request-Id: { $ref: "headers.yaml#/RequestId" }
  content:
    application/problem+json:
      schema: { $ref: "schemas.yaml#/Problem" }
      examples:
        unsupported_media_type:
          value:
            title: "Unsupported Media Type"
            status: 415
            code: unsupported_media_type
            detail: "a compressed body is not read; send it without Content-Encoding"

UnprocessableContent:
  description: The body was read, but a value is wrong or a solver ran out of time.
  headers:
    X-Request-Id: { $ref: "headers.yaml#/RequestId" }
  content:
    application/problem+json:
      schema: { $ref: "schemas.yaml#/Problem" }
      examples:
        illegal_move:
          value:
            title: "Unprocessable Content"
            status: 422
            code: illegal_move
            detail: "call 2, 1H, is not legal; East may call Pass, X, 1NT or any higher bid"
            pointer: "/auction/1"
        invalid_card:
          value:
            title: "Unprocessable Content"
            status: 422
            code: invalid_card
            detail: >-
              "Z" in "last_play" is not a card; write 3-17, or 3-10, J, Q, K, A, 2, and B and R
              for the jokers; put spaces or commas round 11-17, BJ and RJ
            line: 2
        invalid_value:
          value:
            title: "Unprocessable Content"
            status: 422
            code: invalid_value
            detail: "\"strategy\" must be one of smallest, smart, not \"bold\""
            parameter: strategy

ServiceUnavailable:
  description: The server is overloaded or stopping. The same request may succeed later.
  headers:
    X-Request-Id: { $ref: "headers.yaml#/RequestId" }
    Retry-After: { $ref: "headers.yaml#/RetryAfter" }
  content:
    application/problem+json:
      schema: { $ref: "schemas.yaml#/Problem" }
      examples:
        busy:
          value:
            title: "Service Unavailable"
            status: 503
            code: busy
            detail: "the server is stopping; use another"

OtherProblem:
  description: Any other error, such as 404 for a wrong path or 500 for a fault in the server.
  headers:
    X-Request-Id: { $ref: "headers.yaml#/RequestId" }
  content:
    application/problem+json:
      schema: { $ref: "schemas.yaml#/Problem" }
      examples:
        not_found:
          value:
            title: "Not Found"
            status: 404
            code: not_found
            detail: "there is no such route; /openapi.yaml lists them"
