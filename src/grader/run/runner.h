/* A student's program under its helper, and the messages between them and the grader.
 *
 * The grader sends commands, a line each: "G SEED PICTURE" plays a game, "F A B C NAME" calls a function, and
 * "K" stops either. It answers each question with a line on standard input.
 *
 * The helper's messages come among the program's own output, so that their order is kept. Each is a zero
 * byte, a record separator, a letter from below, and the rest of a line. A program could forge them, as it
 * could its rows; so none is trusted with more than its own marks. */
#pragma once

#include "grader/run/launch.h"
#include "os/child.h"

typedef enum {
    SAID_OUTPUT = 1, /* the program's own */
    SAID_SILENCE,    /* nothing came in time */
    SAID_GONE,       /* the helper has ended, or the user has asked to stop */
    SAID_READY = 'R',
    SAID_NOT_COMPILED = 'C',
    SAID_QUESTION = 'Q', /* then an AnswerKind, and for an event the keys that are listened for */
    SAID_CHANCE = 'D',   /* a random number, in a program that has turtles */
    SAID_TURTLE = 'P',   /* one has moved: its number, x and y */
    SAID_PICTURE = 'B',  /* one begins: its background */
    SAID_SHAPE = 'S',
    SAID_ERROR = 'X',   /* then an ErrorKind, and Python's own words */
    SAID_FORMULA = 'F', /* what the function gave */
    SAID_END = 'Z'      /* of a game or a call: the signal that ended it, or 0 */
} Saying;

typedef enum {
    ERROR_CRASH = 'C',
    ERROR_BY_ANSWER = 'A',
    ERROR_UNSUPPORTED = 'U',
    ERROR_PYTHON_2 = '2'
} ErrorKind;

typedef struct {
    Launch *launch;
    char bytes[1 << 16];
    int start, end;
} Runner;

/* It lasts until the next call. A message's text ends with a zero byte; output does not. */
typedef struct {
    Saying saying;
    const char *text;
    size_t size;
    int signal; /* of SAID_END */
} Said;

Said runner_listen(Runner *runner, Millis patience);
