/* Finding out by trial what the questions before the first move are for. Call each once a game has been
 * played.
 */
#pragma once

#include "grader/exam/context.h"

/* Finds the question whose answer changes how many play, and tells the driver. It tries every allowed number
 * there, and some wrong ones, and notes what the program did in the observations. */
void opening_find_count(ExamContext *context);

/* Answers with a name wherever that does as well as the present answer, so that the players can be told
 * apart. Returns whether anything changed. */
bool opening_try_names(ExamContext *context);
