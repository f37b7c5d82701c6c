/* The library's own part: its arguments, targets and options. tests/embedded compares its replies
 * with the server's. */
#include "support/library.h"
#include "support/samples.h"

#define HINT "/doudizhu/hint"
#define A_HINT "{'hand':[3,9,5],'last_play':[4]}"

TEST(a_reply_has_a_status_a_type_and_a_body_that_ends_in_a_nul)
{
    const cardrules_reply *reply = library_call(HINT, A_HINT, NULL);
    ck_assert_int_eq(reply->status, 200);
    ck_assert_str_eq(reply->content_type, "application/json");
    ck_assert_uint_eq(reply->body_size, strlen(reply->body));
    expect_json(json_parse(reply->body), "{'hint':[5]}");
}

TEST(only_as_much_of_the_body_is_read_as_its_size_says)
{
    const cardrules_reply *reply = library_keep(cardrules_call("/doudizhu/deal", "{}}", 2, NULL));
    ck_assert_int_eq(reply->status, 200);
}

TEST(deals_without_a_seed_differ)
{
    const cardrules_reply *first = library_keep(cardrules_call("/doudizhu/deal", NULL, 0, NULL));
    ck_assert_int_eq(first->status, 200);
    ck_assert_str_ne(first->body, library_call("/doudizhu/deal", "", NULL)->body);
}

TEST(the_version_is_the_release)
{
    ck_assert_str_eq(cardrules_version(), CARDRULES_VERSION);
    cardrules_free(NULL);
}

static const cardrules_options unsized = {0};
static const cardrules_options oversized = {.size = 1 << 20};

static const struct {
    const char *label, *route, *body;
    size_t size;
    const cardrules_options *options;
    const char *detail;
} misuses[] = {
    {"no route", NULL, "{}", 2, NULL, "the route is NULL"},
    {"a size with no body", HINT, NULL, 2, NULL, "the body is NULL"},
    {"a size of -1", HINT, "{}", SIZE_MAX, NULL, "size is negative"},
    {"options with no size", HINT, "{}", 2, &unsized, "sizeof(cardrules_options)"},
    {"options with a wild size", HINT, "{}", 2, &oversized, "sizeof(cardrules_options)"},
};

TEST_TABLE(a_bad_argument_gets_a_problem, misuses)
{
    const cardrules_reply *reply = library_keep(cardrules_call(
        misuses[row].route, misuses[row].body, misuses[row].size, misuses[row].options));
    ck_assert_str_eq(reply->content_type, "application/problem+json");
    expect_json(json_parse(reply->body), "{'status':400,'code':'malformed_request'}");
    expect_part(reply->body, misuses[row].detail);
}

TEST(an_option_of_a_later_release_is_refused_only_if_it_is_set)
{
    struct {
        cardrules_options known;
        uint64_t later;
    } options = {.known.size = sizeof options};
    ck_assert_int_eq(library_call(HINT, A_HINT, &options.known)->status, 200);
    options.later = 1;
    expect_part(library_call(HINT, A_HINT, &options.known)->body, "use a later release");
}

/* The options as a program has them that was built when it could give a solver. */
typedef struct {
    size_t size;
    const char *content_type, *accept;
    uint32_t time_limit_ms;
    int32_t (*solver)(void *context, const void *question, void *answer);
    void *solver_context;
} options_with_solver;

static int32_t fail_to_solve(void *context, const void *question, void *answer)
{
    (void)context, (void)question, (void)answer;
    return 1;
}

TEST(a_program_that_knows_the_solver_option_runs_unless_it_gives_one)
{
    const char *deal = "{'pbn':'" ORDERLY_DEAL "'}";
    options_with_solver old = {.size = sizeof old, .solver_context = &old};
    const cardrules_reply *reply = library_call("/bridge/analyze", deal, (const void *)&old);
    expect_json(json_parse(reply->body), "{'par_score':{'NS':1520}}");
    old.solver = fail_to_solve;
    reply = library_call("/bridge/analyze", deal, (const void *)&old);
    expect_json(json_parse(reply->body), "{'status':400,'code':'malformed_request'}");
    expect_part(reply->body, "an option is set that libcardrules");
}

TEST(the_options_stand_for_the_headers)
{
    cardrules_options options = {.size = sizeof options};
    ck_assert_str_eq(library_call("/bridge/sort", CLASSIC_DEAL, &options)->content_type, API_TEXT);
    options.accept = API_JSON;
    ck_assert_str_eq(library_call("/bridge/sort", CLASSIC_DEAL, &options)->content_type, API_JSON);
    options.content_type = API_JSON;
    expect_part(library_call("/bridge/sort", CLASSIC_DEAL, &options)->body, "malformed_json");
}

TEST(a_search_stops_at_the_time_limit)
{
    cardrules_options options = {.size = sizeof options, .time_limit_ms = 1};
    const char *endgame = "{'hand':'3345567789TTJJQKKA22','opponent':'344566889TJQQKAA2BR'}";
    const cardrules_reply *reply = library_call("/doudizhu/solve", endgame, &options);
    expect_json(json_parse(reply->body), "{'code':'too_hard'}");
    expect_part(reply->body, "The time limit is an option of the call");
}
