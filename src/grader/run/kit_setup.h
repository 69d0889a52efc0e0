/* Making the kit, once for a whole class: it tries the sandbox, writes the helpers out, and finds the tools.
 */
#pragma once

#include "grader/run/kit.h"

/* Close it even after a failure. */
bool kit_open(Kit *kit, bool sandboxed, Text *error);

/* False if the machine has a Python without it. The note is then for the teacher. */
bool kit_has_turtle(const Kit *kit, Text *note);
