#include "support/games.h"

#include "analysis/advisor.h"
#include "games/catalogue.h"
#include "text/words.h"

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
    Text *error = TEXT(LANG_EN, TEXT_LINE), *rule = TEXT(LANG_EN, TEXT_WORD);
    const Game *const *found = every_game();
    while (strcmp((*found)->id, game) != 0) found++;
    Setup setup;
    setup_start(&setup, *found, seed);
    while (*rules && word_next_item(&rules, ' ', rule)) {
        if (strncmp(rule->chars, "players=", 8) == 0)
            rules_set_players(&setup.rules, rule->chars + 8, error);
        else
            rules_assign(&setup.rules, rule->chars, error);
        if (!rules) break;
    }
    rules_settle(&setup.rules, error);
    assert_string_equal(error->chars, "");
    return setup;
}

static int pick_between(Chance *chance, int low, int high) {
    return low + chance_draw(chance, STEP_LAYOUT, high - low + 1);
}

Setup random_setup(const Game *game, uint64_t number) {
    Chance chance = chance_start(number, 1);
    Setup setup;
    setup_start(&setup, game, chance_next(&chance, STEP_DIE));
    setup.rules.players = pick_between(&chance, game->min_players, game->max_players);
    for (int player = 0; player < setup.rules.players; player++)
        setup.seats[player] = (Seat)pick_between(&chance, SEAT_RANDOM, SEAT_CPU);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        int stride = max_int(option->stride, 1),
            high = option->names ? word_count(option->names) - 1 : option->high;
        if (game->ceiling && !option->names) high = game->ceiling(&setup.rules, i);
        /* The ends of a range are where faults hide, so they come up often. */
        int values[] = {option->low, high,
                        option->low + stride * pick_between(&chance, 0, (high - option->low) / stride)};
        int pick = pick_between(&chance, 0, 2 * COUNT(values) - 1);
        setup.rules.given[i] = pick < COUNT(values);
        if (setup.rules.given[i]) setup.rules.value[i] = values[pick];
    }
    assert_true(rules_settle(&setup.rules, TEXT(LANG_EN, TEXT_LINE)));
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
        match_apply(match, match_draw(match));
        return;
    }
    Advisor advisor = {.book = &match->book};
    match_apply(match,
                advisor_choose(&advisor, &match->state, match->setup.seats[step.player], match_luck(match)));
    advisor_forget(&advisor);
}

void play_to_end(Match *match) {
    while (!match_is_over(match)) play_step(match);
}
