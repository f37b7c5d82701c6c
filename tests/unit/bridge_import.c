#include "support/call.h"
#include "support/samples.h"

#define DEAL "[Deal '" ORDERLY_DEAL "']\n"
#define TAGS "[Declarer 'N']\n[Contract '4S']\n"
#define AUCTION "[Auction 'N']\n4S AP\n"
#define TWO_TRICKS "[Play 'E']\nDJ D5 D2 DA\nS8 S5 S2 SA\n"
#define PLAYED "'play':['DJ','D5','D2','DA','SA','S8','S5','S2']"
#define BID "'auction':['4S','Pass','Pass','Pass']"
#define FROM_TAGS "'auction':'absent','contract':'4S','declarer':'N'"
#define MD "md|3S765H765D8765C876,S432H432D432C5432,SAKQJHAKQDAKQCAKQ,|"

static const struct {
    const char *file;
    const char *boards;
    int line;           /* of the one problem, or 0 for none */
    const char *detail; /* a part of it */
} files[] = {
    /* PBN as the standard allows it. */
    {DEAL, "{'pbn':'" ORDERLY_DEAL "','board':'absent','dealer':'absent','vulnerable':'absent'}"},
    {"% note [Deal 'x']\n[Board '7'] [dealer 'e'] ; [Board '8']\n[ Vulnerable\n'N-S ' ]" DEAL,
     "{'board':7,'dealer':'E','vulnerable':'NS'}"},
    {"[Deal 'E:- - .2..AKQJT9876543 -']", "{'pbn':'N:- - - .2..AKQJT9876543'}"},
    {"[Event 'a \\'b\\' {c; d']\n[Site 'C:\\']\n[West 'J. 'Doc' \xE9']\n" DEAL, "{}"},
    {DEAL "{ two\n\nparagraphs [Board '1'] {nested} }\n" AUCTION,
     "{'dealer':'N','board':'absent'," BID "}"},
    {DEAL "[Scores 'a;b']\n1 'x [y {z' -\n" AUCTION, "{" BID "}"},
    {DEAL "[Auction 'W']\n- 1S! =1= pass $2 4S?!=2=$14\n[Note '1:x']\np AP",
     "{'dealer':'N','auction':['1S','Pass','4S','Pass','Pass','Pass']}"},
    {DEAL "[Auction 'N']\n1S X *\nno more", "{'auction':['1S','X']}"},
    {DEAL "[Auction 'N']\nAP", "{'auction':['Pass','Pass','Pass','Pass']}"},
    {DEAL "[Contract 'Pass']\n[Declarer '']\n[Result '0']",
     "{'auction':['Pass','Pass','Pass','Pass'],'claim':'absent'}"},
    {DEAL "[Declarer '?']\n[Contract '?']\n[Result '?']", "{'contract':'absent'}"},
    {DEAL TAGS "[Result '12']", "{" FROM_TAGS ",'claim':12,'play':'absent'}"},
    {DEAL "[Result '^EW 1']\n[Declarer '^N']\n[Contract '4 X']\n" AUCTION, "{'claim':12}", 4,
     "contract"},
    {DEAL AUCTION TWO_TRICKS "*\n[Result '13']", "{" BID "," PLAYED ",'claim':13}"},
    {DEAL TAGS TWO_TRICKS "-- S6 + -\n", "{" PLAYED ",'claim':'absent'}"},
    {DEAL TAGS "[Play 'N']\nDA DJ=1= D5! D2", "{'play':['DJ','D5','D2','DA']}"},
    {"[Vulnerable 'All']\n[Dealer '##W']\n" DEAL " \n[Vulnerable '#']\n[Deal '#']\n\n" DEAL,
     "{},{'vulnerable':'both','dealer':'W','pbn':'" ORDERLY_DEAL
     "'},{'dealer':'W','vulnerable':'absent'}"},
    {"[Generator 'x']\n\n" DEAL "[Dealer 'N']\n[Dealer 'N']\n", "{'dealer':'N'}"},

    /* PBN as people save it. */
    {"[Dealer 'N']\n" DEAL "[Dealer 'E']\n[Board '2']\n" DEAL DEAL,
     "{'dealer':'N'},{'dealer':'E','board':2},{}"},
    {"[Board '1']\n\n" DEAL "\n[Auction 'N']\n\n4S AP\n\n\n\n[Board '2']\n\n" DEAL,
     "{'board':1," BID "},{'board':2}"},
    {"[Board '1']\r" DEAL "\r\r[Board 'x']\r" DEAL, "{'board':1},{'board':'absent'}", 5,
     "board number"},

    /* What is left out is reported, and costs no other record. */
    {"[Board '1']\n[Deal 'N:AK... - - -']\n\n" DEAL, "{}", 2, "North has 2 cards"},
    {"[Board '1']\n[Dealer 'N']\n\n" DEAL, "{}", 1, "no deal"},
    {"[Board '1']\n[Deal 'N:- - - -']\n\n" DEAL, "{}", 2, "no hand"},
    {"[Board '1']\n[Deal 'N:AKQ\n\n" DEAL, "{}", 2, "[Name \"value\"]"},
    {"Dear partner,\nhere it is.\n" DEAL, "{}", 1, "follows no tag"},
    {DEAL "{ never\nclosed\n\n" DEAL "{ closed }\n", "{},{}", 2, "no closing }"},
    {DEAL "[Dealer 'N']\n[Dealer 'E']", "{'dealer':'N'}", 3, "second Dealer"},
    {DEAL "[Dealer 'X']", "{'dealer':'absent'}", 2, "seat"},
    {DEAL "[Vulnerable 'us']", "{'vulnerable':'absent'}", 2, "vulnerability"},
    {DEAL "[Contract '4S']", "{'contract':'absent'}", 2, "no declarer"},
    {DEAL "[Result '9']", "{'claim':'absent'}", 2, "no contract"},
    {DEAL TAGS "[Result '14']", "{'claim':'absent'}", 4, "tricks"},
    {DEAL TAGS "[Auction 'N']\n4S\n3S AP", "{" FROM_TAGS "}", 6, "call 2, 3S"},
    {DEAL TAGS "[Auction 'N']\n4S ^I 3S \xFF", "{" FROM_TAGS "}", 5, "\"^I\""},
    {DEAL TAGS "[Auction 'N']\n4H AP\n" TWO_TRICKS, "{" FROM_TAGS "," PLAYED "}", 4, "ends in 4H"},
    {DEAL TAGS "[Auction 'N']\np p 4S AP", "{" FROM_TAGS "}", 4, "makes South declarer"},
    {DEAL TAGS "[Auction 'N']\n1S +", "{" FROM_TAGS "}", 4, "stops before"},
    {DEAL TAGS "[Dealer 'E']\n" AUCTION, "{" FROM_TAGS "}", 5, "the dealer is East"},
    {DEAL TWO_TRICKS, "{'play':'absent'}", 3, "no contract"},
    {DEAL TAGS "[Play '?']\nDJ D5", "{'play':'absent'}", 4, "no seat"},
    {DEAL TAGS "[Play 'E']\nDJ D1", "{'play':'absent'}", 5, "\"D1\" is no card"},
    {DEAL TAGS "[Result '9']\n[Play 'E']\nDJ ^R S5 D2 DA", "{'play':'absent','claim':9}", 6,
     "South may not play S5 to trick 1"},
    {DEAL TAGS "[Result '1']\n" TWO_TRICKS, "{'play':'absent','claim':1}", 5, "at least 2"},

    /* LIN. */
    {"pn|a,b,c,\xE9|st||" MD "rh||ah|Board 12|sv|e|mb|4s!|an|5+ !S|mb|p|mb|P|mb|p|pg||pc|dJ|\n"
     "pc|D5|nt|[Deal 'x'] md|pc|D2|pc|DA|pc|SA|pc|S8|pc|S5|pc|S2|mc|13|",
     "{'board':12,'dealer':'N','vulnerable':'EW','pbn':'" ORDERLY_DEAL "'," BID "," PLAYED
     ",'claim':13}"},
    {MD "sv|Love|mb|-1Cdr1Nx-ppp|",
     "{'vulnerable':'none','auction':['1C','X','XX','1NT','X','Pass','Pass','Pass']}"},
    {"qx|o1|" MD "sv|0|qx|c2|sv|b|" MD MD "sv|n|",
     "{'board':1,'vulnerable':'none'},{'board':2,'vulnerable':'both'},{'vulnerable':'NS'}"},
    {"sv|n|" MD "\nsv|e|" MD, "{'vulnerable':'NS'},{'vulnerable':'EW'}"},
    {"md|0SAKQJT98765432|", "{'dealer':'absent','pbn':'N:- - AKQJT98765432... -'}"},
    {"viewer.html?lin=" MD "|sv|b|", "{'vulnerable':'both'}"},
    {"pn|a|md|1SAK|mb|p|\npn|a|" MD, "{'auction':'absent'}", 1, "South has 2 cards"},
    {MD "\nmd|1XAK|", "{}", 2, "no rank"},
    {MD "\nmd|1SAA|", "{}", 2, "SA is dealt twice"},
    {MD "mb|1C|mb|\npn|a|" MD, "{'auction':['1C']},{}", 1, "cut short"},
    {MD "sv|z|", "{'vulnerable':'absent'}", 1, "vulnerability"},
    {MD "\nmb|8C|mb|9C|", "{'auction':'absent'}", 2, "\"8C\""},
    {MD "mb|4Sppp|\npc|Z2|", "{" BID ",'play':'absent'}", 2, "\"Z2\""},
    {MD "mb|4Sppp|\nmc|14|", "{'claim':'absent'}", 2, "tricks"},
};

TEST_ROWS(a_file_gives_boards_that_the_referee_accepts, COUNT(files))
{
    const cJSON *reply = call("/bridge/import", files[row].file);
    const char *problem = files[row].line ? format("{'line':%d}", files[row].line) : "";
    expect_json(reply, format("{'boards':[%s],'problems':[%s]}", files[row].boards, problem));
    if (files[row].line)
        expect_part(json_at(reply, "problems/0/detail")->valuestring, files[row].detail);
    for (const cJSON *board = json_at(reply, "boards")->child; board; board = board->next)
        expect_json(call_json("/bridge/round", board), "{'code':'absent'}");
}

TEST_EXAMPLES(a_body_with_no_board_is_refused, "/bridge/import",
              {"% PBN 2.1" DEAL, PROBLEM_ON_LINE("invalid_value", 1), "--data-binary"},
              {"[Board '1']\n[Deal 'N:AK... - - -']\n", PROBLEM_ON_LINE("invalid_value", 2),
               "North has 2"},
              {" \n", "{'code':'empty_body'}", "PBN or LIN"})

TEST(an_endless_auction_is_reported_once)
{
    const cJSON *reply = call("/bridge/import", format(MD "%s", repeated("mb|p|", 1000)));
    expect_json(reply, "{'boards':[{'auction':'absent'}],'problems':[{'line':1}]}");
}

/* Each would take minutes if a reader looked ahead from every one of its pieces. */
static const char *const pieces[] = {"{\n", "{\n[a 'b']\n", "[", "[a '' ", "[Board '1']", "|"};

TEST_ROWS(a_megabyte_of_one_piece_is_read_once, COUNT(pieces))
{
    const char *filler = repeated(pieces[row], 1000000 / (int)strlen(pieces[row]));
    expect_json(call("/bridge/import", format("[Board '1']" DEAL "%s", filler)),
                "{'boards':[{'board':1}]}");
}
