/* The referee of one board: calls, cards and claims, each checked as it is made. */
#include "rules/bridge/bridge.h"

#include <assert.h>

void cr_bridge_start(cr_bridge_round *round, cr_bridge_deal deal, cr_seat dealer,
                     cr_vulnerability vulnerability)
{
    *round = (cr_bridge_round){
        .deal = deal,
        .dealer = dealer,
        .vulnerability = vulnerability,
        .turn = dealer,
        .contract = {.declarer = CR_NO_SEAT},
    };
    cr_bridge_imply_fourth_hand(&round->deal);
    for (int side = 0; side < 2; side++)
        for (int strain = 0; strain < 5; strain++) round->first_to_name[side][strain] = CR_NO_SEAT;
}

static void finish(cr_bridge_round *round)
{
    round->phase = CR_BRIDGE_DONE;
    round->turn = CR_NO_SEAT;
}

void cr_bridge_skip_auction(cr_bridge_round *round, cr_bridge_contract contract)
{
    round->contract = contract;
    if (contract.bid == CR_CALL_PASS) {
        finish(round);
        return;
    }
    round->phase = CR_BRIDGE_PLAY;
    round->turn = round->leaders[0] = cr_seat_after(contract.declarer, 1);
}

void cr_bridge_start_ending(cr_bridge_round *round, cr_bridge_deal deal, cr_suit strain,
                            cr_seat leader)
{
    cr_bridge_start(round, deal, leader, CR_NONE_VULNERABLE);
    round->is_ending = true;
    cr_bridge_skip_auction(round, (cr_bridge_contract){.bid = cr_bridge_bid(1, strain),
                                                       .declarer = cr_seat_after(leader, 3)});
}

bool cr_bridge_may_call(const cr_bridge_round *round, cr_bridge_call call)
{
    if (round->phase != CR_BRIDGE_AUCTION) return false;
    cr_bridge_contract standing = round->contract;
    if (call == CR_CALL_PASS) return true;
    if (call >= CR_FIRST_BID) return call > standing.bid;
    if (standing.bid == CR_CALL_PASS) return false;
    bool ours = cr_side_of(standing.declarer) == cr_side_of(round->turn);
    return call == CR_CALL_DOUBLE ? !ours && standing.doubles == 0 : ours && standing.doubles == 1;
}

bool cr_bridge_make_call(cr_bridge_round *round, cr_bridge_call call)
{
    if (!cr_bridge_may_call(round, call)) return false;
    round->calls[round->call_count++] = call;
    round->passes = call == CR_CALL_PASS ? round->passes + 1 : 0;
    if (call >= CR_FIRST_BID) {
        cr_seat *first = &round->first_to_name[cr_side_of(round->turn)][cr_bridge_strain(call)];
        if (*first == CR_NO_SEAT) *first = round->turn;
        round->contract = (cr_bridge_contract){.bid = call, .declarer = *first};
    } else if (call != CR_CALL_PASS) {
        round->contract.doubles++;
    }
    round->turn = cr_seat_after(round->turn, 1);
    if (round->passes >= 3 && round->call_count >= 4)
        cr_bridge_skip_auction(round, round->contract);
    return true;
}

static cr_suit suit_led(const cr_bridge_round *round)
{
    int in_trick = round->play_count % CR_SEATS;
    return in_trick ? cr_bridge_suit(round->play[round->play_count - in_trick]) : CR_NO_SUIT;
}

cr_bridge_cards cr_bridge_held_cards(const cr_bridge_round *round, cr_seat seat)
{
    return round->deal.hands[seat] & ~round->played;
}

cr_bridge_cards cr_bridge_legal_cards(const cr_bridge_round *round)
{
    if (round->phase != CR_BRIDGE_PLAY) return 0;
    if (!round->deal.known[round->turn]) {
        cr_bridge_cards placed = cr_bridge_dealt_cards(&round->deal) | round->played;
        return CR_BRIDGE_ALL_CARDS & ~placed & ~round->shown_out[round->turn];
    }
    cr_bridge_cards held = cr_bridge_held_cards(round, round->turn);
    cr_suit led = suit_led(round);
    cr_bridge_cards following = led == CR_NO_SUIT ? 0 : held & cr_bridge_whole_suit(led);
    return following ? following : held;
}

int cr_bridge_winning_place(const cr_bridge_card *trick, int count, cr_suit trumps)
{
    int best = 0;
    for (int place = 1; place < count; place++) {
        cr_suit suit = cr_bridge_suit(trick[place]);
        if (suit == cr_bridge_suit(trick[best]) ? trick[place] > trick[best] : suit == trumps)
            best = place;
    }
    return best;
}

bool cr_bridge_play_card(cr_bridge_round *round, cr_bridge_card card)
{
    if (!(cr_bridge_legal_cards(round) & cr_bridge_only(card))) return false;
    cr_suit led = suit_led(round);
    if (led != CR_NO_SUIT && led != cr_bridge_suit(card))
        round->shown_out[round->turn] |= cr_bridge_whole_suit(led);
    round->play[round->play_count++] = card;
    round->played |= cr_bridge_only(card);
    round->turn = cr_seat_after(round->turn, 1);
    if (round->play_count % CR_SEATS) return true;

    const cr_bridge_card *trick = &round->play[round->play_count - CR_SEATS];
    int place = cr_bridge_winning_place(trick, CR_SEATS, cr_bridge_strain(round->contract.bid));
    round->turn = round->leaders[round->play_count / CR_SEATS] = cr_seat_after(round->turn, place);
    round->won[cr_side_of(round->turn)]++;
    if (cr_bridge_tricks_left(round) == 0) finish(round);
    return true;
}

bool cr_bridge_claim(cr_bridge_round *round, int declarers_total)
{
    if (round->phase != CR_BRIDGE_PLAY) return false;
    int more = declarers_total - cr_bridge_declarers_tricks(round);
    if (more < 0 || more > cr_bridge_tricks_left(round)) return false;
    cr_side side = cr_side_of(round->contract.declarer);
    round->won[side] = declarers_total;
    round->won[!side] = CR_BRIDGE_HAND - declarers_total;
    finish(round);
    return true;
}

cr_seat cr_bridge_declarer(const cr_bridge_round *round)
{
    return round->phase == CR_BRIDGE_AUCTION ? CR_NO_SEAT : round->contract.declarer;
}

cr_seat cr_bridge_dummy(const cr_bridge_round *round)
{
    cr_seat declarer = cr_bridge_declarer(round);
    return declarer == CR_NO_SEAT || round->is_ending ? CR_NO_SEAT : cr_seat_after(declarer, 2);
}

cr_seat cr_bridge_actor(const cr_bridge_round *round)
{
    bool is_dummys_turn = round->phase == CR_BRIDGE_PLAY && round->turn == cr_bridge_dummy(round);
    return is_dummys_turn ? round->contract.declarer : round->turn;
}

int cr_bridge_tricks_started(const cr_bridge_round *round)
{
    return (round->play_count + CR_SEATS - 1) / CR_SEATS;
}

cr_bridge_trick cr_bridge_trick_at(const cr_bridge_round *round, int index)
{
    int first = index * CR_SEATS;
    assert(index >= 0 && index < CR_BRIDGE_HAND && first <= round->play_count);
    bool is_finished = round->play_count - first >= CR_SEATS;
    return (cr_bridge_trick){
        .leader = round->leaders[index],
        .winner = is_finished ? round->leaders[index + 1] : CR_NO_SEAT,
        .cards = &round->play[first],
        .count = is_finished ? CR_SEATS : round->play_count - first,
    };
}

int cr_bridge_declarers_tricks(const cr_bridge_round *round)
{
    return round->won[cr_side_of(round->contract.declarer)];
}

int cr_bridge_tricks_left(const cr_bridge_round *round)
{
    int tricks = round->is_ending ? cr_bridge_count(round->deal.hands[CR_NORTH]) : CR_BRIDGE_HAND;
    return tricks - round->play_count / CR_SEATS;
}

bool cr_bridge_has_result(const cr_bridge_round *round)
{
    return round->phase == CR_BRIDGE_DONE && round->contract.bid != CR_CALL_PASS;
}

int cr_bridge_result(const cr_bridge_round *round)
{
    assert(cr_bridge_has_result(round));
    return cr_bridge_declarers_tricks(round) - cr_bridge_tricks_needed(round->contract.bid);
}

int cr_bridge_round_score(const cr_bridge_round *round)
{
    int tricks = round->contract.bid == CR_CALL_PASS ? 0 : cr_bridge_declarers_tricks(round);
    return cr_bridge_north_south_score(round->contract, round->vulnerability, tricks);
}
