/* The parts of a game's screen, each drawn from the view's panel. */
#pragma once

#include "ui/window/buttons.h"

enum { PLAYER_HEIGHT = 46, FACTS_HEIGHT = 28, LEAST_MOVES_HEIGHT = 104 };

void draw_heading(Scene *scene, Box box, const Panel *panel);

/* The facts after the score get a line of their own in a card that is tall enough. */
void draw_player(Scene *scene, Box card, const Panel *panel, int player);

/* The games won and the chance of a draw, if there are any, take the top of `box`. */
void draw_tallies(Scene *scene, Box *box, const Panel *panel);

void draw_moves(WindowView *view, Box card, Lang lang);

/* The prompt and the message: one above the other, or side by side in a long card. */
void draw_story(Scene *scene, Box card, const Panel *panel);
double story_height(const Panel *panel, double width);

/* The review, in place of the board and all that is beside it. */
void draw_review(WindowView *view, Box page, const Session *session);

/* The help, the pause or the report, over the game. */
void draw_card(WindowView *view, Box board);
