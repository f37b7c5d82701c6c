BoardNumber: { type: integer, minimum: 1, maximum: 2147483647 }

PointRange:
  type: array
  description: The least and the most high-card points.
  minItems: 2
  maxItems: 2
  items: { type: integer, minimum: 0, maximum: 40 }

LengthRange:
  type: array
  description: The least and the most cards in the suit.
  minItems: 2
  maxItems: 2
  items: { type: integer, minimum: 0, maximum: 13 }

SideConditions:
  type: object
  description: For the two hands together.
  additionalProperties: false
  properties:
    hcp: { $ref: "#/PointRange" }
    spades: { $ref: "#/LengthRange" }
    hearts: { $ref: "#/LengthRange" }
    diamonds: { $ref: "#/LengthRange" }
    clubs: { $ref: "#/LengthRange" }

SeatConditions:
  type: object
  additionalProperties: false
  properties:
    hcp: { $ref: "#/PointRange" }
    spades: { $ref: "#/LengthRange" }
    hearts: { $ref: "#/LengthRange" }
    diamonds: { $ref: "#/LengthRange" }
    clubs: { $ref: "#/LengthRange" }
    balanced:
      type: [boolean, "null"]
      description: 4333, 4432 or 5332; false for any other shape.
    holds:
      type: array
      maxItems: 13
      items: { $ref: "schemas.yaml#/BridgeCard" }

DealConditions:
  type: object
  description: With conditions, a seed repeats only within a release.
  additionalProperties: false
  properties:
    "N": { $ref: "#/SeatConditions" }
    E: { $ref: "#/SeatConditions" }
    S: { $ref: "#/SeatConditions" }
    W: { $ref: "#/SeatConditions" }
    NS: { $ref: "#/SideConditions" }
    EW: { $ref: "#/SideConditions" }

BridgeDealRequest:
  type: object
  additionalProperties: false
  properties:
    seed: { $ref: "../shared/schemas.yaml#/Seed" }
    count:
      type: [integer, "null"]
      description: How many boards. Default 1.
      minimum: 1
      maximum: 1000
    board:
      type: [integer, "null"]
      description: The number of the first. Default 1.
      minimum: 1
      maximum: 2147483647
    where: { $ref: "#/DealConditions" }

BridgeDealtBoard:
  type: object
  required: [board, dealer, vulnerable, pbn]
  properties:
    board: { $ref: "#/BoardNumber" }
    dealer: { $ref: "schemas.yaml#/BridgeSeat" }
    vulnerable: { $ref: "schemas.yaml#/Vulnerability" }
    pbn: { $ref: "schemas.yaml#/PbnDeal" }

BridgeDealReply:
  type: object
  required: [boards]
  properties:
    boards:
      type: array
      items: { $ref: "#/BridgeDealtBoard" }

ScoringMethod:
  type: string
  description: |
    North-South's points for a result. Default `matchpoints`.

    - `matchpoints`: 2 for each score that it beats and 1 for each tie, scaled to the common top
      by Neuberg's formula.
    - `cross_imps`: the mean of its IMPs against each other score.
    - `butler`: IMPs against the board's `datum`.
    - `teams`: IMPs against the table at which the same two names sit the other way.
  enum: [matchpoints, cross_imps, butler, teams]

ButlerTrim:
  type: [integer, "null"]
  description: How many scores Butler's datum leaves out at each end. Default 1.
  minimum: 0
  maximum: 10000

ContestantNames:
  type: object
  description: The players behind the names that the results use, such as pair numbers.
  additionalProperties: { type: string }

Award:
  description: >-
    A percentage, which stays exactly that, or an average. By Law 12C2, `A+` is 60% (3 IMPs), or the
    contestant's mean on the boards that it played if that is higher; `A-` is 40% (-3 IMPs), or that
    mean if lower; `A` is 50%.
  oneOf:
    - { type: number, minimum: 0, maximum: 100 }
    - { type: string, enum: [A+, A, A-] }

AwardedPercentages:
  type: object
  description: A director's artificial score. Not in `teams`.
  additionalProperties: false
  required: [NS, EW]
  properties:
    NS: { $ref: "#/Award" }
    EW: { $ref: "#/Award" }

SessionResult:
  type: object
  description: >-
    It has one of `contract`, `ns_score` and `awarded`. A contract other than `Pass` needs
    `declarer` and `tricks`. `teams` needs both names.
  additionalProperties: false
  required: [board]
  properties:
    board: { $ref: "#/BoardNumber" }
    ns: { type: string, minLength: 1, description: North-South's name. }
    ew: { type: string, minLength: 1, description: East-West's name. }
    contract: { $ref: "schemas.yaml#/BridgeContract" }
    declarer: { $ref: "schemas.yaml#/BridgeSeat" }
    tricks: { type: [integer, "null"], minimum: 0, maximum: 13, description: Declarer's. }
    vulnerable:
      $ref: "schemas.yaml#/Vulnerability"
      description: Overrides the board's.
    ns_score: { type: [integer, "null"], minimum: -7600, maximum: 7600, multipleOf: 10 }
    awarded: { $ref: "#/AwardedPercentages" }

BridgeScoreRequest:
  type: object
  description: The whole reply of `/bridge/import` is such a request.
  additionalProperties: false
  required: [results]
  properties:
    method: { $ref: "#/ScoringMethod" }
    trim: { $ref: "#/ButlerTrim" }
    results:
      type: array
      maxItems: 10000
      items: { $ref: "#/SessionResult" }
    names: { $ref: "#/ContestantNames" }
    boards:
      type: array
      description: Not used.
      items: { $ref: "schemas.yaml#/BridgeRoundRequest" }
    records:
      type: array
      description: Not used.
      items: { $ref: "export-schemas.yaml#/BridgeRecord" }
    problems:
      type: array
      description: Not used.
      items: { $ref: "import-schemas.yaml#/BridgeImportProblem" }

ScoredResult:
  type: object
  required: [board, ns_score, datum, points]
  properties:
    board: { $ref: "#/BoardNumber" }
    ns_score: { type: [integer, "null"], description: Null for an awarded score. }
    datum: { type: [integer, "null"], description: Only for a real score under `butler`. }
    points:
      type: [object, "null"]
      description: Null in `teams` where no other table played the board.
      required: [NS, EW]
      properties:
        NS: { type: number }
        EW: { type: number }

Standing:
  type: object
  required: [name, players, rank, direction, direction_rank, boards, points, percent]
  properties:
    name: { type: string }
    players: { type: [string, "null"], description: From the request's `names`. }
    rank: { type: integer, minimum: 1, description: Ties share one. }
    direction:
      type: [string, "null"]
      description: >-
        Where no name sits both ways, as in a Mitchell movement, the way that this one sits.
        Otherwise, and for `teams`, null.
      enum: [NS, EW, null]
    direction_rank:
      type: [integer, "null"]
      description: The rank among those who sit that way; null where `direction` is.
      minimum: 1
    boards: { type: integer, minimum: 1 }
    points: { type: number }
    percent: { type: [number, "null"], description: Only for matchpoints. }

BridgeScoreReply:
  type: object
  required: [method, top, results, ranking]
  properties:
    method: { $ref: "#/ScoringMethod" }
    top: { type: [integer, "null"], description: The most matchpoints on a board; otherwise null. }
    results:
      type: array
      description: In the request's order.
      items: { $ref: "#/ScoredResult" }
    ranking:
      type: array
      description: By points per board, and then by name.
      items: { $ref: "#/Standing" }
