/* How a student's program for a game is marked. The judge asks these, and names no game.
 *
 * The judge plays each row of a program's games through the rules, and hands the outcome to the rubric as a
 * Case. A right row shows situations. A wrong one is blamed on one criterion, and the game then goes on from
 * the position that the program shows. A criterion passes once all its situations have gone right. */
#pragma once

#include "engine/watching.h"

enum { MAX_CRITERIA = 12, MAX_SITUATIONS = 31, MAX_FUNCTIONS = 8 };

/* Among the situations of a move that has yet to be made: the rows so far do not say where it will lead. */
#define UNFORESEEABLE BIT(MAX_SITUATIONS)

/* Every rubric's first. */
enum { CRITERION_RUNS, NO_CRITERION = -1 };
#define RUNS_CRITERION                                                                 \
    {"runs", N_("It runs"), N_("It compiles, and plays without crashing or hanging."), \
     N_("It does not compile, or it crashes or hangs.")}

/* What the teacher is shown for a criterion that only a person can mark. */
typedef enum { MARKED_BY_PLAY, SHOWN_NOTHING, SHOWN_DRAWING, SHOWN_SCREEN, SHOWN_CLOCK } Marking;

typedef struct {
    const char *id;
    const char *title, *demand; /* to translate */
    const char *fault;          /* what a program that fails it does, to translate; NULL for a manual one */
    Marking marking;
    /* If the program settles an open point of one of these criteria in its own way, this one cannot fail. */
    unsigned depends_on;
    /* After a fault of one of these, the rest of that game may go wrong here for no other reason. */
    unsigned disturbed_by;
} Criterion;

/* Something that must be seen to go right, so many times, before its criterion passes. */
typedef struct {
    int criterion, times;
    const char *what; /* to translate */
    /* A program that has failed one of these criteria may never get here, and then is not asked to. Every
     * criterion has a situation that nothing hides, so that none passes unseen. */
    unsigned hidden_by;
} Situation;

typedef enum {
    CASE_MOVE,
    CASE_AFTER_END, /* a move, when the game was over */
    CASE_EARLY_END, /* the program's end, when it was not */
    CASE_REPORT,    /* the players' scores, in the last words of a program that prints no rows */
    CASE_RESULT
} CaseKind;

/* What can be wrong with last words that have every score among their numbers. */
typedef enum {
    REPORT_SOUND,
    REPORT_SWAPS_SCORES,
    REPORT_REPEATS_SCORE,
    REPORT_HAS_ONLY_SCORES,
    REPORT_HAS_ODD_FAILURES
} ReportFault;

/* A row of a program's game, right or wrong. In all its rows, players count from 1. */
typedef struct {
    CaseKind kind;
    Played move;         /* as the rules give it; for the other kinds, the game's last */
    const Row *expected; /* the row of that move */
    const Row *logged;
    const Row *earlier; /* the rows before it */
    int earlier_count;
    int column;         /* the first wrong one, or NO_COLUMN */
    const char *misfit; /* why it fits no layout; or NULL */
    unsigned columns_seen;

    const PlayedMove *seen; /* the move as it was observed; NULL if it is only foreseen */
    const Closing *closing; /* of CASE_REPORT */
    ReportFault report_fault;
    unsigned readings_taken;   /* earlier in this game */
    unsigned doubtful_columns; /* which may have been misread */
    bool began_at_start;       /* the mover's piece was seen there, on a canvas */
    bool has_no_winner; /* it was given up, or is too short for one: so its ending cannot be misjudged */
} Case;

/* NULL at the first move. */
static inline const Row *case_previous_row(const Case *heard) {
    return heard->earlier_count > 0 ? &heard->earlier[heard->earlier_count - 1] : NULL;
}

/* The mover's own latest row; NULL at their first move. */
static inline const Row *case_movers_row(const Case *heard) {
    for (int i = heard->earlier_count - 1; i >= 0; i--)
        if (heard->earlier[i].cell[COLUMN_PLAYER] == heard->move.player + 1) return &heard->earlier[i];
    return NULL;
}

typedef struct {
    int criterion;
    int kind;         /* the game's own name for the fault, for its `tell` */
    bool open;        /* the program may only have settled a point that the assignment leaves open */
    unsigned unless;  /* criteria whose faults can look just like this one */
    unsigned or_else; /* those of them that would give just this row, so that it says nothing about which */
    const Row *cause; /* the earlier row in whose move the fault began; or NULL */
    unsigned still_shows; /* the situations that go right in this row all the same */

    /* In lenient marking the row is right after all: by these readings, or with none because it differs in
     * nothing that the assignment asks. */
    bool is_allowed;
    unsigned readings;
    /* A right program gives such a row now and then, since it was seen only roughly. */
    bool is_loose;
} Blame;

/* A reasonable way to settle a point that the assignment leaves open, for which the game has no option. */
typedef struct {
    int criterion;
    const char *what; /* to translate */
    /* It changes what a move leaves behind, and so no single row shows it. The judge tries it on all the
     * games, through `amend`. */
    bool is_amendment;
} OpenReading;

/* How a game goes on after a wrong row. */
typedef enum {
    FOLLOW_NOWHERE,       /* what the program believes cannot be told */
    FOLLOW_FROM_BEFORE,   /* the row is judged again, from the mended state before it */
    FOLLOW_FROM_AFTER,    /* the next row is judged from the state that this one shows */
    FOLLOW_WITHOUT_COLUMN /* the wrong column adds up others, so it would stay wrong, and is left out */
} Following;

/* An option that may explain a program's games. */
typedef struct {
    int option, criterion;
    unsigned open_values; /* a bit for each value that the original assignment allows */
} Misreading;

/* Room for what a game counts over many games. It starts as zeros. */
typedef struct {
    _Alignas(double) unsigned char bytes[4096];
} Pool;

/* What many games show together. The last is a failure whose usual cause is a generator that is never seeded.
 */
typedef enum { FINDING_HOLDS, FINDING_WANTS_MORE, FINDING_FAILS, FINDING_REPEATS } Finding;

/* A function of three whole numbers, which the grader calls where no column shows what it gives. */
typedef struct {
    const char *name;
    int column, criterion;
    double (*expected)(const void *rules, const int arguments[3]);
} Formula;

/* Dice that take a program to each of the many places where it could go wrong alone. `visited` is a Pool. */
typedef struct {
    unsigned needless_after;                                          /* a failure of one of these criteria */
    int (*step)(const void *rules, const void *state, void *visited); /* the die's action, which it notes */
    bool (*is_over)(const void *rules, const void *visited);
} Tour;

struct Rubric {
    const Criterion *criteria;
    int criterion_count;
    int fewest_games, most_games;
    int fewest_if_steered; /* with rows or on a canvas, where chosen dice find what is rare */
    int longest_game;      /* in moves; no right program's game gets so far */
    int too_few_rounds;    /* for anyone to win by chance; or 0 */

    /* Where the judge's own findings go. Any may be NO_CRITERION. */
    int players_criterion, chance_criterion, choice_criterion, result_criterion, numbering_criterion;
    bool choices_are_ours; /* which key means which choice */

    const Situation *situations;
    int situation_count;
    /* Those that the rules' move is a case of, and those that these rules cannot give; as sets. */
    unsigned (*shows)(const Case *heard);
    unsigned (*excused)(const void *rules, bool lenient);
    unsigned hastening; /* those that bring the end nearer, in a game that random choices draw out */
    unsigned likelier_with_one_spin; /* those that come sooner in a game whose spins are all the same */

    Blame (*blame)(const Case *wrong);
    /* One fault looks like another only now and then, so never in most cases of a situation. */
    bool likeness_is_chance;

    /* Gives the state in which the program believes itself, so that its later moves can be judged. `row`
     * starts as the logged one, and may be mended too. */
    Following (*follow)(const Case *wrong, const Blame *blame, void *state, Row *row);

    /* What the program did, and then what the rule asks, to follow "Move 3: ". The judge itself tells of a
     * wrong player, an impossible value and a wrong end. For a result, this says only how the players stand.
     */
    void (*tell)(const Case *wrong, const Blame *blame, Text *text);

    const Misreading *misreadings;
    int misreading_count;
    const OpenReading *readings;
    int reading_count;
    /* Changes the state after a move, as these readings would have left it. May be NULL. */
    void (*amend)(unsigned readings, const Played *move, void *state);

    /* What only many games show. `conclude` is asked about each criterion; where one holds, it may tell of
     * the program's own reading. Both may be NULL. */
    void (*gather)(const void *rules, const SeenGame *game, const Row rows[], void *pool);
    Finding (*conclude)(const void *rules, const void *pool, int criterion, bool lenient, Text *why);

    /* The die's action that shows `gather` the most. With this, games whose dice were chosen are gathered
     * too. May be NULL. */
    int (*explore)(const void *rules, const void *state);
    const Tour *tour; /* may be NULL */

    /* Those that must exist and be used, each with what it does, to translate; ended by NULL. May be NULL. */
    const char *const (*functions)[2];
    int functions_criterion;
    const Formula *formula; /* may be NULL */

    Watching watching;

    /* For the handout, to translate: the inputs that a program is given, and its log line in C. */
    const char *inputs, *line_in_c;
    /* Words that suggest a prompt to be about a choice. They only order the answers that are tried. */
    const char *const *choice_topics;
};
