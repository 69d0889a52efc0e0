/* Opens a saved game: reads the JSON, and plays its actions again. A save that breaks a rule is refused. */
#pragma once

#include "engine/match.h"
#include "os/file.h"

/* May change the bytes' encoding. The error gives only the cause. */
bool load_bytes(Bytes *bytes, Match *match, Text *error);

/* The error names the file too. */
bool load_file(const char *path, Match *match, Text *error);

/* The same, with the moves that can be redone. */
bool load_file_to_go_on(const char *path, Match *match, Text *error);
