post:
  operationId: importBridgeBoards
  tags: [bridge]
  summary: Read a PBN or LIN file
  description: |
    Turns each record into a request for `/bridge/round`, `/bridge/solve` or `/bridge/analyze`.
    The play is read as far as its cards are known, and a result reached early becomes a `claim`.
    `records` has each board's names, alerts and comments, and `results` the file's results.
    `method`, `trim` and `names` come where the file gives them. The whole reply is a request for
    `/bridge/score` and `/bridge/export`.

    A file that is valid UTF-8, or UTF-16 with its mark, is read as that. Any other is in the
    charset that the request's `Content-Type` or its own `%Content-type` line names, or else in
    Windows-1252, which also stands for ISO-8859-1. One that cannot be converted gets
    `unsupported_media_type`, naming the encoding.

    A record with an invalid deal is dropped. An auction or play that is illegal, or at odds with
    the record's tags, is dropped from its board. Both are listed in `problems`. A file that
    yields no board gets `invalid_value`.
  parameters:
    - $ref: "../shared/parameters.yaml#/RequestId"
  requestBody:
    required: true
    content:
      text/plain:
        schema:
          type: string
          description: The file's content, not a multipart upload. The format is detected.
        examples:
          pbn:
            summary: A valid record and a faulty one
            value: |
              [Board "1"]
              [Dealer "N"]
              [Vulnerable "None"]
              [Deal "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"]
              [Result "10"]
              [Auction "N"]
              1NT Pass 3NT AP

              [Board "2"]
              [Deal "N:AK52.Q73.K94.A8 - - -"]
          lin:
            summary: A LIN record
            value: |
              md|3SQ93HK84DAT6CQJ52,S764HT62DQ753CK43,SAK52HQ73DK94CA86,|sv|o|
              mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|pc|H5|pc|H4|mc|9|
  responses:
    "200":
      description: The boards, their records and results, and what could not be used.
      headers:
        X-Request-Id: { $ref: "../shared/headers.yaml#/RequestId" }
      content:
        application/json:
          schema: { $ref: "import-schemas.yaml#/BridgeImportReply" }
          examples:
            pbn:
              value:
                boards:
                  - board: 1
                    dealer: "N"
                    vulnerable: none
                    pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
                    auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
                    claim: 10
                records: [{ line: 1 }]
                results:
                  - { board: 1, vulnerable: none, contract: "3NT", declarer: "N", tricks: 10 }
                problems:
                  - line: 10
                    detail: >-
                      the record is left out: North has 12 cards, and a whole hand has 13
            lin:
              value:
                boards:
                  - dealer: "N"
                    vulnerable: none
                    pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
                    auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
                    play: [H5, H4]
                    claim: 9
                records: [{ line: 1 }]
                results: []
                problems: []
    "400": { $ref: "../shared/responses.yaml#/BadRequest" }
    "405": { $ref: "../shared/responses.yaml#/MethodNotAllowed" }
    "413": { $ref: "../shared/responses.yaml#/ContentTooLarge" }
    "415": { $ref: "../shared/responses.yaml#/UnsupportedMediaType" }
    "422": { $ref: "../shared/responses.yaml#/UnprocessableContent" }
    "503": { $ref: "../shared/responses.yaml#/ServiceUnavailable" }
    default: { $ref: "../shared/responses.yaml#/OtherProblem" }
