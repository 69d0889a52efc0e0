/* On Windows, a program in a job object. It has little memory and few processes, and they all end with it or
 * with us. That is no sandbox: it can still reach the user's files and the network. */
#pragma once

#include "os/child.h"

typedef struct Confined Confined;

/* The words end with NULL. The program is looked for on PATH, and never in the present folder. `folder` may
 * be NULL. */
Confined *confined_start(const char *const words[], const char *folder, Text *error);

/* For all that are started afterwards. */
void confined_set_variable(const char *name, const char *value);

/* As child_read and child_answer. */
int confined_read(Confined *confined, char *bytes, int room, Millis timeout);
void confined_answer(Confined *confined, const char *line);

/* What it has printed can still be read. */
void confined_kill(Confined *confined);

/* Ends it if need be, and frees it. Returns its exit code, which child_signal_meaning takes. */
int confined_end(Confined *confined);
