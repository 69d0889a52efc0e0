/* Finding a way to read a program: its rows, else its canvas or its screen, else its text. Each way gets a
 * few games, in which the driver also looks for answers that the program takes. */
#pragma once

#include "grader/exam/context.h"

/* Call it after each game that showed no move. It may take the outcome's record. Returns whether the next
 * games will be read in another way, so that what went wrong so far says nothing. */
bool scouting_note_game(ExamContext *context, Outcome *outcome);

/* Call it after the first game that showed a move. */
void scouting_settle(ExamContext *context, const Outcome *outcome);
