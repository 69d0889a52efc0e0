/* Everything that is settled before a game begins: the variant, who sits in each seat, their names, and the
 * seed. The user may also give the first rolls or the layout. A set-up holds no memory of its own, so
 * assignment copies it. */
#pragma once

#include "base/text/utf8.h"
#include "engine/rulebook.h"

enum { MAX_NAME_LENGTH = 24, NAME_SIZE = MAX_NAME_LENGTH * UTF8_MAX_BYTES + 1 };

typedef struct {
    Variant variant;
    Seat seats[MAX_PLAYERS];
    char names[MAX_PLAYERS][NAME_SIZE]; /* empty for the usual one, which follows the language */
    int rotation;  /* the seats that everyone has moved up in rematches; usual names move with them */
    bool practice; /* it is drawn with every help, and counts in no record */
    bool online;   /* it is played at a table, so no move can be taken back */
    uint64_t seed;
    GivenActions dice, layout;
} Setup;

extern const char *const seat_ids[SEAT_COUNT + 1];

void setup_start(Setup *setup, const Game *game, uint64_t seed);

/* For a rematch: the same rules with a new seed. Everyone moves up a seat, since the first is favoured, and
 * whoever had it takes the last. */
Setup setup_for_rematch(Setup setup, uint64_t seed);

/* Makes it a practice game, which has no clock unless one was asked for. */
bool setup_practise(Setup *setup, Text *error);

/* Each checks one value, as it was typed. If it is wrong, `error` says why. */
bool name_is_valid(const char *name, Text *error);
bool setup_set_seat(Setup *setup, int player, const char *seat, Text *error);
bool setup_set_name(Setup *setup, int player, const char *name, Text *error);
bool setup_set_seed(Setup *setup, const char *seed, Text *error);
bool setup_add_die(Setup *setup, const char *face, Text *error);
bool setup_set_layout(Setup *setup, const char *layout, Text *error);

/* The number in a player's usual name, and on their piece: that of the seat in which they played their first
 * game. */
int setup_number(const Setup *setup, int player);

/* The seats that people have, as a set. */
unsigned setup_people(const Setup *setup);
int setup_count_people(const Setup *setup);
bool setup_has_person(const Setup *setup);
