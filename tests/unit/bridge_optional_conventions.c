/* The optional conventions, slams, and calls that are off the card. North deals. */
#include <string.h>

#include "support/call.h"

#define KEYCARD "'keycard_1430'"
#define CONTROLS "'control_bids','keycard_1430'"
#define DRURY "'reverse_drury'"
#define LEBENSOHL "'lebensohl'"
#define NEW_MINOR "'new_minor_forcing'"

static const struct {
    const char *label;
    const char *conventions, *hand, *auction, *call;
} problems[] = {
    {"the king of trumps is a key card", KEYCARD, "K832.Q2.KQ74.J52", "1S p 3S p 4NT p", "5C"},
    {"no key card", KEYCARD, "Q832.K2.KQ74.J52", "1S p 3S p 4NT p", "5D"},
    {"no key card, 3014", "'keycard_3014'", "Q832.K2.KQ74.J52", "1S p 3S p 4NT p", "5C"},
    {"two without the queen", KEYCARD, "K832.A2.K974.852", "1S p 3S p 4NT p", "5H"},
    {"ten trumps count as the queen", KEYCARD, "K8632.A2.K974.85", "1S p 3S p 4NT p", "5S"},
    {"Jacoby sets trumps", KEYCARD, "AKQ54.K62.5.J874", "1S p 2NT p 3D p 4NT p", "5S"},
    {"with no agreement it is the last suit", KEYCARD, "Q8542.KQJ6.A5.74", "1S p 2C p 2H p 4NT p",
     "5S"},
    {"DOPI doubles with the first step", KEYCARD, "K832.Q2.KQ74.J52", "1S p 3S p 4NT 5D", "X"},
    {"and passes with the second", KEYCARD, "Q832.K2.KQ74.J52", "1S p 3S p 4NT 5D", "Pass"},
    {"and bids with two", KEYCARD, "K832.A2.K974.852", "1S p 3S p 4NT 5D", "5H"},
    {"two key cards missing", KEYCARD, "AQJ85.KQJ4.AKQ.3", "1S p 3S p 4NT p 5C p", "5S"},
    {"one missing", KEYCARD, "AKQ85.KQJ4.AK2.3", "1S p 3S p 4NT p 5C p", "6S"},
    {"the queen is asked for", KEYCARD, "AK854.KQJ4.AK2.3", "1S p 2S p 4NT p 5C p", "5D"},
    {"the queen and a king", KEYCARD, "Q832.K2.AJ74.852", "1S p 3S p 4NT p 5C p 5D p", "5H"},
    {"the queen alone", KEYCARD, "Q832.Q2.AQ74.852", "1S p 3S p 4NT p 5C p 5D p", "5NT"},
    {"no queen", KEYCARD, "J832.K2.AQ74.852", "1S p 3S p 4NT p 5C p 5D p", "5S"},
    {"no slam without it", KEYCARD, "AK854.KQJ4.AK2.3", "1S p 2S p 4NT p 5C p 5D p 5S p", "Pass"},
    {"kings outside trumps", KEYCARD, "K832.A2.K974.852", "1S p 3S p 4NT p 5H p 5NT p", "6D"},
    {"three go on over a sign-off", KEYCARD, "K832.A2.A974.852", "1S p 3S p 4NT p 5D p 5S p", "6S"},
    {"none does not", KEYCARD, "Q832.K2.KQ74.J52", "1S p 3S p 4NT p 5D p 5S p", "Pass"},
    {"thirteen tricks can be counted", KEYCARD, "AKQJ852.AKQ.32.A",
     "2C p 2NT p 3S p 4S p 4NT p 5C p 5NT p 6D p", "7S"},
    {"or are in the hand", "", "AKQJT52.AKQ.A.AK", "2C p 2D p 2S p 3C p", "7S"},
    {"Blackwood stops in the answer", "", "KQ.KQJ852.KQJ.KQ", "1H p 3H p 4NT p 5H p", "Pass"},
    {"4NT over a transfer invites", KEYCARD, "K4.AJ8.KJ65.K932", "1NT p 2H p 2S p 4NT p", "Pass"},

    {"the cheapest control", CONTROLS, "AKJ85.KQ4.AJ2.73", "1S p 3S p", "4D"},
    {"no slam with a suit wide open", CONTROLS, "KQ32.AJ2.Q974.85", "1S p 3S p 4D p", "4S"},
    {"a splinter", "'splinters'", "KQ32.A852.K974.5", "1S p", "4C"},
    {"in spades over hearts", "'splinters'", "5.KQ32.A852.K974", "1H p", "3S"},
    {"by opener", "'splinters'", "KQ32.AK5.AJ974.5", "1D p 1S p", "4C"},
    {"wasted honours sign off", "'splinters'", "AJ854.Q63.J5.KQJ", "1S p 4C p", "4S"},
    {"working ones go on", "'splinters'", "AJ854.KQ6.AQ.743", "1S p 4C p", "4NT"},

    {"Texas", "'texas'", "KQJ852.K4.J73.85", "1NT p", "4H"},
    {"is completed", "'texas'", "K4.AJ8.KJ65.K932", "1NT p 4H p", "4S"},
    {"and passed", "'texas'", "KQJ852.K4.J73.85", "1NT p 4H p 4S p", "Pass"},
    {"Lebensohl with a long minor", LEBENSOHL, "85.4.KJ9752.J863", "1NT 2S", "2NT"},
    {"the relay", LEBENSOHL, "K4.AJ8.AQ65.Q932", "1NT 2S 2NT p", "3C"},
    {"the sign-off", LEBENSOHL, "85.4.KJ9752.J863", "1NT 2S 2NT p 3C p", "3D"},
    {"is respected", LEBENSOHL, "K4.AJ8.AQ65.K932", "1NT 2S 2NT p 3C p 3D p", "Pass"},
    {"slow shows a stopper", LEBENSOHL, "KJ5.Q42.KJ75.J86", "1NT 2S 2NT p 3C p", "3NT"},
    {"fast denies one", LEBENSOHL, "853.KQ2.KJ75.Q86", "1NT 2S", "3NT"},

    {"new minor forcing", NEW_MINOR, "KQ852.A42.K7.852", "1D p 1S p 1NT p", "2C"},
    {"support and a minimum", NEW_MINOR, "J43.K85.AQ65.Q93", "1D p 1S p 1NT p 2C p", "2S"},
    {"support and a maximum", NEW_MINOR, "A43.K85.AQ65.J93", "1D p 1S p 1NT p 2C p", "3S"},
    {"over 2NT", NEW_MINOR, "KQ852.Q42.J7.852", "1D p 1S p 2NT p", "3C"},
    {"the fourth suit", "'fourth_suit_game_force'", "A52.AQJ85.K7.852", "1D p 1H p 1S p", "2C"},
    {"forces to game", "'fourth_suit_game_force'", "A52.AQJ85.K7.852", "1D p 1H p 1S p 2C p 2NT p",
     "3NT"},
    {"Drury", DRURY, "K83.A92.KJ74.852", "p p 1S p", "2C"},
    {"a light opening", DRURY, "AQJ52.K84.652.73", "p p 1S p 2C p", "2S"},
    {"a full one", DRURY, "AQJ52.K84.QJ2.73", "p p 1S p 2C p", "2D"},

    {"Texas off the card", "", "K4.AJ8.KJ65.K932", "2NT p 4D p", "4H"},
    {"a splinter off the card", "", "Q63.AJ854.J5.KQJ", "1H p 3S p", "4H"},
    {"a control bid off the card", "", "J832.K2.AQ74.852", "1S p 3S p 4C p", "4S"},
    {"a cue bid at the level of game", "", "84.AQJ52.K73.Q85", "1H 3S 4S p", "5H"},
    {"4NT for the minors", "", "9652.T843.7.Q852", "1H 4NT p", "5C"},
    {"a rescue redouble", "", "9652.T8432.Q85.7", "1C X p p XX p", "1H"},
    {"a suit in answer to 4NT", "", "KQ4.AJ8.KJ65.Q93", "1NT p 4NT p 5C p", "6NT"},
    {"Texas over an overcall", "", "K4.AJ8.KJ65.K932", "1NT 2S 4D p", "4H"},
    {"Gerber after Stayman", "", "AQ64.KT4.KJ8.K32", "1NT p 2C p 2S p 4C p", "4H"},
    {"opener's double jump to game", "", "KJ65.853.KT4.832", "1D p 1S p 4H p", "4S"},
    {"5NT over notrump", "", "AQ4.AJ8.KQ65.KJ3", "2NT p 5NT p", "6NT"},
    {"five of the major asks about trumps", "", "AKT62.J84.KQ2.73", "1S p 5S p", "6S"},
    {"and poor ones pass", "", "QT862.AK4.KQ2.73", "1S p 5S p", "Pass"},
    {"thirteen tricks over a preempt", "", "AKQJT52.A.AKQ.AK", "3H", "7S"},
    {"twelve tricks over a preempt", "", "4.AKQJT52.AKQ.AK", "4S", "6H"},
    {"responder's game over 2NT is to play", "", "KQ4.AQ82.AK5.Q83", "2NT p 4H p", "Pass"},
    {"a redouble of 1NT is for business", "", "K4.AJ8.KJ65.KJ32", "1NT X XX p", "Pass"},
    {"a weak hand runs from opener's redouble", "", "74.T83.J8652.943", "1NT X p p XX p", "2D"},
    {"a redouble repeats a transfer", "", "KJ84.A8.KJ65.K93", "1NT p 2D X p p XX p", "2H"},
    {"three of a minor forces over an overcall of 1NT", "", "KJ4.AJ8.KJ65.K93", "1NT 2S 3C p",
     "3NT"},
    {"Texas after Stayman", "", "K4.AJ8.KJ65.K932", "1NT p 2C p 2D p 4D p", "4H"},
    {"Gerber with no major to splinter for", "'splinters'", "K4.AJ8.KJ65.K932",
     "1NT p 2C p 2D p 4C p", "4H"},
    {"the suit of a 2C opener forces over a preempt", "", "874.9532.J6.8632", "2C 3S p p 4C p",
     "5C"},
    {"a new suit forces at the four level", "", "AQ752.K83.Q96.J4", "1S 3H 4D p", "5D"},
    {"2NT asks a weak jump overcaller", "", "QJT852.7.943.Q62", "1H 2S p 2NT p", "3S"},
    {"a splinter in competition", "'splinters'", "KJ852.Q963.7.J42", "1C X 1S p 4H p", "4S"},
    {"opener's double jump over two of a minor", "", "74.K92.Q63.AQ852", "1S p 2C p 4H p", "5C"},
    {"2NT over their overcall may be a raise", "", "AQ752.K83.Q96.74", "1S 2H 2NT p", "3S"},
    {"notrump after a cue raise is only a try", "", "K74.852.AQ963.Q4", "1H 1S p 2H p 2NT p", "3S"},
    {"the doubler answers a cue bid in a major", "", "AJ73.6.KQ84.KJ52", "1H X p 2H p", "2S"},
    {"and runs from a redouble to a suit of its own", "", "AJ73.6.KQ84.KJ52", "1H X XX p p", "1S"},
    {"4NT over their game offers the minors", "'keycard_1430'", "AJ73.6.KQ8.KJ542", "1H X 4H 4NT p",
     "5C"},
    {"a cue bid between two suits shows the others", "", "8532.J963.T74.62", "1C p 1S 2C p", "2H"},
    {"a jump cue bid asks for a stopper", "", "852.KJ6.T743.962", "1H 3H p", "3NT"},
    {"which may be missing", "", "K852.76.T743.962", "1H 3H p", "4C"},
    {"four of a minor over our cue bid", "", "AK53.7.QT84.AJ92", "1D 1S 2H p 3S p 4D p", "5D"},
    {"partner's own suit accepts 4NT", "", "74.Q6.AKJ85.KQJ3",
     "1H p 2D p 2S p 2NT p 3NT p 4NT p 5H p", "6NT"},
    {"their suit does not become ours by inference", "", "KJ32.4.AT853.A96",
     "1H X p 1S 2C 2S 3C 3H p 3NT p 4H p", "4S"},
    {"a running suit doubles 3NT", "", "73.AKQJ64.852.94", "1NT p 3NT p p", "X"},
};

static char seat_on_turn(const char *auction)
{
    int calls = 1;
    for (const char *at = auction; (at = strchr(at, ' ')); at++) calls++;
    return "NESW"[calls % 4];
}

TEST_TABLE(it_plays_the_conventions_that_partner_does, problems)
{
    const char *auction = problems[row].auction;
    const cJSON *reply =
        call("/bridge/bot",
             format("{'auction':'%s','pbn':'%c:%s - - -','conventions':[%s],'level':'easy'}",
                    auction, seat_on_turn(auction), problems[row].hand, problems[row].conventions));
    expect_json(reply, format("{'call':'%s'}", problems[row].call));
}
