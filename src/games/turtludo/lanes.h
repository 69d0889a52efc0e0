/* Classic TurtLudo, 64 games at once in vectors. It gives exactly the results that the ordinary play-out
 * would, and refuses the rules that it does not know. */
#pragma once

#include "engine/vectors.h"
#include "games/turtludo/turtludo.h"

/* As `Mechanics.play_many`, with these instructions, which the processor must have. */
bool ludo_play_in_lanes(Vectors vectors, const LudoRules *rules, const LudoState *start, Batch *batch);
