/* Playing games with a running program, until they have put every rule to the test. */
#pragma once

#include "grader/exam/play.h"
#include "grader/grade.h"
#include "grader/run/program.h"

typedef struct {
    const Terms *terms;
    Grade *grade;
    const Program *program;
    Runner runner;
    Driver driver;
    Books books;
    PlayedGames played;
    int games_begun;
    bool was_cut_short; /* by the limit on time, moves or output */

    /* By how many play: who was seen to move, as a set; and a game in which the program refused that many. */
    unsigned movers[MAX_PLAYERS + 1];
    int refused_in[MAX_PLAYERS + 1];
    int not_asked_in; /* a game that began with no count given */
    int missing_piece, missing_piece_in;
    bool has_turtles;

    /* The crash or hang that came soonest; and the last game that ended for a reason that may be no fault of
     * its. */
    Outcome fault, obstacle;
    char obstacle_prompt[TEXT_LINE];
} Exam;

/* It leaves the marks that the games' moves decide in the grade. An exam is large: allocate it. */
void exam_play_games(Exam *exam);

/* The next game. The caller frees the outcome's game. */
void exam_play(Exam *exam, int players, int wrong_count, int most_moves, Outcome *outcome);

/* False once the program is gone, or the game to show has been played. */
bool exam_can_go_on(const Exam *exam);

unsigned movers_in(const PlayedGame *game);

void exam_free(Exam *exam);
