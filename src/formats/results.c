#include "formats/results.h"

#include <stdlib.h>

#include "formats/free_text.h"
#include "formats/roster.h"

typedef struct {
    file_result result;
    cr_text partners[2]; /* by side, where its name is the first of two players */
    cr_text section;
    bool has_pair_ids;
} kept_result;

/* One side of one result. */
typedef struct {
    const kept_result *kept;
    cr_side side;
} seating;

typedef struct {
    bool id_sits_both_ways;   /* on one board, as are the next two */
    bool name_sits_both_ways; /* which only a team may */
    bool name_repeats;        /* in one direction, or against itself */
    bool cannot_be_teams;
} naming;

void results_add_row(import_store *store, const file_result *row, cr_text section, bool is_of_teams)
{
    kept_result kept = {.result = *row, .section = section, .has_pair_ids = !is_of_teams};
    store_add(store, STORE_RESULTS, &kept, sizeof kept);
}

size_t results_count(const import_store *store)
{
    return store_count(store, STORE_RESULTS, sizeof(kept_result));
}

void results_add_board(import_store *store, const file_board *board)
{
    const cr_bridge_round *round = &board->round;
    if (board->number == BOARD_UNKNOWN || !file_board_is_finished(board)) return;
    kept_result kept = {.result = {.board = board->number,
                                   .vulnerability = board->vulnerability,
                                   .kind = RESULT_CONTRACT,
                                   .contract = round->contract,
                                   .tricks = file_board_tricks(board)}};
    for (cr_seat seat = CR_NORTH; seat <= CR_EAST; seat++) {
        cr_side side = cr_side_of(seat);
        cr_text team = board->details.teams[side];
        cr_text first = board->details.players[seat];
        cr_text second = board->details.players[cr_seat_after(seat, 2)];
        kept.result.names[side] = team.size ? team : first.size ? first : second;
        if (!team.size && first.size) kept.partners[side] = second;
    }
    store_add(store, STORE_RESULTS, &kept, sizeof kept);
}

static int compare_contestants(const seating *one, const seating *other)
{
    const file_result *left = &one->kept->result;
    const file_result *right = &other->kept->result;
    if (left->board != right->board) return left->board < right->board ? -1 : 1;
    int order = free_text_compare(left->names[one->side], right->names[other->side]);
    if (!order) order = free_text_compare(one->kept->section, other->kept->section);
    return order ? order
                 : free_text_compare(one->kept->partners[one->side],
                                     other->kept->partners[other->side]);
}

static int compare_seatings(const void *left, const void *right)
{
    const seating *one = left;
    const seating *other = right;
    int order = compare_contestants(one, other);
    return order ? order : (int)one->side - (int)other->side;
}

static naming classify_names(import_store *store, const kept_result *results, size_t count)
{
    naming found = {.id_sits_both_ways = roster_numbers_each_side(store)};
    store->lists[STORE_SEATINGS].size = 0;
    for (size_t i = 0; i < count; i++) {
        found.cannot_be_teams |= results[i].result.kind == RESULT_AWARDED;
        for (int side = 0; side < 2; side++) {
            seating seated = {&results[i], (cr_side)side};
            if (results[i].result.names[side].size)
                store_add(store, STORE_SEATINGS, &seated, sizeof seated);
            else
                found.cannot_be_teams = true;
        }
    }
    seating *seatings = store_items(store, STORE_SEATINGS);
    size_t seated = store_count(store, STORE_SEATINGS, sizeof *seatings);
    qsort(seatings, seated, sizeof *seatings, compare_seatings);
    for (size_t i = 1; i < seated; i++) {
        const seating *one = &seatings[i - 1];
        const seating *other = &seatings[i];
        if (compare_contestants(one, other) != 0) continue;
        if (one->side != other->side && (one->kept->has_pair_ids || other->kept->has_pair_ids))
            found.id_sits_both_ways = true;
        else if (one->side == other->side || one->kept == other->kept)
            found.name_repeats = true;
        else
            found.name_sits_both_ways = true;
    }
    return found;
}

static void spell_name(cr_buffer *out, const kept_result *kept, int side, naming names)
{
    if (!kept->result.names[side].size) return;
    if (names.name_repeats || (names.name_sits_both_ways && names.cannot_be_teams)) return;
    bool has_side = kept->has_pair_ids && names.id_sits_both_ways;
    roster_spell_id(out, has_side ? side : BOARD_UNKNOWN, kept->section, kept->result.names[side]);
    if (!kept->partners[side].size) return;
    cr_buffer_add_string(out, " & ");
    cr_buffer_add(out, kept->partners[side]);
}

void results_send_roster(import_store *store, const import_sink *sink, import_problems *problems)
{
    if (!roster_sort(store)) return;
    const kept_result *results = store_items(store, STORE_RESULTS);
    size_t count = results_count(store);
    id_spelling spelling = {.has_side = classify_names(store, results, count).id_sits_both_ways,
                            .has_section = count == 0};
    for (const kept_result *kept = results; kept < results + count; kept++) {
        if (!kept->section.size) continue;
        spelling.has_section = true;
        for (int side = 0; side < 2; side++)
            roster_note_section(store, kept->result.names[side], kept->section);
    }
    roster_send(store, spelling, sink, problems);
}

void results_send(import_store *store, const import_sink *sink)
{
    const kept_result *results = store_items(store, STORE_RESULTS);
    size_t count = results_count(store);
    naming names = classify_names(store, results, count);
    cr_buffer *spelled = &store->lists[STORE_NAMES];
    for (size_t i = 0; i < count; i++) {
        spelled->size = 0;
        spell_name(spelled, &results[i], 0, names);
        size_t first_size = spelled->size;
        spell_name(spelled, &results[i], 1, names);
        file_result result = results[i].result;
        result.names[1] = cr_buffer_text(spelled);
        result.names[0] = cr_text_cut(&result.names[1], first_size);
        sink->take_result(sink->context, &result);
    }
}
