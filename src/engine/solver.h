/* What a game can work out exactly. For rules of pure chance, a solver gives `odds`. For rules with choices,
 * it builds tables once, and then looks the value of each choice up in them. Whatever a solver lacks or
 * refuses, the advisor in analysis/ estimates by play-outs. */
#pragma once

#include "engine/rulebook.h"
#include "engine/workers.h"

typedef struct {
    double win[MAX_PLAYERS], tie;
    double moves; /* still to come, on average; known only when exact */
    bool exact;
    int games; /* the play-outs behind an estimate */
} Odds;

/* How good each choice is for whoever makes it. */
typedef struct {
    double value[MAX_CHOICES];
    int best;
    bool exact;   /* in the solver's units; otherwise a share of play-outs won, a tie counting half */
    double noise; /* the standard error of a difference between two values */
} ChoiceValues;

struct Solver {
    /* False for rules that it cannot solve, and then `why` says why. NULL if it takes them all. */
    bool (*accepts)(const void *rules, Text *why);

    /* Each player's chance from a position. False if that would take longer than a player can wait. */
    bool (*odds)(const void *rules, const void *state, Odds *odds);

    /* Tables that serve a whole game with this layout. The caller frees them. */
    void *(*build_tables)(const void *rules, const void *state);
    void (*judge)(const void *tables, const void *rules, const void *state, ChoiceValues *judgement);
    /* The odds between computer seats, where choices are mixed with chance. It may add to the tables. */
    void (*odds_between)(void *tables, const void *rules, const void *state, const Seat seats[], Odds *odds);
    /* A value as the end of "with best play, ...". */
    void (*say_value)(const void *rules, double value, Text *text);
    /* What is lost by a choice of value `played`, in a few words. */
    void (*say_cost)(const void *rules, double best, double played, Text *text);

    /* The answer of `recreo solve` from the first move, in words and as fields. */
    bool (*report)(const void *rules, const void *state, Workers workers, Text *text, Field *fields,
                   Text *error);
};

/* The solver for these rules; or NULL, and then `why` says why there is none. */
static inline const Solver *book_solver(const Rulebook *book, Text *why) {
    const Game *game = book->variant.game;
    if (!game->solver) {
        if (game->why_unsolved) text_add(why, tr(why->lang, game->why_unsolved));
        return NULL;
    }
    return !game->solver->accepts || game->solver->accepts(book->rules, why) ? game->solver : NULL;
}

/* Whether the rules have choices, and a solver knows the best ones. */
static inline bool book_has_solved_choices(const Rulebook *book) {
    const Solver *solver = book_solver(book, TEXT(LANG_EN, TEXT_WORD));
    return solver && solver->build_tables && variant_has_choices(&book->variant);
}
