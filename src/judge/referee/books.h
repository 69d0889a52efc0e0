/* Rulebooks for trials. They are kept, since preparing one can take far longer than checking a log. */
#pragma once

#include "engine/rubric.h"
#include "judge/referee/trial.h"

typedef struct KeptBook KeptBook;

/* Start it as {0}. */
typedef struct {
    KeptBook *first;
    const GivenBoard *board; /* a student's own, which the rules take as given; or NULL */
} Books;

/* It lasts until the books are freed. */
const Rulebook *books_find(Books *books, const Variant *variant);

/* The limit on moves is ours, so the trial enforces it only if it was given. A log shows only the die that
 * was taken, so its moves are tried with one. */
void books_start_trial(Books *books, Trial *trial, Variant variant, int first_player, Lang lang);

/* They can be used again afterwards. Do this whenever the board changes. */
void books_free(Books *books);
