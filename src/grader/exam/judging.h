/* Handing the games so far to the judge. Reading them again and interpreting them is slow, so each is done
 * only while it may still change something. */
#pragma once

#include "grader/exam/context.h"
#include "judge/marks/marks.h"

/* Start it as {0}. */
typedef struct {
    int interpreted_games, interpreted_faults, games_read_again;
} Judging;

/* Sets the context's marks, and steers it towards what they lack. */
GamesWanted judging_decide(Judging *judging, ExamContext *context, GamesStage stage);
