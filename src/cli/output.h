/* How commands print their results. */
#pragma once

#include "base/data/field.h"
#include "base/text/text.h"

/* Prints a result for --json, and frees it. */
void output_json(Field *result);

/* Prints a growing text, wrapped, and frees it. */
void output_text(Text *text);

/* Says that a file could not be written, and why. Returns false. */
bool output_refuse(const char *path, const Text *cause, Text *error);
