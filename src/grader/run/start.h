/* Building a program that has been staged, and starting its helper. */
#pragma once

#include "grader/run/conversation.h"
#include "grader/run/program.h"

typedef enum {
    START_READY,
    START_NOT_COMPILED, /* through its own mistake */
    START_IMPOSSIBLE,   /* here, though it may run elsewhere */
    START_FOREIGN,      /* it seems to be written for its language's `elsewhere` */
    START_NO_TOOL,
    START_DISTURBED /* the machine may be to blame */
} StartResult;

/* If it is ready, call launch_stop. Otherwise `why` says why not, unless a tool is missing. */
StartResult start_program(Conversation *conversation, const Program *program, Language language,
                          const Kit *kit, const char *folder, Text *why);

/* Why a program with this error cannot be judged here; NULL for an error of its own. To translate. */
const char *start_obstacle_of(ErrorKind kind);

/* Adds the first lines of a compiler's or a program's complaint, made safe to show. */
void start_add_complaint(Text *text, const char *untrusted);
