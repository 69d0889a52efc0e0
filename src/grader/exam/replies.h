/* The ways in which a prompt might be answered, the likeliest first. */
#pragma once

#include "engine/game.h"
#include "grader/exam/prompt.h"

/* What the program is reading. */
typedef enum {
    WANTS_LINE = 'L',
    WANTS_NUMBER = 'N',
    WANTS_CONSOLE_KEY = 'K',
    WANTS_TERMINAL_KEY = 'T',
    WANTS_EVENT = 'E'
} AnswerKind;

typedef enum { REPLY_TEXT, REPLY_COUNT, REPLY_NAME } ReplyKind;

enum { REPLY_ROOM = 16, MAX_REPLIES = 28 };

/* One of its texts is given, at random. */
typedef struct {
    ReplyKind kind;
    int count;
    char texts[MAX_CHOICES][REPLY_ROOM];
    bool names_choices; /* text number i is known to mean choice i */
} Reply;

typedef struct {
    int count;
    Reply list[MAX_REPLIES];
    bool asks_count; /* in so many words */
} Replies;

typedef struct {
    const Game *game;
    AnswerKind kind;
    const char *keys; /* that are listened for, apart by spaces */
    bool moves_open_with_choice;
    bool playing;     /* a move has been made */
    bool needs_count; /* the number of players has yet to be given */
} Asking;

void replies_find(Replies *replies, const Asking *asking, const Prompt *prompt);
