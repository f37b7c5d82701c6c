/* Who won a round, and what each seat wins or pays. */
#include "rules/doudizhu/doudizhu.h"

cr_doudizhu_winner cr_doudizhu_winner_of(const cr_doudizhu_round *round)
{
    if (round->phase != CR_DOUDIZHU_DONE || round->landlord == CR_NOBODY) return CR_NO_WINNER;
    return round->last_player == round->landlord ? CR_LANDLORD_WON : CR_PEASANTS_WON;
}

int64_t cr_doudizhu_multiplier(const cr_doudizhu_round *round)
{
    const cr_doudizhu_factors *factors = &round->factors;
    return factors->robs * factors->shown * factors->bombs * factors->spring;
}

static int64_t cut_to(int64_t amount, int64_t limit)
{
    return limit && amount > limit ? limit : amount;
}

/* `part` × `total` ÷ `whole`, rounded down. The product can pass 64 bits, and not every target has
 * 128, so this is long division. */
static int64_t share_of(int64_t total, int64_t part, int64_t whole)
{
    int64_t quotient = 0;
    int64_t remainder = 0;
    for (int bit = 62; bit >= 0; bit--) {
        remainder = 2 * remainder + (total >> bit & 1) * part;
        quotient = 2 * quotient + remainder / whole;
        remainder %= whole;
    }
    return quotient;
}

/* For the peasant who sits one or two places after the landlord. */
static int64_t amount_of(const cr_doudizhu_round *round, int place)
{
    int64_t amount = round->stake * cr_doudizhu_multiplier(round);
    if (round->double_count) amount *= (int64_t)round->doubles[place - 1] * round->doubles[2];
    int seat = (round->landlord + place) % CR_DOUDIZHU_SEATS;
    return cut_to(cut_to(amount, round->room.cap), round->players[seat].balance);
}

int64_t cr_doudizhu_score(const cr_doudizhu_round *round, int seat)
{
    if (round->landlord == CR_NOBODY) return 0;
    int64_t amounts[CR_DOUDIZHU_SEATS] = {0, amount_of(round, 1), amount_of(round, 2)};
    int64_t sum = amounts[1] + amounts[2];
    int64_t balance = round->players[round->landlord].balance;
    for (int place = 1; place < CR_DOUDIZHU_SEATS; place++) {
        if (balance && sum > balance) amounts[place] = share_of(balance, amounts[place], sum);
        amounts[0] -= amounts[place];
    }
    int64_t if_peasants_win =
        amounts[(seat - round->landlord + CR_DOUDIZHU_SEATS) % CR_DOUDIZHU_SEATS];
    return cr_doudizhu_winner_of(round) == CR_PEASANTS_WON ? if_peasants_win : -if_peasants_win;
}
