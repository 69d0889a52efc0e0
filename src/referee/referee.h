/* The referee: it holds a log that any program wrote to the engine's own variant. It names no game. */
#pragma once

#include "referee/verdict.h"

typedef struct CachedBook CachedBook;

/* Set the first three and leave the last zero. Any of them may change between logs. */
typedef struct {
    Variant variant;
    bool players_given; /* if not, their number is whichever keeps a log legal longest */
    Lang lang;
    CachedBook *books; /* every reading of the variant that was needed so far, prepared */
} Referee;

/* The text is UTF-8, though it may hold any bytes. */
void referee_check(Referee *referee, const char *text, size_t size, Verdict *verdict);

/* The game that a log is most likely of, or NULL if it is no log at all. This needs no variant to be set. */
const Game *referee_guess_game(Referee *referee, const char *text, size_t size);

void referee_free(Referee *referee);
