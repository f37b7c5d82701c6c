/* The Dou Dizhu bot and its baseline as players of a round, for match.c and the unit tests. */
#ifndef CARDRULES_BENCH_DOUDIZHU_PLAYERS_H
#define CARDRULES_BENCH_DOUDIZHU_PLAYERS_H

#include <stdlib.h>

#include "bots/doudizhu/bot.h"

static inline void make_move(cr_doudizhu_round *round, ddz_choice choice)
{
    cr_doudizhu_selection selection = {.cards = choice.play.cards,
                                       .declares_pattern = true,
                                       .pattern = choice.play.pattern,
                                       .rank = choice.play.rank};
    bool is_legal =
        round->phase == CR_DOUDIZHU_PLAY
            ? cr_doudizhu_make_play(round, selection, 0) == CR_ALLOWED
            : cr_doudizhu_bid(round, choice.number) || cr_doudizhu_double(round, choice.number);
    if (!is_legal) abort();
}

/* As in the service, each move starts with an empty search context. */
static inline ddz_choice bot_move(const ddz_network *network, ddz_options options,
                                  const cr_doudizhu_round *round)
{
    cr_doudizhu_view view = cr_doudizhu_view_of(round);
    ddz_search_context context = {.network = network};
    ddz_choices choices;
    if (!ddz_bot_choose(&context, &view, options, &choices)) abort();
    cr_doudizhu_plays_free(&context.moves);
    return choices.all[0];
}

/* The baseline: the smart hint, which lets a partner's play stand. */
static inline ddz_choice hinted_move(const cr_doudizhu_round *round)
{
    ddz_choice choice = {0};
    if (round->last.cards && round->turn != round->landlord &&
        round->last_player != round->landlord)
        return choice;
    cr_doudizhu_hint_request asked = {round->room.rules, CR_SMART,
                                      cr_doudizhu_hand(round, round->turn), round->last, false};
    cr_doudizhu_plays hints = {0};
    cr_doudizhu_hints(&asked, false, &hints);
    if (hints.count) choice.play = hints.all[0];
    cr_doudizhu_plays_free(&hints);
    return choice;
}

#endif
