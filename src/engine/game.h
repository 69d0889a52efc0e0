/* What a game is. A Game is a constant table of a game's options, its choices and its functions. Everything
 * above the games asks that table what the game has, and never which game it is.
 *
 * A game keeps two structs of its own, which the engine holds as bytes and passes back as `rules` and
 * `state`. The rules are worked out once from a variant. The state is a position, and must hold no pointer,
 * since it is copied as bytes. */
#pragma once

#include "base/input/key.h"
#include "base/text/text.h"
#include "engine/option.h"
#include "engine/playout.h"

typedef struct Variant Variant;     /* engine/variant.h */
typedef struct Story Story;         /* engine/appearance.h */
typedef struct Look Look;           /* engine/appearance.h */
typedef struct LogFormat LogFormat; /* engine/log_format.h */
typedef struct Rubric Rubric;       /* engine/rubric.h */
typedef struct Solver Solver;       /* engine/solver.h */

/* The rules proper. They hold no random generator: chance is an action like any other. */
typedef struct {
    void (*prepare)(const Variant *variant, void *rules);
    void (*start)(const void *rules, void *state);
    NextStep *next_step;
    ApplyAction *apply;
    /* Who wins if the game stops here; NOBODY for a tie. */
    int (*winner)(const void *rules, const void *state);
    CpuChoice *cpu; /* NULL in a game with no choices */
    /* Plays on at full speed: see engine/playout.h. */
    Step (*playout)(const void *rules, void *state, Playout *playout);
    size_t state_size; /* so that the referee copies no more; 0 for a whole State */
    /* The face of the die that a choice takes, or 0 if it is not between dice. May be NULL. */
    int (*face_taken)(const void *state, int action);
    /* Plays a batch of games faster than `playout` would, with the same results. It returns false if it
     * cannot, and may be NULL. */
    bool (*play_many)(const void *rules, const void *state, Batch *batch);
    /* True only if `winner` gives the same for every position that can follow. May be NULL. */
    bool (*is_decided)(const void *rules, const void *state);
    /* How well a player stands: the more, the better. It names a winner among several after a resignation.
     * If it is NULL, they stand alike. */
    int (*progress)(const void *state, int player);
} Mechanics;

/* One answer to a STEP_CHOICE. */
typedef struct {
    const char *id;           /* in saves, logs and JSON */
    const char *label, *key;  /* to translate */
    const char *symbol;       /* for a button with no room for the label; may be NULL */
    const char *const *words; /* typed in a dialogue: English, Spanish, then any others */
    Key keys[3];
} Choice;

enum { MAX_GIVEN_ACTIONS = 1000 };

/* The first rolls, or the layout, where the user gives them instead of the seed. */
typedef struct {
    int count;
    int16_t actions[MAX_GIVEN_ACTIONS];
} GivenActions;

/* For a game whose layout the user may give. */
typedef struct {
    const char *name;
    bool (*parse)(const char *typed, GivenActions *layout, Text *error);
    void (*write)(const void *state, Text *text);
} LayoutOption;

typedef struct Game {
    const char *id, *title;
    int min_players, max_players;
    bool rolls_dice; /* so the first rolls can be given */

    const Option *options;
    int option_count;
    /* The largest value that the other options leave room for in this one; may be NULL. */
    int (*ceiling)(const Variant *variant, int option);

    const Choice *choices;
    int choice_count;
    /* A bit for each choice that these rules can ask for; NULL if they always ask for all. */
    unsigned (*choices_asked)(const Variant *variant);
    const LayoutOption *layout; /* may be NULL */

    const Mechanics *mechanics;
    const Story *story;
    const Look *look;
    const LogFormat *log;
    const Rubric *rubric;     /* may be NULL; then its programs cannot be graded */
    const Solver *solver;     /* may be NULL; then hints, odds and `best` use play-outs */
    const char *why_unsolved; /* to translate */
} Game;

static inline const Choice *step_choice(const Game *game, Step step, int action) {
    assert(step.kind == STEP_CHOICE && step_offers(step, action));
    return &game->choices[step.first_choice + action];
}

/* The page grades nothing, and is built without the rubrics so that it stays small. */
#ifdef RECREO_WITHOUT_RUBRICS
#define RUBRIC(rubric) NULL
#else
#define RUBRIC(rubric) (&(rubric))
#endif
