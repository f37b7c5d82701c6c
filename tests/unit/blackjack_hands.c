#include "rules/blackjack/blackjack.h"
#include "support/call.h"

TEST(aces_count_as_the_best_of_all_ways)
{
    for (int trial = 0; trial < 20000; trial++) {
        cr_blackjack_hand hand = {.count = 1 + random_below(8)};
        for (int i = 0; i < hand.count; i++)
            hand.cards[i] = (uint8_t)(random_below(3) ? 1 + random_below(10) : 1);
        int best = 0;
        int lowest = 0;
        for (int elevens = 0; elevens < 1 << hand.count; elevens++) {
            int total = 0;
            for (int i = 0; i < hand.count; i++)
                total += hand.cards[i] == 1 && (elevens >> i & 1) ? 11 : hand.cards[i];
            if (!elevens) lowest = best = total;
            if (total <= 21 && total > best) best = total;
        }
        cr_hand_value value = cr_blackjack_value(&hand);
        REQUIRE(value.total == best && value.soft == (best > lowest) && value.bust == (best > 21));
        REQUIRE(value.blackjack == (best == 21 && hand.count == 2));
    }
}

#define WINNERS "/blackjack/winners"

TEST(a_player_of_any_total_is_described_as_the_rules_say)
{
    for (int trial = 0; trial < 1500; trial++) {
        cr_blackjack_hand hand = {.count = 2 + random_below(4)};
        const char *cards = "";
        for (int i = 0; i < hand.count; i++) {
            hand.cards[i] = (uint8_t)(random_below(4) ? 1 + random_below(10) : 1);
            cards = format("%s%c", cards, "A23456789T"[hand.cards[i] - 1]);
        }
        cr_hand_value value = cr_blackjack_value(&hand);
        const char *outcome = value.bust || value.total < 18 ? "lose"
                              : value.total == 18            ? "push"
                                                             : "win";
        const char *const truth[] = {"false", "true"};
        expect_json(call(WINNERS, format("{'players':['%s'],'croupier':'K8'}", cards)),
                    format("{'players':[{'total':%d,'soft':%s,'blackjack':%s,'bust':%s,"
                           "'outcome':'%s'}]}",
                           value.total, truth[value.soft], truth[value.blackjack],
                           truth[value.bust], outcome));
    }
}

#define ONE(player, croupier) "'players':['" player "'],'croupier':'" croupier "'"

TEST_CASES(
    the_croupier_draws_and_each_hand_is_judged, WINNERS,
    {"the sample",
     "{'player1':['J','A'],'player2':['10','5','6'],'player3':['3','6','A','3','A','K'],"
     "'croupier':['9','7'],'deck':['5','4','K','2']}",
     "{'winners':['Player 1'],'players':[{'total':21,'soft':true,'blackjack':true,'outcome':'win'},"
     "{'total':21,'outcome':'push'},{'total':24,'bust':true,'outcome':'lose'}],"
     "'croupier':{'cards':['9','7','5'],'total':21},'cards_used':1}"},
    {"spellings are kept",
     "{'players':[{'cards':[10,7]},[10,9]],'croupier':[2,'♥k'],'deck':'6d 5'}",
     "{'winners':['Player 2'],'croupier':{'cards':['2','♥k','6d']}}"},
    {"quotes and blanks are dropped",
     "{'players':['K 9'],'croupier':['\\u00222\\u0022','\\t3\\n'],'deck':['♠\uFE0F10','0h']}",
     "{'croupier':{'cards':['2','3','♠\uFE0F10','0h']}}"},
    {"two blackjacks push", "{" ONE("A K", "A Q") "}",
     "{'winners':[],'players':[{'outcome':'push'}]}"},
    {"21 loses to a blackjack", "{" ONE("7 7 7", "A K") "}", "{'players':[{'outcome':'lose'}]}"},
    {"a bust player loses to a bust croupier", "{" ONE("K Q 5", "K 6") ",'deck':'K'}",
     "{'players':[{'outcome':'lose'}],'cards_used':1}"},
    {"a drawn blackjack", "{" ONE("K 8", "A") ",'deck':'K'}", "{'croupier':{'blackjack':true}}"},
    {"the croupier stands on soft 17", "{" ONE("K 8", "A 6") ",'deck':'4'}",
     "{'winners':['Player 1'],'cards_used':0}"},
    {"the croupier hits soft 17", "{" ONE("K 8", "A 6") ",'deck':'4','rules':{'hit_soft_17':true}}",
     "{'winners':[],'cards_used':1}"},
    {"10, 6, A is a hard 17", "{" ONE("K 8", "10 6") ",'deck':'A 4','rules':{'hit_soft_17':true}}",
     "{'croupier':{'total':17,'soft':false},'cards_used':1}"})

TEST_CASES(a_bad_table_is_refused_at_its_place, WINNERS,
           {"a named player is missing", "{'player1':'K 8','player3':'K 8','croupier':'K 8'}",
            PROBLEM("missing_field", "/player2")},
           {"both forms of players", "{'player1':'K 8'," ONE("K 8", "K 8") "}",
            PROBLEM("invalid_value", "/player1")},
           {"no players", "{'players':[],'croupier':'K 8'}", PROBLEM("invalid_value", "/players")},
           {"eight players",
            "{'players':['22','22','22','22','22','22','22','22'],'croupier':'K 8'}",
            PROBLEM("invalid_value", "/players"), "not 8"},
           {"a player with no cards", "{'players':[{}],'croupier':'K 8'}",
            PROBLEM("missing_field", "/players/0/cards")},
           {"one card", "{" ONE("K", "K 8") "}", PROBLEM("wrong_card_count", "/players/0"),
            "an item of \"players\" has 1"},
           {"23 cards", "{" ONE("AAAAAAAAAAAAAAAAAAAAAAA", "K 8") "}",
            PROBLEM("wrong_card_count", "/players/0")},
           {"11 for an ace", "{'players':[[11,2]],'croupier':'K 8'}",
            PROBLEM("invalid_card", "/players/0/0"), "11"},
           {"a short deck", "{" ONE("K 8", "K 2") ",'deck':'2'}",
            PROBLEM("deck_exhausted", "/deck"), "has 14"},
           {"nine decks", "{" ONE("K 8", "K 8") ",'rules':{'decks':9}}",
            PROBLEM("invalid_value", "/rules/decks"), "1 to 8"},
           {"a boolean for surrender", "{" ONE("K 8", "K 8") ",'rules':{'surrender':true}}",
            PROBLEM("invalid_value", "/rules/surrender")},
           {"an unknown rule", "{" ONE("K 8", "K 8") ",'rules':{'h17':true}}",
            PROBLEM("unknown_field", "/rules/h17"), "hit_soft_17"})
