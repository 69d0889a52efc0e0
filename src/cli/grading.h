/* The grader. Its library for zips adds to start-up as those for graphics do, so `recreo` replaces itself
 * with `recreo-grader`, the same program with it. */
#pragma once

#include "cli/command.h"

Status grading_run(const Arguments *arguments, Text *error);
Status marks_run(const Arguments *arguments, Text *error);
