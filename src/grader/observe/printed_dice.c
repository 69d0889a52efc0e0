#include "grader/observe/printed_dice.h"

#include "grader/observe/tokens.h"
#include "judge/log/move.h"

#include <math.h>

enum { FACES_KEPT = 4, LONGEST_READ = 400, MOVES_COMPARED = 24 };

/* The first few numbers of a move that could be a die. */
typedef struct {
    int of[FACES_KEPT];
} Faces;

static Faces faces_in(const char *printed, const PlayedGame *played, int move) {
    Faces faces = {{0}};
    Span text = {printed + played->moves[move].text_start, printed + played->moves[move].text_end};
    if (text.end - text.start > LONGEST_READ) text.end = text.start + LONGEST_READ;
    for (int count = 0; count < FACES_KEPT;) {
        Token token = next_token(&text);
        if (token.kind == TOKEN_END) break;
        if (token.kind == TOKEN_NUMBER && token.length == 1 &&
            cell_is_between(*token.plain - '0', 1, DIE_FACES))
            faces.of[count++] = *token.plain - '0';
    }
    return faces;
}

/* In a straight line or round a corner; or else along the usual track, which also turns back on itself. */
static bool some_piece_goes(const Game *game, const PlayedGame *played, int move, double cells) {
    const CanvasWatching *watching = game->rubric->watching.canvas;
    for (int player = 0; cells > 0 && player < MAX_PLAYERS; player++) {
        Point from = played->places[move].of[player], to = played->places[move + 1].of[player];
        double distance = fabs(to.x - from.x) + fabs(to.y - from.y);
        if (distance == cells * watching->cell_units) return true;
        int step = distance > 0 ? watching->step_at(player, from) : -1;
        if (step >= 0 && watching->step_at(player, to) == step + cells) return true;
    }
    return false;
}

static int count_moves_by_die(const Game *game, const PlayedGame *played) {
    int die = move_column_of(game->log, STEP_DIE), compared = min_int(played->count, MOVES_COMPARED);
    int by_die = 0, by_one_more = 0;
    for (int move = 0; move < compared; move++) {
        by_die += some_piece_goes(game, played, move, played->moves[move].row.cell[die]);
        by_one_more += some_piece_goes(game, played, move, played->moves[move].row.cell[die] + 1);
    }
    return max_int(by_die, by_one_more);
}

bool printed_dice_fit_moves(const Game *game, const PlayedGame *played) {
    return 2 * count_moves_by_die(game, played) >= min_int(played->count, MOVES_COMPARED);
}

bool printed_dice_take(const Game *game, const char *printed, PlayedGame *played) {
    int die = move_column_of(game->log, STEP_DIE), compared = min_int(played->count, MOVES_COMPARED);
    int by_printed[FACES_KEPT] = {0}, best = 0;
    int by_die = count_moves_by_die(game, played);
    if (by_die == compared) return false;
    for (int move = 0; move < compared; move++) {
        Faces faces = faces_in(printed, played, move);
        for (int nth = 0; nth < FACES_KEPT; nth++)
            by_printed[nth] += some_piece_goes(game, played, move, faces.of[nth]);
    }
    for (int nth = 1; nth < FACES_KEPT; nth++)
        if (by_printed[nth] > by_printed[best]) best = nth;
    if (2 * by_printed[best] <= compared || by_printed[best] <= by_die) return false;
    for (int move = 0; move < played->count; move++) {
        int face = faces_in(printed, played, move).of[best];
        played->moves[move].row.cell[die] = face > 0 ? face : CELL_LEFT_OUT;
    }
    return true;
}

void printed_dice_find_spares(const Game *game, const char *printed, PlayedGame *played) {
    int die = move_column_of(game->log, STEP_DIE);
    for (PlayedMove *move = played->moves + 1; move < played->moves + played->count; move++) {
        if (!move->spare_face || !cell_is_between(move->row.cell[die], 1, DIE_FACES)) continue;
        unsigned digits = 0;
        Span text = {printed + move[-1].text_end, printed + move->text_end};
        for (Token token = next_token(&text); token.kind != TOKEN_END; token = next_token(&text))
            if (token.kind == TOKEN_NUMBER && token.length == 1) digits |= BIT(*token.plain - '0');
        move->prints_only_spare =
            (digits & BIT(move->spare_face)) && !(digits & BIT((int)move->row.cell[die]));
    }
}
