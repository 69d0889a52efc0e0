/* The first criterion: whether the program runs, and if that cannot be told, why. */
#pragma once

#include "grader/exam/context.h"

/* Marks `runs`, once the exam is over. */
void running_mark(const ExamContext *context, Mark *mark);
