/* One game being played: its set-up and every action so far. All else follows from replaying them. */
#pragma once

#include "engine/setup.h"

/* More than any rule allows, or chance has ever needed. A game that reaches it is stopped as by the clock. */
enum { MAX_HISTORY = 40000 };

typedef struct {
    int16_t action;
    uint8_t kind; /* the StepKind that it answered */
    uint8_t player;
    bool opens_move;
    bool too_slow;        /* made at random, for a person whose turn had run out */
    uint8_t first_choice; /* as in its Step */
} Entry;

static inline const Choice *entry_choice(const Game *game, Entry entry) {
    assert(entry.kind == STEP_CHOICE && entry.action >= 0);
    return &game->choices[entry.first_choice + entry.action];
}

/* Milliseconds that people have spent choosing. */
typedef struct {
    int32_t game, turn;
} Clock;

/* It starts as zeros, and can then be started any number of times. It owns its history: use match_copy, and
 * not assignment. */
typedef struct {
    Setup setup;
    Rulebook book;
    Clock clock;

    /* 0 <= length <= recorded <= MAX_HISTORY, and all that follows the history comes from its first `length`.
     */
    int length;   /* actions in force */
    int recorded; /* those, and the ones taken back that can be redone */
    int room;
    Entry *history;

    State state;
    State before;  /* the latest move's start, */
    Events events; /* and what has happened in it */
    Chance chance;
    int taken[STEP_OVER]; /* steps of each kind so far */
    int moves;
    bool too_slow; /* the latest move was */
    bool timed_out;
} Match;

Match *match_new(void);
void match_free(Match *match);

/* For a match that is part of something else: frees its history, and leaves it fit to be started again. */
void match_release(Match *match);

void match_copy(Match *copy, const Match *match);

/* Begins a game, with its layout drawn. */
void match_start(Match *match, const Setup *setup);

/* The same with the layout still to come, for whoever brings every action. */
void match_start_empty(Match *match, const Setup *setup);

static inline const Game *match_game(const Match *match) {
    return match->setup.variant.game;
}

Step match_next_step(const Match *match);
bool match_is_over(const Match *match);
int match_winner(const Match *match);

/* The step with which the present move began; or, between two moves, the next one. */
Step match_opening_step(const Match *match);

/* The random bits that belong to the next step. Looking uses nothing up. The game must not be over. */
uint64_t match_random_bits(const Match *match);

/* What the seed, or the user's list, gives for the next step; for a choice, any one at random. */
int match_seeded_action(const Match *match);

/* The gate for every action that comes from outside: a key, a save, a request. A choice must be one of those
 * on offer, chance must give what the seed gives, and time is up only when the clock says so. */
bool match_allows(const Match *match, int action);

/* Takes the action if it is allowed, and otherwise changes nothing. */
bool match_try(Match *match, int action);

/* The gate for a match whose seed is another's secret: any action that the step offers, or time running out.
 */
bool match_follow(Match *match, int action, bool too_slow);

/* Takes the next step, and forgets what could be redone. The step must offer the action. */
void match_apply(Match *match, int action);

/* The same for a person whose turn has run out: the action is the one that match_seeded_action gives. */
void match_apply_too_slow(Match *match);

/* Goes back or forward to just after `length` of the recorded actions. */
void match_seek(Match *match, int length);

/* The length at which `moves` moves have been made, or all that is recorded if there are fewer. */
int match_length_after(const Match *match, int moves);
int match_recorded_moves(const Match *match);
