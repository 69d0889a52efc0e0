/* What a terminal shows of a program's output, by libvterm. It keeps no colour but that of a space, since a
 * table may be drawn in coloured spaces. */
#pragma once

#include "base/text/text.h"

enum { SCREEN_COLUMNS = 160, SCREEN_ROWS = 64 };

/* A coloured space is this, and up to 255 more. They are Unicode's, for private use. */
enum { COLOURED_SPACE = 0xE000 };

typedef struct {
    uint32_t cells[SCREEN_ROWS][SCREEN_COLUMNS];
    bool is_fresh[SCREEN_ROWS]; /* it has been written on since the caller last cleared this */
} ScreenCells;

static inline bool glyph_is_space(uint32_t glyph) {
    return glyph == ' ' || glyph >> 8 == COLOURED_SPACE >> 8;
}

typedef struct Emulator Emulator;

Emulator *emulator_new(void);
void emulator_free(Emulator *emulator);

void emulator_write(Emulator *emulator, const char *bytes, size_t size);

/* Whatever is about to be wiped is never drawn, so it is cheap to look only now and then. */
ScreenCells *emulator_screen(Emulator *emulator);

/* Without the blank lines and columns at its ends. */
void screen_add_rows(Text *text, const ScreenCells *screen, int first, int end);
