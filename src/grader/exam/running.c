#include "grader/exam/running.h"

#include "grader/run/start.h"

static void explain_death(const BadEnding *death, Text *why) {
    if (death->moves == 0)
        say(why, "Game %d, before the first move:", death->game);
    else
        say(why, "Game %d, after move %d:", death->game, death->moves);
    text_add(why, " ");
    if (death->ending == ENDING_HUNG)
        say(why, "your program hangs, with no question and no move.");
    else if (death->ending == ENDING_FLOODED)
        say(why, "your program prints without end, and makes no move.");
    else
        say(why, "your program crashes.");
    start_add_complaint(why, death->error);
}

/* For what keeps a program from being judged, however well it may play. */
static bool explain_obstacle(const BadEnding *obstacle, Text *why) {
    const char *lack = start_obstacle_of(obstacle->error_kind);
    if (obstacle->ending == ENDING_UNSUPPORTED && lack)
        text_add(why, tr(why->lang, lack));
    else if (obstacle->ending == ENDING_SILENT)
        say(why, "It waits for something other than the keyboard.");
    else if (obstacle->ending == ENDING_DISTURBED)
        say(why, "It was stopped from outside, or it stopped the helper that watches it.");
    else
        return false;
    start_add_complaint(why, obstacle->error);
    return true;
}

static void explain_no_moves(const ExamContext *context, Text *why) {
    const Game *game = context->terms->variant.game;
    const BadEnding *obstacle = &context->obstacle;
    if (game->rubric->watching.screen)
        say(why, "No framed table with moving balls was found on its screen.");
    else if (context->has_turtles)
        say(why, "No piece could be followed on its canvas, and no die and position in what it prints.");
    else
        say(why, "No die and position could be found in what it prints.");
    say(text_then(why, " "),
        "Look at its game yourself. It can also be graded if it prints this after every move:");
    bool is_like_c = languages[context->program->language].is_compiled;
    text_printf(why, "\n%s", tr(why->lang, is_like_c ? game->rubric->line_in_c : game->log->mark));
    if (obstacle->game == 0 || !obstacle->prompt[0]) return;
    say(text_then(why, "\n"), "The last question that it asked was '%s'.", obstacle->prompt);
    start_add_complaint(why, obstacle->error);
}

void running_mark(const ExamContext *context, Mark *mark) {
    Text *why = TEXT(context->terms->lang, 2 * TEXT_PARAGRAPH);
    if (context->death.game > 0) {
        explain_death(&context->death, why);
        mark_set(mark, MARK_FAILED, context->death.game, why->chars);
    } else if (explain_obstacle(&context->obstacle, why)) {
        mark_set(mark, MARK_UNTESTED, context->obstacle.game, why->chars);
    } else if (context->seen.game_count > 0) {
        mark_set(mark, MARK_PASSED, 0, NULL);
    } else if (!context->shows_any_life) {
        mark_set(mark, MARK_FAILED, 1,
                 say(why, "Your program ends without playing: it asks nothing, and draws no random number."));
    } else {
        explain_no_moves(context, why);
        mark_set(mark, MARK_UNTESTED, 1, why->chars);
    }
}
