/* The memory, as $XDG_CONFIG_HOME/recreo/settings.json. A file that cannot be read is never replaced. */
#pragma once

#include "save/settings_format.h"

#define SETTINGS_FILE_NAME "settings.json"

/* An empty memory if there is no file yet; NULL, and why, if it cannot be read. The caller frees it. */
Field *settings_file_read(Text *error);

bool settings_file_write(const Field *settings, Text *error);
