/* Makes any text fit to be read as a log. It keeps every line on its own number, so that a message can name
 * one. */
#pragma once

#include "base/base.h"

/* A copy of the text, which a zero byte must follow, with '\n' for every line ending, and without NULs and a
 * terminal's escape codes. The caller frees it. */
char *log_clean(const char *text, size_t size);
