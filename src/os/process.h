/* This running program. */
#pragma once

#include "text/text.h"

/* Call it first. Afterwards a closed pipe or a limit on file size only fails a write. */
void process_prepare(void);

int process_id(void);

/* Adds untrusted text, safely, as one word of a command that the user may type. */
const char *process_add_word(Text *command, const char *untrusted);

/* Whether there is a desktop to open a window on. */
bool process_has_display(void);

/* Becomes another program, whose path is given from this one's folder. It returns only if there is none. */
void process_become(const char *relative_path, char **argv);
