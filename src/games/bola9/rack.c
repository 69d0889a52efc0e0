/* A rack as people write it: "X,Y X,Y ...", for balls 1 to 9. */
#include "games/bola9/bola9.h"

#include "base/text/words.h"

static int parse_cell(const char *pair) {
    const char **parts = word_split(pair, ',');
    uint64_t x = 0, y = 0;
    bool parsed = word_count(parts) == 2 && number_parse(parts[0], &x) && number_parse(parts[1], &y);
    free((void *)parts);
    return parsed && x < BOLA_WIDTH && y < BOLA_HEIGHT ? bola_layout_action((int)x, (int)y) : NO_ACTION;
}

static bool add_ball(GivenActions *layout, const char *pair, Text *error) {
    int action = parse_cell(pair), number = layout->count + 1;
    if (action == NO_ACTION)
        return refuse(error, "Ball %d must start at X,Y with X from 1 to %d and Y from 1 to %d, not at '%s'.",
                      number, BOLA_WIDTH - 2, BOLA_HEIGHT - 2, SAFE(pair));
    for (int ball = 0; ball < layout->count; ball++)
        if (layout->actions[ball] == action)
            return refuse(error, "Balls %d and %d cannot both start at %s.", ball + 1, number, pair);
    layout->actions[layout->count++] = (int16_t)action;
    return true;
}

static bool parse(const char *typed, GivenActions *layout, Text *error) {
    const char **pairs = word_split(typed, ' ');
    int count = 0;
    bool sound = true;
    for (int i = 0; pairs[i] && sound; i++) {
        if (!*pairs[i]) continue;
        count++;
        if (count <= BOLA_BALLS) sound = add_ball(layout, pairs[i], error);
    }
    free((void *)pairs);
    if (sound && count != BOLA_BALLS)
        return refuse(error, "A rack needs %d cells, as in \"10,5 20,7 ...\"; this one has %d.", BOLA_BALLS,
                      count);
    return sound;
}

static void write_rack(const void *position, Text *text) {
    const BolaState *state = position;
    for (int ball = 0; ball < BOLA_BALLS; ball++)
        text_printf(text, "%s%d,%d", ball ? " " : "", bola_x(state->rack[ball]), bola_y(state->rack[ball]));
}

const LayoutOption bola_rack = {"rack", parse, write_rack};
