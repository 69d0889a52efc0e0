/* Telling when a game that is being played has ended, from its moves alone.
 *
 * A program may play on when the rules say that it is over. Those moves are its fault, unless they are
 * another game's: then they follow a question that no move has followed before, or are right for a new game.
 */
#pragma once

#include "judge/marks/game_check.h"

enum { MAX_SUSPECTS = 16 };

/* It is large: allocate it, as {0}. */
typedef struct {
    int revision; /* of the game that has been heard */
    bool plays_again;
    int length; /* of the first game, if it does; or may, since it has asked something new */
    /* Wrong rows that may open another game, until enough follow to tell. */
    int suspect_count;
    int suspects[MAX_SUSPECTS];
    GameCheck check;
} GameEndWatch;

void game_end_start(GameEndWatch *watch, const Judge *judge, const Interpretation *interpretation,
                    const PlayedGame *game);

/* Returns whether there is nothing more to learn from this game. The observer may have another by now. */
bool game_end_catch_up(GameEndWatch *watch, const PlayedGame *game);

void game_end_note_new_question(GameEndWatch *watch);

/* Cuts another game's moves off. Returns how much of the output is not theirs. */
size_t game_end_finish(GameEndWatch *watch, PlayedGame *game, size_t printed);

/* Whether the game's last move is a right one, and ends it. */
bool game_end_is_rightly_reached(const Judge *judge, const Interpretation *interpretation,
                                 const PlayedGame *game);

void game_end_release(GameEndWatch *watch);
