/* This running program: how it starts, where it lies, and how it hands over to another of Recreo's
 * executables. */
#pragma once

#include "base/text/text.h"

/* Call it first. Afterwards a closed pipe or a limit on file size only fails a write. */
void process_prepare(void);

int process_id(void);

/* From its environment; or NULL. On Windows, only ASCII is read rightly. */
const char *process_variable(const char *name);

/* Adds untrusted text, safely, as one word of a command that the user may type. */
const char *process_add_word(Text *command, const char *untrusted);

/* When this program's own file last changed, as path_changed gives it. */
int64_t process_built_at(void);

/* Whether there is a desktop to open a window on. */
bool process_has_display(void);

/* A path that is given from this program's folder; "" if that cannot be found. `program` is argv[0]. The
 * caller frees it. */
char *process_path_beside(const char *relative_path, const char *program);

/* Becomes the program at such a path. It returns only if there is none. */
void process_become(const char *relative_path, char **argv);
