/* Letting the pretend clock run out in one game. Only a person can mark a time limit, since a program may
 * keep time in ways that cannot be stood in for. So this only tells what the program did. */
#pragma once

#include "grader/exam/context.h"

void clock_trial_run(ExamContext *context);
