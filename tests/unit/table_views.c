/* A view holds no hidden card, even in a field that today's writers do not print. */
#include "rules/blackjack/table_view.h"
#include "rules/bridge/table_view.h"
#include "rules/doudizhu/table_view.h"
#include "support/test.h"

TEST(a_bridge_defender_sees_one_hand_and_after_the_lead_dummy)
{
    cr_bridge_deal deal = {.known = {true, true, true, true}};
    for (int seat = 0; seat < CR_SEATS; seat++)
        deal.hands[seat] = cr_bridge_whole_suit((cr_suit)seat);
    cr_bridge_round round;
    cr_bridge_start(&round, deal, CR_NORTH, CR_NONE_VULNERABLE);
    cr_bridge_skip_auction(&round, (cr_bridge_contract){cr_bridge_bid(3, CR_NO_SUIT), 0, CR_NORTH});

    cr_bridge_table_view view = cr_bridge_table_view_of(&round, CR_WEST);
    ck_assert_uint_eq(view.hands[CR_WEST].held, deal.hands[CR_WEST]);
    for (cr_seat seat = CR_NORTH; seat < CR_WEST; seat++) {
        ck_assert_uint_eq(view.hands[seat].held, 0);
        ck_assert_int_eq(view.hands[seat].high_card_points, 0);
    }
    ck_assert_uint_eq(view.legal_cards, 0);

    ck_assert(cr_bridge_play_card(&round, cr_bridge_card_of(CR_DIAMONDS, 2)));
    view = cr_bridge_table_view_of(&round, CR_WEST);
    ck_assert_uint_eq(view.hands[CR_SOUTH].held, deal.hands[CR_SOUTH]);
    ck_assert_uint_eq(view.legal_cards, deal.hands[CR_SOUTH]);
    ck_assert_uint_eq(view.hands[CR_NORTH].held | view.hands[CR_EAST].held, 0);
}

TEST(blackjack_players_see_the_hole_card_only_at_the_end_and_never_the_shoe)
{
    enum { HOLE = 3, FIRST_IN_SHOE = 4 };
    const cr_face deck[] = {{10, 0}, {9, 0}, {10, 1}, {8, 0}, {5, 0}};
    cr_blackjack_rules rules = cr_blackjack_default_rules();
    cr_blackjack_stakes stakes = {.bet = 10};
    cr_blackjack_round round;
    cr_blackjack_start(&round, &(cr_blackjack_setup){&rules, &stakes, 1, deck, COUNT(deck), NULL});

    cr_blackjack_table_view view = cr_blackjack_table_view_of(&round);
    ck_assert_int_eq(view.croupier.hand.cards[0], 9);
    ck_assert_int_eq(view.croupier.hand.cards[1], 0);
    for (int place = 0; place < COUNT(deck); place++)
        ck_assert_int_eq(cr_blackjack_is_face_up(&view, place), place < HOLE);

    ck_assert(cr_blackjack_act(&round, CR_STAND));
    view = cr_blackjack_table_view_of(&round);
    ck_assert_int_eq(view.croupier.hand.cards[1], 8);
    ck_assert(cr_blackjack_is_face_up(&view, HOLE));
    ck_assert(!cr_blackjack_is_face_up(&view, FIRST_IN_SHOE));
}

TEST(a_doudizhu_seat_sees_one_hand_and_once_there_is_a_landlord_the_kitty_and_the_wild)
{
    const cr_doudizhu_faces seventeen = (UINT64_C(1) << CR_DOUDIZHU_DEALT) - 1;
    cr_doudizhu_setup setup = {.room.rules.wild = 7, .deal.kitty = CR_DOUDIZHU_ALL_FACES};
    for (int seat = 0; seat < CR_DOUDIZHU_SEATS; seat++) {
        setup.deal.hands[seat] = seventeen << (CR_DOUDIZHU_DEALT * seat);
        setup.deal.kitty -= setup.deal.hands[seat];
    }
    cr_doudizhu_round round;
    cr_doudizhu_start(&round, &setup);

    cr_doudizhu_table_view view = cr_doudizhu_table_view_of(&round, 1);
    ck_assert_uint_eq(view.players[1].faces, setup.deal.hands[1]);
    ck_assert_uint_eq(view.players[0].faces | view.players[2].faces | view.kitty, 0);
    ck_assert_int_eq(view.room.rules.wild, 0);

    cr_doudizhu_appoint(&round, 0);
    view = cr_doudizhu_table_view_of(&round, 1);
    ck_assert_uint_eq(view.players[0].faces | view.players[2].faces, 0);
    ck_assert_uint_eq(view.kitty, setup.deal.kitty);
    ck_assert_int_eq(view.room.rules.wild, 7);
    ck_assert(!view.shows_legal_plays);
}
