/* Looking at the functions that an assignment asks for. */
#pragma once

#include "grader/exam/context.h"

TracedFunctions functions_to_trace(const Rubric *rubric);

/* Notes in the observations which are defined and called. If no row shows what the formula gives, it calls
 * that function too. */
void functions_observe(ExamContext *context);
