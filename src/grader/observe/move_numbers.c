#include "grader/observe/move_numbers.h"

#include "engine/rubric.h"
#include "grader/observe/number_labels.h"

static void add(MoveNumbers *found, uint32_t key, int order, Position position) {
    int nth = 1;
    for (int i = found->count - 1; i >= 0 && nth == 1; i--)
        if (found->list[i].key == key) nth = found->list[i].nth + 1;
    if (found->count < MOST_A_MOVE) found->list[found->count++] = (Occurrence){key, 0, order, nth, position};
}

/* A scoreboard words every player's line alike, so the mover's own line gives its numbers one more label. The
 * signs that tell these labels apart are no word's class. */
static void add_labelled(MoveNumbers *found, const LineWords *words, int i, bool names_mover, int order,
                         Position position) {
    uint32_t labels[LABELS_A_NUMBER];
    number_labels(words, i, labels);
    for (int label = 0; label < LABELS_A_NUMBER; label++)
        add(found, position.is_place ? hash_add(labels[label], ',') | 1 : labels[label], order, position);
    if (names_mover) add(found, hash_add(labels[0], position.is_place ? ';' : '*') | 1, order, position);
}

/* Two numbers together may be a place on the canvas, which stands for the mover's step there. */
static Position place_at(const Game *game, const LineWords *words, int i, int player) {
    const CanvasWatching *canvas = game->rubric->watching.canvas;
    int y =
        i + 1 < words->count && words->tokens[i + 1].kind == TOKEN_WORD && words->tokens[i + 1].length == 1
            ? i + 2
            : i + 1;
    if (!canvas || y >= words->count || words->tokens[y].kind != TOKEN_NUMBER) return (Position){NO_POSITION};
    Point place = {words->values[i], words->values[y]};
    int step = canvas->step_at(player, place);
    return step >= 0 ? (Position){step, true, place} : (Position){NO_POSITION};
}

static unsigned colours_in(const Game *game, const LineWords *words) {
    unsigned colours = 0;
    for (int i = 0; i < words->count; i++) {
        int colour = words->classes[i] == '@' ? token_colour(game, &words->tokens[i]) : -1;
        if (colour >= 0) colours |= BIT(colour);
    }
    return colours;
}

/* By the mover's colour alone; or by their number, if that comes first. Two players' lines are told apart by
 * their order. */
static bool line_names_mover(const Game *game, const LineWords *words, int player) {
    unsigned colours = colours_in(game, words);
    if (colours) return colours == BIT(player);
    int i = 0;
    while (i < words->count && words->classes[i] != '@' && words->classes[i] != '#') i++;
    return game->max_players > MOST_NTH && i < words->count && words->values[i] == player + 1;
}

void move_numbers_find(MoveNumbers *found, const Game *game, const RaceMove *move) {
    enum { LONGEST_LIST = 12 };
    LineWords words;
    found->count = 0;
    Span text = move->text;
    for (int order = 1; !span_is_empty(text); order++) {
        line_words_read(&words, game, next_line(&text));
        if (words.count > 0) add(found, hash_add(words.shape, '\n') | 1, order++, (Position){NO_POSITION});
        bool names_mover = line_names_mover(game, &words, move->player);
        for (int i = 0, numbers = 0; i < words.count && numbers < LONGEST_LIST; i++, order++) {
            if (words.tokens[i].kind != TOKEN_NUMBER) continue;
            numbers++;
            Position place = place_at(game, &words, i, move->player);
            if (place.is_place) add_labelled(found, &words, i, names_mover, order, place);
            if (!cell_is_between(words.values[i], LOWEST, HIGHEST)) continue;
            Position step = {(int)words.values[i]};
            add_labelled(found, &words, i, names_mover, order, step);
            /* A bare list has each player's in their place. */
            if (game->max_players > MOST_NTH && numbers == move->player + 1)
                add(found, hash_add(words.classes[0], '=') | 1, order, step);
        }
    }
}

bool position_label_takes(const PositionLabel *label, const Occurrence *number, int player) {
    int nth = label->nth == IN_THE_MOVERS_PLACE ? player + 1 : label->nth;
    return label->key == number->key && (nth == 0 || nth == number->nth) &&
           (label->player == NOBODY || label->player == player);
}
