/* The marks of one program: a status for each criterion, with its evidence in words. */
#pragma once

#include "engine/rubric.h"

typedef enum {
    MARK_UNTESTED, /* the grader could not tell */
    MARK_PASSED,   /* each situation that it covers was seen to go right */
    MARK_FAILED,   /* it was seen to go wrong, or the program keeps it from coming up */
    MARK_MANUAL
} MarkStatus;

typedef struct {
    MarkStatus status;
    char *message;     /* may be NULL */
    int game, move;    /* the numbers of those that show it; or 0 */
    int shown_in_move; /* where a fault that began in `move` came to light */
} Mark;

/* Start it as {0}. */
typedef struct {
    Mark of[MAX_CRITERIA];
} Marks;

/* Replaces a mark. It copies the message, which may be NULL. */
void mark_set(Mark *mark, MarkStatus status, int game, const char *message);

void mark_add_line(Mark *mark, const char *line);

void marks_free(Marks *marks);
