/* One game as --show prints it: what the program printed, with each answer, and a note under a wrong move. */
#pragma once

#include "judge/marks/mark.h"
#include "judge/marks/played.h"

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

void transcript_add_answer(Transcript *transcript, size_t at, const char *answer);

/* `last_words` are the error that ended it, if one did. */
void transcript_finish(Transcript *transcript, const char *output, const PlayedGame *game,
                       const char *last_words);

/* It goes under the move with this number, or at the end. */
void transcript_add_note(Transcript *transcript, int move, const char *note);

/* The caller frees it. */
char *transcript_write(const Transcript *transcript);

void transcript_free(Transcript *transcript);
