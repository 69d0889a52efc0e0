/* How a program that prints no @recreo rows is read. A game says here what may be looked for, and in which of
 * its log's columns each finding goes. The observers name no game.
 *
 * A student draws their own board, and the assignment allows many. So a game may fit a board to what was
 * seen, and its rules then take that board as given. */
#pragma once

#include "engine/seen.h"

/* Pieces on a turtle's canvas. */
typedef struct {
    Point (*start_of)(int player);
    int cell_units;
    /* The step that a player has there on the usual track, or -1. */
    int (*step_at)(int player, Point place);
} CanvasWatching;

enum { NO_FUNCTION = -1 };

/* A race by a die, from what is printed and from the calls of the rubric's functions. */
typedef struct {
    int position_column;
    int repeating_face; /* after which the same player moves again; or 0 */

    /* Only where there are items. The functions are indices in the rubric's list, or NO_FUNCTION. */
    int item_column, picked_column, length_option;
    int layout_function, die_function, spin_function, showing_function, picking_function, formula_function;
} TextWatching;

/* Numbered pieces that are shot across a framed table, on a terminal. Each y follows its x's column. */
typedef struct {
    Spot size;
    int pieces;
    int piece_column, from_column, to_column, drop_column;
} ScreenWatching;

/* Room for a game's own description of a board. It starts as zeros. */
typedef struct {
    _Alignas(double) unsigned char bytes[16384];
} GivenBoard;

/* Any member may be NULL, or 0. */
typedef struct {
    const CanvasWatching *canvas;
    const TextWatching *text;
    const ScreenWatching *screen;

    /* For each player, the ways to write their colour: in lower case, and with no accents. */
    const char *const *colour_words[MAX_PLAYERS];

    /* Where games are slow to watch: how many are enough, and how many times fewer sightings of each
     * situation. */
    int fewest_games, thrift;

    /* Returns false if the games show no board. `meaning` gets the choice that each press most often makes.
     */
    bool (*fit_board)(const SeenGame games[], int count, GivenBoard *board, int meaning[MAX_CHOICES]);
    void (*use_board)(void *rules, const GivenBoard *board);

    /* Puts a row into the given board's terms, and fills in what the move's other signs show. */
    void (*complete_row)(const void *rules, const PlayedMove *move, Row *row);

    /* The choice that leads soonest to one of the rubric's hastening situations: to a wanted one, if that is
     * near. NO_ACTION if none does. */
    int (*aim)(const void *rules, const void *state, unsigned wanted);

    /* Puts what was seen into a state whose layout has been skipped. */
    void (*lay_out)(const void *rules, const SeenLayout *layout, void *state);

    /* The number that the last words must give for a player. */
    double (*score)(const void *rules, const void *state, int player);
    /* Where they must also count each player's failures: whether these are such counts, in any way of
     * counting. */
    bool (*are_failures)(const Row rows[], int count, const double failures[2]);
} Watching;
