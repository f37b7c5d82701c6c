Health:
  type: object
  required: [status, version]
  properties:
    status: { type: string, enum: [ok] }
    version: { type: string }

Readiness:
  type: object
  required: [status]
  properties:
    status: { type: string, enum: [ok] }
