/* One game of a submission, as --show prints it. */
#pragma once

#include "grader/exam/grade.h"

/* `error` says so if grading did not come to that game. */
void shown_game_add(const Grade *grade, const Terms *terms, Text *text, Text *error);
