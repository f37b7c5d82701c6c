/* The duplicate scoring table. */
#include "rules/bridge/bridge.h"

static int trick_value(cr_suit strain)
{
    return strain == CR_CLUBS || strain == CR_DIAMONDS ? 20 : 30;
}

static int penalty(int doubles, bool vulnerable, int undertricks)
{
    if (!doubles) return undertricks * (vulnerable ? 100 : 50);
    int points = vulnerable ? 200 : 100;
    for (int trick = 2; trick <= undertricks; trick++)
        points += vulnerable || trick > 3 ? 300 : 200;
    return points * doubles;
}

int cr_bridge_score(cr_bridge_contract contract, bool vulnerable, int tricks)
{
    int level = cr_bridge_level(contract.bid);
    cr_suit strain = cr_bridge_strain(contract.bid);
    int overtricks = tricks - cr_bridge_tricks_needed(contract.bid);
    if (overtricks < 0) return -penalty(contract.doubles, vulnerable, -overtricks);

    int trick_score = (level * trick_value(strain) + (strain == CR_NO_SUIT ? 10 : 0))
                      << contract.doubles;
    int game_bonus = vulnerable ? 500 : 300;
    int bonus = (trick_score >= 100 ? game_bonus : 50) + 50 * contract.doubles;
    if (level == 6) bonus += vulnerable ? 750 : 500;
    if (level == 7) bonus += vulnerable ? 1500 : 1000;

    int doubled_overtrick = contract.doubles * (vulnerable ? 200 : 100);
    return trick_score + bonus +
           overtricks * (contract.doubles ? doubled_overtrick : trick_value(strain));
}

int cr_bridge_north_south_score(cr_bridge_contract contract, cr_vulnerability vulnerability,
                                int tricks)
{
    if (contract.bid == CR_CALL_PASS) return 0;
    cr_side side = cr_side_of(contract.declarer);
    int score = cr_bridge_score(contract, vulnerability >> side & 1, tricks);
    return side == CR_NORTH_SOUTH ? score : -score;
}
