/* A game's rules as plain text, fit to give to a class: the rules, what the program must do and print, and
 * how a student checks it. The words are the game's own, with the variant's options worked in. In a line with
 * a tab, what follows the tab is wrapped under itself. */
#pragma once

#include "engine/game.h"

void handout_write(const Variant *variant, Text *text);
