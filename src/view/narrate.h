/* The sentences that every game shares. */
#pragma once

#include "view/frame.h"

/* The frame's events from `first` on, as far as they have been seen. */
void narrate_events(const Game *game, const Frame *frame, int first, Text *text);

/* Who won, by number and by colour. */
void narrate_result(const Match *match, Text *text);

/* How each player ended the game. */
typedef struct {
    int count;
    struct {
        char summary[TEXT_LINE]; /* it starts with their name */
        char detail[TEXT_LINE];  /* may be empty */
    } players[MAX_PLAYERS];
} Report;

void narrate_report(const Match *match, Lang lang, Report *report);

/* For a screen of characters: a line for each summary, and an indented one for each detail. */
void report_add_lines(Text *text, const Report *report);
