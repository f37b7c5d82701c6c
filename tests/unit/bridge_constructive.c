/* Natural bidding after one of a suit, with the opponents silent. North deals, and nobody is
 * vulnerable. */
#include <string.h>

#include "support/call.h"

#define BOT "/bridge/bot"

static const struct {
    const char *label;
    const char *hand, *auction, *call;
} problems[] = {
    {"a long major with game in hand opens 2C", "AKQJ8642.A5.A4.3", "", "2C"},
    {"a five-card weak two in third seat", "KQJ95.84.Q62.732", "p p", "2S"},
    {"a sound weak two in fourth seat", "4.AQJ975.K62.732", "p p p", "2H"},
    {"eight trumps rebid game", "A4.AKJ87542.6.93", "1H p 1S p", "4H"},
    {"a major is shown over 2NT", "KJ85.94.Q7642.K3", "1C p 1D p 2NT p", "3S"},
    {"a passed hand's 2NT invites", "K83.Q92.KJ7.Q852", "p p 1D p", "2NT"},
    {"a good second suit before a singleton", "AQ854.K6.4.KQJ74", "1S p 2NT p", "4C"},

    {"two over one bids again over a rebid", "6.J84.K852.AQJ72", "1S p 2C p 2S p", "2NT"},
    {"two over one bids again over 2NT", "6.J84.K85.AQJ972", "1S p 2C p 2NT p", "3C"},
    {"two over one bids again over a raise", "63.AQ974.K85.J72", "1S p 2H p 3H p", "4H"},
    {"two over one gives preference", "Q64.984.8.AKJ742", "1S p 2C p 2H p", "2S"},
    {"a delayed raise to game", "K63.A4.852.AQJ72", "1S p 2C p 2S p", "4S"},
    {"a passed hand's two over one may be passed", "KQ854.Q62.A74.83", "p p 1S p 2D p", "Pass"},

    {"a game try is accepted with help", "K83.92.9742.KQJ2", "1S p 2S p 3C p", "4S"},
    {"and declined without", "Q83.QJ2.J742.852", "1S p 2S p 3C p", "3S"},
    {"2NT is converted with four trumps", "K4.AQ85.AJ762.53", "1D p 1H p 2H p 2NT p", "4H"},
    {"a stopper is shown for 3NT", "852.KT4.AJ762.K3", "1D p 3D p 3S p", "3NT"},

    {"false preference after 1NT", "Q6.K84.J852.9742", "1S p 1NT p 2H p", "2S"},
    {"a long suit after 1NT is to play", "6.84.KQ9752.J742", "1S p 1NT p 2H p", "3D"},
    {"and opener leaves it there", "AQ854.KQ62.4.K83", "1S p 1NT p 2H p 3D p", "Pass"},
    {"opener chooses between the majors", "K84.Q62.AJ74.K83", "1D p 1S p 1NT p 2H p", "2S"},
    {"a doubleton raises a jump rebid", "KJ852.94.A742.J3", "1H p 1S p 3H p", "4H"},
};

static char seat_on_turn(const char *auction)
{
    int calls = *auction != '\0';
    for (const char *at = auction; (at = strchr(at, ' ')); at++) calls++;
    return "NESW"[calls % 4];
}

TEST_TABLE(it_bids_constructively, problems)
{
    const char *auction = problems[row].auction;
    const cJSON *reply = call(BOT, format("{'level':'easy','auction':'%s','pbn':'%c:%s - - -'}",
                                          auction, seat_on_turn(auction), problems[row].hand));
    expect_json(reply, format("{'call':'%s'}", problems[row].call));
}

TEST_CASES(two_over_one_promises_another_bid, BOT,
           {"so opener's rebid is forcing",
            "{'level':'easy','auction':'1S p 2C p','pbn':'N:AQ8542.K62.K74.3 - - -'}",
            "{'call':'2S','meaning':{'forcing':true}}"},
           {"but not by a passed hand",
            "{'level':'easy','auction':'p p 1S p 2C p','pbn':'S:AQ8542.K62.K74.3 - - -'}",
            "{'call':'2S','meaning':{'forcing':false}}"})

TEST_CASES(the_fourth_suit_at_the_one_level, BOT,
           {"is natural on the card",
            "{'level':'easy','auction':'1C p 1D p 1H p','pbn':'S:KJ85.94.Q7642.83 - - -'}",
            "{'call':'1S','meaning':{'alert':false}}"},
           {"and artificial where it forces to game",
            "{'level':'easy','conventions':['fourth_suit_game_force'],"
            "'auction':'1C p 1D p 1H p','pbn':'S:852.A4.AKJ42.Q83 - - -'}",
            "{'call':'1S','meaning':{'alert':true,'forcing':true}}"})
