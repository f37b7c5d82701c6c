#include "bots/doudizhu/candidates.h"

#include "rules/doudizhu/shape.h"

enum { KICKER_SETS = 3, FOR_BREAKING_UP = 9, FOR_A_WILD = 30 };

/* ---- Kickers ---- */

/* Low cards that the plan has no other use for are the cheapest. */
static int kicker_cost(cr_doudizhu_rules rules, const ddz_plan *plan, cr_doudizhu_play play)
{
    cr_doudizhu_cards kickers =
        cr_doudizhu_lacking(cr_body_of(play), cr_doudizhu_naturals(rules, play.cards));
    int cost = FOR_A_WILD * play.wilds;
    for (cr_doudizhu_cards ranks = cr_doudizhu_ranks_with(kickers, 1); ranks; ranks &= ranks - 1) {
        int rank = cr_doudizhu_lowest(ranks);
        int count = cr_doudizhu_count_of(kickers, rank);
        cost +=
            count * rank + (cr_doudizhu_count_of(plan->rest, rank) == count ? 0 : FOR_BREAKING_UP);
    }
    return cost;
}

static bool have_one_body(cr_doudizhu_play a, cr_doudizhu_play b)
{
    return a.pattern == b.pattern && a.rank == b.rank && a.length == b.length;
}

/* A body that needs a wild keeps just one set, since a hand can have hundreds of such bodies. */
static void keep_cheap_kickers(cr_doudizhu_rules rules, const ddz_plan *plan,
                               cr_doudizhu_plays *moves)
{
    int kept = 0;
    for (int next = 0; next < moves->count;) {
        cr_doudizhu_play first = moves->all[next];
        bool is_natural =
            cr_doudizhu_holds(cr_doudizhu_naturals(rules, first.cards), cr_body_of(first));
        int room = is_natural ? KICKER_SETS : 1;
        int costs[KICKER_SETS];
        int count = 0;
        cr_doudizhu_play *sets = &moves->all[kept];
        for (; next < moves->count && have_one_body(first, moves->all[next]); next++) {
            cr_doudizhu_play play = moves->all[next];
            int cost = cr_doudizhu_has_kickers(play.pattern) ? kicker_cost(rules, plan, play) : 0;
            if (count == room && cost >= costs[room - 1]) continue;
            int place = count < room ? count++ : room - 1;
            for (; place > 0 && costs[place - 1] > cost; place--) {
                costs[place] = costs[place - 1];
                sets[place] = sets[place - 1];
            }
            costs[place] = cost;
            sets[place] = play;
        }
        kept += count;
    }
    moves->count = kept;
}

/* ---- Blunders ---- */

typedef bool blunder_test(const ddz_outlook *outlook, ddz_plans *plans, cr_doudizhu_play move);

static const ddz_seat *seat_after(const ddz_outlook *outlook, int steps)
{
    return &outlook->table->seats[ddz_place_after(outlook->place, steps)];
}

/* How many of the cards that a place could hold lie above a rank. */
static int cards_above(const ddz_outlook *outlook, int place, int rank)
{
    return cr_doudizhu_count(outlook->possible[place] & ~(15 * cr_sequence(3, rank - 2)));
}

/* The same for every enemy who has one card left. */
static int last_cards_above(const ddz_outlook *outlook, int rank)
{
    int count = 0;
    for (int place = 0; place < DDZ_PLACES; place++)
        if (ddz_are_enemies(outlook->place, place) && outlook->table->seats[place].size == 1)
            count += cards_above(outlook, place, rank);
    return count;
}

/* The partner plays next and has one card, which will probably beat our lowest. */
static bool can_feed_partner(const ddz_outlook *outlook)
{
    if (outlook->place != 1 || seat_after(outlook, 1)->size != 1 || outlook->table->last.cards)
        return false;
    return 2 * cards_above(outlook, 2, cr_doudizhu_lowest(outlook->hand)) >
           cr_doudizhu_count(outlook->possible[2]);
}

/* The move cannot be beaten in kind, and one more play empties the hand. */
static bool is_all_but_out(const ddz_outlook *outlook, cr_doudizhu_play move)
{
    return move.cards && !ddz_enemy_answers(outlook, move) &&
           cr_doudizhu_classify(outlook->table->rules, outlook->hand - move.cards).pattern !=
               CR_NO_PATTERN;
}

static bool starves_partner(const ddz_outlook *outlook, ddz_plans *plans, cr_doudizhu_play move)
{
    (void)plans;
    return can_feed_partner(outlook) &&
           move.cards != cr_doudizhu_one(cr_doudizhu_lowest(outlook->hand)) &&
           !is_all_but_out(outlook, move);
}

static bool leads_to_last_card(const ddz_outlook *outlook, ddz_plans *plans, cr_doudizhu_play move)
{
    if (outlook->table->last.cards || move.pattern != CR_SINGLE || can_feed_partner(outlook) ||
        !last_cards_above(outlook, 2))
        return false;
    /* A safe single is no blunder, unless it breaks up a pair that is as safe. */
    if (!last_cards_above(outlook, move.rank)) {
        cr_doudizhu_play pair = {.pattern = CR_PAIR, .rank = move.rank, .length = 1};
        return cr_doudizhu_count_of(outlook->hand, move.rank) == 2 &&
               !ddz_enemy_answers(outlook, pair);
    }
    /* With only singles and bombs there is no safer lead, but the lowest is best kept for last. */
    ddz_plan plan = ddz_plan_for(plans, outlook->table->rules, outlook->hand);
    if (plan.chain_count || ddz_ranks_of(plan.rest, 2) || ddz_ranks_of(plan.rest, 3)) return true;
    return outlook->place != 1 && move.rank == cr_doudizhu_lowest(outlook->hand);
}

/* No partner plays between us and an enemy's last card, and a higher single would stop more. */
static bool lets_last_card_out(const ddz_outlook *outlook, ddz_plans *plans, cr_doudizhu_play move)
{
    (void)plans;
    cr_doudizhu_play standing = move.cards ? move : outlook->table->last;
    if (outlook->table->last.pattern != CR_SINGLE || standing.pattern != CR_SINGLE ||
        outlook->place == 1)
        return false;
    bool returns_to_owner =
        !move.cards && outlook->table->last_place == ddz_place_after(outlook->place, 1);
    if (returns_to_owner) return false;
    return last_cards_above(outlook, standing.rank) >
           last_cards_above(outlook, cr_doudizhu_highest(outlook->hand));
}

static bool bombs_partner(const ddz_outlook *outlook, ddz_plans *plans, cr_doudizhu_play move)
{
    const ddz_table *table = outlook->table;
    if (!cr_doudizhu_power(move.pattern) || !table->last.cards ||
        ddz_are_enemies(outlook->place, table->last_place))
        return false;
    bool landlord_might_go_out =
        outlook->place == 2 &&
        seat_after(outlook, 1)->size == cr_doudizhu_count(table->last.cards) &&
        ddz_answers(outlook, DDZ_LANDLORD, table->last);
    return !landlord_might_go_out &&
           ddz_plan_for(plans, table->rules, outlook->hand - move.cards).plays > 1;
}

/* Where every move is such a blunder, none is. */
static void drop(blunder_test *is_blunder, const ddz_outlook *outlook, ddz_plans *plans,
                 cr_doudizhu_plays *moves)
{
    int kept = 0;
    for (int i = 0; i < moves->count; i++)
        if (!is_blunder(outlook, plans, moves->all[i])) moves->all[kept++] = moves->all[i];
    if (kept) moves->count = kept;
}

int ddz_list_candidates(const ddz_outlook *outlook, ddz_plans *plans, cr_doudizhu_plays *moves)
{
    const ddz_table *table = outlook->table;
    cr_doudizhu_play whole = cr_doudizhu_read(
        table->rules, (cr_doudizhu_selection){.cards = outlook->hand}, table->last, NULL);
    if (whole.pattern != CR_NO_PATTERN) {
        cr_doudizhu_plays_add(moves, whole);
        return 1;
    }
    cr_doudizhu_generate_saving_wilds(table->rules, outlook->hand, table->last, moves);
    int looked_at = moves->count;
    if (moves->count > 1) {
        ddz_plan plan = ddz_plan_for(plans, table->rules, outlook->hand);
        keep_cheap_kickers(table->rules, &plan, moves);
    }
    if (table->last.cards) cr_doudizhu_plays_add(moves, (cr_doudizhu_play){0});

    drop(bombs_partner, outlook, plans, moves);
    if (seat_after(outlook, 1)->size == 1 || seat_after(outlook, 2)->size == 1) {
        drop(starves_partner, outlook, plans, moves);
        drop(leads_to_last_card, outlook, plans, moves);
        drop(lets_last_card_out, outlook, plans, moves);
    }
    return looked_at;
}
