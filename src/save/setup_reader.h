/* The one reader of a set-up. The command line, a save, the page's form and a link all bring theirs as
 * fields. So each value is checked in one place, and a wrong one always gets the same message. */
#pragma once

#include "engine/setup.h"

/* Reads {game, players, rules, seats, names, seed, dice, layout, practice}. Only the game is needed: any
 * other member may be missing or an empty text, and then has its default. A number may come as a text.
 * Messages put `prefix` before a member's name, so that they can name a flag. */
bool setup_read(const Field *fields, const char *prefix, Setup *setup, Text *error);
