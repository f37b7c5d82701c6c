/* What the tests of PBN and LIN files share. Their deal is ORDERLY_DEAL, and North plays 4S. */
#ifndef CARDRULES_TESTS_BRIDGE_IMPORT_H
#define CARDRULES_TESTS_BRIDGE_IMPORT_H

#include "support/call.h"
#include "support/samples.h"

#define PLAYED "'play':['DJ','D5','D2','DA','SA','S8','S5','S2']"
#define BID "'auction':['4S','Pass','Pass','Pass']"
#define FROM_TAGS "'auction':'absent','contract':'4S','declarer':'N'"

typedef struct {
    const char *label;
    const char *file;
    const char *boards;
    int line;           /* of the one problem, or 0 for none */
    const char *detail; /* a part of it */
} import_example;

static inline void expect_import(import_example given)
{
    const cJSON *reply = call("/bridge/import", given.file);
    const char *problem = given.line ? format("{'line':%d}", given.line) : "";
    expect_json(reply, format("{'boards':[%s],'problems':[%s]}", given.boards, problem));
    if (given.line) expect_part(json_at(reply, "problems/0/detail")->valuestring, given.detail);
    for (const cJSON *board = json_at(reply, "boards")->child; board; board = board->next)
        expect_json(call_json("/bridge/round", board), "{'code':'absent'}");
}

/* Text that a test repeats, to fill a large file. */
typedef struct {
    const char *label;
    const char *text;
} import_piece;

#endif
