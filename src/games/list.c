/* The games, in the menu's order. A new game is a folder beside this file, and one line here. */
#include "games/catalogue.h"

/* clang-format off */
#define EVERY_GAME(GAME) \
    GAME(turtludo) \
    GAME(tesoros) \
    GAME(bola9) \
    /* end of the list */
/* clang-format on */

#define DECLARE(name) extern const Game name##_game;
#define ADDRESS(name) &name##_game,

EVERY_GAME(DECLARE)

const Game *const games[MAX_GAMES + 1] = {EVERY_GAME(ADDRESS)};
