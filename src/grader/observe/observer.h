/* Takes what a program says during one game, keeps it in a record, and tells its moves as they come. They are
 * its @recreo rows, or if there are none, what the reader makes of the record. It knows no rule, and nothing
 * of points. */
#pragma once

#include "grader/observe/reader.h"
#include "os/file_list.h"

typedef struct {
    const Reader *reader;
    Record *record;
    int most_moves;
    const Files *sources; /* if a row that is spelt out in them is an example, and no move; or NULL */
    bool reads_rows, reads_otherwise;
    bool is_scouting; /* its text cannot be read yet, so chance after an answer is taken for a move */

    Text unread; /* what has not been cleaned and searched for rows yet */
    size_t prompt_start, question_line;
    PlayedGame from_rows, watched;
    const char *last_example; /* in the sources */
    bool has_used_chance, has_news, has_rolled, awaits_chance;
    size_t text_counted;
    int notes_counted, rolls, rolls_read_whole, sightings_read;
    int signs_of_progress;
} Observer;

/* The caller fills in the members before `unread`. `blank` has the game's number and players. */
void observer_start(Observer *observer, const PlayedGame *blank, bool keeps_screens, bool keeps_pictures);

/* Takes any message but a question. Returns whether enough has gathered that it should catch up. */
bool observer_take(Observer *observer, HelperMessage message);

void observer_take_question(Observer *observer);
void observer_take_answer(Observer *observer, AnswerKind kind, const char *text, GivenAnswer answer);
void observer_take_luck(Observer *observer, const char *text);
void observer_take_end(Observer *observer);

typedef enum {
    UP_TO_LAST_LINE,
    UP_TO_A_ROLL,   /* the program wants a die, so its last move is whole */
    UP_TO_QUESTION, /* the program has stopped, so a last line with no end is read too */
    UP_TO_THE_END   /* and so is a move that may not be whole */
} Catching;

/* The game so far. */
PlayedGame *observer_catch_up(Observer *observer, Catching how_far);

/* What was printed since the last answer or row. */
const char *observer_prompt(const Observer *observer);

/* It frees neither the record, nor the game that `kept` is. */
void observer_free(Observer *observer, const PlayedGame *kept);
