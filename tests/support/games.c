#include "support/games.h"

#include "analysis/advisor.h"
#include "base/text/words.h"
#include "games/catalogue.h"

#include <string.h>

extern const Game pig_game;

void expect_part(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) fail_msg("%s:%d: expected \"%s\" in \"%s\"", file, line, part, text);
}

const Game *const *every_game(void) {
    static const Game *list[MAX_GAMES + 2];
    memcpy(list, games, sizeof games);
    list[games_count()] = &pig_game;
    return list;
}

Setup setup_of(const char *game, const char *rules, uint64_t seed) {
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    const Game *const *found = every_game();
    while (strcmp((*found)->id, game) != 0) found++;
    Setup setup;
    setup_start(&setup, *found, seed);
    const char **items = word_split(rules, ' ');
    for (int i = 0; items[i] && *items[i]; i++) {
        const char **parts = word_split(items[i], '=');
        if (strcmp(parts[0], "players") == 0)
            setup.variant.players = parts[1][0] - '0';
        else
            variant_set(&setup.variant, parts[0], parts[1], error);
        free((void *)parts);
    }
    free((void *)items);
    variant_settle(&setup.variant, error);
    assert_string_equal(error->chars, "");
    return setup;
}

static int pick_between(Chance *chance, int low, int high) {
    return low + chance_outcome(chance, STEP_LAYOUT, high - low + 1);
}

Setup random_setup(const Game *game, uint64_t number) {
    Chance chance = chance_start(number, 1);
    Setup setup;
    setup_start(&setup, game, chance_next(&chance, STEP_DIE));
    setup.variant.players = pick_between(&chance, game->min_players, game->max_players);
    for (int player = 0; player < setup.variant.players; player++)
        setup.seats[player] = (Seat)pick_between(&chance, SEAT_RANDOM, SEAT_CPU);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        int stride = max_int(option->stride, 1);
        int high = option->names ? word_count(option->names) - 1 : option->high;
        if (game->ceiling && !option->names) high = game->ceiling(&setup.variant, i);
        /* The ends of a range are where faults hide, so they come up often. */
        int values[] = {option->low, high,
                        option->low + stride * pick_between(&chance, 0, (high - option->low) / stride)};
        int pick = pick_between(&chance, 0, 2 * COUNT(values) - 1);
        setup.variant.given[i] = pick < COUNT(values);
        if (setup.variant.given[i]) setup.variant.value[i] = values[pick];
    }
    assert_true(variant_settle(&setup.variant, TEXT(LANG_EN, TEXT_LINE)));
    return setup;
}

Match *new_match(Setup setup) {
    static Match match;
    match_start(&match, &setup);
    return &match;
}

void play_step(Match *match) {
    Step step = match_next_step(match);
    if (step.kind != STEP_CHOICE) {
        match_apply(match, match_seeded_action(match));
        return;
    }
    Advisor advisor = {.book = &match->book};
    match_apply(match, advisor_choose(&advisor, &match->state, match->setup.seats[step.player],
                                      match_random_bits(match)));
    advisor_free_tables(&advisor);
}

void play_to_end(Match *match) {
    while (!match_is_over(match)) play_step(match);
}
