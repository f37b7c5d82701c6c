/* What import gives besides the boards: `records` and `results`. */
#include "bridge_import.h"

#define DEAL "[Deal '" ORDERLY_DEAL "']\n"
#define BOARD "[Board '1']\n" DEAL
#define MADE "[Declarer 'N']\n[Contract '4S']\n[Result '10']\n"
#define PLAYERS(n, e, s, w) "[North '" n "'][East '" e "'][South '" s "'][West '" w "']\n"
#define TEAMS(room) "[HomeTeam 'Owls'][VisitTeam 'Larks'][Room '" room "']\n"
#define TABLE                                                                                      \
    "[ScoreTable 'PairId_NS\\2R;PairId_EW;Contract;Declarer;Result;-Score_NS\\6R;Score_EW']\n"
#define MD "md|3S765H765D8765C876,S432H432D432C5432,SAKQJHAKQDAKQCAKQ,|"
#define CALLS "mb|4S|mb|p|mb|p|mb|p|"

typedef struct {
    const char *label;
    const char *file;
    const char *items;
    const char *problems; /* NULL for none */
} example;

static void expect_list(const char *name, example given)
{
    expect_json(call("/bridge/import", given.file),
                format("{'%s':[%s],'problems':[%s]}", name, given.items,
                       given.problems ? given.problems : ""));
}

static const example records[] = {
    {"names, trimmed or left out",
     "% x\n[Site ' Club ']\n[Date '?']\n" PLAYERS("Ann", "", "Bob", "?") DEAL,
     "{'line':2,'site':'Club','date':'absent','players':{'N':'Ann','S':'Bob','E':'absent','W':'"
     "absent'}}"},
    {"nothing but a deal", DEAL,
     "{'line':1,'players':'absent','alerts':'absent','comments':'absent'}"},
    {"escapes", "[Event 'a\\'] \\\\']\n" DEAL, "{'event':'a\\'] \\\\'}"},
    {"forgotten escapes", "[Site 'C:\\'][Event 'a 'b' c']\n" DEAL,
     "{'site':'C:\\\\','event':'a \\'b\\' c'}"},
    {"an inherited event", "[Event 'Cup']\n" DEAL "\n[Event '#']\n" DEAL,
     "{'event':'Cup'},{'line':4,'event':'Cup'}"},
    {"teams in both rooms", TEAMS("Open") DEAL "\n" TEAMS("closed") DEAL,
     "{'room':'open','teams':{'NS':'Owls','EW':'Larks'}},{'room':'closed','teams':{'NS':'Larks','"
     "EW':'Owls'}}"},
    {"teams with no room", TEAMS("") DEAL, "{'room':'absent','teams':'absent'}"},
    {"stars and notes, but not praise",
     DEAL "[Auction 'N']\n1C* =2= Pass! 1D* Pass=1=\n[Note '1:a']\n[Note '2: b']",
     "{'alerts':[{'index':0,'text':'b'},{'index':2,'text':''},{'index':3,'text':'a'}]}"},
    {"the play's notes are not the auction's",
     DEAL "[Play 'E']\nDJ =1=\n[Note '1:top']\n[Auction 'N']\n4S =1= AP\n[Note '1:long']",
     "{'alerts':[{'index':0,'text':'long'}]}"},
    {"alerts go with a dropped auction", DEAL "[Auction 'N']\n4S* 3S", "{'alerts':'absent'}",
     "{'line':3}"},
    {"comments of both kinds", DEAL "{ one\r\ntwo }{}\n; three\n% no\n\n{four}\n\n" DEAL,
     "{'comments':['one\\ntwo','three']},{'comments':['four']}"},
    {"LIN's names, alerts and talk",
     "pn|a,b,\xE9,|" MD "mb|4S!|an|long|mb|p!|mb|p|an|weak|nt|hi|\n" MD,
     "{'players':{'S':'a','W':'b','N':'é','E':'absent'},'comments':['hi'],'alerts':[{'index':0,'"
     "text':'long'},{'index':1,'text':''},{'index':2,'text':'weak'}]},{'line':2,'players':'absent'"
     "}"},
    {"a vugraph's two rooms",
     "vg|Final,1,I,1,1,A,0,B,0|\npn|a,b,c,d,e,f,g,h|\nqx|o1|" MD "\nqx|c1|" MD,
     "{'event':'Final','teams':{'NS':'A'},'players':{'S':'a'}},{'teams':{'NS':'B'},'players':{'S':'"
     "e','E':'h'}}"},
    {"names on a line before their board", "qx|o1|" MD CALLS "\npn|a,b,c,d|\nqx|o2|" MD,
     "{'players':'absent'},{'players':{'S':'a'}}"},
    {"a link's names and asides", "?n=sakqjhakqdakqcakq&nn=A%26B%7Cc+d&d=n&a=1c(16%2B)p{hm}1d!",
     "{'players':{'N':'A&B c "
     "d'},'alerts':[{'index':0,'text':'16+'},{'index':2}],'comments':['hm']}"},
};

TEST_TABLE(a_record_has_what_the_file_says_of_its_board, records)
{
    expect_list("records", records[row]);
}

static const example results[] = {
    {"named by players", BOARD MADE PLAYERS("Ann", "Eli", "Bob", ""),
     "{'board':1,'vulnerable':'absent','ns':'Ann & "
     "Bob','ew':'Eli','contract':'4S','declarer':'N','tricks':10}"},
    {"named by teams",
     BOARD MADE TEAMS("Open") PLAYERS("a", "b", "c", "d") "\n" MADE TEAMS("Closed"),
     "{'ns':'Owls','ew':'Larks'},{'board':1,'ns':'Larks','ew':'Owls'}"},
    {"robots against themselves", BOARD MADE PLAYERS("R", "R", "R", "R"),
     "{'ns':'absent','ew':'absent'}"},
    {"a name twice in one direction",
     BOARD MADE PLAYERS("a", "b", "c", "d") "\n" MADE PLAYERS("a", "e", "c", "f"),
     "{'ns':'absent','ew':'absent'},{'ew':'absent'}"},
    {"teams beside a result with no names",
     BOARD MADE TEAMS("Open") "\n" MADE TEAMS("Closed") "\n" MADE,
     "{'ns':'absent'},{'ns':'absent'},{}"},
    {"passed out", BOARD "[Contract 'Pass']",
     "{'contract':'Pass','declarer':'absent','tricks':'absent'}"},
    {"no board number, or no end", DEAL MADE "\n" BOARD "[Auction 'N']\n4S AP", ""},
    {"rows in place of the game's own",
     BOARD MADE TABLE "1 2 3N S 9 '400' -\n3 4 2Hx E -1 100 -100\n5 6 Pass - - 0 0",
     "{'ns':'1','ew':'2','contract':'3NT','declarer':'S','tricks':9},{'contract':'2HX','tricks':7},"
     "{'contract':'Pass'}"},
    {"a table with no rows", BOARD MADE TABLE, "{'contract':'4S'}"},
    {"a vulnerability that follows the table",
     BOARD TABLE "1 2 4S E 10 - 620\n3 4 4S E 10 - ^420\n[Vulnerable 'EW']",
     "{'vulnerable':'EW','contract':'4S'},{'ns_score':-420,'contract':'absent'}"},
    {"a Mitchell movement", BOARD TABLE "1 2 - - - 50 -\n2 3 - - - - 50",
     "{'ns':'NS 1','ew':'EW 2','ns_score':50},{'ns':'NS 2','ew':'EW 3','ns_score':-50}"},
    {"a director's percentages", BOARD TABLE "1 2 - - - 60% 40%", "{'awarded':{'NS':60,'EW':40}}"},
    {"a row over two lines", BOARD TABLE "1 2 4S\nN 10 420 -", "{'tricks':10}"},
    {"names with no quotes", BOARD "[ScoreTable 'Score_NS;Names_NS']\n50 Ann and Bob",
     "{'ns_score':50}"},
    {"a table after an empty line", BOARD "\n" TABLE "1 2 - - - 50 -", "{'board':1}"},
    {"rows that cannot be read",
     BOARD TABLE "1 2 9Z N 9 - -\n1 2 - - - 55 -\n1 2 - - - 50 50\n1 2 4S\n1 2 - - - 50 -",
     "{'ns':'1','ns_score':50}", "{'line':4},{'line':5},{'line':6},{'line':7}"},
    {"a score with a bad contract", BOARD TABLE "1 2 9Z N 9 50 -", "{'ns_score':50}", "{'line':4}"},
};

TEST_TABLE(a_file_gives_its_results, results)
{
    expect_list("results", results[row]);
}

TEST(a_megabyte_of_rows_is_read)
{
    const char *file = format(BOARD TABLE "%s", repeated("1 2 4S N 10 420 -\n", 55000));
    ck_assert_int_eq(cJSON_GetArraySize(json_at(call("/bridge/import", file), "results")), 55000);
}
