/* Marked lines: the rows that follow "@recreo", among whatever else a program prints. Students print them in
 * many ways. So values may have spaces, commas, brackets or labels between them, and a prompt or a remark may
 * follow on the same line. */
#pragma once

#include "judge/log/log.h"

/* Adds the rows of the marks from `text` to `end`. */
void marked_lines_read(Log *log, const char *text, const char *end);

/* `source` is what follows a mark. */
void marked_lines_split(const Log *log, const char *source, Cells *cells);
