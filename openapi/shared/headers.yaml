RequestId:
  description: The request's own id where that is usable, and otherwise a new one.
  required: true
  schema: { type: string, pattern: "^[!-~]{1,128}$" }

Allow:
  description: The methods that the route takes.
  required: true
  schema: { type: string, enum: [POST, "GET, HEAD"] }

RetryAfter:
  description: Seconds to wait before trying again.
  required: true
  schema: { type: integer, minimum: 1 }
