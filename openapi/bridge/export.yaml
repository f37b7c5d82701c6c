post:
  operationId: exportBridgeBoards
  tags: [bridge]
  summary: Write a PBN or LIN file
  description: |
    Referees each board, and answers with the file. Importing it gives boards that `/bridge/round`
    judges alike, and the same records as far as the format holds them. PBN also keeps `results`,
    `names`, `method` and `trim`. It has CRLF line ends and no line over 255 characters, and says
    `% EXPORT` only if it meets that format, so not where its text needs UTF-8.

    No name or comment can end its field: PBN escapes it, and what a format cannot escape becomes
    a space. A board with no hand is `missing_field`. In LIN, a contract with no auction is
    `invalid_value`. So is a seat or a spectator as the `viewer` of an unfinished board, since the
    file would give away hidden cards.
  parameters:
    - $ref: "parameters.yaml#/FileFormat"
    - $ref: "parameters.yaml#/BridgeViewer"
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      application/json:
        schema: { $ref: "export-schemas.yaml#/BridgeExportRequest" }
        examples:
          lin:
            summary: A board with its players and an alert, as LIN
            value:
              format: lin
              boards:
                - board: 1
                  pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
                  auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
                  claim: 10
              records:
                - players: { "N": Ann, S: Bob }
                  alerts: [{ index: 0, text: 15-17 }]
  responses:
    "200":
      description: The file.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        text/plain:
          schema: { type: string, description: In UTF-8. }
          examples:
            lin:
              value: |
                pn|Bob,,Ann,|md|3SQ93HK84DAT6CQJ52,S764HT62DQ753CK43,SAK52HQ73DK94CA86,SJT8HAJ95DJ82CT97|ah|Board 1|sv|o|mb|1N!|an|15-17|mb|p|mb|3N|mb|p|mb|p|mb|p|mc|10|pg||
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
