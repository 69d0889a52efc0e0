/* Simulations and reviews as charts, for --plot and for the review screen. Each fills a scene, which any
 * front end can paint. */
#pragma once

#include "analysis/review.h"
#include "analysis/simulation.h"
#include "base/draw/scene.h"

void plot_simulation(const Simulation *simulation, Lang lang, Scene *scene);
void plot_review(const Review *review, const Match *match, Lang lang, Scene *scene);

/* The lines alone, filling a scene that has been started in a screen's own units. `marked` may be NULL. */
void plot_chances(const Review *review, int players, const Mistake *marked, Lang lang, Scene *scene);
