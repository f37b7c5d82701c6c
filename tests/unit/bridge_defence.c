/* How the bridge bot defends. North declares throughout, so East leads and South is dummy. */
#include "bots/bridge/play/sampler.h"
#include "support/call.h"

#define BOT "/bridge/bot"
#define CARD(name) "{'card':'" name "'}"

#define LEAD(contract, east) "{'contract':'" contract "','declarer':'N','pbn':'N:- " east " - -'}"
#define LEAD_AFTER(auction, east) "{'auction':'" auction "','pbn':'N:- " east " - -'}"

TEST_CASES(the_opening_lead_cashes_enough_winners, BOT,
           {"an ace against 7NT", LEAD("7NT", "QJT93.A4.763.843"), CARD("HA")},
           {"an ace against seven of a suit", LEAD("7H", "KQJ3.74.A763.843"), CARD("DA")},
           {"ace and king against 6NT", LEAD("6NT", "QJT93.84.AK63.84"), CARD("DA")},
           {"two aces against a slam, the shorter first", LEAD("6S", "43.A7643.A6.KQJ4"),
            CARD("DA")},
           {"five top tricks against 3NT", LEAD("3NT", "QJT93.AKQ.AK6.84"), CARD("HA")})

TEST_CASES(
    the_lead_against_a_slam_is_by_the_book, BOT,
    {"not from an honour against 6NT", LEAD("6NT", "K9743.Q74.863.J4"), CARD("D8")},
    {"nor a lone ace", LEAD("6NT", "A9743.Q74.J63.84"), CARD("C8")},
    {"a king and queen, with an ace to get in", LEAD("6NT", "A74.KQ74.863.843"), CARD("HK")},
    {"a trump against a grand slam", LEAD("7S", "74.K974.Q63.8743"), CARD("S7")},
    {"but not from the queen", LEAD("7S", "Q74.K974.Q63.874"), CARD("C4")},
    {"an ace, with a likely trump trick", LEAD("6S", "QJ4.A974.3.87432"), CARD("HA")},
    {"a singleton, when partner may have an ace", LEAD("6S", "743.Q974.3.J7432"), CARD("D3")},
    {"a second trick is set up before the ace goes", LEAD("6S", "74.A974.KQ3.8743"), CARD("DK")},
    {"dummy's suit after partner's double",
     LEAD_AFTER("1S p 2D p 2S p 6S X p p p", "74.QJT4.8743.843"), CARD("D3")},
    {"and not without it", LEAD_AFTER("1S p 2D p 2S p 6S p p p", "74.QJT4.8743.843"), CARD("HQ")})

typedef struct {
    const char *label;
    const char *contract, *hands, *play, *card;
} position;

static void expect_card(const position *at, const char *level)
{
    const cJSON *reply =
        call(BOT, format("{'contract':'%s','declarer':'N','pbn':'N:%s','play':'%s','level':'%s'}",
                         at->contract, at->hands, at->play, level));
    expect_json(reply, format("{'card':'%s'}", at->card));
}

static const position setting_tricks[] = {
    {"second hand rises in front of dummy", "7NT", "- 9643.A74.863.843 AK2.KJ5.AKQJ.AKQ -",
     "D8 DJ D2 D4 SA S5 S7 S3 S2 S8 SQ S4 H2", "HA"},
    {"and in front of declarer", "6NT", "- - KQ2.8652.AKQJ.AK 9643.A74.863.843",
     "SA S2 S3 S5 C2 CA C3 C5 H2", "HA"},
    {"second hand rises with another ace to cash", "6NT", "- - KQ2.8652.KQJT.AK 9643.A74.A63.843",
     "C2 CA C3 C5 H2", "HA"},
    {"a winner is cashed before partner's suit is returned", "6NT",
     "- - KQ2.KQJ5.KQJT.65 9643.A74.863.A43", "C2 C5 CA C7", "HA"},
    {"and before a sequence, against a suit", "5S", "- 43.AK74.QJT9.A43 KQ2.Q5.AK3.KQJ65 -",
     "HA H5 H2 H3 HK HQ H6 H8", "CA"},
    {"a top trump counts, and is kept for last", "5S", "- A3.A974.QJT9.A43 KQ2.K5.AK3.KQJ65 -",
     "HA H5 H2 H3", "CA"},
};

TEST_TABLE(the_setting_trick_is_taken_at_every_level, setting_tricks)
{
    static const char *const levels[] = {"easy", "normal", "strong"};
    for (int i = 0; i < COUNT(levels); i++) expect_card(&setting_tricks[row], levels[i]);
}

#define DUMMY "- - KQ73.J64.AJ5.Q76 "

static const position signals[] = {
    {"high encourages", "4S", DUMMY "642.Q72.8764.543", "HA H4", "H7"},
    {"low discourages", "4S", DUMMY "642.872.Q876.543", "HA H4", "H2"},
    {"a doubleton asks for a ruff", "4S", DUMMY "642.72.Q8764.543", "HA H4", "H7"},
    {"but not at no trumps", "3NT", DUMMY "642.72.Q8764.543", "HA H4", "H2"},
    {"an honour is not spent on a signal", "4S", DUMMY "642.Q2.87643.543", "HA H4", "H2"},
    {"high shows two cards", "3NT", DUMMY "642.8732.73.5432", "S5 SK S2 S8 DA", "D7"},
    {"or four", "3NT", DUMMY "642.873.6432.543", "S5 SK S2 S8 DA", "D6"},
    {"low shows three", "3NT", DUMMY "642.873.743.5432", "S5 SK S2 S8 DA", "D3"},
    {"a nine that may stop the suit is kept", "3NT", DUMMY "642.873.9432.543", "S5 SK S2 S8 DA",
     "D4"},
    {"there is no count in trumps", "4D", DUMMY "642.8732.73.5432", "S5 SK S2 S8 DA", "D3"},
    {"declarer does not signal", "3NT", "A42.Q72.KQ4.AK43 - KQ73.J64.AJ5.Q76 -", "HA H4 H3", "H2"},
};

TEST_TABLE(a_defender_signals_with_a_card_that_it_can_spare, signals)
{
    expect_card(&signals[row], "easy");
    expect_card(&signals[row], "normal");
}

TEST(a_discard_shows_attitude)
{
    const char *dummy = "- - AKQ3.QJ64.QJ54.Q ", *play = "S5 SA";
    expect_card(&(position){"", "3NT", format("%s.K72.K72.A765432", dummy), play, "C7"}, "easy");
    expect_card(&(position){"", "3NT", format("%s.K72.K72.8765432", dummy), play, "C2"}, "easy");
}

TEST(the_leader_goes_on_or_switches_as_partner_asks)
{
    const char *hands = "- 43.AK93.JT98.843 KQ72.J64.K53.Q76 -";
    expect_card(&(position){"", "3S", hands, "HA H4 H8 H5", "HK"}, "easy");
    expect_card(&(position){"", "3S", hands, "HA H4 H2 H5", "DJ"}, "easy");
}

static cr_bridge_card heart(int rank)
{
    return cr_bridge_card_of(CR_HEARTS, rank);
}

enum { SAMPLES = 400 };

/* East leads the ace from AK93 of hearts against 1NT, with J64 in dummy, and sees West's card. */
static int samples_with_the_queen_in_west(int wests_rank, int norths_rank)
{
    cr_bridge_deal deal = {.known = {[CR_EAST] = true, [CR_SOUTH] = true}};
    static const int easts[] = {CR_ACE, CR_KING, 9, 3}, souths[] = {CR_JACK, 6, 4};
    for (int i = 0; i < COUNT(easts); i++) deal.hands[CR_EAST] |= cr_bridge_only(heart(easts[i]));
    for (int i = 0; i < COUNT(souths); i++)
        deal.hands[CR_SOUTH] |= cr_bridge_only(heart(souths[i]));
    for (int rank = 2; rank <= 10; rank++)
        deal.hands[CR_EAST] |= cr_bridge_only(cr_bridge_card_of(CR_CLUBS, rank));
    for (int rank = 5; rank <= CR_ACE; rank++)
        deal.hands[CR_SOUTH] |= cr_bridge_only(cr_bridge_card_of(CR_DIAMONDS, rank));
    cr_bridge_round round;
    cr_bridge_start(&round, deal, CR_NORTH, CR_NONE_VULNERABLE);
    cr_bridge_skip_auction(&round, (cr_bridge_contract){cr_bridge_bid(1, CR_NO_SUIT), 0, CR_NORTH});
    const int trick[] = {CR_ACE, 4, wests_rank, norths_rank};
    for (int i = 0; i < COUNT(trick); i++) ck_assert(cr_bridge_play_card(&round, heart(trick[i])));

    bridge_view view = bridge_view_of(&round);
    play_position at;
    play_read_position(&at, &view);
    play_sampler sampler;
    ck_assert(play_sampler_open(&sampler, &at, 1));
    int count = 0;
    for (int i = 0; i < SAMPLES; i++)
        count += holds(play_sample(&sampler).hands[CR_WEST], heart(CR_QUEEN));
    return count;
}

TEST(samples_lean_towards_partners_signal_without_relying_on_it)
{
    int encouraged = samples_with_the_queen_in_west(7, 2);
    int discouraged = samples_with_the_queen_in_west(2, 7);
    ck_assert_int_gt(encouraged, discouraged + SAMPLES / 5);
    ck_assert_int_lt(encouraged, SAMPLES * 19 / 20);
    ck_assert_int_gt(discouraged, SAMPLES / 20);
}
