/* The user's own browser. Only posix/ has it, as only that has a server. */
#pragma once

#include <stdbool.h>

/* Asks the desktop to open a link, and does not wait for it. False if there is no desktop to ask. */
bool browser_open(const char *link);
