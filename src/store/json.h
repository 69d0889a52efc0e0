/* Turns trees of fields into JSON and back, with jansson. It checks only the syntax. What the members mean
 * is checked by whoever reads the tree. */
#pragma once

#include "base/data/field.h"
#include "os/file.h"

/* Indented, with a final newline. The caller frees it. */
char *json_from_fields(const Field *root, bool ascii);

/* The same on one line. */
char *json_line_from_fields(const Field *root);

/* NULL on failure. The caller frees it with field_free. */
Field *json_to_fields(Bytes json, Text *error);

/* The same for a file, in any encoding that a save may have; which may change the bytes. */
Field *json_decode(Bytes *bytes, Text *error);
Field *json_read_file(const char *path, Text *error);
