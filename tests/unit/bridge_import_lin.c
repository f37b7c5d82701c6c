#include "bridge_import.h"

#define MD "md|3S765H765D8765C876,S432H432D432C5432,SAKQJHAKQDAKQCAKQ,|"
#define CALLS "mb|4S|mb|p|mb|p|mb|p|"
#define TRICK "pc|DJ|pc|D5|pc|D2|pc|DA|"
#define REST "pc|S8|pc|S5|pc|S2|mc|13|"
#define WHOLE "{" BID "," PLAYED ",'claim':13}"
#define HANDS "s=s765h765d8765c876&w=s432h432d432c5432&n=sakqjhakqdakqcakq"
#define MATCH(results) "vg|Final,1 of 2,I,7,8,A,0,B,0|\nrs|" results "|\n"

static const import_example files[] = {
    {"a whole record with talk and alerts",
     "pn|a,b,c,\xE9|st||" MD "rh||ah|Board 12|sv|e|mb|4s!|an|5+ !S|mb|p|mb|P|mb|p|pg||pc|dJ|\n"
     "pc|D5|nt|[Deal 'x'] md|pc|D2|pc|DA|pc|SA|pc|S8|pc|S5|pc|S2|mc|13|",
     "{'board':12,'dealer':'N','vulnerable':'EW','pbn':'" ORDERLY_DEAL "'," BID "," PLAYED
     ",'claim':13}"},
    {"an auction run together", MD "sv|Love|mb|-1Cdr1Nx-ppp|",
     "{'vulnerable':'none','auction':['1C','X','XX','1NT','X','Pass','Pass','Pass']}"},
    {"three records on one line", "qx|o1|" MD "sv|0|qx|c2|sv|b|" MD MD "sv|n|",
     "{'board':1,'vulnerable':'none'},{'board':2,'vulnerable':'both'},{'vulnerable':'NS'}"},
    {"vulnerability before the deal", "sv|n|" MD "\nsv|e|" MD,
     "{'vulnerable':'NS'},{'vulnerable':'EW'}"},
    {"no dealer and one hand", "md|0SAKQJT98765432|",
     "{'dealer':'absent','pbn':'N:- - AKQJT98765432... -'}"},
    {"inside a link", "viewer.html?lin=" MD "|sv|b|", "{'vulnerable':'both'}"},
    {"a short hand", "pn|a|md|1SAK|mb|p|\npn|a|" MD, "{'auction':'absent'}", 1,
     "South has 2 cards"},
    {"no suit letter", MD "\nmd|1XAK|", "{}", 2, "no rank"},
    {"a card dealt twice", MD "\nmd|1SAA|", "{}", 2, "SA is dealt twice"},
    {"a line cut short", MD "mb|1C|mb|\npn|a|" MD, "{'auction':['1C']},{}", 1, "cut short"},
    {"a bad vulnerability", MD "sv|z|", "{'vulnerable':'absent'}", 1, "vulnerability"},
    {"a bad call", MD "\nmb|8C|mb|9C|", "{'auction':'absent'}", 2, "\"8C\""},
    {"a bad card", MD "mb|4Sppp|\npc|Z2|", "{" BID ",'play':'absent'}", 2, "\"Z2\""},
    {"a claim of 14", MD "mb|4Sppp|\nmc|14|", "{'claim':'absent'}", 2, "tricks"},

    {"cards taken back", MD CALLS TRICK "\nup|4|", "{" BID ",'play':'absent'}", 2,
     "takes moves back"},
    {"calls taken back", MD "mb|1S|\nub|1|mb|2S|", "{'auction':'absent'}", 2, "takes moves back"},
    {"a contract in place of calls", MD "mb|-4SN|" TRICK, "{" FROM_TAGS "}"},

    /* Links and headings. */
    {"a link with parameters", "viewer.html?" HANDS "&d=n&v=e&b=5&a=4sppp&p=djd5d2dasas8s5s2&c=13",
     "{'board':5,'dealer':'N','vulnerable':'EW','pbn':'" ORDERLY_DEAL "'," BID "," PLAYED
     ",'claim':13}"},
    {"a link from a web page", "<a href='v.html?d=w&amp;v=-&amp;n=sakqjhakqdakqcakq&amp;a=1cp?'>",
     "{'dealer':'W','vulnerable':'none','auction':['1C','Pass']}"},
    {"a link on each line", "?" HANDS "&b=1\n\n?" HANDS "&b=2&a=-4sn\n",
     "{'board':1},{'board':2," FROM_TAGS "}"},
    {"a link with a bad dealer", "?" HANDS "&d=q", "{'dealer':'absent'}", 1, "no seat"},
    {"a link with a bad board", "?" HANDS "&b=x", "{'board':'absent'}", 1, "board number"},
    {"text among links", "?" HANDS "\nhello", "{}", 2, "no link"},
    {"escapes in a link", "?lin=" MD "ah|Board%2012|mb|4S%21|an|100%|mb|ppp|",
     "{'board':12," BID "}"},
    {"a link with its bars escaped",
     "?lin=md%7c3S765H765D8765C876%2CS432H432D432C5432%2CSAKQJHAKQDAKQCAKQ%7Csv%7Cb%7C",
     "{'pbn':'" ORDERLY_DEAL "','vulnerable':'both'}"},
    {"an escaped line end", MD "nt|a%0Ab|sv|z|%4", "{}", 1, "vulnerability"},
    {"a heading with three numbers", MD "ah|Round 2 Board #5 of 8|", "{'board':5}"},
    {"the room's number over a heading's", "qx|o5|" MD "ah|2019 Spingold|\nqx|o6|" MD "ah|Round 2|",
     "{'board':5},{'board':6}"},
    {"a year is no board number", MD "ah|Board-a-match 2019|" MD "ah|Donne 3|",
     "{'board':'absent'},{'board':3}"},

    /* A "|" too many or too few. */
    {"a bar in talk", MD CALLS TRICK "pc|SA|nt|a|b is|" REST, WHOLE},
    {"a key with no value", MD CALLS TRICK "pg|pc|SA|" REST, WHOLE},
    {"no bar after a value", MD CALLS TRICK "pc|SA" REST, WHOLE},
    {"no bar after a key", MD CALLS TRICK "pcSA|" REST, WHOLE},
    {"a doubled bar", MD CALLS TRICK "pc||SA|" REST, WHOLE},
    {"talk that ends like a key", MD CALLS TRICK "pc|SA|nt|md|nt|my pc|nt|mc|" REST, WHOLE},
    {"stray bars in explanations", MD "mb|4S|an|15-17|5M ok|mb|p|an|weakmb|p|mb|p|", "{" BID "}"},
    {"a heading and vulnerability joined to their keys", MD "ahBoard 5|svb|",
     "{'board':5,'vulnerable':'both'}"},
    {"a redouble that looks like a key", "pn|" MD "mb|1S|mb|x|pg|mb|xx|",
     "{'auction':['1S','X','XX']}"},

    /* Where one record ends and the next starts. */
    {"names before and after the deal",
     "pn|a,b,c,d,e,f,g,h|pg||\nqx|o1|" MD "pn|a,b,c,d|sv|b|" CALLS,
     "{'board':1,'vulnerable':'both'," BID "}"},
    {"an empty heading", "qx|o1|ah||" MD "ah|Board 1|" CALLS, "{'board':1," BID "}"},
    {"vulnerability twice", "sv|o|" MD "sv|b|" CALLS, "{'vulnerable':'both'," BID "}"},
    {"headings among the moves",
     "ah|Board 1|" MD CALLS "ah|The play|pn|a|" TRICK "pc|SA|" REST "ah|The end|", WHOLE},
    {"the room after the deal", MD "qx|o1|" CALLS, "{'board':1," BID "}"},
    {"a heading after the moves starts a record", MD "sv|b|" CALLS "\nah|Board 2|" MD,
     "{'board':'absent'," BID "},{'board':2}"},
    {"a heading that starts the deal's line", MD "sv|b|\nah|Board 2|" MD,
     "{'board':'absent','vulnerable':'both'},{'board':2}"},
    {"a heading that ends each line", MD CALLS "ah|Board 1|\n" MD CALLS "ah|Board 2|",
     "{'board':1},{'board':2}"},
    {"a heading on its own line", MD "\nah|Board 1|\n" MD "\nah|Board 2|",
     "{'board':1},{'board':2}"},
    {"calls that have lost their deal", "pn|a|" MD CALLS "\npn|b|sv|b|" CALLS,
     "{'vulnerable':'absent'," BID "}", 2, "no deal"},
    {"a last heading with no deal", MD "ah|Board 1|" CALLS "\nah|Board 2|", "{'board':1}", 2,
     "no deal"},

    /* A vugraph's results. */
    {"results fill in contracts and claims",
     MATCH(",,4SN+2,3NWxx-9") "qx|o7|" MD "qx|o8|" MD CALLS TRICK "qx|c8|" MD "qx|o9|" MD,
     "{'contract':'absent'},{" BID ",'claim':12},{'contract':'3NTXX','declarer':'W','claim':0},"
     "{'contract':'absent'}"},
    {"results that are passed out, unfinished or impossible",
     MATCH("PASS,4SN=,4SN,4SN+4") "qx|o7|" MD "qx|c7|" MD TRICK "qx|o8|" MD "qx|c8|" MD,
     "{'auction':['Pass','Pass','Pass','Pass']},{" FROM_TAGS
     ",'play':['DJ','D5','D2','DA'],'claim':10},"
     "{" FROM_TAGS ",'claim':'absent'},{'contract':'absent'}",
     2, "4SN+4"},
    {"a record's own claim stands", MATCH("4SN=") "qx|o7|" MD CALLS "mc|13|", "{'claim':13}", 2,
     "disagrees"},
    {"a contract that disagrees with a claimed board", MATCH("4HN+3") "qx|o7|" MD CALLS "mc|13|",
     "{" BID ",'claim':13}", 2, "disagrees"},
    {"a result for an unfinished auction", MATCH("4SN=") "qx|o7|" MD "mb|1S|", "{'auction':['1S']}",
     2, "disagrees"},
    {"a second match", MATCH("4SN=") "qx|o7|" MD MATCH("2HE=") "qx|o7|" MD,
     "{'contract':'4S'},{'contract':'2H'}"},
    {"a result with another contract", MATCH("4HN=") "qx|o7|" MD CALLS,
     "{" BID ",'claim':'absent'}", 2, "line 3"},
    {"a result that the play rules out", MATCH("4SN-10") "qx|o7|" MD CALLS TRICK,
     "{'play':['DJ','D5','D2','DA'],'claim':'absent'}", 2, "disagrees"},
};

TEST_TABLE(a_file_gives_boards_that_the_referee_accepts, files)
{
    expect_import(files[row]);
}

TEST(an_endless_auction_is_reported_once)
{
    const cJSON *reply = call("/bridge/import", format(MD "%s", repeated("mb|p|", 1000)));
    expect_json(reply, "{'boards':[{'auction':'absent'}],'problems':[{'line':1}]}");
}

/* Each would take minutes if the reader looked ahead from every one of its pieces. */
static const import_piece pieces[] = {
    {"bars", "|"},
    {"names", "pn|a|"},
    {"headings", "ah|Board|"},
    {"talk that is a key", "nt|pc|"},
    {"empty cards", "pc||"},
    {"the word Board", "Board "},
    {"broken escapes", "%"},
};

TEST_TABLE(a_megabyte_of_one_piece_is_read_once, pieces)
{
    const char *filler = repeated(pieces[row].text, 1000000 / (int)strlen(pieces[row].text));
    expect_json(call("/bridge/import", format(MD "%s|" CALLS, filler)), "{'boards':[{" BID "}]}");
}

#define OPENING_LEAD "md|3,,SAKQJHAKQDAKQCAKQ,|mb|4S|mb|p|mb|p|mb|p|\npc|DJ|"
#define CUT(board) "{'boards':[" board "],'problems':[{'line':2}]}"

TEST_CASES(a_lin_file_that_ends_inside_a_pair_has_a_problem, "/bridge/import",
           {"half a key", OPENING_LEAD "p", CUT("{'play':['DJ']}")},
           {"a key", OPENING_LEAD "pc\n", CUT("{'play':['DJ']}")},
           {"half an escape", OPENING_LEAD "pc%7", CUT("{'play':['DJ']}")},
           {"no value", OPENING_LEAD "pc|", CUT("{'play':['DJ']}")},
           {"half a card", OPENING_LEAD "pc|D", CUT("{'play':['DJ']}")},
           {"a whole card", OPENING_LEAD "pc|D5", CUT("{'play':['DJ','D5']}")},
           {"half a call", "md|3,,SAKQJHAKQDAKQCAKQ,|\nmb|1C|mb|1", CUT("{'auction':['1C']}")},
           {"half a claim", OPENING_LEAD "mc|1", CUT("{'claim':'absent'}")},
           {"a comment", OPENING_LEAD "nt|Well pl", CUT("{}")},
           {"but not between pairs", OPENING_LEAD "pg||\r\n", "{'problems':[]}"},
           {"nor in the rest of a link", OPENING_LEAD "&bbo=y", "{'problems':[]}"})

TEST_CASES(a_links_board_number_does_not_move_the_dealer, "/bridge/import",
           {"no dealer", "?n=sakqjhakqdakqcakq&b=2&a=1cppp", "{'boards':[{'dealer':'N'}]}"},
           {"a dealer", "?n=sakqjhakqdakqcakq&b=2&d=w", "{'boards':[{'dealer':'W'}]}"})
