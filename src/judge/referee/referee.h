/* The referee checks a log that any program wrote against the engine's own rules. It names no game.
 *
 * It turns away files that are no logs, cleans the text, and finds the rows (judge/log/). It plays each
 * game's rows through the rules (series.h, trial.h), tries the other readings of the rules (readings.h), and
 * puts what it found into words (series_message.h). Any bytes at all get a verdict. */
#pragma once

#include "judge/referee/books.h"
#include "judge/referee/verdict.h"

/* Leave `books` zero. The rest may change between logs. */
typedef struct {
    Variant variant;    /* with no game, each log's own is told from its rows */
    bool players_given; /* if not, their number is whichever keeps a game legal longest */
    Lang lang;
    bool has_commands; /* the reader is at a command line, so a message may give flags and commands */
    Books books;
} Referee;

/* The text may hold any bytes, and a zero byte must follow it. The name only helps to tell what else it may
 * be. */
void referee_check(Referee *referee, const char *name, const char *text, size_t size, Verdict *verdict);

void referee_free(Referee *referee);
