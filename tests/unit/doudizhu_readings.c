/* The classifier against the rules on wilds and loose kickers, written out by brute force. */
#include "support/call.h"
#include "support/doudizhu.h"

static const struct {
    cr_doudizhu_pattern pattern;
    int width, kickers, kicker_width, shortest, longest;
} with_kickers[] = {
    {CR_TRIO_SINGLE, 3, 1, 1, 1, 1},   {CR_TRIO_PAIR, 3, 1, 2, 1, 1},
    {CR_PLANE_SINGLES, 3, 1, 1, 2, 5}, {CR_PLANE_PAIRS, 3, 1, 2, 2, 4},
    {CR_FOUR_SINGLES, 4, 2, 1, 1, 1},  {CR_FOUR_PAIRS, 4, 2, 2, 1, 1},
};

/* By pattern and rank: whether it is a reading, and the best way for the wilds to make it. */
typedef struct {
    bool exists;
    cr_doudizhu_cards wilds_as;
} way;
typedef way ways[CR_NO_PATTERN][CR_RED_JOKER + 1];

/* Substitutions are tried from the lowest, so only more wilds as themselves make a later one
 * better. */
static void note(way *known, cr_doudizhu_rules rules, cr_doudizhu_cards wilds_as)
{
    if (!known->exists ||
        cr_doudizhu_wilds_in(rules, wilds_as) > cr_doudizhu_wilds_in(rules, known->wilds_as))
        *known = (way){true, wilds_as};
}

static bool has_loose_reading(int kind, int rank, cr_doudizhu_cards cards)
{
    int per_rank =
        with_kickers[kind].width + with_kickers[kind].kickers * with_kickers[kind].kicker_width;
    int length = cr_doudizhu_count(cards) / per_rank;
    if (length * per_rank != cr_doudizhu_count(cards) || length < with_kickers[kind].shortest ||
        length > with_kickers[kind].longest || (length > 1 && rank + length - 1 > CR_ACE))
        return false;
    for (int each = 3; each <= CR_RED_JOKER; each++) {
        bool is_body = each >= rank && each < rank + length;
        int kickers = cr_doudizhu_count_of(cards, each) - (is_body ? with_kickers[kind].width : 0);
        if (kickers < 0 || kickers % with_kickers[kind].kicker_width) return false;
    }
    return cr_doudizhu_classify(standard, cards).pattern != CR_BOMB;
}

static void substitute(ways found, cr_doudizhu_rules rules, cr_doudizhu_cards naturals,
                       cr_doudizhu_cards wilds_as, int wilds, int from)
{
    cr_doudizhu_cards cards = naturals + wilds_as;
    for (int rank = from; wilds && rank <= CR_HIGH_TWO; rank++)
        if (cr_doudizhu_count_of(cards, rank) < 4 && (naturals || rank == rules.wild))
            substitute(found, rules, naturals, wilds_as + cr_doudizhu_one(rank), wilds - 1, rank);
    if (wilds) return;

    cr_doudizhu_play plain = cr_doudizhu_classify(standard, cards);
    if (plain.pattern == CR_BOMB && wilds_as)
        plain.pattern = naturals ? CR_SOFT_BOMB : CR_WILD_BOMB;
    if (plain.pattern != CR_NO_PATTERN) note(&found[plain.pattern][plain.rank], rules, wilds_as);
    for (int kind = 0; rules.has_loose_kickers && kind < COUNT(with_kickers); kind++)
        for (int rank = 3; rank <= CR_HIGH_TWO; rank++)
            if (has_loose_reading(kind, rank, cards))
                note(&found[with_kickers[kind].pattern][rank], rules, wilds_as);
}

/* Mostly cards of some play, since few random sets are one. */
static cr_doudizhu_cards random_selection(cr_doudizhu_rules rules)
{
    static cr_doudizhu_plays plays;
    cr_doudizhu_cards hand = cr_doudizhu_naturals(rules, random_hand(16, CR_RED_JOKER, 0));
    if (rules.wild) hand += (uint64_t)random_below(5) * cr_doudizhu_one(rules.wild);
    cr_doudizhu_generate((cr_doudizhu_rules){.wild = rules.wild, .has_loose_kickers = true}, hand,
                         lead, emptied(&plays));
    if (random_below(4)) return plays.all[random_below(plays.count)].cards;
    return random_hand(1 + random_below(12), CR_RED_JOKER, 0);
}

static const struct {
    const char *label;
    bool has_wild, is_loose;
    uint32_t without;
} houses[] = {
    {"a wild", true, false},
    {"loose kickers", false, true},
    {"both", true, true},
    {"both, and patterns left out", true, true, 1 << CR_FOUR_PAIRS | 1 << CR_TRIO_SINGLE},
};

TEST_TABLE(the_readings_are_those_of_some_substitution, houses)
{
    for (int trial = 0; trial < 1500; trial++) {
        cr_doudizhu_rules rules = {.has_loose_kickers = houses[row].is_loose,
                                   .without = houses[row].without};
        if (houses[row].has_wild) rules.wild = (uint8_t)(3 + random_below(13));
        cr_doudizhu_selection selection = {random_selection(rules)};
        ways found = {0};
        substitute(found, rules, cr_doudizhu_naturals(rules, selection.cards), 0,
                   cr_doudizhu_wilds_in(rules, selection.cards), 3);

        cr_doudizhu_play play = cr_doudizhu_read(rules, selection, lead, NULL);
        for (int place = 0; place < CR_ROCKET; place++) {
            int pattern = place < 4 ? CR_ROCKET - place : place - 3;
            for (int rank = CR_RED_JOKER; rank >= 3 && !(rules.without >> pattern & 1); rank--) {
                if (!found[pattern][rank].exists) continue;
                REQUIRE(play.pattern == pattern && play.rank == rank);
                REQUIRE(cr_doudizhu_wilds_as(rules, play) == found[pattern][rank].wilds_as);
                play = cr_doudizhu_read(rules, selection, lead, &play);
            }
        }
        REQUIRE(play.pattern == CR_NO_PATTERN);
    }
}

TEST_TABLE(declared_wilds_give_the_readings_of_that_substitution, houses)
{
    int matches = 0;
    for (int trial = 0; trial < 1500; trial++) {
        cr_doudizhu_rules rules = {.has_loose_kickers = houses[row].is_loose};
        if (houses[row].has_wild) rules.wild = (uint8_t)(3 + random_below(13));
        cr_doudizhu_selection selection = {random_selection(rules), .declares_wilds = true};
        int wilds = cr_doudizhu_wilds_in(rules, selection.cards);
        cr_doudizhu_cards naturals = cr_doudizhu_naturals(rules, selection.cards);
        if (!naturals) continue;
        /* Each stands for a rank among or beside the others, since few others make a play. */
        int ranks[CR_DOUDIZHU_HAND];
        int count = cr_doudizhu_list(naturals, ranks);
        for (int i = 0; i < wilds; i++) {
            int rank = ranks[random_below(count)] - random_below(2);
            selection.wilds_as +=
                cr_doudizhu_one(rank >= 3 && rank <= CR_HIGH_TWO ? rank : CR_HIGH_TWO);
        }
        ways found = {0};
        if (!cr_doudizhu_ranks_with(naturals + selection.wilds_as, 5))
            substitute(found, rules, naturals, selection.wilds_as, 0, 3);

        for (selection.pattern = CR_SINGLE; selection.pattern < CR_NO_PATTERN;
             selection.pattern++) {
            selection.declares_pattern = true;
            for (selection.rank = 3; selection.rank <= CR_RED_JOKER; selection.rank++) {
                bool is_read =
                    cr_doudizhu_read(rules, selection, lead, NULL).pattern != CR_NO_PATTERN;
                REQUIRE(is_read == found[selection.pattern][selection.rank].exists);
                matches += is_read;
            }
        }
    }
    ck_assert_int_gt(matches, 150);
}

#define WILD_7 "'rules':{'wild':7}"
#define LOOSE "'rules':{'kickers':'loose'}"

TEST_CASES(
    a_check_lists_the_allowed_readings, "/doudizhu/check",
    {"a soft bomb comes first", "{" WILD_7 ",'cards':'5557'}",
     "{'play':{'pattern':'soft_bomb','wilds_as':[5]},'readings':[{'pattern':'soft_bomb'},{'pattern'"
     ":'trio_single','wilds_as':[7]}]}"},
    {"a straight has two ends", "{" WILD_7 ",'cards':'789TJ'}",
     "{'readings':[{'rank':8,'wilds_as':[12]},{'rank':7,'wilds_as':[7]}]}"},
    {"a declared rank", "{" WILD_7 ",'cards':{'cards':'789TJ','rank':7}}",
     "{'readings':[{'rank':7}]}"},
    {"a declared two", "{" WILD_7 ",'cards':{'cards':'27','rank':2}}", "{'play':{'rank':15}}"},
    {"a false declaration", "{" WILD_7 ",'cards':{'cards':'57','pattern':'trio'}}",
     "{'reason':'no_pattern','play':null,'readings':[]}"},
    {"wilds alone are themselves", "{" WILD_7 ",'cards':'77','last_play':'88'}",
     "{'reason':'does_not_beat','play':{'rank':7}}"},
    {"a bomb beats a soft bomb", "{" WILD_7 ",'cards':'3333','last_play':'2227'}",
     "{'allowed':true}"},
    {"a wild bomb beats a bomb", "{" WILD_7 ",'cards':'7777','last_play':'2222'}",
     "{'readings':[{'pattern':'wild_bomb','rank':7}]}"},
    {"a wild is no joker", "{" WILD_7 ",'cards':'B7'}", "{'reason':'no_pattern'}"},
    {"a pass has no readings", "{" WILD_7 ",'cards':[],'last_play':'3'}",
     "{'allowed':true,'readings':[],'play':{'wilds_as':'absent'}}"},
    {"two fours", "{" LOOSE ",'cards':'33334444'}",
     "{'readings':[{'pattern':'plane_singles'},{'pattern':'four_pairs','rank':4},{'rank':3}]}"},
    {"an unknown pattern", "{" LOOSE ",'cards':{'cards':[3],'pattern':'?'}}",
     PROBLEM("invalid_value", "/cards/pattern")},
    {"a last play that is left out",
     "{'rules':{'without':['trio_pair']},'cards':[],'last_play':'33344'}",
     PROBLEM("invalid_play", "/last_play"), "\"without\""},
    {"a last play declared falsely", "{" WILD_7 ",'cards':[],'last_play':{'cards':'57','rank':9}}",
     PROBLEM("invalid_play", "/last_play"), "it is a pair"},
    {"a pattern that cannot be left out", "{'rules':{'without':['pair']},'cards':[]}",
     PROBLEM("invalid_value", "/rules/without/0"), "trio_single"},
    {"a wild spelled as a card", "{'rules':{'wild':'Q'},'cards':'3Q'}",
     "{'play':{'pattern':'pair'}}"},
    {"a wild joker", "{'rules':{'wild':16},'cards':[]}", PROBLEM("invalid_value", "/rules/wild")},
    {"rules in the classic game", "{'rules':{},'variant':'classic','cards':[]}",
     PROBLEM("invalid_value", "/variant")})

TEST_CASES(a_hint_follows_the_house_rules, "/doudizhu/hint",
           {"rules imply the standard game", "{'rules':{},'hand':'44','last_play':'33'}",
            "{'variant':'standard','play':{'pattern':'pair'}}"},
           {"fewer wilds come first", "{" WILD_7 ",'hand':'47KK','last_play':'33'}",
            "{'hint':[13,13]}"},
           {"a lead keeps the wild", "{" WILD_7 ",'hand':'7R'}", "{'hint':[17]}"},
           {"a wild shortens the plan", "{" WILD_7 ",'hand':'37TJQA','strategy':'smart'}",
            "{'hint':[3],'plays_left':1}"},
           {"nothing to play", "{" WILD_7 ",'hand':'3','last_play':'4'}",
            "{'play':{'pattern':'pass'}}"},
           {"the list is cut", "{'hand':'345','all':true,'max_plays':1}",
            "{'legal_plays':[{'cards':[3]}],'legal_play_count':3,'play':'absent'}"})

TEST(every_listed_play_is_accepted_with_the_same_reading)
{
    const char *rules = "'rules':{'wild':7,'kickers':'loose'}";
    const cJSON *reply =
        call("/doudizhu/hint", format("{%s,'hand':'7777345689TTJJQQKA2B','all':true}", rules));
    const cJSON *plays = json_at(reply, "legal_plays");
    ck_assert_int_gt(cJSON_GetArraySize(plays), 8000);
    ck_assert_int_eq(cJSON_GetArraySize(plays), json_integer(reply, "legal_play_count"));
    int index = 0;
    for (cJSON *play = plays->child; play; play = play->next) {
        if (index++ % 7) continue;
        cJSON_DeleteItemFromObject(play, "indices");
        const char *sent = until_end(cJSON_PrintUnformatted(play), cJSON_free);
        REQUIRE(cJSON_Compare(
            json_at(call("/doudizhu/check", format("{%s,'cards':%s}", rules, sent)), "play"), play,
            true));
    }
}
