/* Rule options. Each game has one table of them, which parsing, help, menus, saves and the referee all read.
 */
#pragma once

#include "text/text.h"

typedef struct Game Game;

enum { MAX_OPTIONS = 8 };

/* The options that the controller and the referee must know by their meaning. */
typedef enum { ROLE_NONE, ROLE_MOVE_LIMIT, ROLE_GAME_SECONDS, ROLE_TURN_SECONDS } OptionRole;

typedef struct {
    const char *key;
    const char *label, *meaning; /* to translate */
    /* A named option's value is an index into these two lists, and its default is 0. */
    const char *const *names, *const *name_labels;
    int low, high, usual;
    int stride; /* between allowed numbers, if not 1 */
    int nudge;  /* how far a menu's arrow moves it, if not one stride */
    OptionRole role;
} Option;

typedef struct {
    const Game *game;
    int players;
    int value[MAX_OPTIONS];
    bool given[MAX_OPTIONS]; /* chosen, and not left to the default */
} Rules;

Rules rules_default(const Game *game);

/* Each checks one value alone. rules_settle then checks them together. */
bool rules_set(Rules *rules, const char *key, const char *value, Text *error);
bool rules_assign(Rules *rules, const char *key_equals_value, Text *error);
bool rules_set_players(Rules *rules, const char *count, Text *error);

/* Lowers a default that the other rules leave no room for, and refuses a chosen value that does not fit. */
bool rules_settle(Rules *rules, Text *error);

/* Moves an option to its next value up or down, for menus. The rules stay settled. */
void rules_nudge(Rules *rules, int option, int direction);

/* The option with this role, or -1; and its value, or 0. */
int rules_find_role(const Rules *rules, OptionRole role);
int rules_value_of(const Rules *rules, OptionRole role);

bool rules_equal(const Rules *a, const Rules *b);

const char *option_add_value(Text *text, const Option *option, int value);
const char *option_add_allowed(Text *text, const Option *option);

/* "key=value key=value", for the options in which `rules` differs from `base`. */
const char *rules_add_changes(Text *text, const Rules *rules, const Rules *base);
