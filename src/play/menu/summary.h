/* A saved game in a few words, for a list of games. */
#pragma once

#include "engine/match.h"

typedef struct {
    const char *title;
    bool finished;
    char progress[TEXT_WORD];  /* "move 12", or "finished" */
    char score[2 * TEXT_LINE]; /* "Wealth · Ana: 150 · Computer: 101" */
    char rules[TEXT_LINE];     /* "Seed 12 · Lively · Cells: 30" */
} Summary;

Summary summary_of(const Match *match, Lang lang);

/* Whether a person has begun it, and can go on with it. */
bool summary_is_in_progress(const Match *match);
