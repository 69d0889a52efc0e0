/* What the unit tests share: cmocka, and quick ways to a game. */
#pragma once

#include "engine/match.h"

/* cmocka needs these first. */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Defines a test, and adds it to those that main.c runs. A file that needs fixtures has a main of its own
 * instead. */
#define TEST(name)                                              \
    static void name(void **fixture);                           \
    __attribute__((constructor)) static void add_##name(void) { \
        add_test((struct CMUnitTest)cmocka_unit_test(name));    \
    }                                                           \
    static void name(__attribute__((unused)) void **fixture)
void add_test(struct CMUnitTest test);

#define assert_contains(text, part) expect_part((text), (part), __FILE__, __LINE__)
void expect_part(const char *text, const char *part, const char *file, int line);

/* The released games and the tests' own, ended by NULL. */
const Game *const *every_game(void);

/* `rules` is "key=value key=value", where "players" is a key too. Every seat is a person's. */
Setup setup_of(const char *game, const char *rules, uint64_t seed);

/* Any rules, players, computer seats and seed, as `number` decides. */
Setup random_setup(const Game *game, uint64_t number);

/* One match that tests may reuse, started afresh. */
Match *new_match(Setup setup);

/* Takes the next step as the seed and the seats would. A person plays as `random`. */
void play_step(Match *match);
void play_to_end(Match *match);
