#include "formats/pbn/moves.h"

typedef struct {
    int number;
    cr_text text;
} note;

/* Takes note references (=1=), glyphs ($3) and suffixes (!?), which may touch a move. Returns the
 * digits of the first reference, if there is one. */
static cr_text take_annotations(cr_text *word)
{
    cr_text reference = {0};
    for (cr_text rest = *word;; *word = rest) {
        if (cr_text_take(&rest, "=")) {
            cr_text digits = cr_text_digits(&rest);
            if (!digits.size || !cr_text_take(&rest, "=")) return reference;
            if (!reference.size) reference = digits;
        } else if (cr_text_take(&rest, "$")) {
            if (!cr_text_digits(&rest).size) return reference;
        } else if (!cr_text_take(&rest, "!") && !cr_text_take(&rest, "?")) {
            return reference;
        }
    }
}

/* Removes and returns the move or the mark that a word starts with. */
static cr_text take_move(cr_text *word)
{
    size_t size = 1;
    if (word->start[0] != '*')
        while (size < word->size && !strchr("=$!?*^", word->start[size])) size++;
    return cr_text_cut(word, size);
}

/* An insufficient bid (^I), a skipped turn (^S), a revoke (^R) or a lead out of turn (^L). */
static void refuse_irregularity(import_record *record, import_moves *moves, int line, cr_text mark)
{
    import_refuse_moves(record, moves, line, mark,
                        "marks a move as irregular, and only legal ones can be replayed");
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

static bool parse_call(cr_text move, cr_bridge_call *call)
{
    if (cr_bridge_call_parse(move, call)) return true;
    *call = cr_text_is(move, "Dbl") ? CR_CALL_DOUBLE : CR_CALL_REDOUBLE;
    return *call == CR_CALL_DOUBLE || cr_text_is(move, "Rdbl");
}

bool pbn_read_calls(import_record *record, int line, cr_text *word)
{
    import_moves *auction = &record->auction;
    for (bool touches_call = false;;) {
        cr_text reference = take_annotations(word);
        if (reference.size) import_add_alert(record, reference);
        if (!word->size) return true;
        cr_text move = take_move(word);
        cr_bridge_call call;
        bool is_call = parse_call(move, &call);
        if (is_call)
            import_add_move(record, auction, line, call);
        else if (touches_call && cr_text_is(move, "*"))
            import_add_alert(record, cr_text_of(""));
        else if (cr_text_is(move, "*") || cr_text_is(move, "+"))
            return false;
        else if (cr_text_is(move, "AP"))
            add_final_passes(record, line);
        else if (cr_text_is(move, "-") || cr_text_is(move, "--"))
            read_padding(record, line, move);
        else if (move.start[0] == '^')
            refuse_irregularity(record, auction, line, move);
        else
            import_refuse_move(record, auction, line, move);
        touches_call = is_call;
    }
}

bool pbn_read_cards(import_record *record, int line, cr_text *word)
{
    import_moves *play = &record->play;
    for (take_annotations(word); word->size; take_annotations(word)) {
        cr_text move = take_move(word);
        cr_card card;
        if (cr_text_is(move, "*")) return false;
        record->play_is_unfinished |= move.start[move.size - 1] == '+';
        if (cr_card_parse(CR_BRIDGE, move, &card))
            import_add_move(record, play, line, cr_bridge_card_of(card.suit, card.rank));
        else if (cr_text_is(move, "-") || cr_text_is(move, "--") || cr_text_is(move, "+"))
            import_add_move(record, play, line, IMPORT_UNKNOWN_CARD);
        else if (move.start[0] == '^')
            refuse_irregularity(record, play, line, move);
        else
            import_refuse_move(record, play, line, move);
    }
    return true;
}

void pbn_keep_note(import_record *record, cr_text value)
{
    note kept = {.number = cr_text_number(cr_text_digits(&value))};
    value = cr_text_trim(value);
    cr_text_take(&value, ":");
    kept.text = import_known_text(value);
    /* The play numbers its notes afresh. So a note that follows it comes second to the auction's,
     * and one between it and a later auction is not the auction's at all. */
    if (kept.number >= 0 && (record->auction.line || !record->play.line))
        store_add(record->store, STORE_NOTES, &kept, sizeof kept);
}

void pbn_explain_alerts(import_record *record)
{
    board_alert *alerts = store_items(record->store, STORE_ALERTS);
    const note *notes = store_items(record->store, STORE_NOTES);
    size_t note_count = store_count(record->store, STORE_NOTES, sizeof *notes);
    for (size_t i = 0; i < store_count(record->store, STORE_ALERTS, sizeof *alerts); i++) {
        int number = cr_text_number(alerts[i].text);
        size_t found = 0;
        while (found < note_count && notes[found].number != number) found++;
        alerts[i].text = found < note_count ? notes[found].text : cr_text_of("");
    }
}
