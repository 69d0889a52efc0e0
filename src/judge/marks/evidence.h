/* What a program's games show, under one interpretation: every fault, and a count of each situation. It only
 * counts. accusation.h weighs the faults, and marks.h decides. */
#pragma once

#include "judge/marks/game_check.h"

/* Where a fault can be found again. */
typedef struct {
    int game;    /* its index */
    int ordinal; /* among that game's faults */
} Example;

typedef struct {
    int criterion;
    bool is_open;        /* and the marking is lenient */
    bool is_plain;       /* it would not be open even then */
    bool may_be_misread; /* which makes it open too */
    bool is_loose;
    unsigned unless, or_else; /* as in its Blame */
    unsigned situations;
    unsigned disturbed_by; /* the criteria that went wrong earlier in its game, and could have led to it */
    int move;
    Example example;
} ProgramFault;

typedef struct {
    int right;
    int survived; /* it came up, and the program went on */
    int died;
} SituationCounts;

/* A crash or a hang in a move that is known. */
typedef struct {
    unsigned situations;
    int game; /* its number */
} Death;

enum { MAX_DEATHS = 256 };

/* Games that share a fate, and the number of the shortest. */
typedef struct {
    int count, example, example_moves;
} GameCount;

typedef struct {
    int fault_count, fault_capacity, loose_faults, wrong_ends;
    ProgramFault *faults;
    int tests[MAX_CRITERIA]; /* the rows that showed one of its situations going right */
    SituationCounts situations[MAX_SITUATIONS];
    int death_count;
    Death deaths[MAX_DEATHS];
    int games, moves, right_moves;
    unsigned columns_seen;
    MoveSource read_from;
    unsigned readings_taken;

    /* Those in which the program kept the rest from being seen. */
    GameCount left_early, died_early, endless;
    /* Those that came to an end, and named nobody. */
    GameCount unnamed, died_unnamed, in_doubt;
    int results, results_naming_last_mover;

    unsigned choices_seen;
    int choices_made;
    int choices_asked; /* those in whose moves the program asked more than it usually does */
} Evidence;

/* Start it as {0}. */
void evidence_add_game(Evidence *evidence, const Judge *judge, const Interpretation *interpretation,
                       const PlayedGame *game);

Evidence evidence_gather(const Judge *judge, const Interpretation *interpretation, const PlayedGame games[],
                         int count);

void evidence_free(Evidence *evidence);

/* How often a situation must be seen to go right. */
int evidence_times_needed(const Evidence *evidence, const Rubric *rubric, int situation);

/* Who should be named at the end of a game, NOBODY for a tie; or that this cannot be told. */
enum { WINNER_UNKNOWN = -2 };
int evidence_true_winner(const Judge *judge, const Interpretation *interpretation, const PlayedGame *game);
