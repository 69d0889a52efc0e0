/* A bar on standard error, for a long job and only on a terminal. It appears after half a second, so a quick
 * job prints nothing. The time left assumes that the rest goes as fast as what is done. */
#pragma once

#include "os/wait.h"

typedef struct {
    Lang lang;
    Millis began;
    bool wanted;
    int shown_columns;
} Progress;

Progress progress_start(Lang lang);

/* `share` is above 0. */
void progress_show(Progress *progress, double share);

/* Leaves the line blank. */
void progress_end(Progress *progress);
