#include "formats/pbn/write.h"

#include "formats/deal.h"
#include "formats/prose.h"

static void write_escaped(cr_buffer *out, cr_text text)
{
    while (text.size) {
        char next = prose_take(&text, "");
        if (next == '"' || next == '\\') cr_buffer_add_char(out, '\\');
        cr_buffer_add_char(out, next);
    }
}

static void open_tag(cr_buffer *out, const char *name)
{
    cr_buffer_add_char(out, '[');
    cr_buffer_add_string(out, name);
    cr_buffer_add_string(out, " \"");
}

static void close_tag(cr_buffer *out)
{
    cr_buffer_add_string(out, "\"]\n");
}

static void write_tag(cr_buffer *out, const char *name, const char *value)
{
    open_tag(out, name);
    cr_buffer_add_string(out, value);
    close_tag(out);
}

static void write_number_tag(cr_buffer *out, const char *name, int number)
{
    open_tag(out, name);
    if (number == BOARD_UNKNOWN)
        cr_buffer_add_char(out, '?');
    else
        cr_buffer_add_integer(out, number);
    close_tag(out);
}

/* "#" would repeat the last game's value, and "##" would pass this one on to the later games. A
 * space in front makes either plain text. */
static void write_text_tag(cr_buffer *out, const char *name, cr_text text)
{
    open_tag(out, name);
    if (text.size && text.start[0] == '#') cr_buffer_add_char(out, ' ');
    write_escaped(out, text.size ? text : cr_text_of("?"));
    close_tag(out);
}

static void write_deal(cr_buffer *out, const cr_bridge_round *round)
{
    static const char *const vulnerabilities[] = {"None", "NS", "EW", "All"};
    write_tag(out, "Dealer", cr_seat_name(round->dealer));
    write_tag(out, "Vulnerable", vulnerabilities[round->vulnerability]);
    open_tag(out, "Deal");
    deal_write_from(out, &round->deal, round->dealer);
    close_tag(out);
}

/* "?" is a value that is not known, and "" one that does not apply. */
static void write_outcome(cr_buffer *out, const file_board *board)
{
    const cr_bridge_round *round = &board->round;
    if (round->phase == CR_BRIDGE_AUCTION) {
        write_tag(out, "Declarer", "?");
        write_tag(out, "Contract", "?");
        write_tag(out, "Result", "?");
    } else if (round->contract.bid == CR_CALL_PASS) {
        write_tag(out, "Declarer", "");
        write_tag(out, "Contract", "Pass");
        write_tag(out, "Result", "");
    } else {
        write_tag(out, "Declarer", cr_seat_name(round->contract.declarer));
        write_tag(out, "Contract", cr_bridge_contract_name(round->contract));
        write_number_tag(out, "Result",
                         cr_bridge_has_result(round) ? cr_bridge_declarers_tricks(round)
                                                     : board->claim);
    }
}

/* The fifteen tags that every game must have, in the standard's order. */
static void write_mandatory_tags(cr_buffer *out, const file_board *board)
{
    const board_details *details = &board->details;
    write_text_tag(out, "Event", details->event);
    write_text_tag(out, "Site", details->site);
    write_text_tag(out, "Date", details->date);
    write_number_tag(out, "Board", board->number);
    for (int i = 0; i < CR_SEATS; i++) {
        cr_seat seat = cr_seat_after(CR_WEST, i);
        write_text_tag(out, cr_seat_full_name(seat), details->players[seat]);
    }
    write_deal(out, &board->round);
    write_tag(out, "Scoring", "?");
    write_outcome(out, board);
}

/* The standard has these in alphabetical order. */
static void write_match_tags(cr_buffer *out, const board_details *details)
{
    if (details->room == BOARD_NO_ROOM) return;
    bool is_open = details->room == BOARD_OPEN_ROOM;
    cr_text home = details->teams[is_open ? CR_NORTH_SOUTH : CR_EAST_WEST];
    cr_text visitors = details->teams[is_open ? CR_EAST_WEST : CR_NORTH_SOUTH];
    if (home.size) write_text_tag(out, "HomeTeam", home);
    write_tag(out, "Room", is_open ? "Open" : "Closed");
    if (visitors.size) write_text_tag(out, "VisitTeam", visitors);
}

/* A comment has no escapes, and some readers let its braces nest. It keeps its tabs and lines, but
 * many readers take a line that starts with "[" for a tag, and one with "%" for a directive. */
static void write_comment(cr_buffer *out, cr_text text)
{
    bool starts_line = false;
    cr_buffer_add_char(out, '{');
    while (text.size) {
        if (cr_text_cut(&text, cr_text_line_end(text)).size) {
            cr_buffer_add_char(out, '\n');
            starts_line = true;
        } else if (cr_text_take(&text, "\t")) {
            cr_buffer_add_char(out, '\t');
        } else {
            char next = prose_take(&text, starts_line ? "{}[%" : "{}");
            cr_buffer_add_char(out, next);
            starts_line &= !cr_is_visible(next);
        }
    }
    cr_buffer_add_string(out, "}\n");
}

static void end_column(cr_buffer *out, int index, int count)
{
    bool ends_row = index % CR_SEATS == CR_SEATS - 1 || index == count - 1;
    cr_buffer_add_char(out, ends_row ? '\n' : ' ');
}

/* PBN marks an alert only by a note, so a bare one has a note with no text. */
static void write_auction(cr_buffer *out, const file_board *board)
{
    const cr_bridge_round *round = &board->round;
    const board_details *details = &board->details;
    write_tag(out, "Auction", cr_seat_name(round->dealer));
    for (int i = 0, notes = 0; i < round->call_count; i++) {
        cr_buffer_add_string(out, cr_bridge_call_name(round->calls[i]));
        if (notes < details->alert_count && details->alerts[notes].index == i)
            cr_buffer_printf(out, " =%d=", ++notes);
        end_column(out, i, round->call_count);
    }
    if (round->phase == CR_BRIDGE_AUCTION) cr_buffer_add_string(out, "*\n");
    for (int i = 0; i < details->alert_count; i++) {
        open_tag(out, "Note");
        cr_buffer_printf(out, "%d:", i + 1);
        write_escaped(out, details->alerts[i].text);
        close_tag(out);
    }
}

/* Each seat keeps its column, whoever leads to the trick. */
static void write_play(cr_buffer *out, const cr_bridge_round *round)
{
    cr_seat first = round->leaders[0];
    write_tag(out, "Play", cr_seat_name(first));
    for (int row = 0; row < cr_bridge_tricks_started(round); row++) {
        cr_bridge_trick trick = cr_bridge_trick_at(round, row);
        for (int column = 0; column < CR_SEATS; column++) {
            int place = ((int)first + column + CR_SEATS - (int)trick.leader) % CR_SEATS;
            cr_buffer_add_string(out, place < trick.count ? cr_bridge_card_name(trick.cards[place])
                                                          : "-");
            end_column(out, column, CR_SEATS);
        }
    }
    if (round->play_count < CR_BRIDGE_DECK) cr_buffer_add_string(out, "*\n");
}

void pbn_write(cr_buffer *out, const file_board *boards, int count)
{
    /* The standard's own encoding is Latin-1; the third line is how programs announce another. */
    cr_buffer_add_string(out, "% PBN 2.1\n% EXPORT\n"
                              "%Content-type: text/x-pbn; charset=UTF-8\n");
    for (const file_board *board = boards; board < boards + count; board++) {
        if (board > boards) cr_buffer_add_char(out, '\n');
        write_mandatory_tags(out, board);
        for (int i = 0; i < board->details.comment_count; i++)
            write_comment(out, board->details.comments[i]);
        write_match_tags(out, &board->details);
        if (board->round.call_count) write_auction(out, board);
        if (board->round.play_count) write_play(out, &board->round);
    }
}
