#include "support/call.h"

#define HINT "{'hand':[3,9,5],'last_play':[4]}"
#define UNKNOWN(name) "{'code':'unknown_field','parameter':'" name "','pointer':'absent'}"

static const struct {
    const char *label, *target, *reply, *detail;
} queries[] = {
    {"a misspelt name", "/doudizhu/hint?varient=standard", UNKNOWN("varient"),
     "the parameters are variant, strategy"},
    {"another case", "/doudizhu/hint?Variant=standard", UNKNOWN("Variant")},
    {"an array's brackets", "/doudizhu/hint?variant[]=standard", UNKNOWN("variant[]")},
    {"another route's", "/doudizhu/hint?viewer=1", UNKNOWN("viewer")},
    {"a field of the body", "/doudizhu/hint?all=true", UNKNOWN("all"), "go in the body"},
    {"no value", "/doudizhu/hint?standard", UNKNOWN("standard")},
    {"no name", "/doudizhu/hint?=standard", UNKNOWN("")},
    {"a route with none", "/doudizhu/deal?seed=5", UNKNOWN("seed"), "takes none"},
    {"the first of two", "/doudizhu/hint?a=1&b=2", UNKNOWN("a")},
    {"a name that is not UTF-8", "/doudizhu/hint?caf\xE9=1", UNKNOWN("caf"), "\"caf?\""},
    {"a part of an ignored name", "/doudizhu/hint?api=1", UNKNOWN("api")},
    {"a gateway's", "/doudizhu/hint?key=k&api_key=k&apikey=k&access_token=t&subscription-key=k&_=1",
     "{'hint':[5]}"},
    {"an empty query", "/doudizhu/hint?", "{'hint':[5]}"},
    {"spare separators", "/doudizhu/hint?&variant=standard&&", "{'variant':'standard'}"},
};

TEST_TABLE(a_route_takes_only_its_own_parameters, queries)
{
    expect_case(queries[row].target,
                (test_case){.body = HINT, .reply = queries[row].reply, queries[row].detail});
}

static api_code hint_with(const char *ignored, const char *name, const char *value)
{
    api_request request = {.body = with_double_quotes(HINT), .ignored_parameters = ignored};
    api_add_query(&request, name, value);
    return call_with("/doudizhu/hint", request).code;
}

TEST(the_ignored_parameters_can_be_replaced)
{
    ck_assert_int_eq(hint_with("tenant, format", "tenant", "a"), API_OK);
    ck_assert_int_eq(hint_with("tenant, format", "format", "json"), API_OK);
    ck_assert_int_eq(hint_with("tenant, format", "api_key", "k"), API_UNKNOWN_FIELD);
    ck_assert_int_eq(hint_with("", "_", "1"), API_UNKNOWN_FIELD);
}

TEST(a_route_still_reads_its_own_parameter_where_that_is_ignored)
{
    ck_assert_int_eq(hint_with("variant", "variant", "nonsense"), API_INVALID_VALUE);
}
