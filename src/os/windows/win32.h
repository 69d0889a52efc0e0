/* Windows' own header, and what the files of this folder share. Include it first. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

#undef TEXT /* it is ours */
#include "base/text/text.h"

/* Windows allows longer paths than this, and TEXT_PATH is all that Recreo does. */
enum { WIDE_PATH_SIZE = 2 * TEXT_PATH };

/* A path as Windows takes it, at any length. It lasts until the end of the enclosing block. */
#define WIDE_PATH(path) win32_path((wchar_t[WIDE_PATH_SIZE]){0}, (path))
const wchar_t *win32_path(wchar_t wide[WIDE_PATH_SIZE], const char *path);

/* The caller frees these. A size of -1 takes all up to a zero. */
wchar_t *win32_widen(UINT code_page, const char *text, int size, int *count);
char *win32_narrow(const wchar_t *wide, int count, size_t *size);

/* An environment variable, unless it is empty. The caller frees it. */
char *win32_variable(const char *name);

/* As CreateFile, and others may go on using the file. */
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

bool win32_write_all(HANDLE file, const char *data, size_t size);
bool win32_is_console(HANDLE handle);

/* Nanoseconds since 1970. */
int64_t win32_nanoseconds(FILETIME time);

/* Says what such a number from GetLastError means, and returns false. */
bool refuse_win32(Text *error, DWORD number);

/* For wait.c: a handle that is signalled when there is input. While cells.c has the console, it is that. */
HANDLE win32_input_signal(void);
HANDLE win32_cells_input(void);
