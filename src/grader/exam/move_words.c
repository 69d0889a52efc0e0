#include "grader/exam/move_words.h"

static void add_cell(Text *text, const Game *game, int column, double cell) {
    const Column *format = &game->log->columns[column];
    text_printf(text_then(text, ", "), "%s ", format->names[text->lang]);
    const Code *code = format->codes;
    while (code && code->words && code->number != cell) code++;
    if (code && code->words)
        text_add(text, code->words[text->lang]);
    else if (format->content == HOLDS_CHOICE && cell_is_between(cell, 0, game->choice_count - 1))
        text_add(text, game->choices[(int)cell].words[text->lang]);
    else
        text_printf(text, "%g", cell);
}

static void add_places(Text *text, const Game *game, const Places *before, const Places *after) {
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Point from = before->of[player], to = after->of[player];
        if (point_equal(from, to)) continue;
        text_printf(text_then(text, ", "), "%s (%g, %g) → (%g, %g)",
                    tr(text->lang, game->story->colours[player]), from.x, from.y, to.x, to.y);
    }
}

const char *move_words_add(Text *text, const Game *game, const PlayedGame *played, int index) {
    Text *cells = TEXT(text->lang, TEXT_PARAGRAPH);
    for (int column = 0; column < game->log->column_count; column++) {
        double cell = played->moves[index].row.cell[column];
        if (cell >= -CELL_LARGEST || cell == CELL_NOT_ZERO) add_cell(cells, game, column, cell);
    }
    if (played->places) add_places(cells, game, &played->places[index], &played->places[index + 1]);
    return say(text, "Move %d was read as: %s.", index + 1, cells->chars);
}
