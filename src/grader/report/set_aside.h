/* A grade's games, sources and drawing wait in a scratch file until the report is written, so that a large
 * class takes no more memory for them than a small one. They cannot go straight to the report: which record
 * is whose is settled at the end, under its lock. */
#pragma once

#include "grader/exam/grade.h"

/* `number` is this grade's alone. If the file cannot be written, they stay in memory. */
void set_aside_work(Grade *grade, const char *scratch, int number);

/* Gives a copy of the grade that has them again, and shares all the rest. The error gives only the cause.
 * Release it even after a failure. */
bool set_aside_fetch(Grade *whole, const Grade *grade, Text *error);
void set_aside_release(Grade *whole);
