/* The sentences that every game shares: a move as it is told, who won, and the final report. Each joins what
 * the game's own Story says, so every front end tells a game in the same words. */
#pragma once

#include "engine/view/frame.h"

/* The frame's events from `first` on, each once it has been seen to its end. */
void narrate_events(const Game *game, const Frame *frame, int first, Text *text);

/* Who won, by number and by colour. */
void narrate_result(const Match *match, Text *text);

/* The same, but "You win!" where the frame speaks to the winner. */
void narrate_result_to_player(const Match *match, const Frame *frame, Text *text);

/* How each player ended the game. */
typedef struct {
    int count;
    struct {
        char summary[TEXT_LINE]; /* it starts with their name */
        char detail[TEXT_LINE];  /* may be empty */
    } players[MAX_PLAYERS];
} Report;

void narrate_report(const Game *game, const Frame *frame, Report *report);

/* For a screen of characters: a line for each summary, and an indented one for each detail. */
void report_add_lines(Text *text, const Report *report);
