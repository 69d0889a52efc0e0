/* Playing one game with a student's program.
 *
 * The program's messages go to the observer, and its questions to the driver. The moves are heard as they
 * come, since it is the rules that say when a game is over, and which dice and keys are worth choosing. */
#pragma once

#include "grader/exam/driver.h"
#include "grader/exam/steering.h"
#include "grader/observe/reader.h"
#include "os/file_list.h"

/* What lasts from game to game. */
typedef struct {
    Conversation *conversation;
    Driver *driver;
    Steering *steering;
    const Judge *judge;
    const Interpretation *interpretation;
    const Reader *reader;
} PlayTools;

typedef struct {
    int number, players;
    int wrong_count; /* or NO_WRONG_COUNT */
    int most_moves;
    bool leaves_ruts;     /* it is given up when the same shot comes again and again */
    const Files *sources; /* as the observer takes them */
    GameOrder order;
    bool reads_rows, reads_otherwise, is_scouting; /* as the observer takes them */
    bool keeps_screens, keeps_pictures;
    Text *drawing; /* gets the turtles' drawing from before the first move, as SVG; may be NULL */
} Plan;

typedef enum {
    ENDING_EXITED,
    ENDING_STOPPED,       /* by us, since it was over or long enough */
    ENDING_COUNT_REFUSED, /* it kept asking how many play */
    ENDING_STALLED,       /* no answer brought a move */
    ENDING_CRASHED,
    ENDING_HUNG,
    ENDING_FLOODED,
    ENDING_UNSUPPORTED, /* it needs something that is not here */
    ENDING_SILENT,      /* it waits for something other than the keyboard */
    ENDING_DISTURBED    /* it or its helper was ended from outside */
} Ending;

typedef struct {
    PlayedGame game;
    Record *record; /* without another game that it may have begun */
    size_t output_size;
    Ending ending;
    ErrorKind error_kind;
    char error[TEXT_PARAGRAPH]; /* the program's own words */
    bool was_over;              /* by the rules */
    bool was_forced;            /* a die was given a face that the program's own never has */
    bool has_example, has_asked, has_used_chance;
    Millis longest_step; /* from an answer to the program's next sign of life */
} Outcome;

/* Free the outcome's game and record. */
void play_game(const PlayTools *tools, const Plan *plan, Outcome *outcome);

static inline bool ending_is_death(Ending ending) {
    return ending == ENDING_CRASHED || ending == ENDING_HUNG || ending == ENDING_FLOODED;
}
