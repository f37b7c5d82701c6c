DoudizhuViewer:
  name: viewer
  in: query
  description: Used where the body has no `viewer`.
  schema: { $ref: "schemas.yaml#/DoudizhuViewerSeat" }

Variant:
  name: variant
  in: query
  schema: { $ref: "schemas.yaml#/Variant" }

StandardVariant:
  name: variant
  in: query
  schema: { $ref: "schemas.yaml#/StandardVariant" }

Strategy:
  name: strategy
  in: query
  schema: { $ref: "schemas.yaml#/Strategy" }
