#include "grader/exam/setbacks.h"

enum { MOST_LONG_WAITS = 3, MOST_MOVELESS = 6 };

/* A crash that came with no answer refused is not due to refused answers when it comes again. */
static bool repeats_opening_crash(Setbacks *setbacks, const Driver *driver, const Outcome *outcome) {
    if (outcome->ending != ENDING_CRASHED || driver->moves > 0) return false;
    if (!setbacks->has_opening_crash && !driver->was_retyped) {
        setbacks->has_opening_crash = true;
        text_add(TEXT_IN(LANG_EN, setbacks->opening_error), outcome->error);
    }
    return setbacks->has_opening_crash && strcmp(setbacks->opening_error, outcome->error) == 0;
}

/* Whether something that the grader typed or forced may be why the program died. Each answer is blamed once,
 * so a death that every answer leads to is the program's own; unless it looks like an answer of the wrong
 * form, at a question where none has ever been taken. */
static bool grader_takes_the_blame(Setbacks *setbacks, ExamContext *context, const Outcome *outcome) {
    Driver *driver = &context->driver;
    bool may_wait_again = outcome->ending == ENDING_CRASHED || setbacks->long_waits < MOST_LONG_WAITS;
    bool is_repeated = repeats_opening_crash(setbacks, driver, outcome);
    if (outcome->was_forced) return true;
    if (may_wait_again && driver_blame_answer(driver)) {
        setbacks->moveless--;
        return true;
    }
    bool was_never_answered = outcome->error_kind == ERROR_OF_VALUE && driver->last && !driver->last->taken;
    return was_never_answered || (driver->was_retyped && !outcome->was_over && !is_repeated);
}

void setbacks_note_ending(Setbacks *setbacks, ExamContext *context, Outcome *outcome, bool had_full_time) {
    Ending ending = outcome->ending;
    bool is_slow = (ending == ENDING_HUNG && had_full_time) || ending == ENDING_FLOODED;
    setbacks->long_waits +=
        (is_slow && outcome->game.count == 0) || (ending == ENDING_SILENT && !outcome->was_over);
    setbacks->long_waits += ending == ENDING_UNSUPPORTED && outcome->game.count == 0;
    setbacks->hangs += ending == ENDING_HUNG && !outcome->was_over;
    setbacks->moveless++;
    if (ending_is_death(ending) && !grader_takes_the_blame(setbacks, context, outcome)) {
        context_note_death(context, outcome);
    } else if (ending == ENDING_EXITED) {
        bool left_at_an_answer = !outcome->was_over && driver_blame_answer(&context->driver);
        if (left_at_an_answer) outcome->game.end = GAME_OUT_OF_SIGHT;
        setbacks->moveless -= left_at_an_answer;
    } else if (ending != ENDING_STOPPED) {
        if (outcome->game.end == GAME_DIED) outcome->game.end = GAME_OUT_OF_SIGHT;
        if (!outcome->was_over || ending == ENDING_UNSUPPORTED) context_note_obstacle(context, outcome);
    }
    if (outcome->game.count > 0) setbacks->moveless = 0;
}

/* A program that has played may still end many games before their first move. */
bool setbacks_are_too_many(const Setbacks *setbacks, bool has_played) {
    return setbacks->long_waits >= MOST_LONG_WAITS ||
           setbacks->moveless >= (has_played ? 8 * MOST_MOVELESS : MOST_MOVELESS);
}
