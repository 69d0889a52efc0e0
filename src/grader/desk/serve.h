/* The desk in a browser. server/ has this, and a build with no HTTP only says so. */
#pragma once

#include "base/text/text.h"

/* Prints the link, opens it, and answers until Ctrl-C. Port 0 takes any free one. */
bool desk_serve(const char *folder, int port, Text *error);
