#include "bridge_import.h"

#define DEAL "[Deal '" ORDERLY_DEAL "']\n"
#define TAGS "[Declarer 'N']\n[Contract '4S']\n"
#define AUCTION "[Auction 'N']\n4S AP\n"
#define TWO_TRICKS "[Play 'E']\nDJ D5 D2 DA\nS8 S5 S2 SA\n"

static const import_example files[] = {
    /* PBN as the standard allows it. */
    {"a deal alone", DEAL,
     "{'pbn':'" ORDERLY_DEAL "','board':'absent','dealer':'absent','vulnerable':'absent'}"},
    {"comments and free layout",
     "% note [Deal 'x']\n[Board '7'] [dealer 'e'] ; [Board '8']\n[ Vulnerable\n'N-S ' ]" DEAL,
     "{'board':7,'dealer':'E','vulnerable':'NS'}"},
    {"a deal that starts from East", "[Deal 'E:- - .2..AKQJT9876543 -']",
     "{'pbn':'N:- - - .2..AKQJT9876543'}"},
    {"quotes and backslashes in values",
     "[Event 'a \\'b\\' {c; d']\n[Site 'C:\\']\n[West 'J. 'Doc' \xE9']\n" DEAL, "{}"},
    {"a comment with an empty line and braces",
     DEAL "{ two\n\nparagraphs [Board '1'] {nested} }\n" AUCTION,
     "{'dealer':'N','board':'absent'," BID "}"},
    {"a table's rows", DEAL "[Scores 'a;b']\n1 'x [y {z' -\n" AUCTION, "{" BID "}"},
    {"padding, notes and suffixes in the auction",
     DEAL "[Auction 'W']\n- 1S! =1= pass $2 4S?!=2=$14\n[Note '1:x']\np AP",
     "{'dealer':'N','auction':['1S','Pass','4S','Pass','Pass','Pass']}"},
    {"an auction ended by a star", DEAL "[Auction 'N']\n1S X *\n- -", "{'auction':['1S','X']}"},
    {"all pass", DEAL "[Auction 'N']\nAP", "{'auction':['Pass','Pass','Pass','Pass']}"},
    {"a board passed out", DEAL "[Contract 'Pass']\n[Declarer '']\n[Result '0']",
     "{'auction':['Pass','Pass','Pass','Pass'],'claim':'absent'}"},
    {"unknown values", DEAL "[Declarer '?']\n[Contract '?']\n[Result '?']",
     "{'contract':'absent'}"},
    {"a contract and result with no moves", DEAL TAGS "[Result '12']",
     "{" FROM_TAGS ",'claim':12,'play':'absent'}"},
    {"a director's marks and a bad contract",
     DEAL "[Result '^EW 1']\n[Declarer '^N']\n[Contract '4 X']\n" AUCTION, "{'claim':12}", 4,
     "contract"},
    {"a claim after two tricks", DEAL AUCTION TWO_TRICKS "*\n[Result '13']",
     "{" BID "," PLAYED ",'claim':13}"},
    {"unknown cards end the play", DEAL TAGS TWO_TRICKS "-- S6 + -\n",
     "{" PLAYED ",'claim':'absent'}"},
    {"a first column that is not the leader's", DEAL TAGS "[Play 'N']\nDA DJ=1= D5! D2",
     "{'play':['DJ','D5','D2','DA']}"},
    {"inherited values",
     "[Vulnerable 'All']\n[Dealer '##W']\n" DEAL " \n[Vulnerable '#']\n[Deal '#']\n\n" DEAL,
     "{},{'vulnerable':'both','dealer':'W','pbn':'" ORDERLY_DEAL
     "'},{'dealer':'W','vulnerable':'absent'}"},
    {"a header and a tag repeated alike", "[Generator 'x']\n\n" DEAL "[Dealer 'N']\n[Dealer 'N']\n",
     "{'dealer':'N'}"},
    {"lost line ends", "[Deal '" ORDERLY_DEAL "']; a note[Board '7']", "{'board':'absent'}", 1,
     "lost its line ends"},
    {"the defenders' tricks", DEAL AUCTION "[Result 'EW 1']", "{'claim':12}"},
    {"the defenders' tricks with East declarer", DEAL "[Auction 'E']\n1S AP\n[Result 'NS 8']",
     "{'claim':5}"},
    {"a game quoted in a comment",
     DEAL "{ as in\n[Board '1']\n\n[Event 'A {pairs}']\n" DEAL "}\n" AUCTION,
     "{'board':'absent'," BID "}"},
    {"a lone brace in a comment", DEAL "{ a lone { sign }\n" AUCTION "{ fine }", "{" BID "}"},
    {"a note in a table", DEAL "[ScoreTable 'Rank']\n1\n[Note '1:x']\n2\n", "{}"},

    /* PBN as people save it. */
    {"stars that alert calls", DEAL "[Auction 'N']\n4S* Pass* Pass Pass", "{" BID "}"},
    {"a play that is to go on", DEAL TAGS "[Result '2']\n" TWO_TRICKS "- - - +",
     "{" PLAYED ",'claim':'absent'}"},
    {"a second table",
     "[Board '2']\n[Dealer 'N']\n[Vulnerable 'All']\n" DEAL "\n" AUCTION "\n[Board '2']\n" TAGS,
     "{},{'board':2,'vulnerable':'both','pbn':'" ORDERLY_DEAL "'," BID "},{'dealer':'N'," FROM_TAGS
     "}"},
    {"a declarer known by the lead", DEAL "[Contract '4S']\n" TWO_TRICKS,
     "{" FROM_TAGS "," PLAYED "}"},
    {"filled tags after empty ones",
     "[Deal '']\n" DEAL "[Contract '?']\n[Auction '']\n" TAGS AUCTION "[Contract '']", "{" BID "}"},
    {"suit letters in a deal", "[Deal 'N:SAKQJ.HAKQ.DAKQ.CAKQ - - -']",
     "{'pbn':'N:AKQJ.AKQ.AKQ.AKQ - - -'}"},
    {"a dot too many after a void", "[Deal 'N:AKQJT...AKQJ.AKQJ 98765.AKQJ.T987.. - -']",
     "{'pbn':'N:AKQJT..AKQJ.AKQJ 98765.AKQJ.T987. - -'}"},
    {"empty hands are unknown", "[Deal 'N:AKQJ.AKQ.AKQ.AKQ ... 765.765.8765.876 ...']",
     "{'pbn':'N:AKQJ.AKQ.AKQ.AKQ - 765.765.8765.876 -'}"},
    {"Dbl, Rdbl and trailing dashes", DEAL "[Auction 'N']\n1S Dbl RDBL Pass\nPass Pass - -",
     "{'auction':['1S','X','XX','Pass','Pass','Pass']}"},
    {"a short last row", DEAL TAGS TWO_TRICKS "HA H8\n*",
     "{'play':['DJ','D5','D2','DA','SA','S8','S5','S2','HA','H8']}"},
    {"nested comments and stray punctuation", DEAL "{ a {b} c {d} e }\n[Dealer 'N']]\n-----\n",
     "{'dealer':'N'}"},
    {"a nested comment after a quoted tag", DEAL "{ as in\n[Board '1']\nand {so} on }\n" AUCTION,
     "{'board':'absent'," BID "}"},
    {"games with no empty line between",
     "[Dealer 'N']\n" DEAL "[Dealer 'E']\n[Board '2']\n" DEAL DEAL,
     "{'dealer':'N'},{'dealer':'E','board':2},{}"},
    {"double spacing",
     "[Board '1']\n\n" DEAL "\n[Auction 'N']\n\n4S AP\n\n\n\n[Board '2']\n\n" DEAL,
     "{'board':1," BID "},{'board':2}"},
    {"CR line ends", "[Board '1']\r" DEAL "\r\r[Board 'x']\r" DEAL,
     "{'board':1},{'board':'absent'}", 5, "board number"},

    /* What is left out is reported, and costs no other record. */
    {"a short hand", "[Board '1']\n[Deal 'N:AK... - - -']\n\n" DEAL, "{}", 2, "North has 2 cards"},
    {"no deal", "[Board '1']\n[Dealer 'N']\n\n" DEAL, "{}", 1, "no deal"},
    {"no known hand", "[Board '1']\n[Deal 'N:- - - -']\n\n" DEAL, "{}", 2, "no hand"},
    {"a broken Deal tag", "[Board '1']\n[Deal 'N:AKQ\n\n" DEAL, "{}", 2, "[Name \"value\"]"},
    {"prose before the tags", "Dear partner,\nhere it is.\n" DEAL, "{}", 1, "follows no tag"},
    {"an open comment before an empty line", DEAL "{ never\nclosed\n\n" DEAL "{ closed }\n",
     "{},{}", 2, "no closing }"},
    {"an open comment before tags",
     DEAL "{ never\n" TAGS "\n[Board '2']\n[Vulnerable 'All']\n{ closed }\n" DEAL,
     "{" FROM_TAGS ",'board':'absent'},{'board':2,'vulnerable':'both'}", 2, "no closing }"},
    {"an open comment before braces in a tag",
     DEAL "{ never\n" TAGS "\n[Event 'A {pairs}']\n[Board '2']\n" DEAL,
     "{" FROM_TAGS "},{'board':2}", 2, "no closing }"},
    {"an open comment before another comment", DEAL "{ never\n" TAGS "{ closed }",
     "{" FROM_TAGS "}", 2, "no closing }"},
    {"calls with no Auction tag", DEAL "[Dealer 'N']\n1NT Pass\nPass Pass", "{'auction':'absent'}",
     3, "\"1NT\""},
    {"calls after a Table tag", DEAL "[Table '1']\n1NT AP", "{'auction':'absent'}", 3,
     "has a section"},
    {"a tag with no opening bracket", DEAL AUCTION "Vulnerable 'All']\n",
     "{'vulnerable':'absent'," BID "}", 4, "[Name \"value\"]"},
    {"four empty hands", "[Deal 'N:... ... ... ...']\n\n" DEAL, "{}", 1, "no hand"},
    {"a dash among the calls", DEAL TAGS "[Auction 'N']\n4S - Pass Pass", "{" FROM_TAGS "}", 5,
     "\"-\""},
    {"a lead from the wrong seat", DEAL TAGS "[Play 'W']\nS2 - - -", "{'play':'absent'}", 4,
     "East is on lead"},
    {"a short row that skips the leader", DEAL TAGS TWO_TRICKS "H8\n*", "{" PLAYED "}", 7,
     "no card for North"},
    {"a side's tricks with no contract", DEAL "[Result 'NS 9']", "{'claim':'absent'}", 2,
     "no contract"},
    {"two dealers", DEAL "[Dealer 'N']\n[Dealer 'E']", "{'dealer':'N'}", 3, "second Dealer"},
    {"a bad dealer", DEAL "[Dealer 'X']", "{'dealer':'absent'}", 2, "seat"},
    {"a bad vulnerability", DEAL "[Vulnerable 'us']", "{'vulnerable':'absent'}", 2,
     "vulnerability"},
    {"a contract with no declarer", DEAL "[Contract '4S']", "{'contract':'absent'}", 2,
     "no declarer"},
    {"a result with no contract", DEAL "[Result '9']", "{'claim':'absent'}", 2, "no contract"},
    {"a result of 14", DEAL TAGS "[Result '14']", "{'claim':'absent'}", 4, "tricks"},
    {"an insufficient bid", DEAL TAGS "[Auction 'N']\n4S\n3S AP", "{" FROM_TAGS "}", 6,
     "call 2, 3S"},
    {"a call marked irregular", DEAL TAGS "[Auction 'N']\n4S ^I 3S \xFF", "{" FROM_TAGS "}", 5,
     "\"^I\""},
    {"an auction to another contract", DEAL TAGS "[Auction 'N']\n4H AP\n" TWO_TRICKS,
     "{" FROM_TAGS "," PLAYED "}", 4, "ends in 4H"},
    {"an auction to another declarer", DEAL TAGS "[Auction 'N']\np p 4S AP", "{" FROM_TAGS "}", 4,
     "makes South declarer"},
    {"an unfinished auction with a contract", DEAL TAGS "[Auction 'N']\n1S +", "{" FROM_TAGS "}", 4,
     "stops before"},
    {"an auction from the wrong seat", DEAL TAGS "[Dealer 'E']\n" AUCTION, "{" FROM_TAGS "}", 5,
     "the dealer is East"},
    {"play with no contract", DEAL TWO_TRICKS, "{'play':'absent'}", 3, "no contract"},
    {"play with no first seat", DEAL TAGS "[Play '?']\nDJ D5", "{'play':'absent'}", 4, "no seat"},
    {"a bad card", DEAL TAGS "[Play 'E']\nDJ D1", "{'play':'absent'}", 5, "\"D1\" is no card"},
    {"a revoke", DEAL TAGS "[Result '9']\n[Play 'E']\nDJ ^R S5 D2 DA",
     "{'play':'absent','claim':9}", 6, "irregular"},
    {"a revoke with no mark", DEAL TAGS "[Play 'E']\nDJ S5 D2 DA", "{'play':'absent'}", 5,
     "South may not play S5 to trick 1"},
    {"a lead out of turn", DEAL TAGS TWO_TRICKS "^L HJ H5 H2 HA", "{'play':'absent'}", 7,
     "irregular"},
    {"a mark that touches a card", DEAL TAGS TWO_TRICKS "HJ^L H5 H2 HA", "{'play':'absent'}", 7,
     "irregular"},
    {"calls after a lone star", DEAL "[Auction 'N']\n1S X *\n2S", "{'auction':['1S','X']}", 4,
     "ends its section"},
    {"calls after a plus", DEAL "[Auction 'N']\n1S + 2S", "{'auction':['1S']}", 3,
     "ends its section"},
    {"cards after a star that touches a card", DEAL TAGS "[Play 'E']\nDJ*D5", "{'play':['DJ']}", 5,
     "ends its section"},
    {"tricks after an unknown card", DEAL TAGS "[Play 'E']\nDJ - D2 DA\nS8 S5 S2 SA",
     "{'play':['DJ']}", 6, "South's card"},
    {"a second table of another board", "[Board '1']\n" DEAL "\n[Board '2']\n" TAGS, "{'board':1}",
     4, "no deal"},
    {"suit letters out of order", "[Deal 'N:HAKQJ.SAKQ.DAKQ.CAKQ - - -']\n\n" DEAL, "{}", 1,
     "no rank"},
    {"a spare dot that two voids could own", "[Deal 'N:..AKQJT98765432.. - - -']\n\n" DEAL, "{}", 1,
     "four hands"},
    {"a result that the play rules out", DEAL TAGS "[Result '1']\n" TWO_TRICKS,
     "{'play':'absent','claim':1}", 5, "at least 2"},
};

TEST_TABLE(a_file_gives_boards_that_the_referee_accepts, files)
{
    expect_import(files[row]);
}

TEST_CASES(a_body_with_no_board_is_refused, "/bridge/import",
           {"lost line ends", "% PBN 2.1" DEAL, PROBLEM_ON_LINE("invalid_value", 1), "line ends"},
           {"only a short hand", "[Board '1']\n[Deal 'N:AK... - - -']\n",
            PROBLEM_ON_LINE("invalid_value", 2), "North has 2"},
           {"only blanks", " \n", "{'code':'empty_body'}", "PBN or LIN"})

/* Each would take minutes if a reader looked ahead from every one of its pieces. */
static const import_piece pieces[] = {
    {"open comments", "{\n"},
    {"open comments with tags", "{\n[a 'b']\n"},
    {"brackets", "["},
    {"escaped tag ends", "[a '\\']"},
    {"unclosed tags", "[a '' "},
    {"a repeated tag", "[Board '1']"},
    {"bars", "|"},
    {"unbalanced comments", "{{} "},
    {"open and closed comments", "{\n[a 'b']\n{}"},
    {"open values in comments", "{[a '"},
    {"open values that start lines in comments", "{\n[a '"},
    {"open values with no bracket", "a '\n"},
};

TEST_TABLE(a_megabyte_of_one_piece_is_read_once, pieces)
{
    const char *filler = repeated(pieces[row].text, 1000000 / (int)strlen(pieces[row].text));
    expect_json(call("/bridge/import", format("[Board '1']" DEAL "%s", filler)),
                "{'boards':[{'board':1}]}");
}

static const struct {
    const char *label;
    const char *mark; /* before the long value */
    const char *game;
} heirs[] = {{"from the previous game", "", "[Deal '#']\n\n"},
             {"from a standing value", "##", "[Board '1']\n\n"}};

TEST_TABLE(a_long_value_is_not_read_again_by_each_game_that_inherits_it, heirs)
{
    const char *file = format(DEAL TAGS "\n[Deal '%sN:%s']\n\n%s", heirs[row].mark,
                              repeated("A", 600000), repeated(heirs[row].game, 20000));
    const cJSON *reply = call("/bridge/import", file);
    ck_assert_int_eq(cJSON_GetArraySize(json_at(reply, "boards")), 1);
    ck_assert_int_eq(cJSON_GetArraySize(json_at(reply, "problems")), 20001);
}

TEST(problems_beyond_the_limit_are_counted_in_a_last_one)
{
    const cJSON *reply = call("/bridge/import", format(DEAL "\n%s", repeated("[\n", 30000)));
    ck_assert_int_eq(cJSON_GetArraySize(json_at(reply, "problems")), 2003);
    expect_json(json_at(reply, "problems/2002"), "{'line':2005}");
    expect_part(json_at(reply, "problems/2002/detail")->valuestring, "27998");
}

TEST(a_fault_in_every_record_stays_within_the_limit)
{
    const cJSON *reply = call("/bridge/import", repeated(DEAL "[Dealer 'X']\n\n", 10000));
    ck_assert_int_eq(cJSON_GetArraySize(json_at(reply, "problems")), 10000);
}

TEST(only_a_short_file_is_read_by_a_host_that_cannot_wait)
{
    const api_host hurried = {.time_class = API_MICROSECONDS};
    const api_host worker = {.time_class = API_MILLISECONDS};
    api_request one_board = {.body = with_double_quotes(DEAL TAGS AUCTION TWO_TRICKS)};
    ck_assert_int_eq(call_on(hurried, "/bridge/import", one_board).status, 200);

    const char *heirs_of_one_deal =
        format("[Deal '##" ORDERLY_DEAL "']\n" TAGS "\n%s", repeated("[Board '1']\n\n", 100));
    api_request many = {.body = with_double_quotes(heirs_of_one_deal)};
    ck_assert_int_eq(call_on(hurried, "/bridge/import", many).deferred_to, API_MILLISECONDS);
    const cJSON *reply = json_parse(call_on(worker, "/bridge/import", many).body);
    ck_assert_int_eq(cJSON_GetArraySize(json_at(reply, "boards")), 101);
}

TEST(the_remedy_for_lost_line_ends_is_the_hosts_and_is_given_once)
{
    const char *const hints[API_HINTS] = {[API_HINT_LOST_LINE_ENDS] = ". Keep them"};
    const api_host host = {.hints = hints};
    api_request with_board = {.body = with_double_quotes("[Deal '" ORDERLY_DEAL "'];[Board '7']")};
    expect_part(call_on(host, "/bridge/import", with_board).body, "line ends. Keep them\"");
    expect_part(call_with("/bridge/import", with_board).body, "line ends\"");

    api_request without = {.body = with_double_quotes("% PBN 2.1[Board '7']")};
    const char *hint = strstr(call_on(host, "/bridge/import", without).body, "Keep them");
    ck_assert(hint && !strstr(hint + 1, "Keep them"));
}
