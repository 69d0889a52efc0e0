/* Verdicts as a sheet, a row a file. */
#pragma once

#include "os/file.h"
#include "text/field.h"

/* From a list of the objects that verdict_add_fields makes. No cell can be read as a formula. */
bool gradebook_write(const char *path, const Field *verdicts, Text *error);

/* Whether UTF-8 text starts as a gradebook does, even after a spreadsheet has saved it in its own way. */
bool gradebook_recognise(const char *text);
