/* The charts that --plot writes. */
#pragma once

#include "analysis/review.h"
#include "analysis/simulation.h"
#include "draw/scene.h"

void plot_simulation(const Simulation *simulation, Lang lang, Scene *scene);
void plot_review(const Review *review, const Match *match, Lang lang, Scene *scene);
