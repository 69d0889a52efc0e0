/* The latest moves, each in a few words. A match keeps the events of only its last move, so each line is
 * written as its move is made. After a jump, the moves are played again to write them all. */
#pragma once

#include "engine/match.h"

enum { LISTED_MOVES = 60 };

typedef struct {
    int number, player;
    char text[TEXT_LINE];
} MoveLine;

typedef struct {
    MoveLine lines[LISTED_MOVES]; /* a ring, by the move's number */
} MoveList;

/* Writes the line of the latest move, as far as that has gone. */
void move_list_update(MoveList *list, const Match *match, Lang lang);

/* Writes every line, after a jump or a change of language. The match is left as it was. */
void move_list_rewrite(MoveList *list, Match *match, Lang lang);

static inline const MoveLine *move_list_line(const MoveList *list, int number) {
    return &list->lines[number % LISTED_MOVES];
}
