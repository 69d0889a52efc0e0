/* Reads standard input a line at a time, with a time limit. Part of a line is kept until the rest comes,
 * so a game's clock can run while someone types. */
#pragma once

#include "os/wait.h"
#include "play/session/session.h"

/* WOKE_TO_INPUT gives a line, trimmed. WOKE_TO_END is a signal or the end of input. */
WakeReason lines_read(Text *line, Millis timeout);

/* Waits as long as it takes. False if no line will come. */
bool lines_await(Text *line);

/* Notes that the input ended too soon, and gives the way out of the screen. */
Leave lines_break_off(void);

/* True once the last line has been read. */
bool lines_have_ended(void);
