#include "api/bridge/diagram.h"

/* `cell` is one card's four columns, with R for its rank and S for its suit. */
static char *draw_row(char *out, const char cell[4], const cr_bridge_card *cards, int count)
{
    for (int i = 0; i < count; i++, out += 4) {
        const char *name = cr_bridge_card_name(cards[i]);
        memcpy(out, cell, 4);
        if (cell[1] == 'R') out[1] = out[3] = name[1];
        if (cell[2] == 'S') out[2] = name[0];
    }
    *out++ = cell[0];
    *out++ = '\n';
    return out;
}

char *diagram_draw(char *out, const cr_bridge_deal *deal, cr_bridge_order order)
{
    static const char *const rows[] = {"+---", "|R R", "| S ", "|R R", "+---"};
    for (int i = 0; i < CR_SEATS; i++) {
        cr_seat seat = cr_seat_after(CR_SOUTH, i);
        if (!deal->known[seat]) continue;
        cr_bridge_card cards[CR_BRIDGE_HAND];
        int count = cr_bridge_sort(deal->hands[seat], order, cards);
        out = stpcpy(stpcpy(out, cr_seat_full_name(seat)), " player:\n");
        for (int row = 0; row < 5; row++) out = draw_row(out, rows[row], cards, count);
    }
    *out++ = '\n';
    return out;
}
