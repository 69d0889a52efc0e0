/* What the judge is given: the games that a student's program was seen to play, and the little else that was
 * found out about it. */
#pragma once

#include "engine/rubric.h"
#include "judge/log/log.h"

typedef enum {
    GAME_LEFT,        /* by the program: it ended, declared a result, or began another game */
    GAME_DIED,        /* it crashed or hung */
    GAME_ABANDONED,   /* by the grader, which had seen all that it would */
    GAME_OUT_OF_SIGHT /* the grader could not go on, so the program may have had more to show */
} GameEnd;

typedef enum { RESULT_UNSEEN, RESULT_IN_ROW, RESULT_IN_WORDS, RESULT_IN_DOUBT } ResultSource;

enum { ALL_COLUMNS = (1 << MAX_COLUMNS) - 1 }; /* as a set */

/* What else than an action may have been fatal. */
enum { FATAL_UNKNOWN = -1, FATAL_LAST_MOVE = -2 };

typedef struct {
    int number, players, first_player;
    bool has_chosen_dice; /* so it says nothing of the program's own chance */
    GameEnd end;
    int fatal_action; /* if it died: the face or choice that it was given for the move that never came */

    MoveSource read_from;
    int count;
    PlayedMove *moves;
    int revision; /* it grows whenever a move that had been read is read differently */

    /* Each may be NULL. */
    Places *places; /* before the first move and after each */
    SeenLayout *layout;
    Closing *closing;

    unsigned doubtful_columns; /* which may have been misread, so that they accuse nobody */
    bool has_sequel;           /* the program was seen to lay out another game */
    bool pieces_stand_still;   /* on its canvas, so its moves are from its text */
    int points_in_doubt;       /* they may be the other player's, since what came of a move was not shown */

    ResultSource source;
    LogRow result;             /* with the players numbered as in the moves */
    char quote[2 * TEXT_WORD]; /* the program's words for it */
} PlayedGame;

static inline void played_game_free(PlayedGame *game) {
    free(game->moves);
    free(game->places);
    free(game->layout);
    free(game->closing);
}

static inline SeenGame played_game_seen(const PlayedGame *game) {
    return (SeenGame){
        game->count,     game->moves,       game->places, game->layout, game->pieces_stand_still,
        game->read_from, game->first_player};
}

/* What a program did when it was told how many play. */
typedef enum { COUNT_UNCLEAR, COUNT_TAKEN, COUNT_ASKED_AGAIN, COUNT_LEFT, COUNT_DIED } CountOutcome;

typedef struct {
    int given, game;
    CountOutcome outcome;
} CountTrial;

enum { MAX_COUNT_TRIALS = 2 * MAX_PLAYERS };

typedef struct {
    bool asks_nothing; /* before the first move, but what it asks before any move */
    int count;
    CountTrial list[MAX_COUNT_TRIALS];
} CountTrials;

typedef struct {
    bool is_defined, is_called;
} FunctionUse;

typedef struct {
    int arguments[3];
    double result;
} FormulaCall;

enum { MAX_FORMULA_CALLS = 6 };

typedef struct {
    int game_count;
    PlayedGame *games;
    CountTrials counts;
    FunctionUse functions[MAX_FUNCTIONS]; /* in the rubric's order */
    int defined_functions;                /* of any name; counted only if most of those are missing */
    int call_count;
    FormulaCall calls[MAX_FORMULA_CALLS];
} Observations;
