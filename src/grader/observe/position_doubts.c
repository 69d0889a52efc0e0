#include "grader/observe/position_doubts.h"

#include "engine/rubric.h"
#include "grader/observe/move_numbers.h"

enum { FEWEST_SIGNS = 4 };

/* Then the numbers are those of a board that all share. */
static bool starts_differ(const ReadPositions *read) {
    int firsts = 0, far = 0;
    for (int move = 0; move < read->count; move++) {
        if (read->previous[move] >= 0) continue;
        firsts++;
        far += read->steps[move] > 2 * DIE_FACES;
    }
    return 3 * far > firsts;
}

/* The cells of the last stretch may be numbered from 1 again. */
static bool numbers_begin_again(const ReadPositions *read) {
    enum { LATE = 44 };
    int late = 0, again = 0;
    for (int move = 0; move < read->count; move++) {
        int previous = read->previous[move], step = read->steps[move];
        if (previous < 0 || read->steps[previous] < LATE) continue;
        late++;
        again += step > read->start && step < read->start + read->moves[move].die;
    }
    return again >= FEWEST_SIGNS && 16 * again >= late;
}

/* The mover's, up to this move. */
static int sum_of_dice(const ReadPositions *read, int move) {
    int sum = 0;
    for (; move >= 0; move = read->previous[move]) sum += read->moves[move].die;
    return sum;
}

/* Whether it is its mover's second or third, and nobody has yet come to a step where another had been. */
static bool is_early_and_plain(const ReadPositions *read, int move, bool steps_are_shared) {
    int own = 0, first = move;
    for (int earlier = move; earlier >= 0 && own <= 3; earlier = read->previous[earlier]) own++;
    if (own < 2 || own > 3) return false;
    while (steps_are_shared && first > 0 && read->moves[first - 1].game == read->moves[move].game) first--;
    for (int later = first; later <= move; later++)
        for (int earlier = first; earlier < later; earlier++)
            if (sum_of_dice(read, earlier) == sum_of_dice(read, later)) return false;
    return true;
}

/* From just before a move until its player's next. */
static bool is_printed_near(const Game *game, const ReadPositions *read, int move, int step) {
    MoveNumbers *numbers = allocate(1, sizeof *numbers);
    bool is_printed = false;
    for (int near = move - 1; near < read->count && !is_printed; near++) {
        if (near > move && (read->previous[near] == move || read->moves[near].game != read->moves[move].game))
            break;
        move_numbers_find(numbers, game, &read->moves[near]);
        for (int i = 0; i < numbers->count; i++) is_printed |= numbers->list[i].position.step == step;
    }
    free(numbers);
    return is_printed;
}

typedef struct {
    int moves, wrong, overlooked; /* the last have the right position printed near them */
} EarlyMoves;

static EarlyMoves count_early_moves(const Game *game, const ReadPositions *read, int start) {
    bool steps_are_shared = game->rubric->watching.text->item_column != NO_COLUMN;
    EarlyMoves early = {0};
    for (int move = 0; move < read->count; move++) {
        if (read->steps[move] == NO_POSITION || !is_early_and_plain(read, move, steps_are_shared)) continue;
        early.moves++;
        int right = start + sum_of_dice(read, move);
        if (read->steps[move] == right) continue;
        early.wrong++;
        early.overlooked += is_printed_near(game, read, move, right);
    }
    return early;
}

/* The right position may be on a scoreboard, or come a little sooner or later. The start may have been
 * misread too. */
static bool right_ones_are_overlooked(const Game *game, const ReadPositions *read) {
    bool are_overlooked = false;
    for (int other = 0; other <= 1; other++) {
        EarlyMoves early = count_early_moves(game, read, other ? 1 - read->start : read->start);
        if (early.wrong < FEWEST_SIGNS || 8 * early.wrong < early.moves) return false;
        are_overlooked |= 8 * early.overlooked >= 7 * early.wrong;
    }
    return are_overlooked;
}

bool positions_are_doubtful(const Game *game, const ReadPositions *read) {
    return starts_differ(read) || numbers_begin_again(read) || right_ones_are_overlooked(game, read);
}
