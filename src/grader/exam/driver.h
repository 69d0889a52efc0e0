/* Answers one program's prompts, and learns from game to game which answers it takes. An answer is taken if a
 * move follows it; if the same prompt keeps coming, the next way of answering is tried. */
#pragma once

#include "grader/exam/replies.h"

enum { MAX_HABITS = 96, MAX_BANS = 24, NO_WRONG_COUNT = -1 };

/* Twice, since a program may check only the first answer. */
enum { WRONG_COUNTS = 2 };

/* One of the program's prompts. */
typedef struct {
    uint32_t signature;
    AnswerKind kind;
    bool needs_count;
    Replies replies;
    int usual;   /* the reply that is tried first */
    int visits;  /* since the last move */
    int latest;  /* the reply that was given last */
    bool proven; /* a move has followed the usual reply */
    bool in_play;
} Habit;

typedef struct {
    uint32_t signature;
    char text[REPLY_ROOM];
} Ban;

typedef struct {
    const Game *game;
    bool moves_open_with_choice;
    int habit_count, ban_count;
    Habit habits[MAX_HABITS];
    Ban bans[MAX_BANS];
    bool count_was_asked; /* in so many words, in any game */

    /* Of the game being played. */
    Chance chance;
    int players, wrong_count;
    int counts_given, names_given;
    int answers; /* since the last move */
    bool playing, insists;
    bool fumbled;     /* since the last move */
    bool has_fumbled; /* in this game */
    int key;          /* the choice that the last answer is known to mean, or NO_ACTION */
    Habit *habit;     /* that was answered last; NULL if a move has followed */
    char answer[REPLY_ROOM];
    char asked[TEXT_LINE]; /* its last line, for a message */
} Driver;

/* A driver is large: allocate it. */
void driver_start(Driver *driver, const Variant *variant);

/* A `wrong_count` is given first, when the number of players is asked for. */
void driver_begin_game(Driver *driver, uint64_t seed, int players, int wrong_count);

const char *driver_answer(Driver *driver, AnswerKind kind, const char *keys, const char *printed);

/* Call it after each move. */
void driver_note_progress(Driver *driver);

/* The last answer ended the program. False if it cannot be to blame; otherwise it is never given again. */
bool driver_ban_answer(Driver *driver, bool even_if_proven);

/* The program seems to take every answer for the same choice, so the next way of answering is tried. */
void driver_doubt_choices(Driver *driver);
