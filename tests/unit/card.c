#include "rules/card.h"
#include "support/test.h"

static const struct {
    const char *label;
    cr_game game;
    const char *text;
    const char *cards; /* each rank, with its suit's letter; "!" for a fault */
} lists[] = {
    {"suit first", CR_BRIDGE, "CT", "10C"},
    {"four ways to write a ten", CR_BRIDGE, "tc 10C c10 0c", "10C 10C 10C 10C"},
    {"suit signs", CR_BRIDGE, "♠A K♡ ♦\uFE0F2 3♣\uFE0E ♧4 ♢5 ♤6 ♥7", "14S 13H 2D 3C 4C 5D 6S 7H"},
    {"a run with suits first", CR_BRIDGE, "CQDTC4", "12C 10D 4C"},
    {"a run with suits last", CR_BRIDGE, "QC10D0H", "12C 10D 10H"},
    {"two runs in two notations", CR_BRIDGE, "CQDT 4C5H", "12C 10D 4C 5H"},
    {"one run in two notations", CR_BRIDGE, "CQ4C", "12C !"},
    {"a suit for two ranks", CR_BRIDGE, "♠AK", "14S !"},
    {"no suit in bridge", CR_BRIDGE, "Q", "!"},
    {"a one", CR_BRIDGE, "C1", "!"},
    {"a zero after its suit", CR_BRIDGE, "H0", "!"},
    {"a run between commas", CR_BRIDGE, "CQDT,C4", "!"},
    {"suits are optional", CR_BLACKJACK, "A 10 t 2s", "14 10 10 2S"},
    {"a run of ranks", CR_BLACKJACK, "36A3AK", "3 6 14 3 14 13"},
    {"11 in blackjack", CR_BLACKJACK, "11", "!"},
    {"a zero alone", CR_BLACKJACK, "0", "!"},
    {"a joker in blackjack", CR_BLACKJACK, "B", "!"},
    {"twos, numbers and jokers", CR_DOUDIZHU, "2 15 12 bj RJ b r 小王 大王",
     "15 15 12 16 17 16 17 16 17"},
    {"a run with a ten and jokers", CR_DOUDIZHU, "10JQKA2BR", "10 11 12 13 14 15 16 17"},
    {"a run with Chinese jokers", CR_DOUDIZHU, "3H4S小王大王", "3H 4S 16 17"},
    {"a run that starts with 1", CR_DOUDIZHU, "12345", "!"},
    {"BJ in a run", CR_DOUDIZHU, "34BJRJ", "3 4 !"},
    {"18", CR_DOUDIZHU, "18", "!"},
    {"every kind of comma", CR_DOUDIZHU, "3,4;5，6、7；8,", "3 4 5 6 7 8"},
    {"an empty item", CR_DOUDIZHU, "3,,4", "3 !"},
    {"a leading comma", CR_DOUDIZHU, ",3", "!"},
    {"every kind of blank", CR_DOUDIZHU, "3\u00A04\u30005\t6", "3 4 5 6"},
    {"brackets and quotes", CR_DOUDIZHU, " [ \"3\", '4' ] ", "3 4"},
    {"a quoted run", CR_DOUDIZHU, "['3' '45']", "3 4 5"},
    {"empty brackets", CR_DOUDIZHU, "[ ]", ""},
    {"nested brackets", CR_DOUDIZHU, "[[3]]", "!"},
    {"empty quotes", CR_DOUDIZHU, "\"\"", "!"},
};

TEST_TABLE(a_list_reads_one_way_or_not_at_all, lists)
{
    cr_card_list list = cr_card_list_open(lists[row].game, cr_text_of(lists[row].text));
    const char *read = "";
    cr_card card;
    cr_list_step step;
    while ((step = cr_card_list_next(&list, &card)) == CR_LIST_CARD)
        read = format("%s %d%.1s", read, card.rank, &"CDHS"[card.suit]);
    if (step == CR_LIST_FAULT) read = format("%s !", read);
    ck_assert_str_eq(read + (*read == ' '), lists[row].cards);
}

TEST(a_number_is_a_card_only_where_the_game_says_so)
{
    ck_assert_int_eq(cr_rank_from_number(CR_BRIDGE, 5), 0);
    ck_assert_int_eq(cr_rank_from_number(CR_BLACKJACK, 1), 0);
    ck_assert_int_eq(cr_rank_from_number(CR_BLACKJACK, 10), 10);
    ck_assert_int_eq(cr_rank_from_number(CR_BLACKJACK, 11), 0);
    ck_assert_int_eq(cr_rank_from_number(CR_DOUDIZHU, 2), 15);
    ck_assert_int_eq(cr_rank_from_number(CR_DOUDIZHU, 17), 17);
    ck_assert_int_eq(cr_rank_from_number(CR_DOUDIZHU, 18), 0);
}

TEST(a_number_too_large_for_an_int_is_no_number)
{
    ck_assert_int_eq(cr_text_number(cr_text_of("2147483647")), 2147483647);
    ck_assert_int_eq(cr_text_number(cr_text_of("2147483648")), -1);
    ck_assert_int_eq(cr_text_number(cr_text_of("")), -1);
}
