/* The review of a whole game, as a screen shows it: the chances, each player's luck, and the mistakes, one
 * of which is selected. Working it out takes seconds, so it is done in slices between frames. */
#pragma once

#include "analysis/review.h"
#include "engine/appearance.h"

/* It starts as zeros, with the game copied into `whole`. */
typedef struct {
    Match whole;
    Effort effort;      /* the same as for the hints */
    Reviewer *reviewer; /* while the work goes on */
    int percent;        /* of that work */
    Review review;      /* once it is ready, with people's mistakes before the computer's */
    int selected;       /* of the mistakes */
} ReviewScreen;

void review_screen_free(ReviewScreen *screen);

/* Does as much of the review as a player will not notice. */
void review_screen_work(ReviewScreen *screen);

static inline bool review_screen_is_ready(const ReviewScreen *screen) {
    return screen->percent == 100;
}

/* The rest need it to be ready. */

/* "Move 4, Ana: Retreat. Better: Pay (12.0 ± 1.1 points)." It names choices as the frame's board shows them.
 */
const char *review_screen_add_mistake(Text *text, const ReviewScreen *screen, int index, const Frame *shown);

/* A sentence each; nothing where there was no chance, or no roll. */
const char *review_screen_add_luck(Text *text, const ReviewScreen *screen, int player);
const char *review_screen_add_dice(Text *text, const ReviewScreen *screen, int player);

/* The chart of chances with the selected mistake ringed, at this size in a screen's own units. */
void review_screen_chart(const ReviewScreen *screen, Lang lang, double width, double height, Scene *scene);
