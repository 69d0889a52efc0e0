#include "grader/observe/opening_rolls.h"

/* So many true moves must follow them. */
enum { MOVES_IN_A_ROW = 4 };

static bool has_position(const PositionLabels *labels, const Game *game, const RaceMove *move) {
    return positions_read(labels, game, move).step != NO_POSITION;
}

static uint32_t first_line_shape(const Game *game, Span text) {
    LineWords words = {0};
    while (words.count == 0 && !span_is_empty(text)) line_words_read(&words, game, next_line(&text));
    return words.shape;
}

static bool begins_like_a_later_move(const Game *game, const RaceMove moves[], int move, int count) {
    uint32_t shape = first_line_shape(game, moves[move].text);
    for (int later = max_int(count / 2, move + 1); later < count; later++)
        if (first_line_shape(game, moves[later].text) == shape) return true;
    return false;
}

/* A lesser label may take a player's number for a position, so then the wording must tell. */
static bool is_opening_roll(const PositionLabels *labels, const Game *game, const RaceMove moves[], int move,
                            int count) {
    PositionLabels best = *labels;
    best.count = min_int(best.count, 1);
    if (has_position(&best, game, &moves[move])) return false;
    return !has_position(labels, game, &moves[move]) || !begins_like_a_later_move(game, moves, move, count);
}

/* A program that prints the positions only after each round has no run of moves that all give one. */
int opening_rolls_count(const PositionLabels *labels, const Game *game, const RaceMove moves[], int count) {
    int rolls = 0;
    while (rolls < count && is_opening_roll(labels, game, moves, rolls, count)) rolls++;
    for (int move = rolls; rolls > 0 && move < rolls + MOVES_IN_A_ROW; move++)
        if (move >= count || !has_position(labels, game, &moves[move])) return 0;
    return rolls;
}

static bool moves_a_piece(const PlayedGame *played, int move) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (!point_equal(played->places[move].of[player], played->places[move + 1].of[player])) return true;
    return false;
}

/* Where a piece needs some face to leave its start, the others go on rolling in vain after the first has. */
void opening_rolls_drop(PlayedGame *played) {
    int rolls = 0;
    while (rolls < played->count && !moves_a_piece(played, rolls)) rolls++;
    for (int move = rolls; move < rolls + MOVES_IN_A_ROW; move++)
        if (move >= played->count || !moves_a_piece(played, move)) return;
    played->count -= rolls;
    memmove(played->moves, played->moves + rolls, (size_t)played->count * sizeof *played->moves);
    memmove(played->places, played->places + rolls, ((size_t)played->count + 1) * sizeof *played->places);
}
