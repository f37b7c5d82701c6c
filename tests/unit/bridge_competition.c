/* Contested auctions, call by call. North deals, and the bot follows its tables and judgement. */
#include <string.h>

#include "support/call.h"

typedef struct {
    const char *label;
    const char *hand, *auction, *call;
} problem;

static void expect_call(problem asked, const char *fields)
{
    int calls = 1;
    for (const char *at = asked.auction; (at = strchr(at, ' ')); at++) calls++;
    const cJSON *reply =
        call("/bridge/bot", format("{'auction':'%s','pbn':'%c:%s - - -','level':'easy',%s}",
                                   asked.auction, "NESW"[calls % 4], asked.hand, fields));
    expect_json(reply, format("{'call':'%s'}", asked.call));
}

static const problem doubles[] = {
    {"four trump tricks", "952.AKQJT.863.74", "1H p 3H p 4H p p", "X"},
    {"four trump tricks, at once", "952.AKQJT.863.74", "1H p 4H", "X"},
    {"an ace against 7NT", "9642.853.A74.T62", "1NT p 7NT p p", "X"},
    {"no ace against 7NT", "9642.853.Q74.T62", "1NT p 7NT p p", "Pass"},
    {"two trump tricks against a slam", "95.AK4.9863.7542", "1H p 3H p 6H p p", "X"},
    {"one trump trick against a slam", "95.A64.9863.7542", "1H p 3H p 6H p p", "Pass"},
    {"a negative double of a preempt", "KQ85.74.A962.K83", "1D 3H", "X"},
    {"which opener answers", "A964.83.KQJ75.Q4", "1D 3H X p", "3S"},
    {"or leaves in with trumps", "64.KJT8.AKJ75.94", "1D 3H X p", "Pass"},
};

TEST_TABLE(it_doubles_on_tricks_and_takes_out_on_shape, doubles)
{
    expect_call(doubles[row], "'vulnerable':'none'");
}

static const problem answers[] = {
    {"a cue bid at game level", "KQJ64.J73.KQ5.82", "1S 3D 4D p", "4S"},
    {"a cue bid after a double", "AJ73.KQ92.4.KJ65", "3D X p 4D p", "4H"},
    {"Michaels over a preempt", "J752.84.Q963.753", "3H 4H p", "4S"},
    {"4NT for the minors", "T853.9742.6.J854", "1H 4NT p", "5C"},
    {"the feature ask over an overcall", "64.AQJ873.K92.53", "2H 2S 2NT p", "3D"},
    {"a redoubled takeout double", "KQ73.96.85.AKJ42", "1D p 1H X XX p p", "2C"},
    {"pass or correct, after Michaels", "4.AQ853.KT962.72", "1S 2S 3S 4C p", "4D"},
    {"a new suit after a cue bid", "KQ864.73.Q95.J86", "1D 1H p 1S p 2D p 2NT p 3C p", "4C"},
    {"a rescue redouble", "J8532.974.6.T852", "1D X p p XX p", "1S"},
};

TEST_TABLE(it_does_not_strand_its_partner, answers)
{
    expect_call(answers[row], "'vulnerable':'none'");
}

static const problem contests[] = {
    {"a five-card suit is bid once", "AQ863.7.QJT4.853", "1H 1S 2H p p", "Pass"},
    {"a strong two-suiter bids on", "AKJT6.4.AKJ85.73", "1S 2H p 4H", "4S"},
    {"a long suit is shown over a preempt", "QJT8642.K.A5.Q74", "1C 3H", "3S"},
    {"a flat hand does not raise to three", "KJ85.Q64.953.Q72", "1H 2D p", "Pass"},
    {"a preempt is bid once", "KQJ9763.4.852.73", "3S 4H p p", "Pass"},
    {"it runs from a void", "8532..QJT9763.64", "1S 2H p p X p p", "3D"},
};

TEST_TABLE(it_competes_with_shape_and_not_alone, contests)
{
    expect_call(contests[row], "'vulnerable':'both'");
}

static const problem by_agreement[] = {
    {"a support double", "K74.82.AQJ63.K95", "1D p 1S 2H", "X"},
    {"a support redouble", "K74.82.AQJ63.K95", "1D p 1S X", "XX"},
    {"a raise has four", "K742.82.AQJ63.K9", "1D p 1S 2H", "2S"},
    {"none above two of the major", "82.K74.AQJ63.K95", "1D p 1H 2S", "Pass"},
    {"a weak hand signs off", "QJ853.974.K2.J63", "1D p 1S 2H X p", "2S"},
    {"a strong hand bids game", "AQJ53.974.K2.A63", "1D p 1S 2H X p", "4S"},
    {"four trumps prefer the minor", "QJ85.974.K852.J6", "1D p 1S 2C X p", "2D"},
    {"a responsive double", "KJ74.Q962.83.Q75", "1D X 2D", "X"},
    {"the doubler picks a major", "AQ83.KJ7.5.K9642", "1D X 2D X p", "2S"},
    {"a responsive double after an overcall", "KJ742.83.95.AQ64", "1D 1H 2D", "X"},
};

TEST_TABLE(it_plays_support_and_responsive_doubles, by_agreement)
{
    expect_call(by_agreement[row], "'conventions':['support_doubles','responsive_doubles']");
}
