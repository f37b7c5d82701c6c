#include "formats/pbn/write.h"

#include "formats/deal.h"
#include "formats/pbn/date.h"
#include "formats/pbn/scoring.h"
#include "formats/pbn/write_tables.h"

/* The standard numbers a section's notes only so far. */
enum { MOST_NOTES = 32 };

static const char *const vulnerabilities[] = {"None", "NS", "EW", "All"};

static void write_number_tag(pbn_writer *writer, const char *name, int number)
{
    char space[24];
    cr_buffer value = CR_BUFFER_IN(space);
    cr_buffer_add_integer(&value, number);
    pbn_write_tag(writer, name, number == BOARD_UNKNOWN ? "?" : cr_buffer_string(&value));
}

/* "#" would repeat the last game's value, and "##" would pass this one on to the later games. A
 * space in front makes either plain text. */
static void write_name_tag(pbn_writer *writer, const char *name, cr_text text)
{
    const char *prefix = !text.size ? "?" : text.start[0] == '#' ? " " : "";
    pbn_write_text_tag(writer, name, prefix, text);
}

/* A date that cannot be read stays as it is, which the export format does not allow. */
static void write_date(pbn_writer *writer, cr_text text)
{
    pbn_date date;
    if (pbn_parse_date(text, &date))
        text = cr_text_of(date.string);
    else if (text.size && !cr_text_is(text, "?"))
        writer->is_export_format = false;
    write_name_tag(writer, "Date", text);
}

static void write_occasion(pbn_writer *writer, const board_details *details, int number)
{
    write_name_tag(writer, "Event", details->event);
    write_name_tag(writer, "Site", details->site);
    write_date(writer, details->date);
    write_number_tag(writer, "Board", number);
    for (int i = 0; i < CR_SEATS; i++) {
        cr_seat seat = cr_seat_after(CR_WEST, i);
        write_name_tag(writer, cr_seat_full_name(seat), details->players[seat]);
    }
}

static void write_deal(pbn_writer *writer, const cr_bridge_round *round)
{
    char space[80];
    cr_buffer deal = CR_BUFFER_IN(space);
    deal_write_from(&deal, &round->deal, round->dealer);
    pbn_write_tag(writer, "Dealer", cr_seat_name(round->dealer));
    pbn_write_tag(writer, "Vulnerable", vulnerabilities[round->vulnerability]);
    pbn_write_tag(writer, "Deal", cr_buffer_string(&deal));
}

static void write_scoring(pbn_writer *writer, file_scoring scoring)
{
    char space[32];
    cr_buffer value = CR_BUFFER_IN(space);
    pbn_spell_scoring(&value, scoring);
    pbn_write_tag(writer, "Scoring", cr_buffer_string(&value));
}

static void write_unknown_outcome(pbn_writer *writer)
{
    pbn_write_tag(writer, "Declarer", "?");
    pbn_write_tag(writer, "Contract", "?");
    pbn_write_tag(writer, "Result", "?");
}

/* "?" is a value that is not known, and "" one that does not apply. */
static void write_outcome(pbn_writer *writer, const file_board *board)
{
    const cr_bridge_round *round = &board->round;
    if (round->phase == CR_BRIDGE_AUCTION) {
        write_unknown_outcome(writer);
    } else if (round->contract.bid == CR_CALL_PASS) {
        pbn_write_tag(writer, "Declarer", "");
        pbn_write_tag(writer, "Contract", "Pass");
        pbn_write_tag(writer, "Result", "");
    } else {
        pbn_write_tag(writer, "Declarer", cr_seat_name(round->contract.declarer));
        pbn_write_tag(writer, "Contract", cr_bridge_contract_name(round->contract));
        write_number_tag(writer, "Result", file_board_tricks(board));
    }
}

/* The standard has these in alphabetical order. */
static void write_match_tags(pbn_writer *writer, const board_details *details)
{
    if (details->room == BOARD_NO_ROOM) return;
    bool is_open = details->room == BOARD_OPEN_ROOM;
    cr_text home = details->teams[is_open ? CR_NORTH_SOUTH : CR_EAST_WEST];
    cr_text visitors = details->teams[is_open ? CR_EAST_WEST : CR_NORTH_SOUTH];
    if (home.size) write_name_tag(writer, "HomeTeam", home);
    pbn_write_tag(writer, "Room", is_open ? "Open" : "Closed");
    if (visitors.size) write_name_tag(writer, "VisitTeam", visitors);
}

static void end_column(pbn_writer *writer, int index, int count)
{
    if (index % CR_SEATS == CR_SEATS - 1 || index == count - 1)
        pbn_end_line(writer);
    else
        cr_buffer_add_char(writer->out, ' ');
}

static void end_unfinished_section(pbn_writer *writer)
{
    cr_buffer_add_char(writer->out, '*');
    pbn_end_line(writer);
}

/* PBN marks an alert only by a note, so a bare one has a note with no text. */
static void write_auction(pbn_writer *writer, const file_board *board)
{
    const cr_bridge_round *round = &board->round;
    const board_details *details = &board->details;
    pbn_write_tag(writer, "Auction", cr_seat_name(round->dealer));
    for (int i = 0, notes = 0; i < round->call_count; i++) {
        cr_buffer_add_string(writer->out, cr_bridge_call_name(round->calls[i]));
        if (notes < details->alert_count && details->alerts[notes].index == i)
            cr_buffer_printf(writer->out, " =%d=", ++notes);
        end_column(writer, i, round->call_count);
    }
    if (round->phase == CR_BRIDGE_AUCTION) end_unfinished_section(writer);
    for (int i = 0; i < details->alert_count; i++) {
        char space[16];
        cr_buffer number = CR_BUFFER_IN(space);
        cr_buffer_printf(&number, "%d:", i + 1);
        pbn_write_text_tag(writer, "Note", cr_buffer_string(&number), details->alerts[i].text);
    }
    if (details->alert_count > MOST_NOTES) writer->is_export_format = false;
}

/* Each seat keeps its column, whoever leads to the trick. */
static void write_play(pbn_writer *writer, const cr_bridge_round *round)
{
    cr_seat first = round->leaders[0];
    pbn_write_tag(writer, "Play", cr_seat_name(first));
    for (int row = 0; row < cr_bridge_tricks_started(round); row++) {
        cr_bridge_trick trick = cr_bridge_trick_at(round, row);
        for (int column = 0; column < CR_SEATS; column++) {
            int place = ((int)first + column + CR_SEATS - (int)trick.leader) % CR_SEATS;
            cr_buffer_add_string(
                writer->out, place < trick.count ? cr_bridge_card_name(trick.cards[place]) : "-");
            end_column(writer, column, CR_SEATS);
        }
    }
    if (round->play_count < CR_BRIDGE_DECK) end_unfinished_section(writer);
}

/* First come the fifteen tags that every game must have, in the standard's order. */
static void write_game(pbn_writer *writer, const file_board *board, const file_session *session,
                       pbn_traveller traveller)
{
    write_occasion(writer, &board->details, board->number);
    write_deal(writer, &board->round);
    write_scoring(writer, session->scoring);
    write_outcome(writer, board);
    for (int i = 0; i < board->details.comment_count; i++)
        pbn_write_comment(writer, board->details.comments[i]);
    write_match_tags(writer, &board->details);
    if (board->round.call_count) write_auction(writer, board);
    if (board->round.play_count) write_play(writer, &board->round);
    pbn_write_traveller(writer, session, traveller, board->round.vulnerability);
}

/* Results outlive their board where an import has dropped a damaged deal. */
static void write_game_without_deal(pbn_writer *writer, const file_session *session,
                                    pbn_traveller traveller)
{
    const file_result *first = traveller.rows[0];
    cr_vulnerability vulnerability = first->vulnerability == BOARD_UNKNOWN
                                         ? cr_bridge_board_vulnerability(first->board)
                                         : (cr_vulnerability)first->vulnerability;
    write_occasion(writer, &(board_details){0}, first->board);
    pbn_write_tag(writer, "Dealer", "?");
    pbn_write_tag(writer, "Vulnerable", vulnerabilities[vulnerability]);
    pbn_write_tag(writer, "Deal", "?");
    write_scoring(writer, session->scoring);
    write_unknown_outcome(writer);
    pbn_write_traveller(writer, session, traveller, vulnerability);
}

static bool is_ascii(cr_text text)
{
    for (size_t i = 0; i < text.size; i++)
        if ((unsigned char)text.start[i] > 0x7F) return false;
    return true;
}

/* The export format's encoding is Latin-1, so only ASCII meets it in a UTF-8 file. Content-type is
 * how programs announce another. */
static void insert_header(pbn_writer *writer)
{
    cr_buffer *out = writer->out;
    size_t size = out->size;
    cr_text header = cr_text_of(writer->is_export_format && is_ascii(cr_buffer_text(out))
                                    ? "% PBN 2.1\r\n% EXPORT\r\n"
                                    : "% PBN 2.1\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n");
    if (!cr_buffer_extend(out, header.size)) return;
    memmove(out->bytes + header.size, out->bytes, size);
    memcpy(out->bytes, header.start, header.size);
}

void pbn_write(cr_buffer *out, const file_board *boards, int count, const file_session *session)
{
    pbn_writer writer = {.out = out, .is_export_format = true};
    pbn_shares shares;
    if (!pbn_share_results(boards, count, session, &shares)) out->error = CR_BUFFER_NO_MEMORY;
    for (int i = 0; i < shares.count && !out->error; i++) {
        if (i > 0) pbn_end_line(&writer);
        if (i < count)
            write_game(&writer, &boards[i], session, shares.travellers[i]);
        else
            write_game_without_deal(&writer, session, shares.travellers[i]);
        if (i == 0) pbn_write_totals(&writer, session);
    }
    pbn_free_shares(&shares);
    insert_header(&writer);
}
