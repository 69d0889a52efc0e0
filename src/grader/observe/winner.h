/* Reading who won in a program's own words, by comparison.
 *
 * A *place* is a spot in the games' endings that holds a number, a colour or a name; or a whole line that is
 * there in some games and not in others. The winner is named in the places that change with the true winner.
 * If none does, it is taken to be the place that most looks like a player, and the judge finds that wrong. If
 * there is one of each, the result may be in doubt. */
#pragma once

#include "grader/observe/endings.h"

/* Gives each game with no result row its result in words, or none. `winners` has the true one of each, NOBODY
 * for a tie, or a lower number where it is not known. */
void winner_read(const Endings *endings, PlayedGame games[], const int winners[]);
