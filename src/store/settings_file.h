/* The settings, as $XDG_CONFIG_HOME/recreo/settings.json. A caller that cannot read the file must not
 * write it, so that a damaged or newer file is never replaced. */
#pragma once

#include "os/lock.h"
#include "save/settings_format.h"

#define SETTINGS_FILE_NAME "settings.json"

/* Empty settings if there is no file yet; NULL, and why, if it cannot be read. The caller frees them. */
Field *settings_file_read(Text *error);

bool settings_file_write(const Field *settings, Text *error);

/* Hold this from reading the settings to writing them, so that two programs never lose each other's change.
 * It gives up after a few seconds, since a program that is stuck must not stop a game. */
void settings_file_lock(Lock *lock);
