/* For each mark that points at a move: that move and those around it, as the program showed them and as they
 * were read. The game is played again for its pictures. */
#pragma once

#include "grader/exam/context.h"

void exhibits_gather(ExamContext *context);
