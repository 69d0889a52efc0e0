/* The standard streams. Callers always give UTF-8, and it is written in characters that the reader's terminal
 * can show. A failed write is remembered and not returned, so a command prints freely and checks once, with
 * console_flush. */
#pragma once

#include "base/text/text.h"

enum { CONSOLE_COLUMNS = 79 };

/* Also picks the locale. A terminal whose locale is not UTF-8 gets ASCII, even without `ascii`. */
void console_open(bool ascii);

/* The language that the user's system asks for, whether or not its locale is installed. */
Lang console_language(void);

bool console_is_ascii(void);
bool console_has_colour(void);

void console_print(const char *text);
void console_print_line(const char *text);
void console_print_wrapped(const char *text);

/* "recreo: ..." on standard error. */
void console_complain(const char *text);

/* False once any write has failed. No more are tried: a write that a signal interrupted would only block
 * again. */
bool console_flush(void);

bool console_has_failed(void);

/* Says why the output failed. It says nothing if the reader has only stopped reading, as `head` does. */
void console_explain_failure(Text *error);

/* Whether both standard input and standard output are a terminal; and its size, if it tells. */
bool console_is_terminal(void);
bool console_size(int *columns, int *rows);

/* Whether standard error is a terminal; and a line on it that the next one replaces. */
bool console_has_status_line(void);
void console_show_status(const char *line);

/* What can be read at once from standard input, or CONSOLE_ENDED. */
enum { CONSOLE_ENDED = -1 };
int console_read(char *bytes, int room);
bool console_has_input(void);

/* Calls a function in the "C" locale. */
void console_without_locale(void (*function)(const char *), const char *argument);

/* For os/ alone: writes to standard error, as console_print does to standard output. */
void system_print_error(const char *text);
