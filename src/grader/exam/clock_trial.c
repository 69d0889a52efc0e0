#include "grader/exam/clock_trial.h"

#include "grader/exam/recording.h"

/* The limit passes before a table could be cleared, and the game is left to go on for three times as long. */
enum { QUESTIONS_IN_THE_LIMIT = 6, MOST_MOVES = 3 * QUESTIONS_IN_THE_LIMIT };

static void tell(const Outcome *outcome, int seconds, Text *text) {
    int moves = outcome->game.count, passed = 0;
    for (int i = 0; i < moves; i++) passed += seconds * outcome->game.moves[i].answers;
    say(text, "In game %d, the clock went on %d seconds at each question.", outcome->game.number, seconds);
    text_add(text, " ");
    if (moves >= MOST_MOVES)
        say(text, "After %d moves and about %d seconds, your program was still playing.", moves, passed);
    else if (ending_is_death(outcome->ending))
        say(text, "After %d moves and about %d seconds, your program crashed or hung.", moves, passed);
    else
        say(text, "After %d moves and about %d seconds, your program stopped playing.", moves, passed);
}

/* Its last words may be followed by a menu, or by another game. */
static char *copy_last_words(const Outcome *outcome) {
    const Screens *screens = &outcome->record->screens;
    int first = outcome->game.count > 0 ? outcome->game.moves[outcome->game.count - 1].moment : 0;
    if (screens->count == 0) return NULL;
    const Exchange *shown = &screens->exchanges[min_int(first, screens->count - 1)];
    for (int i = first + 1; i < min_int(first + 4, screens->count); i++)
        if (strlen(screens->exchanges[i].words) > strlen(shown->words) ||
            shown->view.is_found > screens->exchanges[i].view.is_found) {
            shown = &screens->exchanges[i];
            if (!shown->view.is_found) break;
        }
    return shown->picture ? copy_of(shown->picture) : NULL;
}

void clock_trial_run(ExamContext *context) {
    const Variant *variant = &context->terms->variant;
    const Rubric *rubric = variant->game->rubric;
    int seconds = variant_value_of(variant, ROLE_GAME_SECONDS) / QUESTIONS_IN_THE_LIMIT;
    for (int i = 0; i < rubric->criterion_count && seconds > 0; i++) {
        if (rubric->criteria[i].marking != SHOWN_CLOCK) continue;
        Plan plan = {.players = variant->game->max_players,
                     .wrong_count = NO_WRONG_COUNT,
                     .most_moves = MOST_MOVES,
                     .order.question_seconds = seconds,
                     .keeps_pictures = true};
        Outcome outcome;
        context_play(context, plan, &outcome);
        Text *told = TEXT(context->terms->lang, TEXT_PARAGRAPH);
        tell(&outcome, seconds, told);
        mark_set(&context->grade->marks.of[i], MARK_MANUAL, outcome.game.number, told->chars);
        char *screen = context->terms->wants_pictures ? copy_last_words(&outcome) : NULL;
        if (screen) recording_add_still(context->grade->games, outcome.game.number, screen);
        free(screen);
        context_drop(&outcome);
    }
}
