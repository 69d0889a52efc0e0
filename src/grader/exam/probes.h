/* The criteria that ordinary games do not decide. Each is for a program that has played. */
#pragma once

#include "grader/exam/exam.h"

/* It is given counts of players that the game does not allow. */
void probe_players(Exam *exam);

/* The functions that the assignment asks for exist and are used; and its formula is right, if no row shows
 * it. */
void probe_functions(Exam *exam);
