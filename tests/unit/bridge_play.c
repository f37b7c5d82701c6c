/* How the bridge bot plays. North declares throughout, so East leads and South is dummy. */
#include "bots/bridge/play/sampler.h"
#include "rules/bridge/bridge.h"
#include "support/call.h"

#define BOT "/bridge/bot"
#define CARD(name) "{'card':'" name "'}"

#define LEAD(contract, east) "{'contract':'" contract "','declarer':'N','pbn':'N:- " east " - -'}"

TEST_CASES(the_opening_lead_is_by_rule, BOT,
           {"the top of a sequence", LEAD("3NT", "J83.KQJ95.82.T97"), CARD("HK")},
           {"the top of an inner sequence", LEAD("3NT", "K83.AJT95.82.Q74"), CARD("HJ")},
           {"the fourth best", LEAD("3NT", "K83.Q9753.A2.J74"), CARD("H5")},
           {"the ace from ace and king", LEAD("4S", "83.J752.AK64.Q74"), CARD("DA")},
           {"a singleton, with trumps to ruff", LEAD("4S", "832.Q752.6.K8742"), CARD("D6")},
           {"not away from an ace, against a suit", LEAD("4S", "832.A752.A64.963"), CARD("C3")},
           {"partner's suit",
            "{'dealer':'W','auction':'1H 1NT p p p','pbn':'N:- J832.84.Q762.J73 - -'}", CARD("H8")})

/* Each position is one that every level must get right. */
static const struct {
    const char *label;
    const char *contract, *hands, *play, *card;
} positions[] = {
    {"third hand plays the lowest of its equal honours", "3NT",
     "- - 872.AJ4.AJ5.QT76 KQJ.9632.973.A43", "S4 S2", "SJ"},
    {"fourth hand wins as cheaply as it can", "3NT", "AQ4.KQ7.K84.J952 - 872.AJ4.AJ5.QT76 -",
     "S5 S2 SJ", "SQ"},
    {"a hand that cannot win plays its lowest", "3NT", "- - A72.AJ4.AJ5.QT76 863.9632.973.A43",
     "SK SA", "S3"},
    {"partner's winner is not overtaken", "3NT", "K54.KQ7.K84.J952 - A72.AJ4.AJ5.QT76 -",
     "SQ SA S3", "S4"},
    {"a ruff is made with the lowest trump that will do", "4S",
     "AKQJT2..K842.J95 - 873.J864.AJ5.Q76 -", "HK H4 H2", "S2"},
    {"the setting trick is taken", "7NT", "- - KQJ.AKQJ.AKQ.AKQ A43.432.432.5432", "S5 SJ", "SA"},
    {"a defender goes on from the top of a sequence", "3NT",
     "- 83.KQJT9.A82.T97 KJ72.64.KQJ5.QJ6 -", "HK H4 H2 H3", "HQ"},
    {"declarer draws trumps from the top", "4S", "AKQJT9.A2.K42.95 - 32.864.AQJ5.A876 -",
     "HK H4 H3 HA", "SA"},
};

static const char *card_played(const char *contract, const char *hands, const char *play,
                               const char *level)
{
    const cJSON *reply =
        call(BOT, format("{'contract':'%s','declarer':'N','pbn':'N:%s','play':'%s','level':'%s'}",
                         contract, hands, play, level));
    expect_json(reply, format("{'level':'%s'}", level));
    return json_at(reply, "card")->valuestring;
}

TEST_TABLE(it_plays_as_a_person_would, positions)
{
    static const char *const levels[] = {"easy", "normal"};
    for (int i = 0; i < COUNT(levels); i++)
        ck_assert_str_eq(card_played(positions[row].contract, positions[row].hands,
                                     positions[row].play, levels[i]),
                         positions[row].card);
}

TEST(partners_winner_is_not_ruffed)
{
    const char *card = card_played("4S", "- - KQ73.J864.AJ5.Q7 642..87643.65432", "HA H4", "easy");
    ck_assert_int_ne(card[0], 'S');
}

static cr_bridge_cards cards_in(const char *holdings)
{
    cr_bridge_cards cards = 0;
    for (int suit = CR_SPADES; *holdings; holdings++) {
        static const char ranks[] = "..23456789TJQKA";
        if (*holdings == '.')
            suit--;
        else
            cards |=
                cr_bridge_only(cr_bridge_card_of(suit, (int)(strchr(ranks, *holdings) - ranks)));
    }
    return cards;
}

/* North's view of 3NT. `cards` are the play, each as a hand of one card, and end with NULL. */
static bridge_view declarers_view(const char *const *cards)
{
    cr_bridge_deal deal = {
        .hands =
            {[CR_NORTH] = cards_in("AK4.KQ7.K84.J952"), [CR_SOUTH] = cards_in("T73.AJ4.AJ5.QT76")},
        .known = {[CR_NORTH] = true, [CR_SOUTH] = true}};
    cr_bridge_round round;
    cr_bridge_start(&round, deal, CR_NORTH, CR_NONE_VULNERABLE);
    cr_bridge_skip_auction(&round, (cr_bridge_contract){cr_bridge_bid(3, CR_NO_SUIT), 0, CR_NORTH});
    for (; *cards; cards++) ck_assert(cr_bridge_play_card(&round, lowest_of(cards_in(*cards))));
    return bridge_view_of(&round);
}

enum { SAMPLES = 200 };

/* In how many deals the seat has at least `least` of these cards. Each deal must be a whole one. */
static int deals_with(const play_position *at, cr_seat seat, const char *cards, int least)
{
    play_sampler sampler;
    ck_assert(play_sampler_open(&sampler, at, 1));
    int count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        cr_bridge_deal deal = play_sample(&sampler);
        REQUIRE(cr_bridge_dealt_cards(&deal) == CR_BRIDGE_ALL_CARDS);
        for (cr_seat each = CR_NORTH; each < CR_NO_SEAT; each++)
            REQUIRE(count_of(deal.hands[each]) == CR_BRIDGE_HAND);
        count += count_of(deal.hands[seat] & cards_in(cards)) >= least;
    }
    return count;
}

TEST(no_sample_gives_a_hand_a_suit_that_it_has_shown_out_of)
{
    bridge_view view = declarers_view((const char *[]){"..2", "..5", "2", NULL});
    play_position at;
    play_read_position(&at, &view);
    ck_assert_int_eq(deals_with(&at, CR_WEST, "..QT97632", 1), 0);
}

TEST(samples_expect_a_sequence_behind_an_honour_lead)
{
    bridge_view view = declarers_view((const char *[]){"Q", NULL});
    play_position at;
    play_read_position(&at, &view);
    ck_assert_int_gt(deals_with(&at, CR_EAST, "J", 1), SAMPLES * 8 / 10);
}

TEST(samples_follow_the_auction_even_where_no_deal_quite_fits_it)
{
    bridge_view view = declarers_view((const char *[]){"..2", NULL});
    play_position at;
    play_read_position(&at, &view);
    ck_assert_int_lt(deals_with(&at, CR_WEST, ".T986532", 6), SAMPLES / 10);
    at.auction.shown[CR_WEST].suits[CR_HEARTS].least = 6;
    ck_assert_int_gt(deals_with(&at, CR_WEST, ".T986532", 6), SAMPLES * 6 / 10);
    at.auction.shown[CR_WEST].hcp.least = 15; /* only 12 are out */
    ck_assert_int_gt(deals_with(&at, CR_WEST, "...AK", 2), SAMPLES * 9 / 10);
}
