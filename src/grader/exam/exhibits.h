/* Records each game that a mark points at, or else one whole game: every move as the program showed it, and
 * as it was read. The game is played again for its pictures. */
#pragma once

#include "grader/exam/context.h"

void exhibits_gather(ExamContext *context);
