/* Rule options, and variants. Each game has one table of options, which parsing, help, menus, saves and the
 * referee all read. A variant is a game with a number of players and a value for each option. */
#pragma once

#include "base/data/field.h"
#include "base/text/text.h"

typedef struct Game Game;

enum { MAX_OPTIONS = 12 };

/* The options that the controller and the referee must know by their meaning. */
typedef enum { ROLE_NONE, ROLE_MOVE_LIMIT, ROLE_GAME_SECONDS, ROLE_TURN_SECONDS, ROLE_SPARE_DICE } OptionRole;

/* A new option's default must play exactly as the game did without it. Seeds depend on that, and so do the
 * saves that were written before it, which do not name it. */
typedef struct {
    const char *key;
    const char *label, *meaning; /* to translate */
    /* A named option's value is an index into these two lists, and its default is 0. */
    const char *const *names, *const *name_labels;
    int low, high, usual;
    int stride; /* between allowed numbers, if not 1 */
    int nudge;  /* how far a menu's arrow moves it, if not one stride */
    OptionRole role;
    int lively; /* its value under the lively rules; 0 if they leave it alone */
} Option;

typedef struct {
    const Game *game;
    int players;
    int value[MAX_OPTIONS];
    bool given[MAX_OPTIONS]; /* chosen, and not left to the default */
} Variant;

/* Values for some of a game's options. */
typedef struct {
    int option, value;
} Change;

typedef struct {
    int count;
    Change list[2 * MAX_OPTIONS];
} Changes;

Variant variant_default(const Game *game);

/* Checks one typed value alone; variant_settle then checks them together. `value` is NULL if none was typed.
 */
bool variant_set(Variant *variant, const char *key, const char *value, Text *error);

/* Lowers a default that the other options leave no room for, and refuses a chosen value that does not fit. */
bool variant_settle(Variant *variant, Text *error);

/* Moves an option to its next value up or down, for menus. The variant stays settled. */
void variant_nudge(Variant *variant, int option, int direction);

/* The option with this role, or -1; and its value, or 0. */
int variant_find_role(const Variant *variant, OptionRole role);
int variant_value_of(const Variant *variant, OptionRole role);

/* A bit for each of the game's choices that these rules can ask for; and whether there is any. */
unsigned variant_choices(const Variant *variant);
bool variant_has_choices(const Variant *variant);

/* Whether every lively rule is off. */
bool variant_is_classic(const Variant *variant);

bool variant_equal(const Variant *a, const Variant *b);

/* Every option's value, as the group "rules" that saves and results share. */
void variant_add_fields(Field *parent, const Variant *variant);

/* The options in which `variant` differs from `base`, or from the game's defaults. */
Changes variant_changes(const Variant *variant, const Variant *base);
Changes variant_unusual(const Variant *variant);

const char *option_add_value(Text *text, const Option *option, int value);
const char *option_add_allowed(Text *text, const Option *option);

/* "key=value" */
const char *change_add(Text *text, const Game *game, Change change);

/* All of them apart by spaces, each after `prefix`, which may be "--rule ". */
const char *changes_add(Text *text, const Game *game, const Changes *changes, const char *prefix);
