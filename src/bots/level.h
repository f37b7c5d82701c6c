#ifndef CARDRULES_BOTS_LEVEL_H
#define CARDRULES_BOTS_LEVEL_H

typedef enum { BOT_EASY, BOT_NORMAL, BOT_STRONG } bot_level;

/* As requests and replies spell them, in that order. */
#define BOT_LEVEL_NAMES "easy", "normal", "strong"

#endif
