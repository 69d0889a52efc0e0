/* The first criterion: whether the program runs, and if that cannot be told, why. */
#pragma once

#include "grader/exam/sitting.h"

/* Marks `runs`, once the exam is over. */
void running_mark(const Sitting *sitting, Mark *mark);
