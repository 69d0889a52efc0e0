#include "grader/observe/endings.h"

/* Ordinary lines keep coming, so a part of each game is enough to know them by. */
enum { MOST_READ = 1 << 17, MOST_KEPT = 1 << 14, LONGEST_SEARCH = 32 };

static Span next_line(Span *text) {
    const char *end = memchr(text->start, '\n', (size_t)(text->end - text->start));
    Span line = {text->start, end ? end : text->end};
    text->start = end ? end + 1 : text->end;
    return line;
}

/* Its place in the table, or the free one that it would take; -1 if the table is too full there. */
static int find_shape(const Endings *endings, uint32_t hash) {
    for (uint32_t i = 0; i < LONGEST_SEARCH; i++) {
        int place = (int)((hash + i) % ORDINARY_SHAPES);
        if (endings->ordinary[place].count == 0 || endings->ordinary[place].hash == hash) return place;
    }
    return -1;
}

static int times_in_play(const Endings *endings, const LineShape *shape) {
    int place = find_shape(endings, shape->hash);
    return place < 0 ? 0 : endings->ordinary[place].count;
}

static void note_names(Endings *endings, const LineShape *shape) {
    for (const Slot *slot = shape->slots; slot < shape->slots + shape->slot_count; slot++)
        if (slot->kind == SLOT_NAME) endings->names_printed |= BIT(slot->value);
}

static void count_ordinary(Endings *endings, Span text) {
    if (text.end - text.start > MOST_READ) text.start = text.end - MOST_READ;
    while (!span_is_empty(text)) {
        LineShape shape = line_shape_of(endings->game, next_line(&text));
        int place = find_shape(endings, shape.hash);
        note_names(endings, &shape);
        if (place < 0) continue;
        endings->ordinary[place].hash = shape.hash;
        endings->ordinary[place].count++;
    }
}

/* A long run of ordinary lines, such as the frames of the last move, is cut to its first. */
static char *keep_ending(Endings *endings, Span text) {
    Text kept = text_new(LANG_EN);
    for (bool follows_ordinary = true; !span_is_empty(text);) {
        Span line = next_line(&text);
        LineShape shape = line_shape_of(endings->game, line);
        bool is_ordinary = times_in_play(endings, &shape) > endings->count;
        note_names(endings, &shape);
        if (shape.is_blank || (is_ordinary && follows_ordinary)) continue;
        follows_ordinary = is_ordinary;
        text_add_part(&kept, line.start, (size_t)(line.end - line.start));
        text_add(&kept, "\n");
    }
    char *ending = copy_of(kept.chars + (kept.length > MOST_KEPT ? kept.length - MOST_KEPT : 0));
    text_free(&kept);
    return ending;
}

void endings_add(Endings *endings, const PlayedGame *game, Span output) {
    endings->texts = (char **)reallocate((void *)endings->texts, (size_t)endings->count + 1, sizeof(char *));
    char **text = &endings->texts[endings->count++];
    if (game->source == RESULT_IN_ROW) {
        *text = copy_of("");
        return;
    }
    const char *last_move = output.start + (game->count > 1 ? game->moves[game->count - 2].text_end : 0);
    count_ordinary(endings, (Span){output.start, last_move});
    *text = keep_ending(endings, (Span){last_move, output.end});
}

/* A heading such as "The winner is:" makes the next line an ending too, though "Player 2" is ordinary. */
int endings_lines(const Endings *endings, int game, EndingLine lines[MAX_ENDING_LINES]) {
    Span text = {endings->texts[game], endings->texts[game] + strlen(endings->texts[game])};
    int count = 0;
    for (bool follows_heading = false; !span_is_empty(text);) {
        EndingLine line = {next_line(&text)};
        line.shape = line_shape_of(endings->game, line.text);
        bool is_ordinary = 4 * times_in_play(endings, &line.shape) > endings->count;
        bool counts = !is_ordinary || follows_heading;
        follows_heading = !is_ordinary && line.shape.slot_count == 0;
        if (!counts) continue;
        if (count == MAX_ENDING_LINES) memmove(lines, lines + 1, (size_t)--count * sizeof *lines);
        lines[count++] = line;
    }
    return count;
}

void endings_clear(Endings *endings) {
    for (int i = 0; i < endings->count; i++) free(endings->texts[i]);
    free((void *)endings->texts);
    const Game *game = endings->game;
    memset(endings, 0, sizeof *endings);
    endings->game = game;
}
