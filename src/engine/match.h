/* One game that is being played. Its set-up and its history of actions are all that it knows: the position,
 * the events and the place in each stream of chance follow from playing those actions again. Undo is a
 * shorter history, and a save is the set-up with the history.
 *
 * An action from outside, such as a key, a save or a request, must come through match_try or match_follow,
 * which refuse a wrong one. match_apply asserts that its action is right.
 *
 * A person may resign, in any player's turn. That ends the game, unless other people still have rivals. Then
 * the computer moves that person's piece, which can no longer win. */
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
} HistoryEntry;

static inline const Choice *entry_choice(const Game *game, HistoryEntry entry) {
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

    /* Always 0 <= length <= recorded <= MAX_HISTORY. Only the first `length` actions have been played. */
    int length;   /* actions in force */
    int recorded; /* those, and the ones taken back that can be redone */
    int capacity;
    HistoryEntry *history;

    State state;
    State before;  /* the position where the latest move began */
    Events events; /* what has happened in that move */
    Chance chance;
    int taken[STEP_OVER]; /* steps of each kind so far */
    int moves;
    bool too_slow;     /* the latest move was made at random, as its turn had run out */
    bool timed_out;    /* the game's clock has ended it */
    bool ended_early;  /* by a resignation, or because its result could no longer change */
    unsigned resigned; /* the set of players who have */
} Match;

Match *match_new(void);
void match_free(Match *match);

/* For a match that is part of something else: frees its history, and leaves it fit to be started again. */
void match_release(Match *match);

void match_copy(Match *copy, const Match *match);

/* Begins a game, with its layout drawn. */
void match_start(Match *match, const Setup *setup);

/* The same with the layout still to come, for a caller that supplies every action, as a save does. */
void match_start_empty(Match *match, const Setup *setup);

static inline const Game *match_game(const Match *match) {
    return match->setup.variant.game;
}

Step match_next_step(const Match *match);
bool match_is_over(const Match *match);
int match_time_limit(const Match *match); /* in milliseconds; 0 if there is no clock */
int match_winner(const Match *match);

/* Whether it goes on, although its result can no longer change. */
bool match_is_decided(const Match *match);

/* NO_ACTION at the start. */
int match_latest_action(const Match *match);

/* The step with which the present move began; or, between two moves, the next one. */
Step match_opening_step(const Match *match);

/* The random bits that belong to the next step. Looking uses nothing up. The game must not be over. */
uint64_t match_random_bits(const Match *match);

/* What the seed, or the user's list, gives for the next step; for a choice, any one at random. */
int match_seeded_action(const Match *match);

/* Whether an action may come next. A choice must be one of those on offer, chance must give what the seed
 * gives, and time is up only when the clock says so. Only a person can resign, and only a decided game can be
 * ended. */
bool match_allows(const Match *match, int action);

/* Takes the action if it is allowed, and otherwise changes nothing. */
bool match_try(Match *match, int action);

/* As match_try, for a match whose seed only a server knows. It takes any action that the step offers, and it
 * takes time running out between two moves. */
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
