/* Telling how a program settled the points that its assignment leaves open, where Recreo's rules settle them
 * in another way. None of this moves a mark. */
#pragma once

#include "judge/marks/interpret.h"
#include "judge/marks/mark.h"

/* Adds a line for each such reading to its criterion's message, if that has passed. */
void readings_taken_note(const Interpreted *interpreted, const Evidence *evidence, Lang lang, Marks *marks);
