/* The tools that a class needed, and this machine lacks. scripts/play can install them: it names a file in
 * RECREO_LACKS, and if the grader writes that file, installs what it lists and grades again. */
#pragma once

#include "grader/run/kit.h"

/* Whether RECREO_WITHOUT names this language's group of tools, so that they are taken to be missing. */
bool lacks_by_request(Language language);

/* Notes it, and adds what to install. Any thread may call it. */
void lacks_note(const Kit *kit, Language language, Text *advice);

/* True if it wrote that file. The marks are then not to be printed or kept. */
bool lacks_hand_over(const Kit *kit);
