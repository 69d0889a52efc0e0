/* How a student's program for a game is marked. The grader asks these, and names no game. */
#pragma once

#include "engine/log_format.h"

enum { MAX_CRITERIA = 12, MAX_SITUATIONS = 32 };

/* Every rubric's first. */
enum { CRITERION_RUNS, NO_CRITERION = -1 };
#define RUNS_CRITERION                                                                 \
    {"runs", N_("It runs"), N_("It compiles, and plays without crashing or hanging."), \
     N_("It does not compile, or it crashes or hangs.")}

/* What the teacher is shown for a criterion that only a person can mark. */
typedef enum { MARKED_BY_PLAY, SHOWN_NOTHING, SHOWN_DRAWING, SHOWN_SCREEN } Marking;

typedef struct {
    const char *id;
    const char *title, *demand; /* to translate */
    const char *fault;          /* what a program that fails it does, to translate; NULL for a manual one */
    Marking marking;
    /* If the program settles an open point of one of these criteria in its own way, this one cannot be
     * judged. */
    unsigned depends_on;
} Criterion;

/* Something that must be seen to go right, so many times, before its criterion passes. */
typedef struct {
    int criterion, times;
    const char *what; /* to translate */
} Situation;

typedef enum { CASE_MOVE, CASE_AFTER_END, CASE_EARLY_END, CASE_RESULT } CaseKind;

/* A row of a program's game, right or wrong. */
typedef struct {
    CaseKind kind;
    Played move;                  /* as the rules give it; for the other kinds, the game's last */
    const Row *logged, *previous; /* players count from 1; `previous` is NULL at the first move */
    int column;                   /* the first wrong one, or NO_COLUMN */
    bool misfit;                  /* it is wrong because it fits no layout */
    bool displaced;               /* a rival's move has changed this player's place since their last */
    unsigned columns_seen;
} Case;

typedef struct {
    int criterion;
    bool open; /* the program may only have settled a point that the assignment leaves open */
} Blame;

/* An option that may explain a program's games. */
typedef struct {
    int option, criterion;
    int ours_from,
        ours_to; /* the values that the original assignment allows; none if the first is the larger */
} Misreading;
#define NOT_OURS 1, 0

/* Room for what a game counts over many games. It starts as zeros. */
typedef struct {
    _Alignas(double) unsigned char bytes[4096];
} Pool;

typedef enum { FINDING_HOLDS, FINDING_WANTS_MORE, FINDING_FAILS } Finding;

/* A function of three whole numbers, which the grader calls where no column shows what it gives. */
typedef struct {
    const char *name;
    int column, criterion;
    double (*expected)(const void *rules, const int arguments[3]);
} Formula;

struct Rubric {
    const Criterion *criteria;
    int criterion_count;
    int fewest_games, most_games;

    /* Where the grader's own findings go. Any may be NO_CRITERION. */
    int players_criterion, chance_criterion, choice_criterion, result_criterion, numbering_criterion;
    bool choices_are_ours; /* which key means which choice */

    const Situation *situations;
    int situation_count;
    /* Those that a right row shows, and those that these rules cannot give; as sets. */
    unsigned (*shows)(const Case *right);
    unsigned (*excused)(const void *rules, bool lenient);

    Blame (*blame)(const Case *wrong);

    /* The state in which the program believes itself after a wrong move, so that its later moves can be
     * judged. For a wrong player, the state before the move, with the turn given to them. False if that
     * cannot be told. */
    bool (*follow)(const Case *wrong, void *state);

    const Misreading *misreadings;
    int misreading_count;

    /* What only many games show. `conclude` is asked about each criterion. Both may be NULL. */
    void (*gather)(const void *rules, const Row rows[], int count, void *pool);
    Finding (*conclude)(const void *rules, const void *pool, int criterion, bool lenient, Text *why);

    /* Those that must exist and be used, each with what it does, to translate; ended by NULL. May be NULL. */
    const char *const (*functions)[2];
    int functions_criterion;
    const Formula *formula; /* may be NULL */

    /* For a program that moves turtles instead of printing rows. The log's two substitute columns are x and
     * y. */
    Point (*start_of)(int player); /* may be NULL */
    int cell_units;

    /* For the handout, to translate: the inputs that a program is given, and its log line in C. */
    const char *inputs, *line_in_c;
    /* Words that show a prompt to be about a choice, in any language. May be NULL. */
    const char *const *choice_topics;
};
