/* /bridge/export: the text that it writes, and what it refuses. */
#include "support/call.h"
#include "support/samples.h"

#define EXPORT "/bridge/export"
#define DEAL "'pbn':'" ORDERLY_DEAL "'"
#define BID DEAL ",'auction':'4S Pass Pass Pass'"
#define WITH_RECORD(fields) "{'boards':[{" BID "}],'records':[{" fields "}]}"

static const char *exported(const char *target, const char *body)
{
    api_reply reply = call_with(target, (api_request){.body = with_double_quotes(body)});
    ck_assert_msg(reply.status == 200, "%s", reply.body);
    ck_assert_str_eq(reply.content_type, API_TEXT);
    return reply.body;
}

static const char whole_board[] =
    "{'boards':[{'board':2," DEAL ",'auction':'Pass Pass Pass 3NT X XX Pass Pass Pass',"
    "'play':'DJ D5 D2 DA SA S8','claim':12}],"
    "'records':[{'event':'Cup','site':'Oslo','date':'2024.03.09','room':'closed',"
    "'teams':{'NS':'Larks','EW':'Owls'},'players':{'N':'Åse','S':'Bob','W':'Di'},"
    "'alerts':[{'index':4},{'index':3,'text':'Gambling'}],'comments':['Flat.']}]}";

TEST(pbn_has_the_mandatory_tags_in_order_and_a_column_for_each_seat)
{
    ck_assert_str_eq(
        exported(EXPORT, whole_board),
        with_double_quotes(
            "% PBN 2.1\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n"
            "[Event 'Cup']\r\n[Site 'Oslo']\r\n[Date '2024.03.09']\r\n[Board '2']\r\n"
            "[West 'Di']\r\n[North 'Åse']\r\n[East '?']\r\n[South 'Bob']\r\n[Dealer 'E']\r\n"
            "[Vulnerable 'NS']\r\n"
            "[Deal 'E:T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432 AKQJ.AKQ.AKQ.AKQ']\r\n"
            "[Scoring '?']\r\n[Declarer 'N']\r\n[Contract '3NTXX']\r\n[Result '12']\r\n{Flat.}\r\n"
            "[HomeTeam 'Owls']\r\n[Room 'Closed']\r\n[VisitTeam 'Larks']\r\n"
            "[Auction 'E']\r\nPass Pass Pass 3NT =1=\r\nX =2= XX Pass Pass\r\nPass\r\n"
            "[Note '1:Gambling']\r\n[Note '2:']\r\n[Play 'E']\r\nDJ D5 D2 DA\r\nS8 - - "
            "SA\r\n*\r\n"));
}

TEST(lin_has_a_heading_and_then_a_line_for_the_board)
{
    ck_assert_str_eq(exported(EXPORT "?format=lin", whole_board),
                     "vg|Cup,,I,2,2,Owls,0,Larks,0|\nrs|,3NNxx+3|pg||\nqx|c2|pn|Bob,Di,Åse,|"
                     "md|4S765H765D8765C876,S432H432D432C5432,SAKQJHAKQDAKQCAKQ,ST98HJT98DJT9CJT9|"
                     "ah|Board 2|sv|n|mb|p|mb|p|mb|p|mb|3N!|an|Gambling|mb|d!|mb|r|mb|p|mb|p|mb|p|"
                     "pg||pc|DJ|pc|D5|pc|D2|pc|DA|pg||pc|SA|pc|S8|mc|12|nt|Flat.|pg||\n");
}

static const struct {
    const char *label, *body, *pbn, *lin;
} spellings[] = {
    {"quotes and backslashes", WITH_RECORD("'players':{'S':'a\\'] \\\\'}"),
     "[South 'a\\'] \\\\']\r\n", "pn|a'] \\,,,|"},
    {"bars and commas", WITH_RECORD("'players':{'S':'a|md|b,c'}"), "[South 'a|md|b,c']\r\n",
     "pn|a md b c,,,|"},
    {"line ends in a name", WITH_RECORD("'players':{'S':'a\\r\\nb\\nc\\u2028d\\u0085e\\u001af'}"),
     "[South 'a b c d e f']\r\n", "pn|a b c d e f,,,|"},
    {"the mark for the last game's value", WITH_RECORD("'event':'#'"), "[Event ' #']\r\n", "vg|#,"},
    {"the mark for a standing value", WITH_RECORD("'event':'##1'"), "[Event ' ##1']\r\n",
     "vg|##1,"},
    {"a link's escape", WITH_RECORD("'comments':['50% or %7C']"), "{50% or %7C}\r\n",
     "nt|50% or %257C|"},
    {"a tab", WITH_RECORD("'comments':['a\\tb']"), "{a b}", "nt|a b|"},
    {"braces", WITH_RECORD("'comments':['a}b{c']"), "{a b c}\r\n", "nt|a}b{c|"},
    {"lines of a comment", WITH_RECORD("'comments':['a\\r\\nb\\n [Deal\\n%c']"),
     "{a\r\nb\r\n  Deal\r\n c}\r\n", "nt|a b  [Deal %c|"},
    {"an alert's text", WITH_RECORD("'alerts':[{'index':0,'text':'a\\'|\\nb'}]"),
     "[Note '1:a\\'| b']\r\n", "mb|4S!|an|a'  b|"},
    {"passed out with no calls", "{'boards':[{" DEAL ",'contract':'Pass'}]}",
     "[Declarer '']\r\n[Contract 'Pass']\r\n[Result '']\r\n", "|mb|p|mb|p|mb|p|mb|p|pg||"},
    {"an unfinished auction", "{'boards':[{" DEAL ",'auction':'1C'}]}",
     "[Contract '?']\r\n[Result '?']\r\n[Auction 'N']\r\n1C\r\n*\r\n", "|mb|1C|pg||"},
    {"one hand", "{'boards':[{'pbn':'N:AKQJ.AKQ.AKQ.AKQ - - -'}]}",
     "[Deal 'N:AKQJ.AKQ.AKQ.AKQ - - -']\r\n", "|md|3,,SAKQJHAKQDAKQCAKQ,|"},
};

TEST_TABLE(each_format_spells_what_it_must_escape_or_cannot_hold, spellings)
{
    expect_part(exported(EXPORT, spellings[row].body), with_double_quotes(spellings[row].pbn));
    expect_part(exported(EXPORT "?format=lin", spellings[row].body),
                with_double_quotes(spellings[row].lin));
}

static const struct {
    const char *label, *written; /* NULL where it stays as it is */
} dates[] = {{"2024-03-05", "2024.03.05"},
             {"2024/3/5", "2024.03.05"},
             {"20240305", "2024.03.05"},
             {"2024-03-05T19:30:00Z", "2024.03.05"},
             {"2024年3月5日", "2024.03.05"},
             {"Tuesday 5th of March 2024", "2024.03.05"},
             {"Mar 5, 2024", "2024.03.05"},
             {"25/03/2024", "2024.03.25"},
             {"3/25/2024", "2024.03.25"},
             {"3.3.2024", "2024.03.03"},
             {"2015.09.?", "2015.09.??"},
             {"March 2024", "2024.03.??"},
             {"2024", "2024.??.??"},
             {"2024.02.29", "2024.02.29"},
             {"2023-02-29"},
             {"05/03/2024"},
             {"05032024"},
             {"25/03/24"},
             {"2011-12"},
             {"5-6 March 2024"},
             {"Easter"}};

TEST_TABLE(a_date_changes_its_form_only_where_it_is_sure, dates)
{
    const char *file = exported(EXPORT, format(WITH_RECORD("'date':'%s'"), dates[row].label));
    expect_part(
        file, format("[Date \"%s\"]", dates[row].written ? dates[row].written : dates[row].label));
    ck_assert_int_eq(strstr(file, "% EXPORT\r\n") != NULL, dates[row].written != NULL);
}

TEST(long_text_is_spread_over_lines)
{
    const char *file = exported(EXPORT, format(WITH_RECORD("'event':'%s','comments':['%s']"),
                                               repeated("x", 300), repeated("word ", 60)));
    expect_part(
        file, format("[Event \"%s\"]\r\n%%More \"%s\"\r\n", repeated("x", 243), repeated("x", 57)));
    expect_part(file,
                format("{%sword\r\n%sword}\r\n", repeated("word ", 49), repeated("word ", 9)));
}

TEST(results_are_a_traveller_and_names_a_table_of_totals)
{
    const char *file = exported(
        EXPORT,
        "{'boards':[{'board':1," DEAL "}],'method':'butler','names':{'10':'Cy','9':'Ann & Bob'},"
        "'results':[{'board':1,'ns':'9','ew':'10','contract':'4S','declarer':'E','tricks':10},"
        "{'board':1,'ns':'A 3','awarded':{'NS':'A+','EW':42.5}}]}");
    expect_part(file, "% EXPORT\r\n");
    expect_part(
        file,
        with_double_quotes(
            "[Scoring 'IMP;Butler-2']\r\n[Declarer '?']\r\n[Contract '?']\r\n[Result '?']\r\n"
            "[ScoreTable "
            "'PairId_NS\\5R;PairId_EW\\2R;Contract\\2R;Declarer\\1R;Result\\2R;Score_NS\\6R;Score_"
            "EW\\7R']\r\n"
            "    9 10 4S E 10 '-420'       -\r\n"
            "'A 3'  -  - -  -   'A+' '42.5%'\r\n"
            "[TotalScoreTable 'PairId\\2R;Names\\11R']\r\n 9 'Ann & Bob'\r\n10        'Cy'\r\n"));
}

#define ROOM(claim) "{'board':1," BID ",'claim':" #claim "}"
#define TABLE(ns, ew, tricks)                                                                      \
    "{'board':1,'ns':'" ns "','ew':'" ew "','contract':'4S','declarer':'N','tricks':" #tricks "}"
#define BOTH_TABLES TABLE("Owls", "Larks", 10) "," TABLE("Larks", "Owls", 12)

static const struct {
    const char *label, *boards, *results;
} matches[] = {
    {"both rooms", ROOM(10) "," ROOM(12), BOTH_TABLES},
    {"one record for both", ROOM(10), BOTH_TABLES},
    {"the first room is unfinished", "{'board':1," BID "}," ROOM(12), TABLE("Larks", "Owls", 12)}};

TEST_TABLE(each_result_of_a_match_comes_back_once_under_its_teams, matches)
{
    const char *file = exported(EXPORT, format("{'boards':[%s],'results':[%s]}",
                                               matches[row].boards, matches[row].results));
    expect_json(json_parse(call_with("/bridge/import", (api_request){.body = file}).body),
                format("{'results':[%s],'problems':[]}", matches[row].results));
}

static const struct {
    const char *label, *fields, *part;
} lin_files[] = {
    {"each of several boards has a qx", "'boards':[{'board':1," DEAL "},{'board':3," DEAL "}]",
     "pg||\nqx|o3|pn|"},
    {"a gap, and a board passed out",
     "'boards':[" ROOM(9) ",{'board':3," DEAL
                          ",'contract':'Pass'}],'records':[{'event':'A'},{'event':'A'}]",
     "|\nrs|4SN-1,,,,PASS,|pg||\nqx|o1|"},
    {"two tables in one place",
     "'boards':[" ROOM(9) "," ROOM(10) "],'records':[{'event':'A'},{'event':'A'}]", "\nrs|,|pg"},
    {"a pairs event", "'boards':[" ROOM(10) "],'records':[{'event':'A'}],'method':'matchpoints'",
     "vg|A,,P,1,1,,0,,0|\nrs|4SN=,|"}};

TEST_TABLE(lin_labels_its_boards_and_lists_their_results, lin_files)
{
    expect_part(exported(EXPORT, format("{'format':'lin',%s}", lin_files[row].fields)),
                lin_files[row].part);
}

TEST(the_format_in_the_body_overrides_the_query)
{
    expect_part(exported(EXPORT "?format=pbn", "{'format':'LIN','boards':[{" DEAL "}]}"), "|md|");
}

TEST_CASES(
    a_fault_points_to_its_place, EXPORT, {"no boards", "{}", PROBLEM("missing_field", "/boards")},
    {"an empty list", "{'boards':[]}", PROBLEM("invalid_value", "/boards")},
    {"an item that is no board", "{'boards':[1,2,3,4,5,6,7,8,9]}",
     PROBLEM("invalid_value", "/boards/0")},
    {"an unknown format", "{'format':'rbn'}", PROBLEM("invalid_value", "/format")},
    {"no hand", "{'boards':[{" DEAL "},{'board':2}]}", PROBLEM("missing_field", "/boards/1/hands")},
    {"four unknown hands", "{'boards':[{'pbn':'N:- - - -'}]}",
     PROBLEM("missing_field", "/boards/0/pbn")},
    {"an illegal call", "{'boards':[{" DEAL "},{" DEAL ",'auction':['2C','1C']}]}",
     PROBLEM("illegal_move", "/boards/1/auction/1")},
    {"an illegal card", "{'boards':[{" BID ",'play':['SA']}]}",
     PROBLEM("illegal_move", "/boards/0/play/0")},
    {"a contract with no auction, in LIN",
     "{'format':'lin','boards':[{" DEAL ",'contract':'4S','declarer':'N'}]}",
     PROBLEM("invalid_value", "/boards/0/contract"), "export as PBN"},
    {"a result with no outcome", "{'boards':[{" DEAL "}],'results':[{'board':1}]}",
     PROBLEM("missing_field", "/results/0/contract")},
    {"too few records", "{'boards':[{" DEAL "}],'records':[]}",
     PROBLEM("invalid_value", "/records")},
    {"too many records", "{'boards':[{" DEAL "}],'records':[{},{}]}",
     PROBLEM("invalid_value", "/records")},
    {"an unknown seat", WITH_RECORD("'players':{'X':'Ann'}"),
     PROBLEM("unknown_field", "/records/0/players/X")},
    {"teams with no room", WITH_RECORD("'teams':{'NS':'Owls'}"),
     PROBLEM("missing_field", "/records/0/room")},
    {"an alert past the last call", WITH_RECORD("'alerts':[{'index':4}]"),
     PROBLEM("invalid_value", "/records/0/alerts/0/index"), "0 to 3"},
    {"two alerts for a call", WITH_RECORD("'alerts':[{'index':1},{'index':2},{'index':1}]"),
     PROBLEM("invalid_value", "/records/0/alerts/2/index")},
    {"an alert with no auction", "{'boards':[{" DEAL "}],'records':[{'alerts':[{'index':0}]}]}",
     PROBLEM("invalid_value", "/records/0/alerts")},
    {"a comment that is no string", WITH_RECORD("'comments':['a',1]"),
     PROBLEM("invalid_value", "/records/0/comments/1")})

TEST(a_long_file_is_left_to_a_worker)
{
    const char *boards = "{" DEAL "}";
    api_request request = {.body = with_double_quotes(format("{'boards':[%s]}", boards))};
    ck_assert_int_eq(call_on((api_host){0}, EXPORT, request).status, 200);
    for (int i = 0; i < 8; i++) boards = format("%s,%s", boards, boards);
    request.body = with_double_quotes(format("{'boards':[%s]}", boards));
    ck_assert_int_eq(call_on((api_host){0}, EXPORT, request).deferred_to, API_MILLISECONDS);
}
