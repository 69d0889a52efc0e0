/* Marked lines: rows among whatever else a program prints. */
#pragma once

#include "log/log.h"

/* Adds the rows of every mark in a line. */
void marks_read_line(Log *log, const char *line, const char *end, int number);
void marks_split(const Log *log, const char *source, Cells *cells);
