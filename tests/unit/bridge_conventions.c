/* The convention card, call by call. North deals, and nobody is vulnerable. */
#include <string.h>

#include "support/call.h"

#define BOT "/bridge/bot"

static const struct {
    const char *label;
    const char *hand, *auction, *call;
} problems[] = {
    {"eleven flat points pass", "K83.Q92.KJ7.Q852", "", "Pass"},
    {"the Rule of 20 opens", "AQ852.KQ743.6.92", "", "1S"},
    {"a five-card major", "K4.AQ853.KJ2.762", "", "1H"},
    {"three clubs and three diamonds", "KQ42.A85.K76.J93", "", "1C"},
    {"four clubs and four diamonds", "K42.A8.KJ76.Q953", "", "1D"},
    {"a strong notrump", "KQ4.AJ8.K765.K93", "", "1NT"},
    {"twenty, balanced", "AQ4.AJ8.KQ65.KJ3", "", "2NT"},
    {"the strong two clubs", "AKQJ85.AK4.AQ2.3", "", "2C"},
    {"a weak two", "84.KQJ975.Q62.73", "", "2H"},
    {"a preempt", "5.84.KQJ9752.T73", "", "3D"},
    {"the Rule of 15, in fourth seat", "4.KJ85.KJ62.QJ73", "p p p", "Pass"},

    {"a single raise", "K83.92.K974.Q852", "1S p", "2S"},
    {"a limit raise", "K832.A2.K974.852", "1S p", "3S"},
    {"Jacoby 2NT", "KQ32.A2.KQ74.852", "1S p", "2NT"},
    {"shortness over Jacoby", "AJ854.KQ6.5.KJ74", "1S p 2NT p", "3D"},
    {"majors up the line", "KJ83.Q952.74.Q85", "1C p", "1H"},
    {"two over one", "83.K92.AQJ74.K52", "1S p", "2D"},
    {"too weak to answer", "83.J92.J974.8652", "1S p", "Pass"},
    {"a minimum balanced rebid", "K4.Q85.AJ76.K953", "1D p 1S p", "1NT"},
    {"a strong balanced rebid", "K4.AQ5.AJ76.KQ93", "1D p 1S p", "2NT"},
    {"a reverse", "4.AKJ5.AQJ76.K93", "1D p 1S p", "2H"},
    {"a maximum accepts a limit raise", "AKJ85.KQ64.K2.73", "1S p 3S p", "4S"},

    {"Stayman", "KJ83.Q952.A4.852", "1NT p", "2C"},
    {"no major, over Stayman", "KQ4.AJ8.K765.K93", "1NT p 2C p", "2D"},
    {"hearts first, over Stayman", "KQ42.AJ85.K7.K93", "1NT p 2C p", "2H"},
    {"a transfer with nothing", "83.T9752.742.852", "1NT p", "2D"},
    {"the transfer is completed", "KQ4.AJ8.K765.K93", "1NT p 2H p", "2S"},
    {"a choice of games", "KQ853.A92.Q42.85", "1NT p 2H p 2S p", "3NT"},
    {"the major is chosen", "KQ4.AJ8.K765.K93", "1NT p 2H p 2S p 3NT p", "4S"},
    {"a quantitative raise", "KQ4.AJ8.KJ65.Q93", "1NT p", "4NT"},
    {"two aces, over Gerber", "KQ4.AJ8.A765.Q93", "1NT p 4C p", "4S"},
    {"one ace, over Blackwood", "K832.A2.K974.852", "1S p 3S p 4NT p", "5D"},
    {"Blackwood", "AKQJ85.KQ4.AK2.3", "2C p 2D p 2S p 3S p", "4NT"},
    {"a slam is not bid without two aces", "KQJ852.KQ.AKQJ.3", "2C p 2D p 2S p 3S p 4NT p 5D p",
     "5S"},
    {"two diamonds waits", "83.9752.7432.852", "2C p", "2D"},
    {"a feature is asked for", "AQ42.A8.KQ62.J73", "2H p", "2NT"},

    {"an overcall", "KQJ85.92.A74.852", "1D", "1S"},
    {"a notrump overcall", "KQ4.AJ8.KJ65.Q93", "1D", "1NT"},
    {"a takeout double", "KQ84.AJ85.6.K953", "1D", "X"},
    {"a bust answers a takeout double", "9853.752.742.852", "1D X p", "1S"},
    {"a negative double", "83.KQ52.742.AJ52", "1D 1S", "X"},
    {"a penalty double of a notrump overcall", "K83.KQ52.J42.Q52", "1D 1NT", "X"},
    {"a penalty double is left in", "AQ4.J8.KQ765.953", "1D 1NT X p", "Pass"},
    {"Michaels", "KQJ85.QJT92.4.85", "1D", "2D"},
    {"the unusual notrump", "5.82.KQJ94.KQT85", "1S", "2NT"},
    {"a light double in the pass-out seat", "K984.QJ85.6.K953", "1D p p", "X"},

    {"a forcing bid is not passed", "KQ4.Q85.KJ76.J93", "1D p 1S p", "1NT"},
    {"partner's leap to game is left alone", "KQ4.Q85.KJ76.Q93", "1D p 4S p", "Pass"},
};

static char seat_on_turn(const char *auction)
{
    int calls = *auction != '\0';
    for (const char *at = auction; (at = strchr(at, ' ')); at++) calls++;
    return "NESW"[calls % 4];
}

TEST_TABLE(it_bids_by_the_card, problems)
{
    const char *auction = problems[row].auction;
    const cJSON *reply = call(BOT, format("{'auction':'%s','pbn':'%c:%s - - -'}", auction,
                                          seat_on_turn(auction), problems[row].hand));
    expect_json(reply, format("{'call':'%s'}", problems[row].call));
}

TEST_CASES(a_flat_hand_raises_a_weak_two_only_when_not_vulnerable, BOT,
           {"not vulnerable", "{'auction':'2D p','pbn':'S:KJ96.K75.742.852 - - -','level':'easy'}",
            "{'call':'3D'}"},
           {"vulnerable",
            "{'auction':'2D p','pbn':'S:KJ96.K75.742.852 - - -','level':'easy','vulnerable':'NS'}",
            "{'call':'Pass'}"})

TEST_CASES(a_meaning_tells_what_partner_needs, BOT,
           {"a natural bid", "{'pbn':'N:KQ4.AJ8.K765.K93 - - -'}",
            "{'meaning':{'hcp':[15,17],'spades':[2,5],'forcing':false,'alert':false}}"},
           {"a convention", "{'auction':'1NT p','pbn':'S:83.T9752.742.852 - - -'}",
            "{'meaning':{'hearts':[5,13],'forcing':true,'alert':true}}"})
