#include "grader/observe/reader.h"

static bool has_items(const Game *game) {
    return game->rubric->watching.text->item_column != NO_COLUMN;
}

static void learn_items(Reader *reader, Record *const records[], int count) {
    if (!has_items(reader->game)) return;
    PlayedGame *games = allocate((size_t)count, sizeof *games);
    for (int i = 0; i < count; i++) race_read(&reader->race, reader->game, records[i], &games[i]);
    items_learn(&reader->items, reader->game, games, records, count, reader->race.positions.start);
    for (int i = 0; i < count; i++) played_game_free(&games[i]);
    free(games);
}

bool reader_learn_text(Reader *reader, Record *const records[], int count) {
    if (!reader->game->rubric->watching.text || !race_learn(&reader->race, reader->game, records, count))
        return false;
    learn_items(reader, records, count);
    return true;
}

bool reader_learn_more(Reader *reader, const PlayedGame games[], Record *const records[], int count) {
    enum { GAMES_TO_LEARN_NAMES = 4, GAMES_TO_LEARN_ITEMS = 16 };
    if (reader->source == READ_FROM_TEXT) {
        /* While its text was first learnt, a question for a name may have been taken for one of a move. */
        bool lacks_names = count > 0 && count <= GAMES_TO_LEARN_ITEMS &&
                           (games[count - 1].doubtful_columns & BIT(COLUMN_PLAYER));
        if ((reader->has_new_names || lacks_names) && count >= GAMES_TO_LEARN_NAMES) {
            RaceReading again = reader->race;
            if (race_learn(&again, reader->game, records, count)) reader->race = again;
            reader->has_new_names = false;
        }
        ItemReading before = reader->items;
        bool has_changed = race_learn_positions(&reader->race, reader->game, records, count);
        if (count <= GAMES_TO_LEARN_ITEMS) learn_items(reader, records, count);
        /* The probes were chosen by trying them. */
        memcpy(reader->items.probes, before.probes, sizeof before.probes);
        return has_changed || count <= GAMES_TO_LEARN_ITEMS;
    }
    if (reader->source != READ_FROM_SCREEN) return false;
    Screens **screens = (Screens **)allocate((size_t)count, sizeof *screens);
    for (int i = 0; i < count; i++) screens[i] = &records[i]->screens;
    bool has_changed = shots_learn(&reader->shots, reader->game, games, screens, count);
    free((void *)screens);
    return has_changed;
}

static bool is_same_row(const Row *a, const Row *b) {
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (a->cell[column] != b->cell[column]) return false;
    return true;
}

static bool is_same_move(const PlayedGame *a, const PlayedGame *b, int i) {
    if (!is_same_row(&a->moves[i].row, &b->moves[i].row)) return false;
    for (int player = 0; a->places && b->places && player < MAX_PLAYERS; player++) {
        Point first = a->places[i + 1].of[player], second = b->places[i + 1].of[player];
        if (!point_equal(first, second)) return false;
    }
    return true;
}

static bool only_adds_moves(const PlayedGame *before, const PlayedGame *after) {
    if (after->count < before->count ||
        (before->count == 0 && after->layout &&
         (!before->layout || memcmp(before->layout, after->layout, sizeof(SeenLayout)) != 0)))
        return false;
    for (int i = 0; i < before->count; i++)
        if (!is_same_move(before, after, i)) return false;
    return true;
}

/* The program may have died in the middle of it, so only its player and its die are sure. */
static void forget_fatal_move(const Game *game, PlayedGame *played) {
    for (int column = 0; played->count > 0 && column < game->log->column_count; column++) {
        Content content = game->log->columns[column].content;
        if (content != HOLDS_PLAYER && content != HOLDS_DIE)
            played->moves[played->count - 1].row.cell[column] = CELL_LEFT_OUT;
    }
}

void reader_read(const Reader *reader, MoveSource source, Record *record, bool is_finished,
                 PlayedGame *played) {
    PlayedGame before = *played;
    *played = (PlayedGame){before.number, before.players,      1,      before.has_chosen_dice,
                           before.end,    before.fatal_action, source, .revision = before.revision};
    if (source == READ_FROM_CANVAS) canvas_read(&record->canvas, reader->game, &record->output, played);
    if (source == READ_FROM_TEXT) race_read(&reader->race, reader->game, record, played);
    if (source == READ_FROM_TEXT && is_finished && has_items(reader->game))
        items_read(&reader->items, &reader->race.turns, reader->game, record, played);
    if (source == READ_FROM_TEXT && is_finished)
        played->pieces_stand_still = canvas_pieces_stand_still(&record->canvas, reader->game);
    if (source == READ_FROM_TEXT && played->end == GAME_DIED) forget_fatal_move(reader->game, played);
    if (source == READ_FROM_SCREEN) shots_read(&reader->shots, reader->game, &record->screens, played);
    played->revision += !only_adds_moves(&before, played);
    played_game_free(&before);
}

void reader_read_on(const Reader *reader, const Record *record, PlayedGame *played) {
    int last = played->count - 1;
    Row before = played->moves[last].row;
    race_read_on(&reader->race, reader->game, record, played);
    played->revision += played->count <= last || !is_same_row(&before, &played->moves[last].row);
}

bool reader_keeps_up(const Reader *reader) {
    return reader->source != READ_FROM_TEXT || !has_items(reader->game);
}

Span reader_words(const Record *record, const PlayedGame *played) {
    if (played->read_from != READ_FROM_SCREEN) return record_text(record, 0, record->output.length);
    const char *words = record->screens.fresh.chars;
    return (Span){words, words + (played->count > 0 ? played->moves[played->count - 1].text_end : 0)};
}
