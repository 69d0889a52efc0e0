#include "grader/exam/game_end.h"

enum { ROWS_OF_A_NEW_GAME = 8, MOST_MOVES_AFTER_THE_END = 40 };

static void note_suspect(void *context, const Hearing *hearing, const Case *heard, const Blame *blame) {
    GameEndWatch *watch = context;
    bool is_noted = watch->suspect_count > 0 && watch->suspects[watch->suspect_count - 1] == hearing->count;
    if (!blame || is_noted || heard->earlier_count < ROWS_OF_A_NEW_GAME ||
        watch->suspect_count == MAX_SUSPECTS)
        return;
    if (hearing_finds_new_game(hearing, hearing->count, 1))
        watch->suspects[watch->suspect_count++] = hearing->count;
}

void game_end_start(GameEndWatch *watch, const Judge *judge, const Interpretation *interpretation,
                    const PlayedGame *game) {
    watch->plays_again = false;
    watch->length = watch->suspect_count = 0;
    hearing_start(&watch->hearing, judge, interpretation, game, note_suspect, watch);
}

static void try_suspects(GameEndWatch *watch) {
    const Hearing *hearing = &watch->hearing;
    while (!watch->plays_again && watch->suspect_count > 0 &&
           watch->suspects[0] + ROWS_OF_A_NEW_GAME <= hearing->game->count) {
        watch->plays_again = hearing_finds_new_game(hearing, watch->suspects[0], ROWS_OF_A_NEW_GAME);
        if (watch->plays_again) watch->length = watch->suspects[0];
        memmove(watch->suspects, watch->suspects + 1,
                (size_t)--watch->suspect_count * sizeof *watch->suspects);
    }
}

bool game_end_catch_up(GameEndWatch *watch, const PlayedGame *game) {
    Hearing *hearing = &watch->hearing;
    if (hearing->game != game || hearing->count > game->count) {
        hearing_release(hearing);
        game_end_start(watch, hearing->judge, hearing->interpretation, game);
    }
    watch->plays_again |= watch->length > 0 && game->count > watch->length;
    if (watch->plays_again) return true;
    hearing_catch_up(hearing);
    try_suspects(watch);
    return watch->plays_again ||
           (hearing->first_end && game->count > hearing->first_end + MOST_MOVES_AFTER_THE_END);
}

void game_end_note_new_question(GameEndWatch *watch) {
    if (watch->hearing.has_ended && watch->length == 0) watch->length = watch->hearing.count;
}

size_t game_end_finish(GameEndWatch *watch, PlayedGame *game, size_t printed) {
    if (!watch->plays_again || game->count <= watch->length) return printed;
    game->count = watch->length;
    game->source = RESULT_UNSEEN;
    return game->moves[game->count].text_end;
}

void game_end_release(GameEndWatch *watch) {
    hearing_release(&watch->hearing);
}
