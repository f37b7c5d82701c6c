/* The move generator, which hints, the referee and the solver all use. For each reading it chooses
 * the body's naturals, and then a multiset of natural kickers; wilds make up the rest. Cards divide
 * into those parts in one way only, so no play comes twice. */
#include "rules/doudizhu/shape.h"

typedef struct {
    cr_doudizhu_rules rules;
    cr_doudizhu_cards naturals; /* of the hand */
    int wilds;
    int size;
    bool saves_wilds;
    cr_doudizhu_plays *plays;
    /* The reading that is being made. `cards` has the naturals of its body, and `wilds` the rest.
     */
    cr_doudizhu_play body;
} generator;

static inline void add(const generator *gen, cr_doudizhu_cards kickers, int wild_kickers)
{
    cr_doudizhu_play play = gen->body;
    if (kickers && !cr_kickers_fit(gen->rules, play, kickers, wild_kickers)) return;
    play.cards += kickers;
    play.wilds = (uint8_t)(play.wilds + wild_kickers);
    if (play.wilds) play.cards += play.wilds * cr_doudizhu_one(gen->rules.wild);
    if (cr_wilds_fit(gen->rules, play)) cr_doudizhu_plays_add(gen->plays, play);
}

/* Adds each way to extend `chosen`, which has used `wilds`, by `wanted` kickers from `spare`. */
static void choose_kickers(const generator *gen, cr_doudizhu_cards chosen, int wilds,
                           cr_doudizhu_cards spare, int wanted)
{
    int width = cr_shapes[gen->body.pattern].kicker_width;
    int free_wilds = gen->wilds - gen->body.wilds - wilds;
    if (wanted * width <= free_wilds) add(gen, chosen, wilds + wanted * width);
    if (wanted == 0) return;

    bool may_complete_pair = width == 2 && free_wilds > 0;
    cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(spare, may_complete_pair ? 1 : width);
    for (; ranks; ranks &= ranks - 1) {
        cr_doudizhu_cards one = cr_doudizhu_one(cr_doudizhu_lowest(ranks));
        cr_doudizhu_cards kicker = (uint64_t)width * one;
        if (cr_doudizhu_holds(spare, kicker))
            choose_kickers(gen, chosen + kicker, wilds, (spare & ~(one - 1)) - kicker, wanted - 1);
        if (may_complete_pair)
            choose_kickers(gen, chosen + one, wilds + 1, spare & ~(16 * one - 1), wanted - 1);
    }
}

static inline void add_with_kickers(const generator *gen)
{
    cr_doudizhu_play body = gen->body;
    const cr_shape *shape = &cr_shapes[body.pattern];
    if (!shape->kickers) {
        add(gen, 0, 0);
        return;
    }
    /* A loose kicker may be of the body's ranks, unless a wild stands in the body for that rank. */
    cr_doudizhu_cards closed = cr_sequence(body.rank, body.length);
    if (gen->rules.has_loose_kickers) closed -= cr_doudizhu_ranks_with(body.cards, shape->width);
    choose_kickers(gen, 0, 0, (gen->naturals - body.cards) & ~(15 * closed),
                   body.length * shape->kickers);
}

/* Adds the plays in which more wilds take the place of the body's naturals, out of `replaceable`.
 */
static void replace_naturals(generator *gen, cr_doudizhu_cards replaceable)
{
    if (gen->body.wilds == gen->wilds) return;
    gen->body.wilds++;
    for (cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(replaceable, 1); ranks;
         ranks &= ranks - 1) {
        cr_doudizhu_cards one = cr_doudizhu_one(cr_doudizhu_lowest(ranks));
        gen->body.cards -= one;
        add_with_kickers(gen);
        replace_naturals(gen, (replaceable & ~(one - 1)) - one);
        gen->body.cards += one;
    }
    gen->body.wilds--;
}

/* Adds the plays of one pattern and length whose body starts at one of `starts`, and returns those
 * for which there were wilds enough. */
static cr_doudizhu_cards add_from(generator *gen, cr_doudizhu_pattern pattern, int length,
                                  cr_doudizhu_cards starts)
{
    if (length * cr_shape_cards_per_rank(&cr_shapes[pattern]) > gen->size) return 0;
    for (cr_doudizhu_cards left = starts; left; left &= left - 1) {
        int rank = cr_doudizhu_lowest(left);
        cr_doudizhu_play body = {
            .pattern = pattern, .rank = (uint8_t)rank, .length = (uint8_t)length};
        cr_doudizhu_cards gaps = cr_doudizhu_lacking(gen->naturals, cr_body_of(body));
        body.cards = cr_body_of(body) - gaps;
        body.wilds = (uint8_t)cr_doudizhu_count(gaps);
        if (body.wilds > gen->wilds) {
            starts -= cr_doudizhu_one(rank);
            continue;
        }
        gen->body = body;
        add_with_kickers(gen);
        if (!gen->saves_wilds) replace_naturals(gen, body.cards);
    }
    return starts;
}

static cr_doudizhu_cards starts_of(const generator *gen, cr_doudizhu_pattern pattern, int length)
{
    return cr_shape_starts(gen->rules, &cr_shapes[pattern], length, gen->naturals, gen->wilds);
}

static inline void add_leads(generator *gen, cr_doudizhu_pattern pattern)
{
    if (!cr_rules_have(gen->rules, pattern)) return;
    if (pattern == CR_ROCKET) {
        if (cr_doudizhu_holds(gen->naturals, CR_DOUDIZHU_JOKERS))
            cr_doudizhu_plays_add(gen->plays, cr_rocket());
        return;
    }
    const cr_shape *shape = &cr_shapes[pattern];
    cr_doudizhu_cards starts = starts_of(gen, pattern, shape->shortest);
    for (int length = shape->shortest; starts; length++) {
        starts = add_from(gen, pattern, length, starts);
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

void cr_doudizhu_add_leads_saving_wilds(cr_doudizhu_rules rules, cr_doudizhu_pattern pattern,
                                        cr_doudizhu_cards hand, cr_doudizhu_plays *plays)
{
    generator gen = generator_for(rules, hand, plays);
    gen.saves_wilds = true;
    add_leads(&gen, pattern);
}

static void add_answers(generator *gen, cr_doudizhu_play last)
{
    if (last.pattern == CR_ROCKET) return;
    int first = CR_SINGLE;
    if (last.pattern != CR_PASS) {
        cr_doudizhu_cards starts = starts_of(gen, last.pattern, last.length);
        add_from(gen, last.pattern, last.length, starts & ~cr_sequence(3, last.rank - 2));
        first = CR_SOFT_BOMB + cr_doudizhu_power(last.pattern);
    }
    for (int pattern = first; pattern <= CR_ROCKET; pattern++)
        add_leads(gen, (cr_doudizhu_pattern)pattern);
}

void cr_doudizhu_generate(cr_doudizhu_rules rules, cr_doudizhu_cards hand, cr_doudizhu_play last,
                          cr_doudizhu_plays *plays)
{
    generator gen = generator_for(rules, hand, plays);
    add_answers(&gen, last);
}

void cr_doudizhu_generate_saving_wilds(cr_doudizhu_rules rules, cr_doudizhu_cards hand,
                                       cr_doudizhu_play last, cr_doudizhu_plays *plays)
{
    generator gen = generator_for(rules, hand, plays);
    gen.saves_wilds = true;
    add_answers(&gen, last);
}
