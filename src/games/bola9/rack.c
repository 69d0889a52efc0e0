/* A rack as people write it: "X,Y X,Y ...", for balls 1 to 9. */
#include "games/bola9/bola9.h"

#include "text/words.h"

static int parse_cell(const char *pair) {
    Text *first = TEXT(LANG_EN, TEXT_WORD);
    uint64_t x = 0, y = 0;
    word_next_item(&pair, ',', first);
    if (!pair || !number_parse(first->chars, &x) || !number_parse(pair, &y)) return NO_ACTION;
    return x < BOLA_WIDTH && y < BOLA_HEIGHT ? bola_layout_action((int)x, (int)y) : NO_ACTION;
}

static bool parse(const char *typed, Forced *layout, Text *error) {
    Text *pair = TEXT(LANG_EN, TEXT_WORD);
    int count = 0;
    while (word_next_item(&typed, ' ', pair)) {
        if (pair->length == 0 || count++ >= BOLA_BALLS) continue;
        int action = parse_cell(pair->chars);
        if (action == NO_ACTION)
            return refuse(error,
                          "Ball %d must start at X,Y with X from 1 to %d and Y from 1 to %d, not at '%s'.",
                          count, BOLA_WIDTH - 2, BOLA_HEIGHT - 2, SAFE(pair->chars));
        for (int ball = 0; ball < layout->count; ball++)
            if (layout->actions[ball] == action)
                return refuse(error, "Balls %d and %d cannot both start at %s.", ball + 1, count,
                              pair->chars);
        layout->actions[layout->count++] = (int16_t)action;
    }
    return count == BOLA_BALLS ||
           refuse(error, "A rack needs %d cells, as in \"10,5 20,7 ...\"; this one has %d.", BOLA_BALLS,
                  count);
}

static void write_rack(const void *position, Text *text) {
    const BolaState *state = position;
    for (int ball = 0; ball < BOLA_BALLS; ball++)
        text_printf(text, "%s%d,%d", ball ? " " : "", bola_x(state->rack[ball]), bola_y(state->rack[ball]));
}

const LayoutOption bola_rack = {"rack", parse, write_rack};
