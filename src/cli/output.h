#pragma once

#include "engine/field.h"
#include "text/text.h"

/* Prints a result for --json, and frees it. */
void output_json(Field *result);

/* Says that a file could not be written, and why. Returns false. */
bool output_refuse(const char *path, const Text *cause, Text *error);
