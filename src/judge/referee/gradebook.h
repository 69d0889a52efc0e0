/* The verdicts of `check` as a CSV sheet, with a row for each file. Its columns are promised. */
#pragma once

#include "base/data/field.h"

/* From a list of the objects that verdict_add_fields makes. The caller frees it. */
char *gradebook_write(const Field *verdicts, char separator);

/* Whether text starts as a gradebook does, even after a spreadsheet has saved it in its own way. */
bool gradebook_recognise(const char *text);
