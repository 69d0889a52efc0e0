#include "base/draw/palette.h"

/* The red leans to orange and the green to blue, and the four differ in lightness, so that they stay apart
 * for colour-blind players. */
static const uint32_t light[INK_COUNT] = {
    [INK_PAGE] = 0xF7F2E8,       [INK_CARD] = 0xFFFFFF,        [INK_EDGE] = 0xE2D9C8,
    [INK_TEXT] = 0x232A3B,       [INK_MUTED] = 0x626879,       [INK_ACCENT] = 0x2E3A63,
    [INK_ON_ACCENT] = 0xFFFFFF,  [INK_ALERT] = 0xB8321F,       [INK_BOARD] = 0xEADFC8,
    [INK_WHITE] = 0xFFFFFF,      [INK_BLACK] = 0x1C2030,       [INK_GREY] = 0x5C5A58,
    [INK_IVORY] = 0xFFF9EC,      [INK_SAND] = 0xD3C4A3,        [INK_FELT] = 0x177A61,
    [INK_FELT_DEEP] = 0x0F5544,  [INK_FELT_LIGHT] = 0x9FDCC6,  [INK_WOOD] = 0x8A5632,
    [INK_WOOD_DEEP] = 0x5E381F,  [INK_GOLD] = 0xFFCF40,        [INK_STEEL] = 0x93A4BC,
    [INK_ORANGE] = 0xF08226,     [INK_PURPLE] = 0x7B4BB7,      [INK_MAROON] = 0x8C2F39,
    [INK_NIGHT] = 0x262F52,      [INK_DUSK] = 0x3B4674,        [INK_STONE] = 0x7480AE,
    [INK_CHALK] = 0xD5D9E6,      [INK_RED] = 0xDB3F2E,         [INK_BLUE] = 0x2563D4,
    [INK_YELLOW] = 0xF7C02A,     [INK_GREEN] = 0x1FA97A,       [INK_RED_SOFT] = 0xFAC4BA,
    [INK_BLUE_SOFT] = 0xBBD4FA,  [INK_YELLOW_SOFT] = 0xFDEAA8, [INK_GREEN_SOFT] = 0xB2EBD0,
    [INK_RED_DEEP] = 0x8F1F15,   [INK_BLUE_DEEP] = 0x143A8A,   [INK_YELLOW_DEEP] = 0x8A6100,
    [INK_GREEN_DEEP] = 0x0B6146,
};

static const uint32_t dark[] = {
    [INK_PAGE] = 0x161A26,      [INK_CARD] = 0x222838,  [INK_EDGE] = 0x39415A,
    [INK_TEXT] = 0xF1EEE6,      [INK_MUTED] = 0xAAB0C2, [INK_ACCENT] = 0xFFCF40,
    [INK_ON_ACCENT] = 0x1C2030, [INK_ALERT] = 0xFF9382, [INK_BOARD] = 0x2D354B,
};

uint32_t ink_rgb(Ink ink, Theme theme) {
    return theme == THEME_DARK && (int)ink < COUNT(dark) ? dark[ink] : light[ink];
}
