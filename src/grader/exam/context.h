/* A running program and all that is known of it, as the parts of an exam share them. Every game is played
 * through here, so that each has its own number and seed, and counts against the limits. */
#pragma once

#include "grader/exam/grade.h"
#include "grader/exam/play.h"
#include "grader/exam/transcript.h"
#include "grader/observe/endings.h"
#include "grader/run/program.h"
#include "judge/marks/interpret.h"

/* A game that went wrong for the program as a whole. */
typedef struct {
    int game, moves; /* `game` is 0 if there has been none */
    Ending ending;
    ErrorKind error_kind;
    char error[TEXT_PARAGRAPH];
    char prompt[TEXT_LINE];
} BadEnding;

/* The way of reading that is being tried. A still board is one whose pieces never move. */
typedef enum { SCOUTING_ROWS, SCOUTING_BOARD, SCOUTING_STILL_BOARD, SCOUTING_TEXT, SCOUTING_DONE } Scouting;

enum { MOST_SCOUTS = 10, GAMES_CROSS_CHECKED = 4 };

/* It is large: allocate it. */
typedef struct {
    const Terms *terms;
    const Program *program;
    Grade *grade;
    Conversation conversation;
    Driver driver;
    Steering steering;
    Books books;
    Judge judge;

    Scouting scouting;
    int games_scouted, scout_count;
    Record *scouts[MOST_SCOUTS]; /* of games whose text cannot be read yet */
    Reader reader;
    GivenBoard board;
    int meaning[MAX_CHOICES]; /* of each press, on that board */

    Observations seen;
    Record **records; /* one for each game in `seen` */
    Endings endings;
    Interpreted interpreted;
    Evidence evidence; /* of all the games in `seen` */
    Transcript transcript;

    int games_begun;
    int thinking_ms, paced_games;
    Millis pace; /* its longest step in a game */
    bool has_blocked;
    size_t output_size;
    bool is_disturbed;
    bool shows_any_life; /* it has asked, used chance, or printed something different */
    bool has_turtles, has_shown_example;
    bool shows_no_example; /* so a row that is spelt out in its source is a move like any other */
    size_t first_output_size;

    /* The crash or hang of its own that came soonest; and the last game that ended for a reason that may be
     * no fault of its. */
    BadEnding death, obstacle;
} ExamContext;

void context_start(ExamContext *context, const Terms *terms, const Program *program, Grade *grade);

/* Settles how it is read, and so how it is marked. */
void context_read_from(ExamContext *context, MoveSource source);

/* The next game. Afterwards, either keep the outcome or drop it. */
void context_play(ExamContext *context, Plan plan, Outcome *outcome);
void context_keep(ExamContext *context, Outcome *outcome);
void context_drop(Outcome *outcome);

/* Adds the game's whole corridor to its record, if that can be seen. */
void context_probe(ExamContext *context, Record *record);

/* Learns what more it can from the games so far, and reads them again if that has changed anything. */
void context_read_again(ExamContext *context);

/* The shown game may have been read again since it was played. */
void context_update_transcript(ExamContext *context);

void context_forget_games(ExamContext *context);

void context_note_death(ExamContext *context, const Outcome *outcome);
void context_note_obstacle(ExamContext *context, const Outcome *outcome);

/* Whether it has used all the time or output that a submission has. */
bool context_is_over_budget(const ExamContext *context);

/* How many players were seen to move. */
int context_count_movers(const PlayedGame *game);

void context_release(ExamContext *context);
