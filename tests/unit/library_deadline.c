/* What a call to the library answers at its time limit. */
#include <poll.h>
#include <signal.h>
#include <sys/time.h>

#include "support/library.h"
#include "support/samples.h"

enum { TIME_LIMIT_MS = 400 };

static void sleep_past_the_limit(int signal_number)
{
    (void)signal_number;
    poll(NULL, 0, TIME_LIMIT_MS);
}

static const struct {
    const char *label, *route, *body;
} searches[] = {
    {"an endgame", "/doudizhu/solve",
     "{'hand':'33455677899TJJQKKA2B','opponent':'3445667889TTJQQKAA2R','all':true}"},
    {"an analysis", "/bridge/analyze", "{'pbn':'" HARD_DEAL "'}"},
    {"a rare deal", "/bridge/deal", "{'seed':1,'where':{'N':{'spades':[13,13]}}}"},
};

/* The timer counts CPU time, so the pause comes early in the search however busy the machine is. */
TEST_TABLE(a_search_that_had_little_cpu_by_its_time_limit_is_busy, searches)
{
    signal(SIGPROF, sleep_past_the_limit);
    REQUIRE(setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = 20000}, NULL) == 0);
    cardrules_options options = {.size = sizeof options, .time_limit_ms = TIME_LIMIT_MS};
    const cardrules_reply *reply = library_call(searches[row].route, searches[row].body, &options);
    ck_assert_int_eq(reply->status, 503);
    expect_json(json_parse(reply->body), "{'code':'busy'}");
    expect_part(reply->body, "a quarter of its time");
}
