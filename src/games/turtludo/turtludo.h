/* TurtLudo: a race around a cross, with one piece each. A piece's position is its step, counted along its own
 * way from its own start. Every player's way is red's, turned about the centre, so one cell of the ring is a
 * different step for each player. `LudoRules.cell` gives each cell one number, and two pieces meet exactly
 * when those numbers are equal. */
#pragma once

#include "games/two_dice.h"

enum { LUDO_OVERSHOOT, LUDO_SIX, LUDO_CAPTURE, LUDO_GOAL, LUDO_ROLL, LUDO_OPTIONS };

/* Steps along a player's own way: 0 is the start, 1 to 56 the shared ring, and the rest its arrow. */
enum { LUDO_RING = 56, LUDO_ARROW_HEAD = 62, LUDO_CENTRE = 63, LUDO_STEPS };

/* The board is 15 cells across, of 40 units each. */
enum { LUDO_REACH = 7, LUDO_CELL_UNITS = 40 };

/* A student's own track may be a little longer. */
enum { LUDO_MOST_STEPS = 68 };

/* One that finishes the lap passes its first two cells again, and turns onto the arrow from the second. */
enum { LUDO_END_OF_THE_LAP = 2 };

/* In cells from the centre, with y upward. */
typedef struct {
    int x, y;
} LudoPlace;

typedef struct {
    int players, goal;
    bool bounces, six_repeats, captures, two_dice;
    uint8_t turn_after[MAX_PLAYERS][DIE_FACES]; /* by the mover, and by the face less one */
    /* Where no capture can happen, each player's step has a number that no other player's has. */
    uint8_t cell[MAX_PLAYERS][LUDO_MOST_STEPS];
    LudoPlace track[LUDO_MOST_STEPS]; /* red's, up to the centre */
    int track_length;
    bool is_track_known;   /* from a student's own canvas, so that a piece which leaves it is plainly wrong */
    bool is_track_guessed; /* from its length alone, so that pieces may meet on other steps */
} LudoRules;

typedef struct {
    uint8_t step[MAX_PLAYERS], cell[MAX_PLAYERS];
    int turn;
    bool won; /* by the player whose turn it is */
    TwoDice dice;
} LudoState;

/* The one way to move a piece, since its `cell` must always follow its `step`. */
static ALWAYS_INLINE void ludo_put(const LudoRules *rules, LudoState *state, int player, int step) {
    state->step[player] = (uint8_t)step;
    state->cell[player] = rules->cell[player][step];
}

/* The kinds of event. Their `from` and `to` are the player's steps. */
enum {
    LUDO_ROLLED,     /* value: the face */
    LUDO_ROLLED_LOW, /* with two dice, these three come instead */
    LUDO_ROLLED_HIGH,
    LUDO_TOOK,
    LUDO_ADVANCED,
    LUDO_BOUNCED,
    LUDO_STAYED,
    LUDO_CAPTURED, /* player: who is sent home; value: by whom */
    LUDO_ROLLS_AGAIN,
    LUDO_WON
};

/* Where a face would take the player whose turn it is. */
typedef struct {
    int to;       /* the step on which the move ends */
    int captured; /* the player who is sent home, or NOBODY */
    bool wins, overshoots, repeats;
} LudoPreview;
LudoPreview ludo_preview(const LudoRules *rules, const LudoState *state, int face);

/* Red's place, turned about the centre into a player's. */
LudoPlace ludo_turned(LudoPlace place, int player);
LudoPlace ludo_place(int player, int step);

/* Red's step on the same ring cell. */
int ludo_ring_cell(int player, int step);

/* Where a piece is seen in a frame. While it travels, that is between two neighbouring steps. While it is
 * sent home, it is between the step where it was captured and its start. */
typedef struct {
    int from, to;
    double progress;
} LudoMotion;
LudoMotion ludo_motion(const Frame *frame, int player);

extern const Mechanics ludo_mechanics;
extern const Story ludo_story;
extern const LogFormat ludo_log;
extern const Solver ludo_solver;
