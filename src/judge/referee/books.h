/* Rulebooks for trials. They are kept, since preparing one can take far longer than checking a log. */
#pragma once

#include "judge/referee/trial.h"

typedef struct KeptBook KeptBook;

/* Start it as {0}. */
typedef struct {
    KeptBook *first;
} Books;

/* The limit on moves is ours, so the trial enforces it only if it was given. A log shows only the die that
 * was taken, so its moves are tried with one. */
void books_start_trial(Books *books, Trial *trial, Variant variant, int first_player, Lang lang);

void books_free(Books *books);
