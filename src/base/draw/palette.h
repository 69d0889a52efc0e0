/* Every colour, named by the role that it plays. Scenes and grids hold these names, and each front end turns
 * them into what it can show. Nothing is told by colour alone: players also have a shape and a number. */
#pragma once

#include "base/base.h"

typedef enum {
    INK_NONE,
    /* Around the board. These follow the theme. */
    INK_PAGE,
    INK_CARD,
    INK_EDGE,
    INK_TEXT,
    INK_MUTED,
    INK_ACCENT,
    INK_ON_ACCENT,
    INK_ALERT,
    INK_BOARD,
    /* On the board. */
    INK_WHITE,
    INK_BLACK,
    INK_GREY,
    INK_IVORY,
    INK_SAND,
    INK_FELT,
    INK_FELT_DEEP,
    INK_FELT_LIGHT,
    INK_WOOD,
    INK_WOOD_DEEP,
    INK_GOLD,
    INK_STEEL,
    INK_ORANGE,
    INK_PURPLE,
    INK_MAROON,
    INK_NIGHT,
    INK_DUSK,
    INK_STONE,
    INK_CHALK,
    /* The players, in order: plain, then soft, then deep. */
    INK_RED,
    INK_BLUE,
    INK_YELLOW,
    INK_GREEN,
    INK_RED_SOFT,
    INK_BLUE_SOFT,
    INK_YELLOW_SOFT,
    INK_GREEN_SOFT,
    INK_RED_DEEP,
    INK_BLUE_DEEP,
    INK_YELLOW_DEEP,
    INK_GREEN_DEEP,
    INK_COUNT
} Ink;

typedef enum { THEME_LIGHT, THEME_DARK } Theme;

/* 0xRRGGBB */
uint32_t ink_rgb(Ink ink, Theme theme);

static inline Ink ink_player(int player) {
    return (Ink)(INK_RED + player);
}

static inline Ink ink_player_soft(int player) {
    return (Ink)(INK_RED_SOFT + player);
}

static inline Ink ink_player_deep(int player) {
    return (Ink)(INK_RED_DEEP + player);
}

/* What can be read on a player's colour. */
static inline Ink ink_on_player(int player) {
    return ink_player(player) == INK_YELLOW ? INK_BLACK : INK_WHITE;
}
