#include "grader/observe/endings.h"

/* Ordinary lines keep coming, so a part of each game is enough to know them by. */
enum { MOST_READ = 1 << 17, MOST_KEPT = 256, LONGEST_LINE = 240, LONGEST_SEARCH = 32 };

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

/* A word whose place in the table is taken goes unnoted. */
static void note_titles(Endings *endings, const LineShape *shape) {
    enum { NO_DIGIT = 10 };
    for (const Slot *slot = shape->slots; slot < shape->slots + shape->slot_count; slot++) {
        uint32_t place = (slot->title >> 1) % TITLES;
        if (slot->kind != SLOT_NUMBER || !slot->title) continue;
        if (!endings->titles[place].hash) endings->titles[place].hash = slot->title;
        if (endings->titles[place].hash == slot->title)
            endings->titles[place].numbers |= BIT(slot->value < 0 ? NO_DIGIT : slot->value);
    }
}

bool endings_is_players_title(const Endings *endings, uint32_t title, int first_player) {
    uint32_t place = (title >> 1) % TITLES;
    unsigned numbers = endings->titles[place].numbers;
    unsigned players = (BIT(endings->game->max_players) - 1) << first_player;
    return endings->titles[place].hash == title && count_bits(numbers) > 1 && !(numbers & ~players);
}

static void count_ordinary(Endings *endings, Span text) {
    if (text.end - text.start > MOST_READ) text.start = text.end - MOST_READ;
    while (!span_is_empty(text)) {
        LineShape shape = line_shape_of(endings->game, next_line(&text));
        int place = find_shape(endings, shape.hash);
        note_names(endings, &shape);
        note_titles(endings, &shape);
        if (place < 0) continue;
        endings->ordinary[place].hash = shape.hash;
        endings->ordinary[place].count++;
    }
}

static int count_shape(const uint32_t hashes[], int count, uint32_t hash) {
    int times = 0;
    for (int i = 0; i < count; i++) times += hashes[i] == hash;
    return times;
}

/* The frames of the last move are left out, and a long list is cut to as many lines as there can be players.
 */
static char *keep_ending(Endings *endings, Span text, uint32_t *drawing) {
    Text kept = text_new(LANG_EN);
    uint32_t hashes[MOST_KEPT];
    for (int count = 0; !span_is_empty(text) && count < MOST_KEPT;) {
        Span line = next_line(&text);
        LineShape shape = line_shape_of(endings->game, line);
        note_names(endings, &shape);
        if (shape.is_blank) {
            for (const char *at = line.start; at < line.end; at++)
                *drawing = hash_add(*drawing, (unsigned char)*at);
            continue;
        }
        if (count == 0 && times_in_play(endings, &shape) > endings->count) {
            *drawing = 0;
            continue;
        }
        if (count_shape(hashes, count, shape.hash) >= MAX_PLAYERS) continue;
        hashes[count++] = shape.hash;
        text_add_part(&kept, line.start, (size_t)min_int((int)(line.end - line.start), LONGEST_LINE));
        text_add(&kept, "\n");
    }
    return kept.chars;
}

void endings_add(Endings *endings, const PlayedGame *game, Span output) {
    endings->texts = (char **)reallocate((void *)endings->texts, (size_t)endings->count + 1, sizeof(char *));
    endings->drawings = reallocate(endings->drawings, (size_t)endings->count + 1, sizeof(uint32_t));
    uint32_t *drawing = &endings->drawings[endings->count];
    *drawing = 0;
    char **text = &endings->texts[endings->count++];
    if (game->source == RESULT_IN_ROW) {
        *text = copy_of("");
        return;
    }
    const char *last_move = output.start + (game->count > 1 ? game->moves[game->count - 2].text_end : 0);
    count_ordinary(endings, (Span){output.start, last_move});
    *text = keep_ending(endings, (Span){last_move, output.end}, drawing);
}

/* A heading such as "The winner is:" makes the next line an ending too, though "Player 2" is ordinary. If
 * there are too many lines, those that give no number go first. */
int endings_lines(const Endings *endings, int game, EndingLine lines[MAX_ENDING_LINES]) {
    Span text = {endings->texts[game], endings->texts[game] + strlen(endings->texts[game])};
    uint32_t hashes[MAX_ENDING_LINES];
    int count = 0;
    for (bool follows_heading = false; !span_is_empty(text) && count < MAX_ENDING_LINES;) {
        EndingLine line = {next_line(&text)};
        line.shape = line_shape_of(endings->game, line.text);
        line.comes_in_play = 4 * times_in_play(endings, &line.shape) > endings->count;
        line.is_ordinary = line.comes_in_play && !follows_heading;
        follows_heading = !line.comes_in_play && line.shape.slot_count == 0;
        if (count == 0 && line.is_ordinary) continue;
        if (2 * count >= MAX_ENDING_LINES && (line.is_ordinary || line.shape.slot_count == 0)) continue;
        hashes[count] = line.shape.hash;
        lines[count++] = line;
    }
    for (int i = 0; i < count; i++) lines[i].is_listed = count_shape(hashes, count, hashes[i]) > 1;
    return count;
}

void endings_clear(Endings *endings) {
    for (int i = 0; i < endings->count; i++) free(endings->texts[i]);
    free((void *)endings->texts);
    free(endings->drawings);
    const Game *game = endings->game;
    memset(endings, 0, sizeof *endings);
    endings->game = game;
}
