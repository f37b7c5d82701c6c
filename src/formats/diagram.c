#include "formats/diagram.h"

/* `cell` is one card's four columns, with R for its rank and S for its suit. */
static void draw_row(cr_buffer *out, const char cell[4], const cr_bridge_card *cards, int count)
{
    for (int i = 0; i < count; i++) {
        const char *name = cr_bridge_card_name(cards[i]);
        char drawn[4] = {cell[0], cell[1], cell[2], cell[3]};
        if (cell[1] == 'R') drawn[1] = drawn[3] = name[1];
        if (cell[2] == 'S') drawn[2] = name[0];
        cr_buffer_add(out, (cr_text){drawn, sizeof drawn});
    }
    cr_buffer_add_char(out, cell[0]);
    cr_buffer_add_char(out, '\n');
}

void diagram_draw(cr_buffer *out, const cr_bridge_deal *deal, cr_bridge_order order)
{
    static const char *const rows[] = {"+---", "|R R", "| S ", "|R R", "+---"};
    for (int i = 0; i < CR_SEATS; i++) {
        cr_seat seat = cr_seat_after(CR_SOUTH, i);
        if (!deal->known[seat]) continue;
        cr_bridge_card cards[CR_BRIDGE_HAND];
        int count = cr_bridge_sort(deal->hands[seat], order, cards);
        cr_buffer_add_string(out, cr_seat_full_name(seat));
        cr_buffer_add_string(out, " player:\n");
        for (int row = 0; row < 5; row++) draw_row(out, rows[row], cards, count);
    }
    cr_buffer_add_char(out, '\n');
}
