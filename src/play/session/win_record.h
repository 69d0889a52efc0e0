/* Wins, losses and draws for each game and level, kept in the settings. A game counts if one person plays
 * it against computers of one level, and not as practice. Its first result stands, whatever is undone
 * afterwards. */
#pragma once

#include "engine/match.h"

typedef struct {
    int won, lost, tied;
    bool is_kept;   /* false in a script, and for a watcher, who are told nothing of it */
    bool is_repeat; /* the game that has just ended had a result already */
} WinRecord;

/* The one in which this set-up's games count; with no games if they count in none. */
WinRecord win_record_get(const Field *settings, const Setup *setup);

/* Counts a finished match, if it counts and has not been counted. Returns whether it did. */
bool win_record_count(Field *settings, const Match *match);

/* "Your record against Normal: 3 won, 2 lost, 1 drawn.", after the reason if this game is not in it. */
const char *win_record_add(Text *text, WinRecord record, const Setup *setup);

/* "Normal: 3 won, 2 lost, 1 drawn", a line for each level at which the game has been played. */
const char *win_record_add_all(Text *text, const Field *settings, const Game *game);
