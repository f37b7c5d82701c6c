#include "bots/doudizhu/table.h"

#include "rules/doudizhu/shape.h"

int ddz_place_of(const cr_doudizhu_view *view, int seat)
{
    return ddz_place_after(seat, DDZ_PLACES - view->landlord);
}

/* A call counts as a bid of 2, and a rob as a bid of 3. */
static void note_bids(ddz_table *table, const cr_doudizhu_view *view)
{
    bool is_called = false;
    for (int i = 0; i < view->bid_count && i < DDZ_PLACES; i++) {
        int bid = view->bids[i];
        if (view->bidding == CR_ROB_BIDDING && bid) bid = is_called ? 3 : 2;
        is_called |= bid > 0;
        table->seats[ddz_place_of(view, view->first_bidder + i)].bid = 1 + bid;
    }
}

ddz_table ddz_table_at(const cr_doudizhu_view *view, int play_count)
{
    ddz_table table = {.rules = view->rules};
    for (int place = 0; place < DDZ_PLACES; place++) {
        ddz_seat *seat = &table.seats[place];
        seat->size = place == DDZ_LANDLORD ? CR_DOUDIZHU_HAND : CR_DOUDIZHU_DEALT;
        seat->known = view->shown[ddz_place_after(view->landlord, place)];
        for (int i = place; seat->known && i < view->play_count; i += DDZ_PLACES)
            seat->known += view->plays[i].cards;
    }
    if (!table.seats[DDZ_LANDLORD].known) table.seats[DDZ_LANDLORD].known = view->kitty;
    note_bids(&table, view);
    for (int i = 0; i < play_count; i++) ddz_table_play(&table, view->plays[i]);
    return table;
}

static void note_pass(ddz_table *table, ddz_seat *seat)
{
    if (table->last.pattern > CR_PAIR || !ddz_are_enemies(table->turn, table->last_place)) return;
    int *lowest = &seat->passed_on[table->last.pattern == CR_PAIR];
    if (!*lowest || table->last.rank < *lowest) *lowest = table->last.rank;
}

void ddz_table_play(ddz_table *table, cr_doudizhu_play play)
{
    ddz_seat *seat = &table->seats[table->turn];
    if (play.cards) {
        seat->size -= cr_doudizhu_count(play.cards);
        seat->played += play.cards;
        seat->known = cr_doudizhu_lacking(play.cards, seat->known);
        seat->latest = table->last = play;
        seat->plays_made++;
        table->last_place = table->turn;
        table->bombs += cr_doudizhu_power(play.pattern) > 0;
    } else {
        note_pass(table, seat);
    }
    table->turn = ddz_place_after(table->turn, 1);
    if (table->turn == table->last_place) table->last = (cr_doudizhu_play){0};
}

bool ddz_table_allows_spring(const ddz_table *table, int place)
{
    if (place != DDZ_LANDLORD) return table->seats[DDZ_LANDLORD].plays_made <= 1;
    return table->seats[1].plays_made + table->seats[2].plays_made == 0;
}

ddz_outlook ddz_outlook_of(const ddz_table *table, int place, cr_doudizhu_cards hand)
{
    ddz_outlook outlook = {.table = table, .place = place, .hand = hand};
    outlook.unseen = CR_DOUDIZHU_DECK - hand;
    for (int each = 0; each < DDZ_PLACES; each++) outlook.unseen -= table->seats[each].played;
    outlook.hidden = outlook.unseen - table->seats[ddz_place_after(place, 1)].known -
                     table->seats[ddz_place_after(place, 2)].known;
    for (int step = 1; step < DDZ_PLACES; step++) {
        const ddz_seat *other = &table->seats[ddz_place_after(place, step)];
        bool is_open = cr_doudizhu_count(other->known) == other->size;
        outlook.possible[ddz_place_after(place, step)] =
            other->known + (is_open ? 0 : outlook.hidden);
    }
    return outlook;
}

int ddz_answers(const ddz_outlook *outlook, int place, cr_doudizhu_play play)
{
    const cr_shape *shape = &cr_shapes[play.pattern];
    if (play.pattern == CR_ROCKET ||
        outlook->table->seats[place].size < play.length * cr_shape_cards_per_rank(shape))
        return 0;
    cr_doudizhu_cards starts =
        cr_shape_starts(outlook->table->rules, shape, play.length, outlook->possible[place], 0);
    return cr_doudizhu_count(starts & ~cr_sequence(3, play.rank - 2));
}

int ddz_enemy_answers(const ddz_outlook *outlook, cr_doudizhu_play play)
{
    if (outlook->place != DDZ_LANDLORD) return ddz_answers(outlook, DDZ_LANDLORD, play);
    int next = ddz_answers(outlook, 1, play);
    int previous = ddz_answers(outlook, 2, play);
    return next > previous ? next : previous;
}
