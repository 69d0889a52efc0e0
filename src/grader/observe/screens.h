/* The screens of one game: how the terminal stood at each question, and what was seen to move after the
 * answer. Each pause is a frame of an animation. Those are looked at until a piece has set off,
 * and again at the end of its way. Only what follows a frame shows that it was the last, so the emulator is
 * kept one frame behind. */
#pragma once

#include "grader/observe/table_view.h"

/* An answer, as far as the observers care. */
typedef struct {
    uint32_t site;
    int key;   /* the choice that it stands for, or NO_ACTION */
    int press; /* which of a set of keys it is, or NO_ACTION */
    bool is_retyped;
} GivenAnswer;

enum { NO_PIECE = -1 };

/* The last of a game that has ended has no answer. */
typedef struct {
    TableView view;
    char *words;   /* all that is outside the table, and has not scrolled up with an earlier one */
    char *picture; /* the whole screen, if pictures are kept */
    size_t fresh_end;
    GivenAnswer answer;

    int pauses, piece; /* the piece that was seen to set off, or NO_PIECE */
    Spot heading;
    Spot last_seen;
    int last_seen_at; /* how many pauses there had been by then */

    int named_player, naming_version; /* whom its words name, as shots.c has read them */
} Exchange;

typedef struct {
    const ScreenWatching *watching;
    bool keeps_pictures;
    Emulator *emulator; /* NULL once the game has ended */
    int count;
    Exchange *exchanges;
    TableView latest;
    SeenLayout *layout; /* of the fullest table before any piece moved; or NULL */
    int layout_exchange;
    bool has_moved, is_answered;
    Text fresh; /* the lines outside the table, each time that they were written */
    Text frame; /* what has been printed since the last pause */
    size_t last_frame_size;
} Screens;

Screens screens_start(const ScreenWatching *watching, bool keeps_pictures);

void screens_take_output(Screens *screens, const char *bytes, size_t size);
void screens_take_pause(Screens *screens);
void screens_take_question(Screens *screens);
/* After a line is typed, a terminal goes on to the next. */
void screens_take_answer(Screens *screens, GivenAnswer answer, bool is_line);
void screens_take_end(Screens *screens);

/* A program may look for a key at every step of a piece. Such a question wants no answer yet. */
bool screens_show_piece_in_flight(const Screens *screens);

/* The table before the first shot, or else the first screen; NULL if there is none. */
const char *screens_opening_picture(const Screens *screens);

void screens_free(Screens *screens);
