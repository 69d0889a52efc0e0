/* A program's @recreo rows are only its own word. So its first few games are also read from its canvas, its
 * text or its screen, where that can be done. If those moves often break a rule that its rows keep, that
 * criterion is left to the teacher. */
#pragma once

#include "grader/exam/context.h"

void cross_check_run(ExamContext *context);
