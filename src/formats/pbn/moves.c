#include "formats/pbn/moves.h"

/* Skips note references (=1=), glyphs ($3) and suffixes (!?), which may touch a move. */
static void skip_annotations(cr_text *word)
{
    for (cr_text rest = *word;; *word = rest) {
        if (cr_text_take(&rest, "=")) {
            if (!cr_text_digits(&rest).size || !cr_text_take(&rest, "=")) return;
        } else if (cr_text_take(&rest, "$")) {
            if (!cr_text_digits(&rest).size) return;
        } else if (!cr_text_take(&rest, "!") && !cr_text_take(&rest, "?")) {
            return;
        }
    }
}

/* Removes and returns the next move of a word; an empty one where only annotations are left. */
static cr_text take_move(cr_text *word)
{
    skip_annotations(word);
    size_t size = word->size > 0;
    while (size < word->size && !strchr("=$!?*", word->start[size])) size++;
    return cr_text_cut(word, size);
}

/* "AP" stands for the passes that end the auction. */
static void add_final_passes(import_record *record, int line)
{
    while (!record->auction.broken && !import_auction_has_ended(record))
        import_add_move(record, &record->auction, line, CR_CALL_PASS);
}

/* "-" fills the columns before the dealer's, and those after the last pass. */
static void read_padding(import_record *record, int line, cr_text dash)
{
    if (record->auction.count) {
        if (!import_auction_has_ended(record))
            import_refuse_move(record, &record->auction, line, dash);
    } else if (record->first_caller != CR_NO_SEAT) {
        record->first_caller = cr_seat_after(record->first_caller, 1);
    }
}

bool pbn_read_calls(import_record *record, int line, cr_text word)
{
    import_moves *auction = &record->auction;
    for (cr_text move; (move = take_move(&word)).size;) {
        cr_bridge_call call;
        if (cr_text_is(move, "*") || cr_text_is(move, "+")) return false;
        if (cr_bridge_call_parse(move, &call))
            import_add_move(record, auction, line, call);
        else if (cr_text_is(move, "Dbl"))
            import_add_move(record, auction, line, CR_CALL_DOUBLE);
        else if (cr_text_is(move, "Rdbl"))
            import_add_move(record, auction, line, CR_CALL_REDOUBLE);
        else if (cr_text_is(move, "AP"))
            add_final_passes(record, line);
        else if (cr_text_is(move, "-") || cr_text_is(move, "--"))
            read_padding(record, line, move);
        else
            import_refuse_move(record, auction, line, move);
    }
    return true;
}

bool pbn_read_cards(import_record *record, int line, cr_text word)
{
    for (cr_text move; (move = take_move(&word)).size;) {
        cr_card card;
        if (cr_text_is(move, "*")) return false;
        /* These mark a revoke and a lead out of turn. The referee finds out the card itself. */
        if ((cr_text_take(&move, "^R") || cr_text_take(&move, "^L")) && move.size == 0) continue;
        if (cr_card_parse(CR_BRIDGE, move, &card))
            import_add_move(record, &record->play, line, cr_bridge_card_of(card.suit, card.rank));
        else if (cr_text_is(move, "-") || cr_text_is(move, "--") || cr_text_is(move, "+"))
            import_add_move(record, &record->play, line, IMPORT_UNKNOWN_CARD);
        else
            import_refuse_move(record, &record->play, line, move);
    }
    return true;
}
