/* A variant is a game with a number of players and a value for each of its options. To make one, start from
 * variant_default, call variant_set for each value that was chosen, and then call variant_settle. Only a
 * variant that has been settled may be played. */
#pragma once

#include "base/data/field.h"
#include "engine/game.h"

struct Variant {
    const Game *game;
    int players;
    int value[MAX_OPTIONS];
    bool given[MAX_OPTIONS]; /* chosen, and not left to the default */
};

/* Values for some of a game's options. */
typedef struct {
    int option, value;
} Change;

typedef struct {
    int count;
    Change list[2 * MAX_OPTIONS];
} Changes;

Variant variant_default(const Game *game);

/* Checks one value as it was typed, without regard to the others. `value` is NULL if none was typed. */
bool variant_set(Variant *variant, const char *key, const char *value, Text *error);

/* Lowers a default that the other options leave no room for, and refuses a chosen value that does not fit. */
bool variant_settle(Variant *variant, Text *error);

/* Moves an option to its next value up or down, for menus. The variant stays settled. */
void variant_nudge(Variant *variant, int option, int direction);

/* The option with this role, or -1; and its value, or 0. */
int variant_find_role(const Variant *variant, OptionRole role);
int variant_value_of(const Variant *variant, OptionRole role);

/* The set of the game's choices that these rules can ask for; and whether there is any. */
unsigned variant_choices(const Variant *variant);
bool variant_has_choices(const Variant *variant);

/* Whether every lively rule is off. */
bool variant_is_classic(const Variant *variant);

bool variant_equal(const Variant *a, const Variant *b);

/* Every option's value, as the group "rules" that saves and results share. */
void variant_add_fields(Field *parent, const Variant *variant);

/* The options in which `variant` differs from `base`, or from the game's defaults. */
Changes variant_changes(const Variant *variant, const Variant *base);
Changes variant_changes_from_default(const Variant *variant);

/* One value as it is typed; and all that are allowed, as "a or b" or "1 to 9". */
const char *option_add_value(Text *text, const Option *option, int value);
const char *option_add_allowed(Text *text, const Option *option);

/* "key=value" */
const char *change_add(Text *text, const Game *game, Change change);

/* All of them, with spaces between. Each follows `prefix`, which may be "--rule ". */
const char *changes_add(Text *text, const Game *game, const Changes *changes, const char *prefix);
