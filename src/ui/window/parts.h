/* The parts of a game's screen, each drawn from the view's panel. game_layout.c chooses their boxes. Each
 * part adds shapes to the scene, so a later part lies over an earlier one. */
#pragma once

#include "ui/window/buttons.h"

enum { PLAYER_HEIGHT = 46, FACTS_HEIGHT = 28, LEAST_MOVES_HEIGHT = 104 };

void part_heading(Scene *scene, Box box, const Panel *panel);

/* The facts after the score get a line of their own in a card that is tall enough. */
void part_player(Scene *scene, Box card, const Panel *panel, int player);

/* The games won and the chance of a draw, if there are any, take the top of `box`. */
void part_tallies(Scene *scene, Box *box, const Panel *panel);

void part_moves(WindowView *view, Box card, Lang lang);

/* The prompt and the message: one above the other, or side by side in a long card. */
void part_story(Scene *scene, Box card, const Panel *panel);
double part_story_height(const Panel *panel, double width);

/* The review, in place of the board and all that is beside it. */
void part_review(WindowView *view, Box page, const Session *session);

/* Likewise, a table that has no game to show. */
void part_lobby(WindowView *view, Box page);

/* The help, the pause or the report, over the game. */
void part_card(WindowView *view, Box board);
