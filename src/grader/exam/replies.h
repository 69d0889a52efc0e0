/* The ways in which a prompt might be answered, the likeliest first. Every way is there for every prompt,
 * whatever its words, so that a wrong guess costs only time. */
#pragma once

#include "engine/game.h"
#include "grader/exam/prompt.h"
#include "grader/run/conversation.h"

enum { REPLY_ROOM = 16, MAX_REPLIES = 56 };

/* One of its texts is given, at random. */
typedef struct {
    int count;
    char texts[MAX_CHOICES][REPLY_ROOM];
    bool names_choices; /* text number i is known to mean choice i */
    bool is_name;       /* it has no texts of its own: the next of the given names is typed */
} Reply;

typedef struct {
    int count;
    Reply list[MAX_REPLIES];
    bool offers_list; /* with as many options as there are numbers of players */
} Replies;

typedef struct {
    const Game *game;
    AnswerKind kind;
    const char *keys; /* that are listened for, apart by spaces */
    bool moves_open_with_choice;
    bool playing; /* a move has been made */
} Asking;

void replies_find(Replies *replies, const Asking *asking, const Prompt *prompt);
