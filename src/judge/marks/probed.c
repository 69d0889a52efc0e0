#include "judge/marks/probed.h"

#include <math.h>

/* Says what is wrong with it, if anything is. */
static bool count_went_wrong(const Game *game, const CountTrial *trial, Text *why) {
    bool is_allowed = trial->given >= game->min_players && trial->given <= game->max_players;
    if (trial->outcome == COUNT_UNCLEAR || trial->outcome == (is_allowed ? COUNT_TAKEN : COUNT_ASKED_AGAIN))
        return false;
    say(why, "When it was told that the number of players is %d,", trial->given);
    text_add(why, " ");
    if (trial->outcome == COUNT_TAKEN) say(why, "your program began a game.");
    if (trial->outcome == COUNT_ASKED_AGAIN) say(why, "your program asked again.");
    if (trial->outcome == COUNT_LEFT) say(why, "your program ended.");
    if (trial->outcome == COUNT_DIED) say(why, "your program crashed or hung.");
    say(text_then(why, " "), "It must ask until the number is from %d to %d, and then play.",
        game->min_players, game->max_players);
    return true;
}

void probed_players(const Judge *judge, const Game *game, const CountTrials *trials, Mark *mark) {
    Text *why = TEXT(judge->lang, TEXT_PARAGRAPH);
    if (trials->asks_nothing) {
        mark_set(mark, MARK_FAILED, 1, say(why, "Your program begins to play without asking how many play."));
        return;
    }
    const CountTrial *unclear = NULL;
    for (const CountTrial *trial = trials->list; trial < trials->list + trials->count; trial++) {
        /* The original assignment only asks that the number be checked. */
        bool is_wrong_number = trial->given < game->min_players || trial->given > game->max_players;
        if (judge->lenient && is_wrong_number && trial->outcome == COUNT_LEFT) continue;
        if (trial->outcome == COUNT_UNCLEAR) unclear = trial;
        if (!count_went_wrong(game, trial, why)) continue;
        mark_set(mark, MARK_FAILED, trial->game, why->chars);
        return;
    }
    if (trials->count == 0)
        mark_set(mark, MARK_UNTESTED, 0, say(why, "No question was found that takes the number of players."));
    else if (unclear)
        mark_set(mark, MARK_UNTESTED, unclear->game,
                 say(why, "After it was told %d players, no answer started a game.", unclear->given));
    else
        mark_set(mark, MARK_PASSED, 0, NULL);
}

void probed_functions(const Judge *judge, const Rubric *rubric, const Observations *seen, Mark *mark) {
    Text *why = TEXT(judge->lang, TEXT_PARAGRAPH);
    int asked = 0;
    while (rubric->functions[asked][0]) asked++;
    if (seen->defined_functions >= asked) {
        mark_set(mark, MARK_UNTESTED, 0,
                 say(why,
                     "It defines %d functions, but most of the assignment's names are not among them. They "
                     "may be the same ones under other names, so the teacher decides.",
                     seen->defined_functions));
        return;
    }
    for (int i = 0; i < asked; i++) {
        const char *name = rubric->functions[i][0];
        if (!seen->functions[i].is_defined)
            say(text_then(why, "\n"), "There is no function %s, which %s.", name,
                tr(why->lang, rubric->functions[i][1]));
        else if (!seen->functions[i].is_called)
            say(text_then(why, "\n"), "The function %s is never called.", name);
    }
    mark_set(mark, why->length > 0 ? MARK_FAILED : MARK_PASSED, 0, why->chars);
}

bool probed_formula_fails(const Judge *judge, const Rulebook *book, const Observations *seen, Text *why) {
    static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    const Formula *formula = book->variant.game->rubric->formula;
    Text *first_wrong = TEXT(why->lang, TEXT_LINE);
    unsigned fitting = BIT(COUNT(orders)) - 1;
    for (const FormulaCall *call = seen->calls; call < seen->calls + seen->call_count; call++) {
        const int *given = call->arguments;
        for (int order = 0; order < COUNT(orders); order++) {
            const int ordered[] = {given[orders[order][0]], given[orders[order][1]], given[orders[order][2]]};
            double expected = formula->expected(book->rules, ordered);
            if (call->result == expected || (judge->lenient && call->result == floor(expected))) continue;
            fitting &= ~BIT(order);
            if (order == 0 && first_wrong->length == 0)
                say(first_wrong, "Your %s(%d, %d, %d) gives %g. It must give %g.", formula->name, given[0],
                    given[1], given[2], call->result, expected);
        }
    }
    if (!fitting) text_add(why, first_wrong->chars);
    return !fitting;
}
