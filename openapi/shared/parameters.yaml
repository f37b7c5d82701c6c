RequestId:
  name: X-Request-Id
  in: header
  description: Returned in the reply and logged, if it is 1 to 128 visible ASCII characters.
  schema: { type: string }
