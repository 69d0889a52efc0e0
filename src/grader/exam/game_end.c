#include "grader/exam/game_end.h"

enum { ROWS_OF_A_NEW_GAME = 8, ROWS_AFTER_THE_END = 3, MOST_MOVES_AFTER_THE_END = 40 };

/* Chosen dice may send several pieces home, and then give each a long run of moves. */
enum { ROWS_WITH_CHOSEN_DICE = 32 };

static void note_suspect(void *context, const GameCheck *check, const Case *heard, const Blame *blame) {
    GameEndWatch *watch = context;
    bool is_noted = watch->suspect_count > 0 && watch->suspects[watch->suspect_count - 1] == check->count;
    if (!blame || is_noted || heard->earlier_count < ROWS_OF_A_NEW_GAME ||
        watch->suspect_count == MAX_SUSPECTS)
        return;
    if (game_check_finds_new_game(check, check->count, 1))
        watch->suspects[watch->suspect_count++] = check->count;
}

void game_end_start(GameEndWatch *watch, const Judge *judge, const Interpretation *interpretation,
                    const PlayedGame *game) {
    watch->suspect_count = 0;
    watch->revision = game->revision;
    game_check_start(&watch->check, judge, interpretation, game, note_suspect, watch);
}

static void try_suspects(GameEndWatch *watch) {
    const GameCheck *check = &watch->check;
    while (!watch->plays_again && watch->suspect_count > 0) {
        bool follows_the_end =
            watch->suspects[0] == check->first_end && check->game->read_from != READ_FROM_ROWS;
        int rows = follows_the_end ? ROWS_AFTER_THE_END : ROWS_OF_A_NEW_GAME;
        if (check->game->has_chosen_dice && watch->suspects[0] != check->first_end)
            rows = ROWS_WITH_CHOSEN_DICE;
        if (watch->suspects[0] + rows > check->game->count) return;
        watch->plays_again = game_check_finds_new_game(check, watch->suspects[0], rows);
        if (watch->plays_again) watch->length = watch->suspects[0];
        memmove(watch->suspects, watch->suspects + 1,
                (size_t)--watch->suspect_count * sizeof *watch->suspects);
    }
}

bool game_end_catch_up(GameEndWatch *watch, const PlayedGame *game) {
    GameCheck *check = &watch->check;
    if (check->game != game || check->count > game->count || watch->revision != game->revision) {
        game_check_release(check);
        game_end_start(watch, check->judge, check->interpretation, game);
    }
    watch->plays_again |= game->has_sequel || (watch->length > 0 && game->count > watch->length);
    if (watch->plays_again && !game->has_sequel) return true;
    game_check_catch_up(check);
    try_suspects(watch);
    return watch->plays_again ||
           (check->first_end && game->count > check->first_end + MOST_MOVES_AFTER_THE_END);
}

void game_end_note_new_question(GameEndWatch *watch) {
    if (watch->check.has_ended && watch->length == 0) watch->length = watch->check.count;
}

size_t game_end_finish(GameEndWatch *watch, PlayedGame *game, size_t printed) {
    if (!watch->plays_again || game->count <= watch->length) return printed;
    game->count = watch->length;
    game->source = RESULT_UNSEEN;
    /* A row comes after its move's words, and anything else before them. */
    return game->moves[game->count - (game->read_from != READ_FROM_ROWS)].text_end;
}

bool game_end_is_rightly_reached(const Judge *judge, const Interpretation *interpretation,
                                 const PlayedGame *game) {
    GameCheck *check = allocate(1, sizeof *check);
    game_check_start(check, judge, interpretation, game, NULL, NULL);
    game_check_catch_up(check);
    bool is_reached = check->has_ended && !check->blamed_in_row;
    game_check_release(check);
    free(check);
    return is_reached;
}

void game_end_release(GameEndWatch *watch) {
    game_check_release(&watch->check);
}
