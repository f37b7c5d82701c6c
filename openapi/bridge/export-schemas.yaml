BridgeFileFormat:
  type: string
  description: Default `pbn`, which is PBN 2.1.
  enum: [pbn, lin]

BridgeExportRequest:
  type: object
  description: The whole reply of `/bridge/import` is such a request.
  additionalProperties: false
  required: [boards]
  properties:
    format: { $ref: "#/BridgeFileFormat" }
    boards:
      type: array
      description: >-
        Each needs at least one hand. A file hides nothing, so a seat or a spectator as `viewer` is
        refused for an unfinished board.
      minItems: 1
      items: { $ref: "schemas.yaml#/BridgeRoundRequest" }
    records:
      type: array
      description: One for each board, if sent. LIN has no place for `site` or `date`.
      items: { $ref: "#/BridgeRecord" }
    results:
      type: array
      description: PBN has them as each board's `ScoreTable`. LIN has no place for them.
      items: { $ref: "session-schemas.yaml#/SessionResult" }
    method: { $ref: "session-schemas.yaml#/ScoringMethod" }
    trim: { $ref: "session-schemas.yaml#/ButlerTrim" }
    names: { $ref: "session-schemas.yaml#/ContestantNames" }
    problems:
      type: array
      description: Not written.
      items: { $ref: "import-schemas.yaml#/BridgeImportProblem" }

BridgeRecord:
  type: object
  description: What a file says of a board besides its cards.
  additionalProperties: false
  properties:
    line:
      type: [integer, "null"]
      description: Where the board starts in an imported file.
      minimum: 1
    event: { type: string }
    site: { type: string }
    date:
      type: string
      description: PBN has it as YYYY.MM.DD, where it can be read without guessing.
    room: { type: string, enum: [open, closed] }
    teams:
      type: object
      description: Needs `room`. The home team sits North-South in the open one.
      additionalProperties: false
      properties:
        NS: { type: string }
        EW: { type: string }
    players:
      type: object
      additionalProperties: false
      properties:
        "N": { type: string }
        E: { type: string }
        S: { type: string }
        W: { type: string }
    alerts:
      type: array
      description: At most one for each call.
      items: { $ref: "#/BridgeAlert" }
    comments:
      type: array
      items: { type: string }

BridgeAlert:
  type: object
  additionalProperties: false
  required: [index]
  properties:
    index: { type: integer, minimum: 0, description: "Its call's place in `auction`, from 0." }
    text: { type: string, description: Empty for a bare mark. }
