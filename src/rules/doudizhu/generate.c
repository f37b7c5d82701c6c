/* The move generator, which hints, the referee and the solver all use. For each reading it chooses
 * the body's naturals, and then a multiset of natural kickers; wilds make up the rest. Cards divide
 * into those parts in one way only, so no play comes twice. */
#include "rules/doudizhu/shape.h"

typedef struct {
    cr_doudizhu_rules rules;
    cr_doudizhu_cards naturals; /* of the hand */
    int wilds;
    int size;
    bool is_thrifty;
    cr_doudizhu_plays *plays;
    /* The reading that is being made. `cards` has the naturals of its body, and `wilds` the rest.
     */
    cr_doudizhu_play body;
} generator;

static inline void add(const generator *making, cr_doudizhu_cards kickers, int wild_kickers)
{
    cr_doudizhu_play play = making->body;
    if (kickers && !cr_kickers_fit(making->rules, play, kickers, wild_kickers)) return;
    play.cards += kickers;
    play.wilds = (uint8_t)(play.wilds + wild_kickers);
    if (play.wilds) play.cards += play.wilds * cr_doudizhu_one(making->rules.wild);
    if (cr_wilds_fit(making->rules, play)) cr_doudizhu_plays_add(making->plays, play);
}

/* Adds each way to extend `chosen`, which has used `wilds`, by `wanted` kickers from `spare`. */
static void choose_kickers(const generator *making, cr_doudizhu_cards chosen, int wilds,
                           cr_doudizhu_cards spare, int wanted)
{
    int width = cr_shapes[making->body.pattern].kicker_width;
    int free_wilds = making->wilds - making->body.wilds - wilds;
    if (wanted * width <= free_wilds) add(making, chosen, wilds + wanted * width);
    if (wanted == 0) return;

    bool may_complete_pair = width == 2 && free_wilds > 0;
    cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(spare, may_complete_pair ? 1 : width);
    for (; ranks; ranks &= ranks - 1) {
        cr_doudizhu_cards one = cr_doudizhu_one(cr_doudizhu_lowest(ranks));
        cr_doudizhu_cards kicker = (uint64_t)width * one;
        if (cr_doudizhu_holds(spare, kicker))
            choose_kickers(making, chosen + kicker, wilds, (spare & ~(one - 1)) - kicker,
                           wanted - 1);
        if (may_complete_pair)
            choose_kickers(making, chosen + one, wilds + 1, spare & ~(16 * one - 1), wanted - 1);
    }
}

static inline void add_with_kickers(const generator *making)
{
    cr_doudizhu_play body = making->body;
    const cr_shape *shape = &cr_shapes[body.pattern];
    if (!shape->kickers) {
        add(making, 0, 0);
        return;
    }
    /* A loose kicker may be of the body's ranks, unless a wild stands in the body for that rank. */
    cr_doudizhu_cards closed = cr_sequence(body.rank, body.length);
    if (making->rules.has_loose_kickers) closed -= cr_doudizhu_ranks_with(body.cards, shape->width);
    choose_kickers(making, 0, 0, (making->naturals - body.cards) & ~(15 * closed),
                   body.length * shape->kickers);
}

/* Adds the plays in which more wilds take the place of the body's naturals, out of `replaceable`.
 */
static void replace_naturals(generator *making, cr_doudizhu_cards replaceable)
{
    if (making->body.wilds == making->wilds) return;
    making->body.wilds++;
    for (cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(replaceable, 1); ranks;
         ranks &= ranks - 1) {
        cr_doudizhu_cards one = cr_doudizhu_one(cr_doudizhu_lowest(ranks));
        making->body.cards -= one;
        add_with_kickers(making);
        replace_naturals(making, (replaceable & ~(one - 1)) - one);
        making->body.cards += one;
    }
    making->body.wilds--;
}

/* Adds the plays of one pattern and length whose body starts at one of `starts`, and returns those
 * for which there were wilds enough. */
static cr_doudizhu_cards add_from(generator *making, cr_doudizhu_pattern pattern, int length,
                                  cr_doudizhu_cards starts)
{
    if (length * cr_shape_cards_per_rank(&cr_shapes[pattern]) > making->size) return 0;
    for (cr_doudizhu_cards left = starts; left; left &= left - 1) {
        int rank = cr_doudizhu_lowest(left);
        cr_doudizhu_play body = {
            .pattern = pattern, .rank = (uint8_t)rank, .length = (uint8_t)length};
        cr_doudizhu_cards gaps = cr_doudizhu_lacking(making->naturals, cr_body_of(body));
        body.cards = cr_body_of(body) - gaps;
        body.wilds = (uint8_t)cr_doudizhu_count(gaps);
        if (body.wilds > making->wilds) {
            starts -= cr_doudizhu_one(rank);
            continue;
        }
        making->body = body;
        add_with_kickers(making);
        if (!making->is_thrifty) replace_naturals(making, body.cards);
    }
    return starts;
}

static cr_doudizhu_cards starts_of(const generator *making, cr_doudizhu_pattern pattern, int length)
{
    return cr_shape_starts(making->rules, &cr_shapes[pattern], length, making->naturals,
                           making->wilds);
}

static inline void add_leads(generator *making, cr_doudizhu_pattern pattern)
{
    if (!cr_rules_have(making->rules, pattern)) return;
    if (pattern == CR_ROCKET) {
        if (cr_doudizhu_holds(making->naturals, CR_DOUDIZHU_JOKERS))
            cr_doudizhu_plays_add(making->plays, cr_rocket());
        return;
    }
    const cr_shape *shape = &cr_shapes[pattern];
    cr_doudizhu_cards starts = starts_of(making, pattern, shape->shortest);
    for (int length = shape->shortest; starts; length++) {
        starts = add_from(making, pattern, length, starts);
        starts &= cr_shape_is_chain(shape) ? starts >> 4 : 0;
    }
}

static generator generator_for(cr_doudizhu_rules rules, cr_doudizhu_cards hand,
                               cr_doudizhu_plays *plays)
{
    return (generator){
        .rules = rules,
        .naturals = cr_doudizhu_naturals(rules, hand),
        .wilds = cr_doudizhu_wilds_in(rules, hand),
        .size = cr_doudizhu_count(hand),
        .plays = plays,
    };
}

void cr_doudizhu_add_thrifty_leads(cr_doudizhu_rules rules, cr_doudizhu_pattern pattern,
                                   cr_doudizhu_cards hand, cr_doudizhu_plays *plays)
{
    generator making = generator_for(rules, hand, plays);
    making.is_thrifty = true;
    add_leads(&making, pattern);
}

static void add_answers(generator *making, cr_doudizhu_play last)
{
    if (last.pattern == CR_ROCKET) return;
    int first = CR_SINGLE;
    if (last.pattern != CR_PASS) {
        cr_doudizhu_cards starts = starts_of(making, last.pattern, last.length);
        add_from(making, last.pattern, last.length, starts & ~cr_sequence(3, last.rank - 2));
        first = CR_SOFT_BOMB + cr_doudizhu_power(last.pattern);
    }
    for (int pattern = first; pattern <= CR_ROCKET; pattern++)
        add_leads(making, (cr_doudizhu_pattern)pattern);
}

void cr_doudizhu_generate(cr_doudizhu_rules rules, cr_doudizhu_cards hand, cr_doudizhu_play last,
                          cr_doudizhu_plays *plays)
{
    generator making = generator_for(rules, hand, plays);
    add_answers(&making, last);
}

void cr_doudizhu_generate_thrifty(cr_doudizhu_rules rules, cr_doudizhu_cards hand,
                                  cr_doudizhu_play last, cr_doudizhu_plays *plays)
{
    generator making = generator_for(rules, hand, plays);
    making.is_thrifty = true;
    add_answers(&making, last);
}
