/* The latest moves, each in a few words. */
#pragma once

#include "engine/match.h"

enum { JOURNAL_MOVES = 60 };

typedef struct {
    int number, player;
    char text[TEXT_LINE];
} MoveLine;

typedef struct {
    MoveLine lines[JOURNAL_MOVES]; /* a ring, by the move's number */
} Journal;

/* Writes the line of the latest move, as far as that has gone. */
void journal_note(Journal *journal, const Match *match, Lang lang);

/* Writes every line, after a jump or a change of language. The match is left as it was. */
void journal_rewrite(Journal *journal, Match *match, Lang lang);

static inline const MoveLine *journal_line(const Journal *journal, int number) {
    return &journal->lines[number % JOURNAL_MOVES];
}
