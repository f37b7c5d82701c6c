/* The classifier: how a selection of cards can be read, and what it beats. */
#include <assert.h>

#include "rules/doudizhu/shape.h"

bool cr_doudizhu_beats(cr_doudizhu_play play, cr_doudizhu_play last)
{
    if (last.pattern == CR_PASS) return true;
    if (cr_doudizhu_power(play.pattern) > cr_doudizhu_power(last.pattern)) return true;
    return play.pattern == last.pattern && play.length == last.length && play.rank > last.rank;
}

/* The naturals go to the body first. Wilds fill its gaps, and all that remains is kickers. */
typedef struct {
    cr_doudizhu_cards gaps;
    cr_doudizhu_cards kickers; /* the naturals among them */
    int wild_kickers;          /* below 0 where there are too few wilds for the gaps */
} parts;

static parts parts_of(cr_doudizhu_rules rules, cr_doudizhu_play play)
{
    cr_doudizhu_cards naturals = cr_doudizhu_naturals(rules, play.cards);
    cr_doudizhu_cards gaps = cr_doudizhu_lacking(naturals, cr_body_of(play));
    return (parts){gaps, naturals + gaps - cr_body_of(play), play.wilds - cr_doudizhu_count(gaps)};
}

static bool is_reading(cr_doudizhu_rules rules, cr_doudizhu_play play)
{
    parts split = parts_of(rules, play);
    return split.wild_kickers >= 0 && cr_wilds_fit(rules, play) &&
           cr_kickers_fit(rules, play, split.kickers, split.wild_kickers);
}

/* The highest reading as one pattern, among those whose rank is below `rank_limit`. */
static bool read_as(cr_doudizhu_rules rules, cr_doudizhu_play *play, int rank_limit)
{
    if (play->pattern == CR_ROCKET) {
        if (play->cards != CR_DOUDIZHU_JOKERS || rank_limit <= CR_BLACK_JOKER) return false;
        *play = cr_rocket();
        return true;
    }
    const cr_shape *shape = &cr_shapes[play->pattern];
    int count = cr_doudizhu_count(play->cards);
    int length = cr_shape_is_chain(shape) ? count / cr_shape_cards_per_rank(shape) : 1;
    if (length * cr_shape_cards_per_rank(shape) != count || length < shape->shortest) return false;
    play->length = (uint8_t)length;

    cr_doudizhu_cards naturals = cr_doudizhu_naturals(rules, play->cards);
    cr_doudizhu_cards starts = cr_shape_starts(rules, shape, length, naturals, play->wilds);
    for (starts &= cr_sequence(3, rank_limit - 3); starts; starts -= cr_doudizhu_one(play->rank)) {
        play->rank = (uint8_t)cr_doudizhu_highest(starts);
        if (is_reading(rules, *play)) return true;
    }
    return false;
}

/* The order of readings: the rocket down to the soft bomb, and then up from the single. */
static cr_doudizhu_pattern pattern_after(cr_doudizhu_pattern pattern)
{
    if (pattern > CR_SOFT_BOMB) return (cr_doudizhu_pattern)(pattern - 1);
    if (pattern == CR_SOFT_BOMB) return CR_SINGLE;
    return pattern == CR_FOUR_PAIRS ? CR_NO_PATTERN : (cr_doudizhu_pattern)(pattern + 1);
}

/* Whether the cards form this reading with their wilds standing for these ranks. */
static bool wilds_can_be(cr_doudizhu_rules rules, cr_doudizhu_play play, cr_doudizhu_cards ranks)
{
    if (cr_doudizhu_count(ranks) != play.wilds || (ranks & 15 * CR_DOUDIZHU_JOKERS)) return false;
    if (!play.wilds) return true;
    parts split = parts_of(rules, play);
    return cr_doudizhu_holds(ranks, split.gaps) &&
           cr_kickers_fit(rules, play, split.kickers + ranks - split.gaps, 0);
}

static bool is_as_declared(cr_doudizhu_rules rules, cr_doudizhu_selection selection,
                           cr_doudizhu_play play)
{
    return (!selection.declares_pattern || play.pattern == selection.pattern) &&
           (!selection.rank || play.rank == selection.rank) &&
           (!selection.length || play.length == selection.length) &&
           (!selection.declares_wilds || wilds_can_be(rules, play, selection.wilds_as));
}

cr_doudizhu_play cr_doudizhu_read(cr_doudizhu_rules rules, cr_doudizhu_selection selection,
                                  cr_doudizhu_play last, const cr_doudizhu_play *previous)
{
    const cr_doudizhu_play none = {.cards = selection.cards, .pattern = CR_NO_PATTERN};
    cr_doudizhu_play play = {.cards = selection.cards};
    if (!play.cards) return !previous && is_as_declared(rules, selection, play) ? play : none;
    if (cr_doudizhu_count(play.cards) > CR_DOUDIZHU_HAND) return none;

    play.wilds = (uint8_t)cr_doudizhu_wilds_in(rules, play.cards);
    play.pattern = previous ? previous->pattern : CR_ROCKET;
    int rank_limit = previous ? previous->rank : CR_RED_JOKER + 1;
    while (play.pattern != CR_NO_PATTERN) {
        if (cr_rules_have(rules, play.pattern) && read_as(rules, &play, rank_limit)) {
            if (is_as_declared(rules, selection, play) && cr_doudizhu_beats(play, last))
                return play;
            rank_limit = play.rank;
        } else {
            play.pattern = pattern_after(play.pattern);
            rank_limit = CR_RED_JOKER + 1;
        }
    }
    return none;
}

cr_doudizhu_play cr_doudizhu_classify(cr_doudizhu_rules rules, cr_doudizhu_cards cards)
{
    return cr_doudizhu_read(rules, (cr_doudizhu_selection){.cards = cards}, (cr_doudizhu_play){0},
                            NULL);
}

/* Lets as many of the wild kickers as can stand for one rank. */
static void assign_wild_kickers(cr_doudizhu_rules rules, cr_doudizhu_play play, parts *split,
                                int rank)
{
    cr_doudizhu_cards one = cr_doudizhu_one(rank);
    while (split->wild_kickers &&
           cr_kickers_fit(rules, play, split->kickers + one, split->wild_kickers - 1)) {
        split->kickers += one;
        split->wild_kickers--;
    }
}

cr_doudizhu_cards cr_doudizhu_wilds_as(cr_doudizhu_rules rules, cr_doudizhu_play play)
{
    if (!rules.wild || !play.wilds) return 0;
    parts split = parts_of(rules, play);
    cr_doudizhu_cards natural_kickers = split.kickers;
    assign_wild_kickers(rules, play, &split, rules.wild);
    for (int rank = 3; rank <= CR_HIGH_TWO; rank++) assign_wild_kickers(rules, play, &split, rank);
    assert(split.wild_kickers == 0);
    return split.gaps + split.kickers - natural_kickers;
}

cr_doudizhu_verdict cr_doudizhu_check(cr_doudizhu_rules rules, cr_doudizhu_selection selection,
                                      cr_doudizhu_play last, cr_doudizhu_cards hand,
                                      cr_doudizhu_play *play)
{
    bool is_held = cr_doudizhu_holds(hand, selection.cards);
    *play = cr_doudizhu_read(rules, selection, last, NULL);
    if (play->pattern == CR_PASS) return last.pattern == CR_PASS ? CR_MUST_LEAD : CR_ALLOWED;
    if (is_held && play->pattern != CR_NO_PATTERN) return CR_ALLOWED;

    *play = cr_doudizhu_read(rules, selection, (cr_doudizhu_play){0}, NULL);
    if (!is_held) return CR_NOT_IN_HAND;
    return play->pattern == CR_NO_PATTERN ? CR_NOT_A_PATTERN : CR_DOES_NOT_BEAT;
}
