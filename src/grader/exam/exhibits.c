#include "grader/exam/exhibits.h"

#include "grader/exam/move_words.h"
#include "grader/exam/replay.h"

/* Its last lines, since a move may redraw the screen many times. */
static char *copy_lines(const Record *record, size_t start, size_t end) {
    enum { MOST_LINES = 36, LONGEST_LINE = 200 };
    Span text = record_text(record, start < record->output.length ? start : record->output.length,
                            end < record->output.length ? end : record->output.length);
    int lines = 0;
    for (Span rest = text; !span_is_empty(rest); next_line(&rest)) lines++;
    Text copy = text_new(LANG_EN);
    for (; !span_is_empty(text); lines--) {
        Span line = next_line(&text);
        if (lines > MOST_LINES || span_is_empty(line)) continue;
        text_add_part(text_then(&copy, "\n"), line.start,
                      (size_t)min_int((int)(line.end - line.start), LONGEST_LINE));
    }
    return copy.chars;
}

static char *copy_screen(const Record *record, int exchange) {
    const Screens *screens = &record->screens;
    return copy_of(screens->exchanges[min_int(exchange, screens->count - 1)].picture);
}

/* The move before the wrong one shows where the pieces stood. On a screen, move 0 is the opening. */
static void show_move(Exhibit *exhibit, const ExamContext *context, const PlayedGame *game,
                      const Record *again, int move) {
    ShownMove *shown = &exhibit->moves[exhibit->count++];
    Text read = text_new(context->terms->lang);
    shown->read = copy_of(move > 0 ? move_words_add(&read, context->terms->variant.game, game, move - 1)
                                   : say(&read, "Before the first move."));
    text_free(&read);
    bool is_last = move == game->count;
    if (again->screens.count > 0) {
        shown->screen =
            copy_screen(again, move > 0 ? game->moves[move - 1].moment : again->screens.layout_exchange);
        const Screens *screens = &again->screens;
        int later = is_last ? game->moves[move - 1].moment + 1 : screens->count;
        if (later < screens->count && !screens->exchanges[later].view.is_found &&
            strcmp(screens->exchanges[later].picture, shown->screen) != 0)
            shown->text = copy_screen(again, later);
    } else if (move > 0) {
        shown->text = copy_lines(
            again, move > 1 ? game->moves[move - 2].text_end : 0,
            is_last && game->read_from == READ_FROM_ROWS ? SIZE_MAX : game->moves[move - 1].text_end);
    }
}

static void gather(ExamContext *context, int index, const Mark *mark, Exhibit *exhibit) {
    const PlayedGame *game = &context->seen.games[index];
    int move = mark->move > 0 ? min_int(mark->move, game->count) : game->count;
    int moves[MAX_SHOWN_MOVES] = {move - 1, move, min_int(mark->shown_in_move, game->count)};
    int first = move == 1 && !context->reader.game->rubric->watching.screen, end = moves[2] > move ? 3 : 2;
    ReplayWishes wishes = {.keeps_pictures = true};
    for (int i = first; i < end && context->has_turtles; i++)
        wishes.moments[wishes.drawing_count++] = game->moves[moves[i] - 1].moment;
    Record *again = replay_game(&context->conversation, &context->reader, context->records[index], &wishes);
    for (int i = first; i < end; i++) {
        show_move(exhibit, context, game, again, moves[i]);
        exhibit->moves[exhibit->count - 1].drawing = wishes.drawings[i - first];
    }
    record_free(again);
}

void exhibits_gather(ExamContext *context) {
    for (int criterion = 0; criterion < MAX_CRITERIA; criterion++) {
        const Mark *mark = &context->grade->marks.of[criterion];
        for (int i = 0; mark->game > 0 && i < context->seen.game_count; i++)
            if (context->seen.games[i].number == mark->game)
                gather(context, i, mark, &context->grade->exhibits[criterion]);
    }
}
