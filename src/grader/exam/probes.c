#include "grader/exam/probes.h"

#include "grader/exam/running.h"

#include <math.h>

enum { PROBE_MOVES = 40, CALL_MS = 10000 };

/* Returns whether the criterion is still open. */
static bool probe_count(Exam *exam, int criterion, int wrong, int right) {
    if (!exam->movers[right] || !exam_can_go_on(exam)) return true;
    Outcome outcome;
    exam_play(exam, right, wrong, PROBE_MOVES, &outcome);
    unsigned movers = movers_in(&outcome.game);
    bool only_left =
        outcome.ending == ENDING_EXITED && movers == 0 && exam->driver.counts_given <= WRONG_COUNTS;
    played_game_free(&outcome.game);
    if (movers == exam->movers[right] && exam->driver.counts_given > WRONG_COUNTS) return true;
    if (only_left && exam->terms->lenient) return true;

    Text *why = TEXT(exam->terms->lang, TEXT_PARAGRAPH);
    bool is_unclear = outcome.ending == ENDING_COUNT_REFUSED || outcome.ending == ENDING_LOST ||
                      outcome.ending == ENDING_SILENT;
    if (is_unclear)
        say(why, "After it was told %d players, no answer started a game.", wrong);
    else if (outcome.error[0])
        say(why, "Told that %d play, it crashed. It should ask again.", wrong);
    else if (only_left)
        say(why, "Told that %d play, it ended. It should ask again.", wrong);
    else
        say(why, "Told twice that %d play, it went on. It should ask until the number is allowed.", wrong);
    running_quote(why, outcome.error);
    marks_set(&exam->grade->marks, criterion, is_unclear ? MARK_UNTESTED : MARK_FAILED, outcome.game.number,
              why->chars);
    return false;
}

void probe_players(Exam *exam) {
    const Game *game = exam->terms->variant.game;
    int criterion = game->rubric->players_criterion, fewest = game->min_players, most = game->max_players;
    if (criterion == NO_CRITERION) return;
    Marks *marks = &exam->grade->marks;
    Text *why = TEXT(exam->terms->lang, TEXT_LINE);
    if (exam->not_asked_in) {
        marks_set(marks, criterion, MARK_FAILED, exam->not_asked_in,
                  say(why, "It does not ask how many play."));
        return;
    }
    for (int players = fewest; players <= most; players++) {
        if (!exam->refused_in[players]) continue;
        marks_set(marks, criterion, MARK_FAILED, exam->refused_in[players],
                  say(why, "Told that %d play, it asked again. That many are allowed.", players));
        return;
    }
    if (probe_count(exam, criterion, most + 1, fewest) &&
        probe_count(exam, criterion, fewest - 1, fewest + 1))
        probe_count(exam, criterion, 0, fewest + 1);
}

/* False if the function cannot be called with three numbers. */
static bool call(Exam *exam, const char *function, const int arguments[3], double *result) {
    launch_command(exam->runner.launch, text_printf(TEXT(LANG_EN, TEXT_LINE), "F %d %d %d %s", arguments[0],
                                                    arguments[1], arguments[2], function));
    bool answered = false;
    enum { MOST_MESSAGES = 1000 };
    for (int i = 0; i < MOST_MESSAGES; i++) {
        Said said = runner_listen(&exam->runner, CALL_MS);
        if (said.saying == SAID_END) return answered;
        if (said.saying == SAID_GONE || said.saying == SAID_SILENCE || said.saying == SAID_QUESTION) break;
        if (said.saying != SAID_FORMULA) continue;
        *result = strtod(said.text, NULL);
        answered = true;
    }
    return false;
}

/* The arguments may be in any one order. */
static void probe_formula(Exam *exam, const Formula *formula, const char *function) {
    static const int cases[][3] = {{1, 2, 3}, {4, 1, 2}, {2, 5, 1}, {3, 0, 0}, {0, 3, 0}, {0, 0, 3}};
    static const int orders[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    Rulebook book;
    book_prepare(&book, &exam->terms->variant);
    Text *why = TEXT(exam->terms->lang, TEXT_LINE);
    unsigned fitting = BIT(COUNT(orders)) - 1;
    for (int i = 0; i < COUNT(cases); i++) {
        const int *given = cases[i];
        double result = 0;
        if (!call(exam, function, given, &result)) return;
        for (int order = 0; order < COUNT(orders); order++) {
            const int *at = orders[order];
            double expected =
                formula->expected(book.rules, (const int[]){given[at[0]], given[at[1]], given[at[2]]});
            if (result == expected || (exam->terms->lenient && result == floor(expected))) continue;
            fitting &= ~BIT(order);
            if (order == 0 && why->length == 0)
                say(why, "%s(%d, %d, %d) gives %g. The rule gives %g.", function, given[0], given[1],
                    given[2], result, expected);
        }
    }
    if (!fitting) marks_set(&exam->grade->marks, formula->criterion, MARK_FAILED, 0, why->chars);
}

void probe_functions(Exam *exam) {
    const Rubric *rubric = exam->terms->variant.game->rubric;
    Text *why = TEXT(exam->terms->lang, TEXT_PARAGRAPH);
    for (int i = 0; rubric->functions && rubric->functions[i][0]; i++) {
        const char *name = rubric->functions[i][0];
        Mentions mentions = program_mentions(exam->program, name);
        if (mentions.definitions == 0)
            say(text_then(why, "\n"), "There is no function %s, which %s.", name,
                tr(why->lang, rubric->functions[i][1]));
        else if (mentions.uses == 0)
            say(text_then(why, "\n"), "The function %s is never called.", name);
    }
    if (why->length > 0)
        marks_set(&exam->grade->marks, rubric->functions_criterion, MARK_FAILED, 0, why->chars);

    const Formula *formula = rubric->formula;
    if (!formula || (exam->grade->marks.columns_seen & BIT(formula->column)) || !exam_can_go_on(exam)) return;
    Mentions mentions = program_mentions(exam->program, formula->name);
    if (mentions.definitions > 0 && mentions.uses > 0) probe_formula(exam, formula, mentions.spelling);
}
