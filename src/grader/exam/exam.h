/* Playing games with a running program until the judge wants no more.
 *
 * The first games only find out how to answer it. Then come games of the program's own chance; and, while any
 * situation is unseen, games whose dice are chosen. What is played depends only on the seed and on what the
 * program does, so the same games can be played again. */
#pragma once

#include "grader/exam/context.h"

/* If a game was played, it leaves in the grade the marks that the judge decides. */
void exam_run(ExamContext *context);
