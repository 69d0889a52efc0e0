#include "grader/exam/opening.h"

#include <ctype.h>

/* A program may die by chance before its first move, so a trial with none is made again. */
enum { TRIAL_MOVES = 32, TRIAL_SHOTS = 2, TRIES_A_TRIAL = 8 };

typedef struct {
    int game, moves, movers;
    Ending ending;
    int counts_given, answers;
    bool asked[MAX_QUESTIONS];
} Attempt;

static bool may_be_bad_luck(const Outcome *outcome) {
    return outcome->game.count == 0 &&
           (outcome->ending == ENDING_CRASHED || outcome->ending == ENDING_EXITED ||
            (outcome->ending == ENDING_HUNG && outcome->has_used_chance));
}

static Attempt attempt(ExamContext *context, int players, int wrong_count) {
    const Driver *driver = &context->driver;
    Attempt made = {0};
    bool again = true;
    for (int i = 0; again && i < TRIES_A_TRIAL && !context->is_disturbed && !context_is_over_budget(context);
         i++) {
        Outcome outcome;
        context_play(
            context,
            (Plan){.players = players,
                   .wrong_count = wrong_count,
                   .most_moves = context->reader.source == READ_FROM_SCREEN ? TRIAL_SHOTS : TRIAL_MOVES},
            &outcome);
        made = (Attempt){outcome.game.number, outcome.game.count,   context_count_movers(&outcome.game),
                         outcome.ending,      driver->counts_given, driver->opening_answers};
        for (int question = 0; question < driver->question_count; question++)
            made.asked[question] = driver->questions[question].asked_in == made.game;
        bool has_right_count = wrong_count == NO_WRONG_COUNT || made.counts_given > WRONG_COUNTS;
        again = has_right_count && may_be_bad_luck(&outcome);
        context_drop(&outcome);
    }
    return made;
}

static CountOutcome outcome_with_no_move(const Attempt *made) {
    if (made->game == 0) return COUNT_UNCLEAR;
    if (made->ending == ENDING_EXITED) return COUNT_LEFT;
    return ending_is_death(made->ending) ? COUNT_DIED : COUNT_UNCLEAR;
}

static bool is_given_a_number(const KnownQuestion *question) {
    return isdigit((unsigned char)*question->replies.list[question->usual].texts[0]);
}

/* A program may ask again from another place in its source. */
static bool took_a_detour(const Driver *driver, const Attempt *made) {
    for (int i = 0; i < driver->question_count; i++) {
        const KnownQuestion *question = &driver->questions[i];
        if (made->asked[i] && !question->in_play && !question->is_expected && is_given_a_number(question))
            return true;
    }
    return false;
}

static CountOutcome outcome_of_right(const Driver *driver, const Attempt *made, int players) {
    if (made->movers == players) return COUNT_TAKEN;
    if (made->counts_given > 1 || took_a_detour(driver, made)) return COUNT_ASKED_AGAIN;
    return made->moves > 0 ? COUNT_TAKEN : outcome_with_no_move(made);
}

/* A wrong number was taken if moves follow it; and also if they are not those of the right number that came
 * after it, which was then typed into a game that had begun. */
static CountOutcome outcome_of_wrong(const Attempt *made, const Attempt *with_right_count) {
    if (made->counts_given <= WRONG_COUNTS) return made->moves > 0 ? COUNT_TAKEN : outcome_with_no_move(made);
    if (made->moves == 0) return COUNT_UNCLEAR;
    bool are_whole = made->moves == TRIAL_MOVES && with_right_count->moves == TRIAL_MOVES;
    return are_whole && made->movers != with_right_count->movers ? COUNT_TAKEN : COUNT_ASKED_AGAIN;
}

/* The expected questions are those of the games that had as many movers as they were told; and of the one
 * with the fewest questions, which cannot have asked again. */
static void note_expected_questions(Driver *driver, const Attempt made[], int fewest, int most) {
    int plainest = fewest;
    for (int players = fewest; players <= most; players++)
        if (made[players].moves > 0 &&
            (made[plainest].moves == 0 || made[players].answers < made[plainest].answers))
            plainest = players;
    for (int i = 0; i < driver->question_count; i++) {
        driver->questions[i].is_expected = made[plainest].asked[i];
        for (int players = fewest; players <= most; players++)
            driver->questions[i].is_expected |= made[players].movers == players && made[players].asked[i];
    }
}

typedef enum { COUNT_NOT_TAKEN_HERE, COUNT_IGNORED, COUNT_CHECKED, COUNT_OBEYED } CountEffect;

static CountEffect try_counts(ExamContext *context, const KnownQuestion *question, CountTrials *trials) {
    Driver *driver = &context->driver;
    int fewest = driver->game->min_players, most = driver->game->max_players, obeyed = 0, taken = 0;
    Attempt made[MAX_PLAYERS + 1];
    *trials = (CountTrials){0};
    driver->count_question = question;
    for (int players = fewest; players <= most; players++)
        made[players] = attempt(context, players, NO_WRONG_COUNT);
    note_expected_questions(driver, made, fewest, most);
    for (int players = most; players >= fewest; players--) {
        CountOutcome outcome = outcome_of_right(driver, &made[players], players);
        trials->list[trials->count++] = (CountTrial){players, made[players].game, outcome};
        obeyed += made[players].movers == players;
        if (outcome == COUNT_TAKEN) taken = players;
    }
    if (!taken) return COUNT_NOT_TAKEN_HERE;
    /* A menu offers no wrong number. */
    if (driver->count_arrow) return obeyed > most - fewest ? COUNT_OBEYED : COUNT_NOT_TAKEN_HERE;

    const int wrong_counts[] = {most + 1, fewest - 1, 0};
    for (int i = 0; i < COUNT(wrong_counts); i++) {
        Attempt wrong = attempt(context, taken, wrong_counts[i]);
        int last_given = wrong.counts_given <= WRONG_COUNTS ? max_int(wrong.counts_given - 1, 0) : 0;
        trials->list[trials->count++] = (CountTrial){driver_wrong_count(driver, last_given), wrong.game,
                                                     outcome_of_wrong(&wrong, &made[taken])};
    }
    if (obeyed >= 2) return COUNT_OBEYED;
    for (int i = 0; i < trials->count; i++)
        if (trials->list[i].outcome != COUNT_TAKEN) return COUNT_CHECKED;
    return COUNT_IGNORED;
}

/* Those that took a number come first, and those that are also asked in play last. */
static int list_candidates(const Driver *driver, const KnownQuestion *candidates[MAX_QUESTIONS]) {
    int count = 0;
    for (int rank = 0; rank < 3; rank++) {
        for (const KnownQuestion *known = driver->questions;
             known < driver->questions + driver->question_count; known++) {
            if (known->in_play || known->moves == 0) continue;
            int own_rank = driver_knows_from_play(driver, known->site) ? 2 : !is_given_a_number(known);
            if (own_rank == rank) candidates[count++] = known;
        }
    }
    return count;
}

static CountEffect try_question(ExamContext *context, const KnownQuestion *question, CountTrials *trials) {
    static const char *const console[] = {"\xE0P", "\xE0M", "\xE0H"}, *const terminal[] = {"\033[B", "\033[C",
                                                                                           "\033[A"};
    CountEffect effect = try_counts(context, question, trials);
    for (const char *key = question->replies.offers_list ? "1aA" : ""; *key && effect != COUNT_OBEYED;
         key++) {
        CountTrials by_list;
        context->driver.count_key = *key;
        if (try_counts(context, question, &by_list) == COUNT_OBEYED) {
            *trials = by_list;
            return COUNT_OBEYED;
        }
        context->driver.count_key = 0;
    }
    bool takes_keys = question->kind == WANTS_CONSOLE_KEY || question->kind == WANTS_TERMINAL_KEY;
    for (int i = 0; i < COUNT(console) && takes_keys && effect != COUNT_OBEYED; i++) {
        CountTrials by_menu;
        context->driver.count_arrow = question->kind == WANTS_CONSOLE_KEY ? console[i] : terminal[i];
        if (try_counts(context, question, &by_menu) == COUNT_OBEYED) {
            *trials = by_menu;
            return COUNT_OBEYED;
        }
        context->driver.count_arrow = NULL;
    }
    return effect;
}

void opening_find_count(ExamContext *context) {
    enum { MOST_TRIED = 8 };
    Driver *driver = &context->driver;
    CountTrials *found = &context->seen.counts;
    const KnownQuestion *candidates[MAX_QUESTIONS], *best = NULL;
    CountEffect best_effect = COUNT_NOT_TAKEN_HERE;
    bool asks_something = false;
    int count = min_int(list_candidates(driver, candidates), MOST_TRIED);
    for (int i = 0; i < count && best_effect != COUNT_OBEYED; i++) {
        CountTrials trials;
        CountEffect effect = try_question(context, candidates[i], &trials);
        bool is_of_every_move = driver_knows_from_play(driver, candidates[i]->site) && effect != COUNT_OBEYED;
        asks_something |= !is_of_every_move;
        if (is_of_every_move || effect <= best_effect) continue;
        best_effect = effect;
        best = candidates[i];
        *found = trials;
    }
    found->asks_nothing = !asks_something;
    driver->count_question = best_effect >= COUNT_CHECKED ? best : NULL;
}

static int find_name_reply(const KnownQuestion *question) {
    for (int i = 0; i < question->replies.count; i++)
        if (question->replies.list[i].is_name) return i;
    return question->usual;
}

bool opening_try_names(ExamContext *context) {
    Driver *driver = &context->driver;
    Attempt plain = attempt(context, driver->game->max_players, NO_WRONG_COUNT);
    bool has_changed = false;
    for (int i = 0; i < driver->question_count; i++) {
        KnownQuestion *question = &driver->questions[i];
        int usual = question->usual, name = find_name_reply(question);
        if (!plain.asked[i] || question->in_play || name == usual) continue;
        driver_prefer(question, name);
        Attempt named = attempt(context, driver->game->max_players, NO_WRONG_COUNT);
        if (named.moves > 0 && named.answers <= plain.answers)
            has_changed = true;
        else
            driver_prefer(question, usual);
    }
    context->reader.has_new_names |= has_changed;
    return has_changed;
}
