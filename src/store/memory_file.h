/* The memory, as $XDG_CONFIG_HOME/recreo/settings.json. A file that cannot be read is never replaced. */
#pragma once

#include "play/menu/memory.h"

#define MEMORY_FILE_NAME "settings.json"

/* An empty memory if there is no file yet; NULL, and why, if it cannot be read. The caller frees it. */
Field *memory_file_read(Text *error);

bool memory_file_write(const Field *memory, Text *error);
