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
            "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
            "[Event 'Cup']\n[Site 'Oslo']\n[Date '2024.03.09']\n[Board '2']\n"
            "[West 'Di']\n[North 'Åse']\n[East '?']\n[South 'Bob']\n[Dealer 'E']\n"
            "[Vulnerable 'NS']\n"
            "[Deal 'E:T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432 AKQJ.AKQ.AKQ.AKQ']\n"
            "[Scoring '?']\n[Declarer 'N']\n[Contract '3NTXX']\n[Result '12']\n{Flat.}\n"
            "[HomeTeam 'Owls']\n[Room 'Closed']\n[VisitTeam 'Larks']\n"
            "[Auction 'E']\nPass Pass Pass 3NT =1=\nX =2= XX Pass Pass\nPass\n"
            "[Note '1:Gambling']\n[Note '2:']\n[Play 'E']\nDJ D5 D2 DA\nS8 - - SA\n*\n"));
}

TEST(lin_has_a_heading_and_then_a_line_for_the_board)
{
    ck_assert_str_eq(exported(EXPORT "?format=lin", whole_board),
                     "vg|Cup,,I,2,2,Owls,0,Larks,0|\nqx|c2|pn|Bob,Di,Åse,|"
                     "md|4S765H765D8765C876,S432H432D432C5432,SAKQJHAKQDAKQCAKQ,ST98HJT98DJT9CJT9|"
                     "ah|Board 2|sv|n|mb|p|mb|p|mb|p|mb|3N!|an|Gambling|mb|d!|mb|r|mb|p|mb|p|mb|p|"
                     "pg||pc|DJ|pc|D5|pc|D2|pc|DA|pg||pc|SA|pc|S8|mc|12|nt|Flat.|pg||\n");
}

static const struct {
    const char *label, *body, *pbn, *lin;
} spellings[] = {
    {"quotes and backslashes", WITH_RECORD("'players':{'S':'a\\'] \\\\'}"),
     "[South 'a\\'] \\\\']\n", "pn|a'] \\,,,|"},
    {"bars and commas", WITH_RECORD("'players':{'S':'a|md|b,c'}"), "[South 'a|md|b,c']\n",
     "pn|a md b c,,,|"},
    {"line ends in a name", WITH_RECORD("'players':{'S':'a\\r\\nb\\nc\\u2028d\\u0085e\\u001af'}"),
     "[South 'a b c d e f']\n", "pn|a b c d e f,,,|"},
    {"the mark for the last game's value", WITH_RECORD("'event':'#'"), "[Event ' #']\n", "vg|#,"},
    {"the mark for a standing value", WITH_RECORD("'event':'##1'"), "[Event ' ##1']\n", "vg|##1,"},
    {"a link's escape", WITH_RECORD("'comments':['50% or %7C']"), "{50% or %7C}\n",
     "nt|50% or %257C|"},
    {"braces", WITH_RECORD("'comments':['a}b{c']"), "{a b c}\n", "nt|a}b{c|"},
    {"lines of a comment", WITH_RECORD("'comments':['a\\r\\nb\\n [Deal\\n%c']"),
     "{a\nb\n  Deal\n c}\n", "nt|a b  [Deal %c|"},
    {"an alert's text", WITH_RECORD("'alerts':[{'index':0,'text':'a\\'|\\nb'}]"),
     "[Note '1:a\\'| b']\n", "mb|4S!|an|a'  b|"},
    {"passed out with no calls", "{'boards':[{" DEAL ",'contract':'Pass'}]}",
     "[Declarer '']\n[Contract 'Pass']\n[Result '']\n", "|mb|p|mb|p|mb|p|mb|p|pg||"},
    {"an unfinished auction", "{'boards':[{" DEAL ",'auction':'1C'}]}",
     "[Contract '?']\n[Result '?']\n[Auction 'N']\n1C\n*\n", "|mb|1C|pg||"},
    {"one hand", "{'boards':[{'pbn':'N:AKQJ.AKQ.AKQ.AKQ - - -'}]}",
     "[Deal 'N:AKQJ.AKQ.AKQ.AKQ - - -']\n", "|md|3,,SAKQJHAKQDAKQCAKQ,|"},
};

TEST_TABLE(each_format_spells_what_it_must_escape_or_cannot_hold, spellings)
{
    expect_part(exported(EXPORT, spellings[row].body), with_double_quotes(spellings[row].pbn));
    expect_part(exported(EXPORT "?format=lin", spellings[row].body),
                with_double_quotes(spellings[row].lin));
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
