/* A game that is being looked back on: the whole of it, and its review, which is worked out a slice at a
 * time. */
#pragma once

#include "analysis/review.h"
#include "base/draw/scene.h"

/* It starts as zeros. */
typedef struct {
    Match whole;
    Survey *survey; /* while the work goes on */
    int percent;    /* of that work */
    Review review;  /* once it is ready, with people's mistakes before the computer's */
    int selected;   /* of the mistakes */
} Hindsight;

/* Takes the match as it stands. */
void hindsight_begin(Hindsight *hindsight, const Match *match);
void hindsight_end(Hindsight *hindsight);

/* Does as much of the review as a player will not notice. */
void hindsight_work(Hindsight *hindsight);

static inline bool hindsight_is_ready(const Hindsight *hindsight) {
    return hindsight->percent == 100;
}

/* The rest need it to be ready. */

/* "Move 4, Ana: Retreat. Better: Pay (12.0 ± 1.1 points)." `drawn` names choices as a board shows them. */
const char *hindsight_add_mistake(Text *text, const Hindsight *hindsight, int index, bool drawn);

/* A sentence each; nothing where there was no chance, or no roll. */
const char *hindsight_add_luck(Text *text, const Hindsight *hindsight, int player);
const char *hindsight_add_dice(Text *text, const Hindsight *hindsight, int player);

/* The chart of chances with the selected mistake ringed, at this size in a screen's own units. */
void hindsight_chart(const Hindsight *hindsight, Lang lang, double width, double height, Scene *scene);
