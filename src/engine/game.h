/* What a game is. Everything above this floor asks a game what it has, and never which one it is. */
#pragma once

#include "base/text/key.h"
#include "engine/playout.h"
#include "engine/variant.h"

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
    Step (*playout)(const void *rules, void *state, Playout *playout);
    size_t state_size; /* so that the referee copies no more; 0 for a whole State */
    /* The face of the die that a choice takes, or 0 if it is not between dice. May be NULL. */
    int (*face_taken)(const void *state, int action);
    /* A faster way to the finishes that `playout` gives from a position; false where it has none. May be
     * NULL. */
    bool (*play_many)(const void *rules, const void *state, Batch *batch);
} Mechanics;

/* One answer to a STEP_CHOICE. */
typedef struct {
    const char *id;           /* in saves, logs and JSON */
    const char *label, *key;  /* to translate */
    const char *symbol;       /* for a button with no room for the label; may be NULL */
    const char *const *words; /* typed in a dialogue: English, Spanish, then any others */
    Key keys[3];
} Choice;

enum { MAX_FORCED = 1000 };

/* The first actions of a stream, fixed by the user. */
typedef struct {
    int count;
    int16_t actions[MAX_FORCED];
} Forced;

/* For a game whose layout the user may give. */
typedef struct {
    const char *name;
    bool (*parse)(const char *typed, Forced *layout, Text *error);
    void (*write)(const void *state, Text *text);
} LayoutOption;

struct Game {
    const char *id, *title;
    int min_players, max_players;
    bool rolls_dice; /* so the first rolls can be given */

    const Option *options;
    int option_count;
    /* The most that the other rules leave room for in an option; may be NULL. */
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
};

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

/* A variant, prepared for play. It never changes afterwards, so threads share it. */
typedef struct {
    Variant variant;
    const Mechanics *mechanics;
    _Alignas(uint64_t) unsigned char rules[18 * 1024];
} Rulebook;

#define ASSERT_FITS_ENGINE(GameRules, GameState)                                         \
    _Static_assert(sizeof(GameRules) <= sizeof((Rulebook){0}.rules), "rules too large"); \
    _Static_assert(sizeof(GameState) <= sizeof(State), "state too large")

static inline void book_prepare(Rulebook *book, const Variant *variant) {
    assert(variant->players >= variant->game->min_players && variant->players <= variant->game->max_players);
    book->variant = *variant;
    book->mechanics = variant->game->mechanics;
    book->mechanics->prepare(variant, book->rules);
}

static inline State book_start(const Rulebook *book) {
    State state = {{0}};
    book->mechanics->start(book->rules, &state);
    return state;
}

static inline size_t book_state_size(const Rulebook *book) {
    return book->mechanics->state_size ? book->mechanics->state_size : sizeof(State);
}

static inline Step book_next_step(const Rulebook *book, const State *state) {
    return book->mechanics->next_step(book->rules, state);
}

static inline void book_apply(const Rulebook *book, State *state, int action, Events *events) {
    assert(step_offers(book_next_step(book, state), action));
    book->mechanics->apply(book->rules, state, action, events);
}

/* The face of the die that an action of the next step takes; 0 unless that is a choice between dice. */
static inline int book_face_taken(const Rulebook *book, const State *state, int action) {
    bool may_take = book->mechanics->face_taken && book_next_step(book, state).kind == STEP_CHOICE;
    return may_take ? book->mechanics->face_taken(state, action) : 0;
}

static inline int book_winner(const Rulebook *book, const State *state) {
    return book->mechanics->winner(book->rules, state);
}
