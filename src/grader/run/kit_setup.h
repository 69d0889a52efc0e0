/* Making the kit, once for a whole class: it tries the sandbox, writes the helpers out, and finds the tools.
 */
#pragma once

#include "grader/run/kit.h"

/* Close it even after a failure. */
bool kit_open(Kit *kit, bool sandboxed, Text *error);
