/* One game being played: its set-up and every action so far. All else follows from replaying them. */
#pragma once

#include "engine/setup.h"
#include "engine/view.h"

/* More than any rule allows, or luck has ever needed. A game that reaches it is stopped as by the clock. */
enum { MAX_HISTORY = 40000 };

typedef struct {
    int16_t action;
    uint8_t kind; /* the StepKind that it answered */
    uint8_t player;
    bool opens_move;
    bool too_slow; /* made at random, for a person whose turn had run out */
} Entry;

/* Milliseconds that people have spent choosing. */
typedef struct {
    int32_t game, turn;
} Clock;

typedef struct {
    Setup setup;
    Rulebook book;
    Clock clock;

    int length;   /* actions in force */
    int recorded; /* those, and the ones taken back that can be redone */
    Entry history[MAX_HISTORY];

    State state;
    State before;  /* the latest move's start, */
    Events events; /* and what has happened in it */
    Chance chance;
    int taken[STEP_OVER]; /* steps of each kind so far */
    int moves;
    bool too_slow; /* the latest move was */
    bool timed_out;
} Match;

/* Begins a game, with its layout drawn. */
void match_start(Match *match, const Setup *setup);

/* The same with the layout still to come, for whoever brings every action. */
void match_start_empty(Match *match, const Setup *setup);

static inline const Game *match_game(const Match *match) {
    return match->setup.rules.game;
}

Step match_next_step(const Match *match);
bool match_is_over(const Match *match);
int match_winner(const Match *match);

/* The random bits that belong to the next step. Looking uses nothing up. */
uint64_t match_luck(const Match *match);

/* What the seed, or the user's list, gives for the next step; for a choice, any one at random. */
int match_draw(const Match *match);

/* Takes the next step, and forgets what could be redone. */
void match_apply(Match *match, int action);

/* The same for a person whose turn has run out: the action is the one that match_draw gives. */
void match_apply_too_slow(Match *match);

/* Goes back or forward to just after `length` of the recorded actions. */
void match_seek(Match *match, int length);

/* The length at which `moves` moves have been made, or all that is recorded if there are fewer. */
int match_length_after(const Match *match, int moves);
int match_recorded_moves(const Match *match);

/* The latest move, finished. The frame points into the match. */
void match_frame(const Match *match, Lang lang, Frame *frame);
