DoudizhuViewer:
  name: viewer
  in: query
  description: As in the body. If both name a viewer, it must be the same.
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
