/* Standard output and standard error, in characters that the reader's terminal can show. */
#pragma once

#include "text/text.h"

enum { CONSOLE_COLUMNS = 79 };

/* Also picks the locale. A terminal whose locale is not UTF-8 gets ASCII, whether that was asked for or not.
 */
void console_open(bool ascii);

/* The locale that the environment names for a category such as "LC_MESSAGES", installed or not. */
const char *console_locale(const char *category);

bool console_is_ascii(void);
bool console_has_colour(void);

void console_print(const char *text);
void console_print_line(const char *text);
void console_print_wrapped(const char *text);

/* "recreo: ..." on standard error. */
void console_complain(const char *text);

/* False once any write has failed. No more are tried, as one that a signal broke off would only stick again.
 */
bool console_flush(void);

/* The errno of that failure. */
int console_failure(void);
