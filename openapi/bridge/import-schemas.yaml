BridgeImportReply:
  type: object
  required: [boards, records, results, problems]
  properties:
    boards:
      type: array
      description: >-
        One for each record whose deal is valid. Each has `pbn`, and whichever of `board`,
        `dealer`, `vulnerable`, `auction` (or `contract` and `declarer`), `play` and `claim` the
        file supports.
      minItems: 1
      items: { $ref: "schemas.yaml#/BridgeRoundRequest" }
    records:
      type: array
      description: For each of `boards`, what else the file says of it.
      items: { $ref: "export-schemas.yaml#/BridgeRecord" }
    results:
      type: array
      description: >-
        The rows of the file's travellers, or else its finished boards, ready for `/bridge/score`.
      items: { $ref: "session-schemas.yaml#/SessionResult" }
    problems:
      type: array
      description: What was left out, and why.
      items: { $ref: "#/BridgeImportProblem" }
    method:
      $ref: "session-schemas.yaml#/ScoringMethod"
      description: From PBN's `Scoring` tag, where that names one. A bare `IMP` does not.
    trim:
      type: integer
      description: With `butler`; 0 for `Butler`, and 1 for `Butler-2`.
      minimum: 0
      maximum: 10000
    names:
      $ref: "session-schemas.yaml#/ContestantNames"
      description: From PBN's `TotalScoreTable`, where the file has one.

BridgeImportProblem:
  type: object
  required: [line, detail]
  properties:
    line: { type: integer, minimum: 1 }
    detail: { type: string }
