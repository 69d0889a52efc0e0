/* Making any text fit to be read as a log. */
#pragma once

#include "base/base.h"

/* A copy of the text, which a zero byte must follow, with '\n' for every line ending, and without NULs and a
 * terminal's escape codes. The caller frees it. */
char *log_clean(const char *text, size_t size);
