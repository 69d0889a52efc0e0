#include "grader/exam/scouting.h"

#include "grader/exam/replay.h"

enum { GAMES_A_WAY = 2, GAMES_OF_TEXT = 4 };

static void restart_driver(ExamContext *context) {
    memset(&context->driver, 0, sizeof context->driver);
    driver_start(&context->driver, &context->terms->variant);
    context->death = context->obstacle = (BadEnding){0};
}

static void forget_scouts(ExamContext *context) {
    while (context->scout_count > 0) record_free(context->scouts[--context->scout_count]);
}

/* It may draw on chance that the grader does not give it, such as /dev/urandom. */
static bool plays_the_same_again(ExamContext *context) {
    Record *again =
        replay_game(&context->conversation, &context->reader, context->scouts[0], &(ReplayWishes){0});
    bool is_same = record_has_same_calls(context->scouts[0], again);
    record_free(again);
    return is_same;
}

/* A probe tells of a game's corridor only if it is that game again. And the function that shows an item may
 * not be one that can be tried on any cell. */
static void choose_probe(ExamContext *context) {
    ProbePlan *plans = context->reader.items.probes;
    if (!plays_the_same_again(context)) plans[0].function = plans[1].function = NO_FUNCTION;
    for (int tried = 0; tried < COUNT(context->reader.items.probes); tried++) {
        int seen = 0;
        for (int i = 0; i < context->scout_count && seen == 0; i++) {
            context_probe(context, context->scouts[i]);
            seen += context->scouts[i]->probed != NULL;
        }
        if (seen > 0) return;
        plans[0] = plans[1];
        plans[1].function = NO_FUNCTION;
    }
}

static bool learns_text(ExamContext *context, Outcome *outcome) {
    if (context->scout_count == MOST_SCOUTS || outcome->record->output.length == 0) return false;
    context->scouts[context->scout_count++] = outcome->record;
    outcome->record = NULL;
    bool is_time = context->scout_count == GAMES_OF_TEXT || context->scout_count == MOST_SCOUTS;
    if (!is_time || !reader_learn_text(&context->reader, context->scouts, context->scout_count)) return false;
    context_read_from(context, READ_FROM_TEXT);
    choose_probe(context);
    forget_scouts(context);
    return true;
}

static Scouting next_way(const ExamContext *context, const Outcome *outcome) {
    const Watching *watching = &context->reader.game->rubric->watching;
    bool has_board = watching->screen || (watching->canvas && context->has_turtles);
    bool has_tried = context->games_scouted >= GAMES_A_WAY;
    if (context->scouting == SCOUTING_ROWS && has_tried && !context->has_shown_example)
        return watching->screen ? SCOUTING_BOARD : SCOUTING_TEXT;
    if (context->scouting != SCOUTING_BOARD || (has_board && !has_tried)) return context->scouting;
    if (watching->text) return SCOUTING_TEXT;
    return outcome->record->screens.layout && outcome->ending == ENDING_STALLED ? SCOUTING_STILL_BOARD
                                                                                : SCOUTING_BOARD;
}

bool scouting_note_game(ExamContext *context, Outcome *outcome) {
    if (context->scouting == SCOUTING_DONE) return false;
    context->games_scouted++;
    if (context->scouting == SCOUTING_TEXT) {
        if (!learns_text(context, outcome)) return false;
        restart_driver(context);
        return true;
    }
    Scouting next = next_way(context, outcome);
    if (next == context->scouting || (next == SCOUTING_TEXT && !context->reader.game->rubric->watching.text))
        return false;
    context->scouting = next;
    context->games_scouted = 0;
    context->reader.shots.counts_every_key = next == SCOUTING_STILL_BOARD;
    if (next == SCOUTING_STILL_BOARD) restart_driver(context);
    return true;
}

void scouting_settle(ExamContext *context, const Outcome *outcome) {
    if (context->scouting != SCOUTING_DONE) context_read_from(context, outcome->game.read_from);
    forget_scouts(context);
}
