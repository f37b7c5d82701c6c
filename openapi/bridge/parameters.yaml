SuitOrder:
  name: suit_order
  in: query
  schema: { $ref: "schemas.yaml#/SuitOrder" }

RankOrder:
  name: rank_order
  in: query
  schema: { $ref: "schemas.yaml#/RankOrder" }

BridgeViewer:
  name: viewer
  in: query
  description: As in the body. If both name a viewer, it must be the same.
  schema: { $ref: "schemas.yaml#/BridgeViewerName" }

FileFormat:
  name: format
  in: query
  description: Used where the body has no `format`.
  schema: { $ref: "export-schemas.yaml#/BridgeFileFormat" }
