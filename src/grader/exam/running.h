/* The first criterion: whether the program runs, and if it cannot be told, why. */
#pragma once

#include "grader/exam/exam.h"

/* Compiles and starts it. If that fails, `runs` is marked. */
bool running_start(Exam *exam, const Kit *kit, const char *folder, int worker);

/* Marks `runs`, once the games have been played. */
void running_mark(Exam *exam);

/* Adds the first lines of a compiler's or a program's complaint, made safe to show. */
void running_quote(Text *text, const char *untrusted);
