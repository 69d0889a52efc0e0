/* One game as --show prints it: what the program showed, with each answer, each move as it was read, and a
 * note under a wrong move. */
#pragma once

#include "grader/observe/record.h"

typedef struct {
    size_t at; /* in the output */
    char *text;
} Insertion;

/* Start it as {0}. */
typedef struct {
    char *output; /* NULL until the game has been played */
    int insertion_count;
    Insertion *insertions;
    int moves;
    size_t *move_ends;
} Transcript;

/* `last_words` are the error that ended it, if one did. */
void transcript_make(Transcript *transcript, const Game *game, const Record *record, const PlayedGame *played,
                     const char *last_words, Lang lang);

/* It goes under the move with this number, or at the end. */
void transcript_add_note(Transcript *transcript, int move, const char *note);

/* The caller frees it. */
char *transcript_write(const Transcript *transcript);

void transcript_free(Transcript *transcript);
