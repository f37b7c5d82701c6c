#include "rules/doudizhu/shape.h"

const cr_shape cr_shapes[CR_NO_PATTERN] = {
    [CR_PASS] = {"pass", 0, 0, 0, 0},
    [CR_SINGLE] = {"single", 1, 1, 0, 0},
    [CR_PAIR] = {"pair", 2, 1, 0, 0},
    [CR_TRIO] = {"trio", 3, 1, 0, 0},
    [CR_TRIO_SINGLE] = {"trio_single", 3, 1, 1, 1},
    [CR_TRIO_PAIR] = {"trio_pair", 3, 1, 1, 2},
    [CR_STRAIGHT] = {"straight", 1, 5, 0, 0},
    [CR_PAIR_STRAIGHT] = {"pair_straight", 2, 3, 0, 0},
    [CR_PLANE] = {"plane", 3, 2, 0, 0},
    [CR_PLANE_SINGLES] = {"plane_singles", 3, 2, 1, 1},
    [CR_PLANE_PAIRS] = {"plane_pairs", 3, 2, 1, 2},
    [CR_FOUR_SINGLES] = {"four_singles", 4, 1, 2, 1},
    [CR_FOUR_PAIRS] = {"four_pairs", 4, 1, 2, 2},
    [CR_SOFT_BOMB] = {"soft_bomb", 4, 1, 0, 0},
    [CR_BOMB] = {"bomb", 4, 1, 0, 0},
    [CR_WILD_BOMB] = {"wild_bomb", 4, 1, 0, 0},
    [CR_ROCKET] = {"rocket", 0, 0, 0, 0},
};

const char *cr_doudizhu_pattern_name(cr_doudizhu_pattern pattern)
{
    return cr_shapes[pattern].name;
}

bool cr_doudizhu_has_kickers(cr_doudizhu_pattern pattern)
{
    return cr_shapes[pattern].kickers > 0;
}

/* A wild that need not complete a pair always has some unused rank to stand for. */
bool cr_kickers_fit(cr_doudizhu_rules rules, cr_doudizhu_play reading, cr_doudizhu_cards naturals,
                    int wilds)
{
    bool are_pairs = cr_shapes[reading.pattern].kicker_width == 2;
    cr_doudizhu_cards unpaired = are_pairs ? naturals & CR_DOUDIZHU_EACH_RANK : 0;
    if ((unpaired & CR_DOUDIZHU_JOKERS) || cr_doudizhu_count(unpaired) > wilds) return false;
    cr_doudizhu_cards kickers = naturals + unpaired;
    if (rules.has_loose_kickers) {
        int too_many = reading.pattern == CR_TRIO_SINGLE ? 4 : 5; /* four alone are a bomb */
        return !cr_doudizhu_ranks_with(cr_body_of(reading) + kickers, too_many);
    }

    cr_doudizhu_cards body = cr_sequence(reading.rank, reading.length);
    cr_doudizhu_cards neighbours = (body << 4 | body >> 4) & cr_sequence(3, CR_ACE - 2);
    return !(cr_doudizhu_ranks_with(kickers, 1) & body) && !cr_doudizhu_ranks_with(kickers, 4) &&
           !cr_doudizhu_holds(kickers, CR_DOUDIZHU_JOKERS) &&
           !(cr_doudizhu_ranks_with(kickers, 3) & neighbours);
}
