/* A game's rules, as a statement that a class can be given. */
#pragma once

#include "engine/game.h"

void handout_write(const Variant *variant, Text *text);
