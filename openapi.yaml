openapi: 3.1.0
info:
  title: cardrules
  version: 1.0.0
  summary: The rules of bridge, blackjack and Dou Dizhu, as a stateless service.
  description: |
    Each game has a referee, `/{game}/round`. Send it the deal and all moves made, and it returns
    the position, the moves now legal and, once the round is over, the score. The server stores
    nothing, so any call is safe to retry. Because a request contains the hidden cards, call from
    your game's server unless the players may see them.

    ## Compatibility
    In later versions replies may gain fields, so a client should skip those it does not know. It
    also needs a fallback wherever it branches on `code`, `outcome`, `pattern`, `phase` or `reason`,
    as each of them may gain values.

    ## Canonical types and other spellings
    Each field has one type here, so that generated code is plain. The server reads more than the
    schemas show; descriptions give the other spellings. Defaults are in descriptions too, because
    some generators make a field with a `default` keyword mandatory.

    - `null` for a field is the same as leaving it out. Unknown and repeated fields are refused.
    - Case does not matter in cards, seats, calls, actions and option values.
    - Ranks are `2` to `9`, `T` or `10`, `J`, `Q`, `K` and `A`. Suits are `C`, `D`, `H`, `S` or
      their symbols (filled, outlined or emoji), on either side of the rank. `0H` is read as the
      ten of hearts. Only bridge needs a suit; the other games skip it.
    - Any list of cards may be one string, which must not be blank. With commas or semicolons
      (`,` `;` `，` `、`) it has one card between each two. Without them it is words parted by
      spaces, each a card or a run of cards in one notation: `SASKH2`, `AS10H`, `667788`. A run
      cannot contain 11 to 17, `BJ` or `RJ`. Enclosing square brackets and quotes are skipped.

    ## Bodies
    JSON is read whatever `Content-Type` says. The encoding is UTF-8, or UTF-16 with a byte order
    mark.

    `/bridge/sort` and `/doudizhu/hint` also have a text form, which they assume when a body is
    neither labelled as JSON nor starts with `{`. They answer in the form that they were asked in;
    to get the other, name it alone in `Accept`. Text may use any line ends, with blank lines and
    extra spaces. Send files with `curl --data-binary`, as `curl -d` removes line ends.

    Where an option is both in the query and in the body, the body's counts. Query parameters that
    are not listed have no effect.

    ## Errors
    An error is `application/problem+json` (RFC 9457), even for a text request. Branch on its
    `code`. A request with several faults gets a reply about one of them.

    Every GET route answers HEAD as well, and a CORS preflight gets 204.
servers:
  - url: .
    description: Where this file is served, under any prefix that a gateway adds.
security: []
tags:
  - name: bridge
    description: Contract bridge with duplicate scoring.
  - name: blackjack
    description: Casino blackjack for up to seven players, with table rules as options.
  - name: doudizhu
    description: Dou Dizhu (斗地主), the climbing game of one landlord against two peasants.
  - name: service
    description: Probes, metrics, this file and the playground.

paths:
  /bridge/sort:
    post:
      operationId: sortBridgeHands
      tags: [bridge]
      summary: Deal a deck and sort the hands
      description: |
        Deals clockwise, beginning on the dealer's left, and sorts each hand. Given `hands` or `pbn`
        of up to 13 cards a seat, it just sorts them.
      parameters:
        - $ref: "#/components/parameters/SuitOrder"
        - $ref: "#/components/parameters/RankOrder"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BridgeSortRequest" }
            examples:
              deck:
                summary: Deal one deck
                value:
                  dealer: "N"
                  deck:
                    [SJ, HK, DQ, D4, H9, D6, C4, SK, CT, SQ, HT, H3, S8, H4, D5, C8, DJ, CJ, S7,
                     S2, C7, S3, H2, D9, HJ, DT, CK, SA, D2, C2, S4, H7, ST, H8, D7, CA, H5, CQ, C3,
                     S5, C9, S9, H6, DK, HA, DA, D3, C6, D8, C5, S6, HQ]
              hands:
                summary: Sort a hand for display
                value:
                  hands: { S: [D6, SQ, HK, DA, S3] }
                  suit_order: SHDC
                  rank_order: descending
          text/plain:
            schema:
              type: string
              description: >-
                Any number of deals, each a line with the dealer followed by lines with the 52
                cards. An optional `#` ends the input.
            examples:
              diagram:
                summary: One deal as text
                value: |
                  N
                  SJHKDQD4H9D6C4SKCTSQHTH3S8H4D5C8DJCJS7S2C7S3H2D9HJDT
                  CKSAD2C2S4H7STH8D7CAH5CQC3S5C9S9H6DKHADAD3C6D8C5S6HQ
                  #
      responses:
        "200":
          description: The sorted hands.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BridgeSortReply" }
              examples:
                deck:
                  value:
                    dealer: "N"
                    hands:
                      S: [C2, C5, CJ, CQ, D6, DT, DA, S3, S9, SQ, H4, H8, HK]
                      W: [C3, C4, CK, D3, D5, D7, DQ, S4, S6, S7, H2, H6, HT]
                      "N": [C6, C8, CA, D4, D9, DK, S2, S5, SK, SA, H3, H7, HQ]
                      E: [C7, C9, CT, D2, D8, DJ, S8, ST, SJ, H5, H9, HJ, HA]
                hands:
                  value: { hands: { S: [SQ, S3, HK, DA, D6] } }
            text/plain:
              schema:
                type: string
                description: >-
                  For each deal, a picture of the South, West, North and East hands, then an empty
                  line.
              examples:
                diagram:
                  value: |+
                    South player:
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+
                    |2 2|5 5|J J|Q Q|6 6|T T|A A|3 3|9 9|Q Q|4 4|8 8|K K|
                    | C | C | C | C | D | D | D | S | S | S | H | H | H |
                    |2 2|5 5|J J|Q Q|6 6|T T|A A|3 3|9 9|Q Q|4 4|8 8|K K|
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+
                    West player:
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+
                    |3 3|4 4|K K|3 3|5 5|7 7|Q Q|4 4|6 6|7 7|2 2|6 6|T T|
                    | C | C | C | D | D | D | D | S | S | S | H | H | H |
                    |3 3|4 4|K K|3 3|5 5|7 7|Q Q|4 4|6 6|7 7|2 2|6 6|T T|
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+
                    North player:
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+
                    |6 6|8 8|A A|4 4|9 9|K K|2 2|5 5|K K|A A|3 3|7 7|Q Q|
                    | C | C | C | D | D | D | S | S | S | S | H | H | H |
                    |6 6|8 8|A A|4 4|9 9|K K|2 2|5 5|K K|A A|3 3|7 7|Q Q|
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+
                    East player:
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+
                    |7 7|9 9|T T|2 2|8 8|J J|8 8|T T|J J|5 5|9 9|J J|A A|
                    | C | C | C | D | D | D | S | S | S | H | H | H | H |
                    |7 7|9 9|T T|2 2|8 8|J J|8 8|T T|J J|5 5|9 9|J J|A A|
                    +---+---+---+---+---+---+---+---+---+---+---+---+---+

        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /bridge/round:
    post:
      operationId: refereeBridge
      tags: [bridge]
      summary: Referee a board
      description: |
        Replays the auction and the play, and returns the position.

        Hands may be unknown, as on a player's own device. Such a hand is allowed any card that is
        still unaccounted for, except in a suit where it has shown out.
      parameters:
        - $ref: "#/components/parameters/BridgeViewer"
        - $ref: "#/components/parameters/SuitOrder"
        - $ref: "#/components/parameters/RankOrder"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BridgeRoundRequest" }
            examples:
              lead:
                summary: After the opening lead, as declarer sees it
                value:
                  board: 1
                  pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
                  auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
                  play: [H5]
                  viewer: "N"
              claim:
                summary: Score a result without any cards
                value: { vulnerable: NS, contract: "4SX", declarer: S, claim: 11 }
      responses:
        "200":
          description: The position after the last move.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BridgeRoundReply" }
              examples:
                lead:
                  value:
                    phase: play
                    dealer: "N"
                    vulnerable: none
                    turn: S
                    actor: "N"
                    legal_calls: []
                    legal_cards: [H4, H8, HK]
                    auction: ["1NT", Pass, "3NT", Pass, Pass, Pass]
                    contract: "3NT"
                    declarer: "N"
                    dummy: S
                    tricks: [{ leader: E, cards: [H5], winner: null }]
                    won: { NS: 0, EW: 0 }
                    hands:
                      "N": [C6, C8, CA, D4, D9, DK, S2, S5, SK, SA, H3, H7, HQ]
                      S: [C2, C5, CJ, CQ, D6, DT, DA, S3, S9, SQ, H4, H8, HK]
                    hcp: { "N": 16, S: 12 }
                    result: null
                    score: null
                claim:
                  value:
                    phase: done
                    dealer: "N"
                    vulnerable: NS
                    turn: null
                    actor: null
                    legal_calls: []
                    legal_cards: []
                    auction: []
                    contract: "4SX"
                    declarer: S
                    dummy: "N"
                    tricks: []
                    won: { NS: 11, EW: 2 }
                    hands: {}
                    hcp: {}
                    result: 1
                    score: { NS: 990, EW: -990 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /bridge/import:
    post:
      operationId: importBridgeBoards
      tags: [bridge]
      summary: Read a PBN or LIN file
      description: |
        Turns each record into a request for `/bridge/round`, `/bridge/solve` or `/bridge/analyze`.
        The play is read as far as its cards are known, and a result reached early becomes a `claim`.

        A record with an unsound deal is dropped. An auction or play that is illegal, or at odds with
        the record's tags, is dropped from its board. Both are listed in `problems`. A file that
        yields no board gets `invalid_value`.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              description: The file's content, not a multipart upload. The format is detected.
            examples:
              pbn:
                summary: A sound record and a faulty one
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
          description: The boards, and what could not be used.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BridgeImportReply" }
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
                    problems: []
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /bridge/solve:
    post:
      operationId: solveBridge
      tags: [bridge]
      summary: Find the best card, double dummy
      description: |
        Values each legal card under perfect play with all hands in view. The round must be in play
        (or `invalid_value`), and every hand known (or `missing_field`). `viewer` hides nothing here,
        so do not show the reply to a player.
      parameters:
        - $ref: "#/components/parameters/BridgeViewer"
        - $ref: "#/components/parameters/SuitOrder"
        - $ref: "#/components/parameters/RankOrder"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BridgeRoundRequest" }
            examples:
              dummy:
                summary: Dummy's card to the first trick
                value:
                  pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
                  contract: "3NT"
                  declarer: "N"
                  play: [H5]
      responses:
        "200":
          description: The value of each legal card.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BridgeSolveReply" }
              examples:
                dummy:
                  value:
                    turn: S
                    best: H4
                    cards:
                      - { card: H4, tricks: 11 }
                      - { card: H8, tricks: 11 }
                      - { card: HK, tricks: 11 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "501": { $ref: "#/components/responses/NotImplemented" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /bridge/analyze:
    post:
      operationId: analyzeBridge
      tags: [bridge]
      summary: Find the makeable contracts and par, double dummy
      description: |
        Analyses the 52 cards as dealt; moves are checked, but do not change the answer. Every hand
        must be known (or `missing_field`). `viewer` hides nothing here.
      parameters:
        - $ref: "#/components/parameters/BridgeViewer"
        - $ref: "#/components/parameters/SuitOrder"
        - $ref: "#/components/parameters/RankOrder"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BridgeRoundRequest" }
            examples:
              board:
                summary: A whole deal
                value:
                  board: 1
                  pbn: "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
      responses:
        "200":
          description: The table of tricks, and par.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BridgeAnalyzeReply" }
              examples:
                board:
                  value:
                    makeable:
                      "N": { C: 11, D: 10, H: 9, S: 11, NT: 11 }
                      E: { C: 2, D: 3, H: 4, S: 2, NT: 2 }
                      S: { C: 11, D: 9, H: 9, S: 11, NT: 11 }
                      W: { C: 2, D: 3, H: 4, S: 2, NT: 2 }
                    par_score: { NS: 460, EW: -460 }
                    par_contracts: [{ contract: "3NT", declarers: ["N", S] }]
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "501": { $ref: "#/components/responses/NotImplemented" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /blackjack/winners:
    post:
      operationId: findBlackjackWinners
      tags: [blackjack]
      summary: Play the croupier's hand and name the winners
      description: |
        The croupier draws from `deck` until reaching 17, whatever the players hold. A player who is
        bust always loses. Otherwise the higher total wins, a blackjack outranks a 21 of more cards,
        and a tie is a push. No limit applies to how often a card occurs.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BlackjackWinnersRequest" }
            examples:
              named:
                summary: Three named players
                value:
                  player1: [A, K]
                  player2: ["9", "9"]
                  player3: [Q, "4", "8"]
                  croupier: ["6", "8"]
                  deck: ["4", J]
              list:
                summary: A list of players, and a table rule
                value:
                  players: [{ cards: ["10H", "9S"] }]
                  croupier: [AS, "6D"]
                  deck: ["3C"]
                  rules: { hit_soft_17: true }
      responses:
        "200":
          description: Each hand's value and outcome.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BlackjackWinnersReply" }
              examples:
                named:
                  value:
                    winners: ["Player 1"]
                    players:
                      - { total: 21, soft: true, blackjack: true, bust: false, outcome: win }
                      - { total: 18, soft: false, blackjack: false, bust: false, outcome: push }
                      - { total: 22, soft: false, blackjack: false, bust: true, outcome: lose }
                    croupier:
                      cards: ["6", "8", "4"]
                      total: 18
                      soft: false
                      blackjack: false
                      bust: false
                    cards_used: 1
                list:
                  value:
                    winners: []
                    players:
                      - { total: 19, soft: false, blackjack: false, bust: false, outcome: lose }
                    croupier:
                      cards: [AS, "6D", "3C"]
                      total: 20
                      soft: true
                      blackjack: false
                      bust: false
                    cards_used: 1
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /blackjack/round:
    post:
      operationId: refereeBlackjack
      tags: [blackjack]
      summary: Referee a round
      description: |
        Deals from `deck`, replays `actions`, and returns the table. The hole card stays out of the
        reply until the round is done.

        1. The deal goes twice round the table, with the croupier last.
        2. If an ace shows and the table offers insurance, everyone who bet at least 2 must `insure`
           (half the bet, paying 2:1) or `decline`. A blackjack made by the hole card then ends the
           round, as it does under a ten.
        3. Hands act in order. A hand stops unasked at 21 or more, and after doubling. Only an unsplit
           hand's first action can be `surrender`, which gives back half the bet.
        4. A pair of equal values may `split`; the second hand follows the first, and is dealt to on
           its turn. Split aces take one card each, and are asked only if they can split again.
        5. The croupier completes two cards, and draws further only if a hand is left to beat. With no
           hole card, a croupier's blackjack takes every stake in full, but pushes with a blackjack.

        Fractions of a unit are dropped from payouts, refunds and insurance stakes.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BlackjackRoundRequest" }
            examples:
              split:
                summary: After a split
                value:
                  players: [{ bet: 500 }]
                  deck: ["9", "5", "9", K, "2", Q, J, "8"]
                  actions: [split]
              settled:
                summary: The same round, finished
                value:
                  players: [{ bet: 500 }]
                  deck: ["9", "5", "9", K, "2", Q, J, "8"]
                  actions: [split, double, stand]
      responses:
        "200":
          description: The table after the last action.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BlackjackRoundReply" }
              examples:
                split:
                  value:
                    phase: play
                    turn: { player: 0, hand: 0 }
                    legal_actions: [hit, stand, double]
                    players:
                      - hands:
                          - cards: ["9", "2"]
                            total: 11
                            soft: false
                            blackjack: false
                            bust: false
                            surrendered: false
                            bet: 500
                            outcome: null
                            net: null
                          - cards: ["9"]
                            total: 9
                            soft: false
                            blackjack: false
                            bust: false
                            surrendered: false
                            bet: 500
                            outcome: null
                            net: null
                        insurance: 0
                        net: null
                    croupier: { cards: ["5"], total: 5, soft: false, blackjack: false, bust: false }
                    cards_used: 5
                settled:
                  value:
                    phase: done
                    turn: null
                    legal_actions: []
                    players:
                      - hands:
                          - cards: ["9", "2", Q]
                            total: 21
                            soft: false
                            blackjack: false
                            bust: false
                            surrendered: false
                            bet: 1000
                            outcome: win
                            net: 1000
                          - cards: ["9", J]
                            total: 19
                            soft: false
                            blackjack: false
                            bust: false
                            surrendered: false
                            bet: 500
                            outcome: win
                            net: 500
                        insurance: 0
                        net: 1500
                    croupier:
                      cards: ["5", K, "8"]
                      total: 23
                      soft: false
                      blackjack: false
                      bust: true
                    cards_used: 8
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /blackjack/advice:
    post:
      operationId: adviseBlackjack
      tags: [blackjack]
      summary: Value each action
      description: |
        Computes expected gains from the cards left in the shoe, without simulation. With a hole card,
        they assume that the croupier has no blackjack. A split is valued as two independent hands
        that do not split again. For a round, only the face-up cards are used.

        Too many cards of one value for the shoe is `duplicate_card`. It is `deck_exhausted` if the
        unseen cards total under 40, or if each of them would give the croupier a blackjack.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BlackjackAdviceRequest" }
            examples:
              hand:
                summary: A soft 18 against a nine
                value: { hand: [A, "7"], upcard: "9" }
              round:
                summary: The hand on turn in a round
                value: { players: [{ bet: 500 }], deck: ["9", "5", "9", K, "2", Q, J, "8"] }
      responses:
        "200":
          description: The best action, and what each is worth.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BlackjackAdviceReply" }
              examples:
                hand:
                  value:
                    best: hit
                    ev: { hit: -0.0984690215931, stand: -0.182639937156, double: -0.284824929501 }
                    insurance_ev: null
                round:
                  value:
                    best: split
                    ev:
                      hit: -0.611358760235
                      stand: 0.200046832655
                      double: -1.22271752047
                      split: 0.367530874478
                    insurance_ev: null
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /doudizhu/hint:
    post:
      operationId: hintDoudizhu
      tags: [doudizhu]
      summary: Suggest a play
      description: |
        Lists the plays in `hand` that beat `last_play`, orders them by `strategy`, and returns the
        first. The default variant is `classic`; ask for `standard` to get the full game.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/Strategy"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DoudizhuHintRequest" }
            examples:
              straight:
                summary: Beat a straight
                value:
                  hand: [12, 5, 9, 8, 15, 10, 7, 11, 6, 9]
                  last_play: { cards: [5, 6, 7, 8, 9] }
              all:
                summary: Every answer to a pair, best first
                value:
                  hand: [5, 6, 7, 8, 9, 9, 13, 13]
                  last_play: { cards: [4, 4] }
                  variant: standard
                  strategy: smart
                  all: true
          text/plain:
            schema:
              type: string
              description: >-
                The hand on one line, and the play to beat on a second, which is `[]` on lead.
            examples:
              lines:
                summary: Beat a straight, as text
                value: |
                  [12, 5, 9, 8, 2, 10, 7, 11, 6, 9]
                  [5, 6, 7, 8, 9]
      responses:
        "200":
          description: The suggested play.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DoudizhuHintReply" }
              examples:
                straight:
                  value:
                    hint: [6, 7, 8, 9, 10]
                    pattern: straight
                    indices: [8, 6, 3, 2, 5]
                    variant: classic
                all:
                  value:
                    hint: [13, 13]
                    pattern: pair
                    indices: [6, 7]
                    variant: standard
                    plays_left: 2
                    legal_plays:
                      - cards: [13, 13]
                        pattern: pair
                        rank: 13
                        length: 1
                        indices: [6, 7]
                        plays_left: 2
                      - cards: [9, 9]
                        pattern: pair
                        rank: 9
                        length: 1
                        indices: [4, 5]
                        plays_left: 5
            text/plain:
              schema:
                type: string
                description: One line with the cards to play, or `[]`.
              examples:
                lines:
                  value: |
                    [6, 7, 8, 9, 10]
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /doudizhu/check:
    post:
      operationId: checkDoudizhu
      tags: [doudizhu]
      summary: Check a selection of cards
      description: |
        Tells a front end whether to enable its Play button. A selection that cannot be played still
        gets 200, with the reason.
      parameters:
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DoudizhuCheckRequest" }
            examples:
              allowed:
                summary: A trio with a pair
                value: { cards: [10, 10, 10, 4, 4], last_play: { cards: [8, 8, 8, 14, 14] } }
              refused:
                summary: Cards that form nothing
                value: { cards: [3, 4, 5] }
      responses:
        "200":
          description: The verdict.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DoudizhuCheckReply" }
              examples:
                allowed:
                  value:
                    allowed: true
                    reason: null
                    play: { cards: [4, 4, 10, 10, 10], pattern: trio_pair, rank: 10, length: 1 }
                    variant: standard
                refused:
                  value: { allowed: false, reason: no_pattern, play: null, variant: standard }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /doudizhu/round:
    post:
      operationId: refereeDoudizhu
      tags: [doudizhu]
      summary: Referee a round
      description: |
        Replays the bids and plays, and returns the position.

        From seat 0 on, each seat has one chance to pass or to raise the bid, and a bid of 3 wins at
        once. The winner becomes landlord, adds the kitty to the hand, and leads; the bid is the
        stake. Three passes end the round with no score.

        In play, two passes in a row give the lead back to whoever played last, who must play. The
        round ends when a hand is empty, and that player's side wins.
      parameters:
        - $ref: "#/components/parameters/DoudizhuViewer"
        - $ref: "#/components/parameters/StandardVariant"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DoudizhuRoundRequest" }
            examples:
              reply:
                summary: Seat 1 must answer a straight
                value:
                  players:
                    - { cards: [3, 3, 4, 5, 6, 7, 8, 9, 9, 10, 11, 12, 13, 13, 14, 15, 17] }
                    - { cards: [3, 4, 4, 5, 6, 6, 7, 8, 8, 10, 10, 11, 12, 12, 14, 14, 15] }
                    - { cards: [3, 4, 5, 5, 6, 7, 7, 8, 9, 10, 11, 11, 12, 13, 14, 15, 15] }
                  kitty: [9, 13, 16]
                  bids: [3]
                  plays: [{ cards: [3, 4, 5, 6, 7] }]
                  viewer: 1
      responses:
        "200":
          description: The position after the last move.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DoudizhuRoundReply" }
              examples:
                reply:
                  value:
                    phase: play
                    turn: 1
                    legal_bids: []
                    legal_plays:
                      - { cards: [4, 5, 6, 7, 8], pattern: straight, rank: 4, length: 5 }
                      - { cards: [], pattern: pass, rank: null, length: null }
                    landlord: 0
                    stake: 3
                    kitty: [9, 13, 16]
                    players:
                      - { cards: null, count: 15, score: null }
                      - cards: [3, 4, 4, 5, 6, 6, 7, 8, 8, 10, 10, 11, 12, 12, 14, 14, 15]
                        count: 17
                        score: null
                      - { cards: null, count: 17, score: null }
                    bids: [3]
                    plays: [{ cards: [3, 4, 5, 6, 7], pattern: straight, rank: 3, length: 5 }]
                    last_play: { cards: [3, 4, 5, 6, 7], pattern: straight, rank: 3, length: 5 }
                    last_player: 0
                    multiplier: 1
                    spring: false
                    winner: null
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /doudizhu/solve:
    post:
      operationId: solveDoudizhu
      tags: [doudizhu]
      summary: Solve an endgame for two
      description: |
        Searches an endgame (残局) with both hands face up and `hand` to move. After a pass, the other
        player leads.
      parameters:
        - $ref: "#/components/parameters/StandardVariant"
        - $ref: "#/components/parameters/RequestId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DoudizhuSolveRequest" }
            examples:
              endgame:
                summary: Every winning lead
                value: { hand: [4, 6, 6, 9, 15], opponent: [5, 5, 13], all: true }
      responses:
        "200":
          description: Whether the hand wins, and how.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DoudizhuSolveReply" }
              examples:
                endgame:
                  value:
                    wins: true
                    best: { cards: [4], pattern: single, rank: 4, length: 1 }
                    winning_plays:
                      - { cards: [4], pattern: single, rank: 4, length: 1 }
                      - { cards: [6], pattern: single, rank: 6, length: 1 }
                      - { cards: [6, 6], pattern: pair, rank: 6, length: 1 }
                      - { cards: [9], pattern: single, rank: 9, length: 1 }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "413": { $ref: "#/components/responses/ContentTooLarge" }
        "415": { $ref: "#/components/responses/UnsupportedMediaType" }
        "422": { $ref: "#/components/responses/UnprocessableContent" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: Open the playground
      description: A page where the three games can be played against this server.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      responses:
        "200":
          description: The page.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            text/html:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Check that the process is alive
      description: For a liveness probe. It stays 200 while the server drains.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      responses:
        "200":
          description: The process is alive.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              examples:
                alive:
                  value: { status: ok, version: "1.0.0" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      summary: Check that the server wants requests
      description: For a readiness probe. It turns to 503 when the server begins to stop.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      responses:
        "200":
          description: The server is ready.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Readiness" }
              examples:
                ready:
                  value: { status: ok }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Read the metrics
      description: |
        Requests by route and status, their durations, open connections, solver queues and the
        version. Every name starts with `cardrules_`.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      responses:
        "200":
          description: The metrics, in the Prometheus text format.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            text/plain:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /openapi.yaml:
    get:
      operationId: getOpenApi
      tags: [service]
      summary: Read this file
      description: The description that the running server was built with.
      parameters:
        - $ref: "#/components/parameters/RequestId"
      responses:
        "200":
          description: An OpenAPI 3.1 document.
          headers:
            X-Request-Id: { $ref: "#/components/headers/RequestId" }
          content:
            application/yaml:
              schema: { type: string }
        "400": { $ref: "#/components/responses/BadRequest" }
        "405": { $ref: "#/components/responses/MethodNotAllowed" }
        "503": { $ref: "#/components/responses/ServiceUnavailable" }
        default: { $ref: "#/components/responses/OtherProblem" }

components:
  parameters:
    RequestId:
      name: X-Request-Id
      in: header
      description: Returned in the reply and logged, if it is 1 to 128 visible ASCII characters.
      schema: { type: string }
    SuitOrder:
      name: suit_order
      in: query
      schema: { $ref: "#/components/schemas/SuitOrder" }
    RankOrder:
      name: rank_order
      in: query
      schema: { $ref: "#/components/schemas/RankOrder" }
    BridgeViewer:
      name: viewer
      in: query
      description: Used where the body has no `viewer`.
      schema: { $ref: "#/components/schemas/BridgeSeat" }
    DoudizhuViewer:
      name: viewer
      in: query
      description: Used where the body has no `viewer`.
      schema: { $ref: "#/components/schemas/DoudizhuSeat" }
    Variant:
      name: variant
      in: query
      schema: { $ref: "#/components/schemas/Variant" }
    StandardVariant:
      name: variant
      in: query
      schema: { $ref: "#/components/schemas/StandardVariant" }
    Strategy:
      name: strategy
      in: query
      schema: { $ref: "#/components/schemas/Strategy" }

  headers:
    RequestId:
      description: The request's own id where that is usable, and otherwise a new one.
      required: true
      schema: { type: string, pattern: "^[!-~]{1,128}$" }
    Allow:
      description: The methods that the route takes.
      required: true
      schema: { type: string, enum: [POST, "GET, HEAD"] }
    RetryAfter:
      description: Seconds to wait before trying again.
      required: true
      schema: { type: integer, minimum: 1 }

  responses:
    BadRequest:
      description: The body is empty or not JSON, or its framing is ambiguous.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            empty_body:
              value:
                title: "Bad Request"
                status: 400
                code: empty_body
                detail: "the body is empty; send a JSON object"
    MethodNotAllowed:
      description: The path was called with another method.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Allow: { $ref: "#/components/headers/Allow" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            method_not_allowed:
              value:
                title: "Method Not Allowed"
                status: 405
                code: method_not_allowed
                detail: "this route takes POST, with a body"
    ContentTooLarge:
      description: The body exceeds `--max-body`, by default 1 MiB.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            body_too_large:
              value:
                title: "Content Too Large"
                status: 413
                code: body_too_large
                detail: >-
                  the body is over the limit of 1048576 bytes; send less at a time, or raise
                  --max-body
    UnsupportedMediaType:
      description: The body is multipart or compressed.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            unsupported_media_type:
              value:
                title: "Unsupported Media Type"
                status: 415
                code: unsupported_media_type
                detail: "a compressed body is not read; send it without Content-Encoding"
    UnprocessableContent:
      description: The body was read, but a value is wrong or a solver ran out of time.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            illegal_move:
              value:
                title: "Unprocessable Content"
                status: 422
                code: illegal_move
                detail: "call 2, 1H, is not legal; East may call Pass, X, 1NT or any higher bid"
                pointer: "/auction/1"
            invalid_card:
              value:
                title: "Unprocessable Content"
                status: 422
                code: invalid_card
                detail: >-
                  "Z" in "last_play" is not a card; write 3-17, or 3-10, J, Q, K, A, 2, and B and R
                  for the jokers; put spaces or commas round 11-17, BJ and RJ
                line: 2
            invalid_value:
              value:
                title: "Unprocessable Content"
                status: 422
                code: invalid_value
                detail: "\"strategy\" must be one of smallest, smart, not \"bold\""
                parameter: strategy
    NotImplemented:
      description: The server was built without the bridge solver, libdds.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            solver_unavailable:
              value:
                title: "Not Implemented"
                status: 501
                code: solver_unavailable
                detail: >-
                  this server has no bridge solver; build it with libdds-dev installed, or use the
                  default image
    ServiceUnavailable:
      description: The server is overloaded or stopping. The same request may succeed later.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            busy:
              value:
                title: "Service Unavailable"
                status: 503
                code: busy
                detail: "the server is stopping; use another"
    OtherProblem:
      description: Any other error, such as 404 for a wrong path or 500 for a fault in the server.
      headers:
        X-Request-Id: { $ref: "#/components/headers/RequestId" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            not_found:
              value:
                title: "Not Found"
                status: 404
                code: not_found
                detail: "there is no such route; /openapi.yaml lists them"

  schemas:
    Problem:
      type: object
      description: What was wrong with a request, and where.
      required: [title, status, code, detail]
      properties:
        title: { type: string, description: The name of the HTTP status. }
        status: { type: integer, minimum: 400, maximum: 599 }
        code: { $ref: "#/components/schemas/ProblemCode" }
        detail:
          type: string
          description: The cause and any fix, for a person to read. The wording may change.
        pointer:
          type: string
          description: A JSON Pointer to the faulty item or field of the body, even a missing one.
          pattern: "^/"
        parameter: { type: string, description: The faulty query parameter. }
        line: { type: integer, minimum: 1, description: The faulty line of the body. }
    ProblemCode:
      type: string
      description: |
        May gain values.

        | Status | Code | Cause |
        |---|---|---|
        | 400 | `empty_body` | The body is empty or blank. |
        | 400 | `malformed_json` | It is not a single JSON object, nests over 32 deep, or has a NUL or invalid UTF-8. |
        | 400 | `malformed_request` | The headers leave the body's length in doubt. The server closes the connection. |
        | 404 | `not_found` | No route has this path. |
        | 405 | `method_not_allowed` | The route takes another method. |
        | 413 | `body_too_large` | The body exceeds `--max-body`. |
        | 415 | `unsupported_media_type` | The body is multipart or compressed. |
        | 422 | `missing_field` | A needed field or line is absent. |
        | 422 | `unknown_field` | The route has no such field; `detail` names those it has. |
        | 422 | `invalid_value` | A value has the wrong type or range, is repeated, or conflicts with another. |
        | 422 | `invalid_card` | This game has no such card. |
        | 422 | `duplicate_card` | A card occurs more often than in the deck. |
        | 422 | `wrong_card_count` | A list of cards is too short or too long. |
        | 422 | `invalid_play` | `last_play` forms no pattern in the variant. |
        | 422 | `illegal_move` | The rules forbid a move or claim, or the round was already over. |
        | 422 | `deck_exhausted` | The deck ran out. |
        | 422 | `too_hard` | The solver did not finish within `--solve-timeout`. |
        | 500 | `internal_error` | A fault in the server, which logs it. |
        | 501 | `solver_unavailable` | This build has no bridge solver. |
        | 503 | `busy` | The server is short of workers, memory or connections, or is stopping. |
      enum:
        - empty_body
        - malformed_json
        - malformed_request
        - not_found
        - method_not_allowed
        - body_too_large
        - unsupported_media_type
        - missing_field
        - unknown_field
        - invalid_value
        - invalid_card
        - duplicate_card
        - wrong_card_count
        - invalid_play
        - illegal_move
        - deck_exhausted
        - too_hard
        - internal_error
        - solver_unavailable
        - busy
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

    # Bridge. "N" is quoted throughout, since YAML 1.1 reads a bare N as false.
    BridgeSeat:
      type: string
      description: Requests may also write the name in full, as `north`.
      enum: ["N", E, S, W]
    BridgeSeatOrNull:
      type: [string, "null"]
      enum: ["N", E, S, W, null]
    BridgeCard:
      type: string
      description: Suit, then rank. Requests may use any spelling that has both, as `10♣`.
      pattern: "^[CDHS][2-9TJQKA]$"
    BridgeCall:
      type: string
      description: "`X` doubles and `XX` redoubles. Requests may shorten `Pass` to `P`, and `NT` to `N`."
      pattern: "^(Pass|X|XX|[1-7](C|D|H|S|NT))$"
    BridgeContract:
      type: string
      description: A bid, with `X` or `XX` if doubled or redoubled; or `Pass` where nobody bid.
      pattern: "^(Pass|[1-7](C|D|H|S|NT)X{0,2})$"
    Vulnerability:
      type: string
      description: Requests may also write `Love` for `none`, and `All` for `both`.
      enum: [none, NS, EW, both]
    SuitOrder:
      type: string
      description: The suits from left to right, each once. Default `CDSH`; most tables show `SHDC`.
      pattern: "^[CDHS]{4}$"
      examples: [CDSH, SHDC]
    RankOrder:
      type: string
      description: The order of cards within a suit. Default `ascending`.
      enum: [ascending, descending]
    PbnDeal:
      type: string
      description: >-
        A deal in Portable Bridge Notation: a seat and a colon, then four hands clockwise from that
        seat. A hand is `spades.hearts.diamonds.clubs`, or `-` if unknown.
      examples:
        - "N:AK52.Q73.K94.A86 JT8.AJ95.J82.T97 Q93.K84.AT6.QJ52 764.T62.Q753.K43"
        - "S:Q93.K84.AT6.QJ52 - - -"
    TrickCount: { type: integer, minimum: 0, maximum: 13 }
    HighCardPoints: { type: integer, minimum: 0, maximum: 37 }
    BridgeHand:
      type: array
      maxItems: 13
      items: { $ref: "#/components/schemas/BridgeCard" }
    BridgeHands:
      type: object
      description: Cards by seat. A seat that is unknown or hidden is left out.
      properties:
        "N": { $ref: "#/components/schemas/BridgeHand" }
        E: { $ref: "#/components/schemas/BridgeHand" }
        S: { $ref: "#/components/schemas/BridgeHand" }
        W: { $ref: "#/components/schemas/BridgeHand" }
    BridgeDeck:
      type: array
      description: All 52 cards in dealing order.
      minItems: 52
      maxItems: 52
      uniqueItems: true
      items: { $ref: "#/components/schemas/BridgeCard" }
    BridgeSortRequest:
      type: object
      description: Give `dealer` with `deck`, or `hands`, or `pbn`, or `deals`.
      additionalProperties: false
      properties:
        dealer:
          $ref: "#/components/schemas/BridgeSeat"
          description: Needed with `deck`. With `hands` or `pbn` it is only returned.
        deck: { $ref: "#/components/schemas/BridgeDeck" }
        hands: { $ref: "#/components/schemas/BridgeHands" }
        pbn: { $ref: "#/components/schemas/PbnDeal" }
        deals:
          type: array
          items: { $ref: "#/components/schemas/BridgeDeckToDeal" }
        suit_order: { $ref: "#/components/schemas/SuitOrder" }
        rank_order: { $ref: "#/components/schemas/RankOrder" }
    BridgeDeckToDeal:
      type: object
      additionalProperties: false
      required: [dealer, deck]
      properties:
        dealer: { $ref: "#/components/schemas/BridgeSeat" }
        deck: { $ref: "#/components/schemas/BridgeDeck" }
    BridgeSortReply:
      type: object
      description: >-
        `deals` answers `deals` and the text form. Any other request gets `hands`, and `dealer` if
        it gave one.
      properties:
        dealer: { $ref: "#/components/schemas/BridgeSeat" }
        hands: { $ref: "#/components/schemas/BridgeHands" }
        deals:
          type: array
          items: { $ref: "#/components/schemas/BridgeSortedDeal" }
    BridgeSortedDeal:
      type: object
      required: [dealer, hands]
      properties:
        dealer: { $ref: "#/components/schemas/BridgeSeat" }
        hands: { $ref: "#/components/schemas/BridgeHands" }
    BridgeRoundRequest:
      type: object
      description: A board and the moves made on it. `/bridge/import` returns these.
      additionalProperties: false
      properties:
        board:
          type: integer
          format: int32
          minimum: 1
          description: Gives `dealer` and `vulnerable` their defaults, in the usual cycle of 16.
        dealer:
          $ref: "#/components/schemas/BridgeSeat"
          description: By default the board's, or `N`.
        vulnerable:
          $ref: "#/components/schemas/Vulnerability"
          description: By default the board's, or `none`.
        hands:
          $ref: "#/components/schemas/BridgeHands"
          description: Each known hand as dealt, with 13 cards. The last of four is inferred.
        pbn:
          $ref: "#/components/schemas/PbnDeal"
          description: The deal, instead of `hands`.
        auction:
          type: array
          description: The calls, the dealer's first. One string with spaces is read too.
          items: { $ref: "#/components/schemas/BridgeCall" }
        contract:
          $ref: "#/components/schemas/BridgeContract"
          description: Skips the auction, so it cannot go with `auction`.
        declarer:
          $ref: "#/components/schemas/BridgeSeat"
          description: Goes with every `contract` but `Pass`.
        play:
          type: array
          description: The cards played, from the opening lead on.
          maxItems: 52
          items: { $ref: "#/components/schemas/BridgeCard" }
        claim:
          $ref: "#/components/schemas/TrickCount"
          description: Ends the play with this total for declarer, which must be within reach.
        viewer:
          $ref: "#/components/schemas/BridgeSeat"
          description: >-
            Limits the referee's reply to this seat's hand, plus dummy's once a card is led, until
            the round is done.
        suit_order: { $ref: "#/components/schemas/SuitOrder" }
        rank_order: { $ref: "#/components/schemas/RankOrder" }
    BridgeRoundReply:
      type: object
      required:
        [phase, dealer, vulnerable, turn, actor, legal_calls, legal_cards, auction, contract,
         declarer, dummy, tricks, won, hands, hcp, result, score]
      properties:
        phase: { type: string, enum: [auction, play, done], description: May gain values. }
        dealer: { $ref: "#/components/schemas/BridgeSeat" }
        vulnerable: { $ref: "#/components/schemas/Vulnerability" }
        turn:
          $ref: "#/components/schemas/BridgeSeatOrNull"
          description: The seat to call or play. Null when done.
        actor:
          $ref: "#/components/schemas/BridgeSeatOrNull"
          description: Who decides. The same as `turn`, except that declarer plays for dummy.
        legal_calls:
          type: array
          description: "`Pass`, any double or redouble, then rising bids. Empty after the auction."
          items: { $ref: "#/components/schemas/BridgeCall" }
        legal_cards:
          type: [array, "null"]
          description: Empty outside the play. Null if the hand on turn is unknown or hidden.
          items: { $ref: "#/components/schemas/BridgeCard" }
        auction:
          type: array
          items: { $ref: "#/components/schemas/BridgeCall" }
        contract:
          type: [string, "null"]
          description: Null during the auction, and `Pass` if nobody bid.
          pattern: "^(Pass|[1-7](C|D|H|S|NT)X{0,2})$"
        declarer:
          $ref: "#/components/schemas/BridgeSeatOrNull"
          description: Null during the auction, or if nobody bid.
        dummy:
          $ref: "#/components/schemas/BridgeSeatOrNull"
          description: Declarer's partner.
        tricks:
          type: array
          description: The finished tricks, and the one in progress.
          maxItems: 13
          items: { $ref: "#/components/schemas/BridgeTrick" }
        won:
          type: object
          description: Tricks by side, counting those claimed.
          required: [NS, EW]
          properties:
            NS: { $ref: "#/components/schemas/TrickCount" }
            EW: { $ref: "#/components/schemas/TrickCount" }
        hands:
          $ref: "#/components/schemas/BridgeHands"
          description: The unplayed cards of each visible seat.
        hcp:
          type: object
          description: The high-card points that each visible seat was dealt.
          properties:
            "N": { $ref: "#/components/schemas/HighCardPoints" }
            E: { $ref: "#/components/schemas/HighCardPoints" }
            S: { $ref: "#/components/schemas/HighCardPoints" }
            W: { $ref: "#/components/schemas/HighCardPoints" }
        result:
          type: [integer, "null"]
          description: Overtricks, or undertricks as a negative. Null until done, or if nobody bid.
          minimum: -13
          maximum: 6
        score:
          type: [object, "null"]
          description: The duplicate score, which adds up to 0. Null until done.
          required: [NS, EW]
          properties:
            NS: { type: integer, format: int64 }
            EW: { type: integer, format: int64 }
    BridgeTrick:
      type: object
      required: [leader, cards, winner]
      properties:
        leader: { $ref: "#/components/schemas/BridgeSeat" }
        cards:
          type: array
          description: Clockwise from the leader.
          minItems: 1
          maxItems: 4
          items: { $ref: "#/components/schemas/BridgeCard" }
        winner:
          $ref: "#/components/schemas/BridgeSeatOrNull"
          description: Null until the fourth card.
    BridgeImportReply:
      type: object
      required: [boards, problems]
      properties:
        boards:
          type: array
          description: >-
            One for each record whose deal is sound. Each has `pbn`, and whichever of `board`,
            `dealer`, `vulnerable`, `auction` (or `contract` and `declarer`), `play` and `claim` the
            file supports.
          minItems: 1
          items: { $ref: "#/components/schemas/BridgeRoundRequest" }
        problems:
          type: array
          description: What was left out, and why.
          items: { $ref: "#/components/schemas/BridgeImportProblem" }
    BridgeImportProblem:
      type: object
      required: [line, detail]
      properties:
        line: { type: integer, minimum: 1 }
        detail: { type: string }
    BridgeSolveReply:
      type: object
      required: [turn, best, cards]
      properties:
        turn: { $ref: "#/components/schemas/BridgeSeat" }
        best:
          $ref: "#/components/schemas/BridgeCard"
          description: The earliest of `cards` with the most tricks.
        cards:
          type: array
          description: Every legal card, in the referee's order.
          minItems: 1
          items: { $ref: "#/components/schemas/BridgeCardValue" }
    BridgeCardValue:
      type: object
      required: [card, tricks]
      properties:
        card: { $ref: "#/components/schemas/BridgeCard" }
        tricks:
          $ref: "#/components/schemas/TrickCount"
          description: What the side on turn ends with after this card, past tricks included.
    BridgeAnalyzeReply:
      type: object
      required: [makeable, par_score, par_contracts]
      properties:
        makeable:
          type: object
          description: The tricks that each seat takes as declarer.
          required: ["N", E, S, W]
          properties:
            "N": { $ref: "#/components/schemas/TricksByStrain" }
            E: { $ref: "#/components/schemas/TricksByStrain" }
            S: { $ref: "#/components/schemas/TricksByStrain" }
            W: { $ref: "#/components/schemas/TricksByStrain" }
        par_score:
          type: object
          description: The score after perfect bidding by both sides, starting with the dealer.
          required: [NS, EW]
          properties:
            NS: { type: integer, format: int64 }
            EW: { type: integer, format: int64 }
        par_contracts:
          type: array
          description: Lowest first, with sacrifices doubled. Empty if par is to pass the board out.
          items: { $ref: "#/components/schemas/ParContract" }
    TricksByStrain:
      type: object
      required: [C, D, H, S, NT]
      properties:
        C: { $ref: "#/components/schemas/TrickCount" }
        D: { $ref: "#/components/schemas/TrickCount" }
        H: { $ref: "#/components/schemas/TrickCount" }
        S: { $ref: "#/components/schemas/TrickCount" }
        NT: { $ref: "#/components/schemas/TrickCount" }
    ParContract:
      type: object
      required: [contract, declarers]
      properties:
        contract: { $ref: "#/components/schemas/BridgeContract" }
        declarers:
          type: array
          minItems: 1
          items: { $ref: "#/components/schemas/BridgeSeat" }

    # Blackjack
    BlackjackCard:
      type: string
      description: >-
        A rank, with a suit if you wish. Requests may also use the numbers 2 to 10. A reply repeats
        the request's spelling, always as a string.
      examples: [A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K, 10H, ♠A]
    BlackjackCards:
      type: array
      description: A player's hand.
      minItems: 2
      maxItems: 22
      items: { $ref: "#/components/schemas/BlackjackCard" }
    BlackjackDeck:
      type: array
      description: Cards in the order that they are drawn.
      maxItems: 520
      items: { $ref: "#/components/schemas/BlackjackCard" }
    BlackjackAction:
      type: string
      enum: [insure, decline, hit, stand, double, split, surrender]
    BlackjackActions:
      type: array
      description: Every decision made, in order. One string with spaces is read too.
      items: { $ref: "#/components/schemas/BlackjackAction" }
    BlackjackTotal:
      type: integer
      description: The hand's points. An ace is 11 if that does not bust the hand, and otherwise 1.
      minimum: 2
    BlackjackSoft: { type: boolean, description: An ace is being counted as 11. }
    BlackjackNatural: { type: boolean, description: "Two cards make 21, in a hand never split." }
    BlackjackBust: { type: boolean, description: The total is over 21. }
    BlackjackRules:
      type: object
      description: The table's rules. Each blackjack route takes all, and applies those it needs.
      additionalProperties: false
      properties:
        hit_soft_17: { type: boolean, description: The croupier hits a soft 17. Default false. }
        blackjack_pays: { type: string, enum: ["3:2", "6:5", "1:1"], description: "Default `3:2`." }
        double_on:
          type: string
          description: The totals on which a hand of two cards may double. Default `any`.
          enum: [any, "9-11", "10-11", none]
        double_after_split: { type: boolean, description: Default true. }
        max_hands:
          type: integer
          description: How many hands a player may split to. Default 4.
          minimum: 1
          maximum: 4
        resplit_aces: { type: boolean, description: Default false. }
        surrender: { type: string, enum: [none, late], description: Default `none`. }
        insurance: { type: boolean, description: Insurance is offered under an ace. Default true. }
        hole_card:
          type: boolean
          description: >-
            Default true. If false, as in Europe, the croupier takes a second card only after the
            players have finished.
        decks:
          type: integer
          description: The size of the shoe, which only advice uses. Default 6.
          minimum: 1
          maximum: 8
    BlackjackCroupier:
      type: object
      description: The croupier's face-up cards, and their value.
      required: [cards, total, soft, blackjack, bust]
      properties:
        cards:
          type: array
          minItems: 1
          items: { $ref: "#/components/schemas/BlackjackCard" }
        total: { $ref: "#/components/schemas/BlackjackTotal" }
        soft: { $ref: "#/components/schemas/BlackjackSoft" }
        blackjack: { $ref: "#/components/schemas/BlackjackNatural" }
        bust: { $ref: "#/components/schemas/BlackjackBust" }
    BlackjackWinnersRequest:
      type: object
      description: Give either `players`, or all of `player1`, `player2` and `player3`.
      additionalProperties: false
      required: [croupier]
      properties:
        player1: { $ref: "#/components/schemas/BlackjackCards" }
        player2: { $ref: "#/components/schemas/BlackjackCards" }
        player3: { $ref: "#/components/schemas/BlackjackCards" }
        players:
          type: array
          minItems: 1
          maxItems: 7
          items: { $ref: "#/components/schemas/BlackjackPlayerCards" }
        croupier:
          type: array
          description: The croupier's cards before drawing.
          minItems: 1
          maxItems: 22
          items: { $ref: "#/components/schemas/BlackjackCard" }
        deck: { $ref: "#/components/schemas/BlackjackDeck" }
        rules: { $ref: "#/components/schemas/BlackjackRules" }
    BlackjackPlayerCards:
      type: object
      description: The list of cards alone is read too.
      additionalProperties: false
      required: [cards]
      properties:
        cards: { $ref: "#/components/schemas/BlackjackCards" }
    BlackjackWinnersReply:
      type: object
      required: [winners, players, croupier, cards_used]
      properties:
        winners:
          type: array
          description: The players who beat the croupier, numbered from 1.
          items: { type: string, pattern: "^Player [1-7]$" }
        players:
          type: array
          items: { $ref: "#/components/schemas/BlackjackVerdict" }
        croupier: { $ref: "#/components/schemas/BlackjackCroupier" }
        cards_used: { type: integer, minimum: 0, description: How many cards the croupier drew. }
    BlackjackVerdict:
      type: object
      required: [total, soft, blackjack, bust, outcome]
      properties:
        total: { $ref: "#/components/schemas/BlackjackTotal" }
        soft: { $ref: "#/components/schemas/BlackjackSoft" }
        blackjack: { $ref: "#/components/schemas/BlackjackNatural" }
        bust: { $ref: "#/components/schemas/BlackjackBust" }
        outcome: { type: string, enum: [win, lose, push], description: May gain values. }
    BlackjackBets:
      type: array
      description: The players, in the order that they are dealt to.
      minItems: 1
      maxItems: 7
      items: { $ref: "#/components/schemas/BlackjackBet" }
    BlackjackBet:
      type: object
      additionalProperties: false
      required: [bet]
      properties:
        bet:
          type: integer
          format: int64
          description: In the smallest unit of your currency.
          minimum: 1
          maximum: 1000000000000
    BlackjackRoundRequest:
      type: object
      additionalProperties: false
      required: [players, deck]
      properties:
        players: { $ref: "#/components/schemas/BlackjackBets" }
        deck: { $ref: "#/components/schemas/BlackjackDeck" }
        actions: { $ref: "#/components/schemas/BlackjackActions" }
        rules: { $ref: "#/components/schemas/BlackjackRules" }
    BlackjackRoundReply:
      type: object
      required: [phase, turn, legal_actions, players, croupier, cards_used]
      properties:
        phase: { type: string, enum: [insurance, play, done], description: May gain values. }
        turn:
          type: [object, "null"]
          description: The hand to act, as indices into `players` and its `hands`. Null when done.
          required: [player, hand]
          properties:
            player: { type: integer, minimum: 0, maximum: 6 }
            hand: { type: integer, minimum: 0, maximum: 3 }
        legal_actions:
          type: array
          description: In the order of the enumeration. Empty when done.
          items: { $ref: "#/components/schemas/BlackjackAction" }
        players:
          type: array
          items: { $ref: "#/components/schemas/BlackjackPlayer" }
        croupier: { $ref: "#/components/schemas/BlackjackCroupier" }
        cards_used:
          type: integer
          description: How many cards have left `deck`, counting the hole card.
          minimum: 3
    BlackjackPlayer:
      type: object
      required: [hands, insurance, net]
      properties:
        hands:
          type: array
          minItems: 1
          maxItems: 4
          items: { $ref: "#/components/schemas/BlackjackHand" }
        insurance: { type: integer, format: int64, minimum: 0, description: The insurance stake. }
        net:
          type: [integer, "null"]
          format: int64
          description: The gain or loss on all hands and on insurance. Null until done.
    BlackjackHand:
      type: object
      required: [cards, total, soft, blackjack, bust, surrendered, bet, outcome, net]
      properties:
        cards:
          type: array
          description: A hand from a split has one card until its turn.
          minItems: 1
          items: { $ref: "#/components/schemas/BlackjackCard" }
        total: { $ref: "#/components/schemas/BlackjackTotal" }
        soft: { $ref: "#/components/schemas/BlackjackSoft" }
        blackjack: { $ref: "#/components/schemas/BlackjackNatural" }
        bust: { $ref: "#/components/schemas/BlackjackBust" }
        surrendered: { type: boolean }
        bet: { type: integer, format: int64, minimum: 1, description: Twice the first if doubled. }
        outcome:
          type: [string, "null"]
          description: Null until done. May gain values.
          enum: [win, lose, push, surrender, null]
        net:
          type: [integer, "null"]
          format: int64
          description: The gain or loss on this hand. Null until done.
    BlackjackAdviceRequest:
      type: object
      description: >-
        Give `hand` and `upcard`, with `split_hands` if it applies; or give an unfinished round as
        `players`, `deck` and `actions`.
      additionalProperties: false
      properties:
        hand:
          $ref: "#/components/schemas/BlackjackCards"
          description: Not bust. After a split, the card that was split comes first.
        upcard: { $ref: "#/components/schemas/BlackjackCard" }
        split_hands:
          type: integer
          description: >-
            The player's number of hands, at most `max_hands`. Default 1. The cards of the other
            hands belong in `seen`.
          minimum: 1
          maximum: 4
        players: { $ref: "#/components/schemas/BlackjackBets" }
        deck: { $ref: "#/components/schemas/BlackjackDeck" }
        actions: { $ref: "#/components/schemas/BlackjackActions" }
        seen:
          type: array
          description: Any other cards known to have left the shoe.
          items: { $ref: "#/components/schemas/BlackjackCard" }
        rules: { $ref: "#/components/schemas/BlackjackRules" }
    BlackjackAdviceReply:
      type: object
      required: [best, ev, insurance_ev]
      properties:
        best:
          $ref: "#/components/schemas/BlackjackAction"
          description: >-
            The action worth most, and the earlier one in a tie. In a round's insurance phase,
            `insure` if `insurance_ev` is positive, and otherwise `decline`.
        ev:
          type: object
          description: >-
            The expected gain of each legal action, for an opening bet of 1. Empty in a round's
            insurance phase.
          properties:
            hit: { type: number, format: double }
            stand: { type: number, format: double }
            double: { type: number, format: double }
            split: { type: number, format: double }
            surrender: { type: number, format: double }
        insurance_ev:
          type: [number, "null"]
          format: double
          description: >-
            The expected gain of an insurance stake of 1, before the croupier checks for blackjack.
            Null unless the table offers insurance and the first two cards face an ace.

    # Dou Dizhu
    DoudizhuCard:
      type: integer
      description: >-
        3 to 10 are themselves, 11 to 14 are J, Q, K and A, 15 is the two, 16 the black joker and 17
        the red. Requests may also use the number 2 for the two, a rank as a string, `B`, `BJ` or
        `小王` for 16, and `R`, `RJ` or `大王` for 17.
      minimum: 3
      maximum: 17
    DoudizhuCards:
      type: array
      description: No more of any card than one deck holds. Replies sort them upward.
      maxItems: 20
      items: { $ref: "#/components/schemas/DoudizhuCard" }
    DoudizhuHand:
      type: array
      description: In any order, with no more of any card than one deck holds.
      minItems: 1
      maxItems: 20
      items: { $ref: "#/components/schemas/DoudizhuCard" }
    DoudizhuSeat: { type: integer, minimum: 0, maximum: 2 }
    DoudizhuSeatOrNull: { type: [integer, "null"], minimum: 0, maximum: 2 }
    DoudizhuBid: { type: integer, minimum: 0, maximum: 3, description: 0 is a pass. }
    Variant:
      type: string
      description: >-
        `standard` is the competition game, with every pattern. `classic` has no jokers and only
        `single`, `straight` and `bomb`; its straights may run up to the two. The default is
        `classic` for a hint and `standard` for a check.
      enum: [classic, standard]
    StandardVariant:
      type: string
      description: This route plays only the competition game.
      enum: [standard]
    Strategy:
      type: string
      description: |
        How plays are ordered. Default `smallest`.

        - `smallest` puts bombs after ordinary plays, and the rocket last. Ties go to the lower
          `rank`, then the shorter play, then the lower cards.
        - `smart` prefers going out at once, then an ordinary play that breaks up no bomb or rocket,
          then a bomb or the rocket, then anything else. Ties go to the lower `plays_left`, and
          then as in `smallest`.
      enum: [smallest, smart]
    Pattern:
      type: string
      description: |
        May gain values.

        | Pattern | Cards |
        |---|---|
        | `pass` | none |
        | `single`, `pair`, `trio`, `bomb` | one, two, three or four of a rank |
        | `trio_single`, `trio_pair` | a trio with a single, or with a pair |
        | `straight` | five or more singles in a row |
        | `pair_straight` | three or more pairs in a row |
        | `plane` | two or more trios in a row |
        | `plane_singles`, `plane_pairs` | a plane with as many singles, or pairs, as trios |
        | `four_singles`, `four_pairs` | four of a rank with two singles, or with two pairs |
        | `rocket` | the two jokers |

        In `standard` a row stops at the ace. A kicker never shares a rank with the main part, and
        kicker pairs are all different. Single kickers cannot include the rocket, a bomb, or a trio
        that continues the row.

        To beat a play, match its `pattern` and `length` with a higher `rank`. Bombs also beat all
        ordinary plays, and nothing beats the rocket.
      enum:
        [pass, single, pair, trio, trio_single, trio_pair, straight, pair_straight, plane,
         plane_singles, plane_pairs, four_singles, four_pairs, bomb, rocket]
    PlayRank:
      type: [integer, "null"]
      description: The lowest rank in the play, kickers aside. Null for a pass.
      minimum: 3
      maximum: 17
    PlayLength:
      type: [integer, "null"]
      description: How many ranks the play spans, kickers aside; 1 for the rocket. Null for a pass.
      minimum: 1
      maximum: 13
    Play:
      type: object
      required: [cards, pattern, rank, length]
      properties:
        cards: { $ref: "#/components/schemas/DoudizhuCards" }
        pattern: { $ref: "#/components/schemas/Pattern" }
        rank: { $ref: "#/components/schemas/PlayRank" }
        length: { $ref: "#/components/schemas/PlayLength" }
    PlayOrNull:
      type: [object, "null"]
      required: [cards, pattern, rank, length]
      properties:
        cards: { $ref: "#/components/schemas/DoudizhuCards" }
        pattern: { $ref: "#/components/schemas/Pattern" }
        rank: { $ref: "#/components/schemas/PlayRank" }
        length: { $ref: "#/components/schemas/PlayLength" }
    PlayMade:
      type: object
      description: >-
        A play from any reply, or just its `cards`; other fields are skipped. No cards is a pass.
        The list alone is read too, as `[3,3]`.
      required: [cards]
      properties:
        cards: { $ref: "#/components/schemas/DoudizhuCards" }
    PlayToBeat:
      type: [object, "null"]
      description: >-
        A play from any reply, or just its `cards`; other fields are skipped. The list alone is read
        too, as `[6,7,8,9,10]`. With no cards, null or no such field, the player leads. These cards
        do not count towards the four of a rank in any hand.
      required: [cards]
      properties:
        cards: { $ref: "#/components/schemas/DoudizhuCards" }
    HandIndices:
      type: array
      description: Where each card of the play is in `hand`, from 0. Of equal cards, the first.
      items: { type: integer, minimum: 0, maximum: 19 }
    DoudizhuHintRequest:
      type: object
      additionalProperties: false
      required: [hand]
      properties:
        hand: { $ref: "#/components/schemas/DoudizhuHand" }
        last_play: { $ref: "#/components/schemas/PlayToBeat" }
        variant: { $ref: "#/components/schemas/Variant" }
        strategy: { $ref: "#/components/schemas/Strategy" }
        all: { type: boolean, description: Also return `legal_plays`. Default false. }
    DoudizhuHintReply:
      type: object
      required: [hint, pattern, indices, variant]
      properties:
        hint:
          $ref: "#/components/schemas/DoudizhuCards"
          description: The cards to play. Empty if the player can only pass.
        pattern: { $ref: "#/components/schemas/Pattern" }
        indices: { $ref: "#/components/schemas/HandIndices" }
        variant: { $ref: "#/components/schemas/Variant" }
        plays_left:
          type: [integer, "null"]
          description: >-
            Only with `smart`. The least number of plays that would empty the hand after the hint.
            Null for a pass.
          minimum: 0
        legal_plays:
          type: array
          description: Only with `all`. In the strategy's order, and without the pass.
          maxItems: 519
          items: { $ref: "#/components/schemas/HintedPlay" }
    HintedPlay:
      type: object
      required: [cards, pattern, rank, length, indices]
      properties:
        cards: { $ref: "#/components/schemas/DoudizhuCards" }
        pattern: { $ref: "#/components/schemas/Pattern" }
        rank: { $ref: "#/components/schemas/PlayRank" }
        length: { $ref: "#/components/schemas/PlayLength" }
        indices: { $ref: "#/components/schemas/HandIndices" }
        plays_left:
          type: integer
          description: Only with `smart`. The least number of plays that would then empty the hand.
          minimum: 0
    DoudizhuCheckRequest:
      type: object
      additionalProperties: false
      required: [cards]
      properties:
        cards:
          $ref: "#/components/schemas/DoudizhuCards"
          description: The selected cards; none to pass. A play from a reply is read too.
        last_play: { $ref: "#/components/schemas/PlayToBeat" }
        hand:
          $ref: "#/components/schemas/DoudizhuHand"
          description: If given, the selection must come from it.
        variant: { $ref: "#/components/schemas/Variant" }
    DoudizhuCheckReply:
      type: object
      required: [allowed, reason, play, variant]
      properties:
        allowed: { type: boolean }
        reason:
          type: [string, "null"]
          description: >-
            Null if allowed, and otherwise the earliest of these that applies. `must_lead` refuses a
            pass on lead. May gain values.
          enum: [not_in_hand, no_pattern, does_not_beat, must_lead, null]
        play:
          $ref: "#/components/schemas/PlayOrNull"
          description: What the selection is, allowed or not. Null if it has no pattern.
        variant: { $ref: "#/components/schemas/Variant" }
    DoudizhuRoundRequest:
      type: object
      description: "`players` and `kitty` together hold the 54 cards."
      additionalProperties: false
      required: [players, kitty]
      properties:
        players:
          type: array
          minItems: 3
          maxItems: 3
          items: { $ref: "#/components/schemas/DoudizhuDealtHand" }
        kitty:
          type: array
          minItems: 3
          maxItems: 3
          items: { $ref: "#/components/schemas/DoudizhuCard" }
        bids:
          type: array
          description: The bids made, seat 0's first.
          maxItems: 3
          items: { $ref: "#/components/schemas/DoudizhuBid" }
        landlord:
          $ref: "#/components/schemas/DoudizhuSeat"
          description: Appoints the landlord, for games without this bidding. Not with `bids`.
        stake:
          type: integer
          format: int64
          description: Only with `landlord`. Default 1.
          minimum: 1
          maximum: 1000000
        plays:
          type: array
          description: Every turn taken, passes included, the landlord's first.
          items: { $ref: "#/components/schemas/PlayMade" }
        viewer:
          $ref: "#/components/schemas/DoudizhuSeat"
          description: Hides the other seats' cards and legal plays until the round is done.
        variant: { $ref: "#/components/schemas/StandardVariant" }
    DoudizhuDealtHand:
      type: object
      description: The list of cards alone is read too.
      additionalProperties: false
      required: [cards]
      properties:
        cards:
          type: array
          minItems: 17
          maxItems: 17
          items: { $ref: "#/components/schemas/DoudizhuCard" }
    DoudizhuRoundReply:
      type: object
      required:
        [phase, turn, legal_bids, legal_plays, landlord, stake, kitty, players, bids, plays,
         last_play, last_player, multiplier, spring, winner]
      properties:
        phase: { type: string, enum: [bidding, play, done], description: May gain values. }
        turn:
          $ref: "#/components/schemas/DoudizhuSeatOrNull"
          description: The seat to bid or play. Null when done.
        legal_bids:
          type: array
          description: Lowest first. Empty after the bidding.
          items: { $ref: "#/components/schemas/DoudizhuBid" }
        legal_plays:
          type: [array, "null"]
          description: >-
            Ordered as by the `smallest` strategy, followed by the pass if it is legal. Empty
            outside the play. Null if the hand on turn is hidden.
          items: { $ref: "#/components/schemas/Play" }
        landlord:
          $ref: "#/components/schemas/DoudizhuSeatOrNull"
          description: Null during the bidding, or if all three passed.
        stake:
          type: [integer, "null"]
          format: int64
          description: Null without a landlord.
          minimum: 1
        kitty:
          type: [array, "null"]
          description: Null without a landlord.
          items: { $ref: "#/components/schemas/DoudizhuCard" }
        players:
          type: array
          minItems: 3
          maxItems: 3
          items: { $ref: "#/components/schemas/DoudizhuPlayer" }
        bids:
          type: array
          items: { $ref: "#/components/schemas/DoudizhuBid" }
        plays:
          type: array
          items: { $ref: "#/components/schemas/Play" }
        last_play:
          $ref: "#/components/schemas/PlayOrNull"
          description: The play to beat, or the one that ended the round. Null on lead.
        last_player:
          $ref: "#/components/schemas/DoudizhuSeatOrNull"
          description: Who made `last_play`.
        multiplier:
          type: integer
          format: int64
          description: Starts at 1, and doubles for each bomb, the rocket and a spring.
          minimum: 1
        spring:
          type: boolean
          description: >-
            The round ended without a card from the peasants, or without a second play from a
            landlord who lost.
        winner:
          type: [string, "null"]
          description: Null until done, or if all three passed.
          enum: [landlord, peasants, null]
    DoudizhuPlayer:
      type: object
      required: [cards, count, score]
      properties:
        cards:
          type: [array, "null"]
          description: The cards still held. Null if hidden from `viewer`.
          items: { $ref: "#/components/schemas/DoudizhuCard" }
        count: { type: integer, minimum: 0, maximum: 20, description: How many cards are held. }
        score:
          type: [integer, "null"]
          format: int64
          description: >-
            The gain or loss: `stake` times `multiplier` for a peasant, and double for the landlord.
            Null until done.
    DoudizhuSolveRequest:
      type: object
      description: "`hand` and `opponent` must fit in one deck together."
      additionalProperties: false
      required: [hand, opponent]
      properties:
        hand: { $ref: "#/components/schemas/DoudizhuHand" }
        opponent: { $ref: "#/components/schemas/DoudizhuHand" }
        last_play: { $ref: "#/components/schemas/PlayToBeat" }
        all: { type: boolean, description: Also return `winning_plays`. Default false. }
        variant: { $ref: "#/components/schemas/StandardVariant" }
    DoudizhuSolveReply:
      type: object
      required: [wins, best]
      properties:
        wins: { type: boolean, description: "`hand` can go out first, whatever the opponent does." }
        best:
          $ref: "#/components/schemas/PlayOrNull"
          description: The earliest winning move in the referee's order, perhaps a pass, or null.
        winning_plays:
          type: array
          description: Only with `all`. Every winning move.
          items: { $ref: "#/components/schemas/Play" }
