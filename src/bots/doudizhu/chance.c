#include "bots/doudizhu/chance.h"

/* The network learnt against enemies who sometimes explored, so from behind it hopes for too much.
 * Among beginners it is too sure both ways. Each pair is in per cent, and fitted in self-play. */
static const struct {
    int when_behind, when_ahead;
} corrections[] = {[BOT_EASY] = {90, -85}, [BOT_NORMAL] = {-40, 8}, [BOT_STRONG] = {-35, 25}};

int ddz_win_chance(const ddz_choice *choice, cr_doudizhu_phase phase, bot_level level)
{
    int win = choice->values.against[DDZ_EQUALS].win;
    if (phase != CR_DOUDIZHU_PLAY) return win;
    int loss = DDZ_ONE - win;
    int doubt = win * loss / DDZ_ONE; /* so a sure result stays sure */
    int correction =
        (loss * corrections[level].when_behind + win * corrections[level].when_ahead) / 100;
    return win + doubt * correction / DDZ_ONE;
}
