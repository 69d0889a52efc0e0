/* The sources beside this header are the same on every system. This is what they need from each one. */
#pragma once

#include "os/encoding.h"

/* Any of these parts a path. */
extern const char system_path_separators[];

/* To standard error, as console_print writes to standard output. */
void system_print_error(const char *text);

/* Writes a draft, and puts it in the file's place. With `locked`, the caller holds the file's lock. */
bool system_replace_file(const char *path, bool locked, const void *data, size_t size, Text *error);

/* Locks a hidden file, which it makes if need be. */
LockResult system_lock(Lock *lock, const char *hidden_path, Text *error);

/* Says that a file is already there, and returns false. */
bool system_refuse_existing(Text *error);

/* A session is large, and some systems give a new thread little room. */
enum { THREAD_STACK_BYTES = 8 << 20 };

/* Calls the function in this thread and in up to `helpers` more, and waits for them all. */
void system_run_in_threads(int helpers, void (*function)(void *), void *argument);

/* To UTF-8, from an encoding whose characters are made of units of so many bytes. */
bool system_convert(Bytes *bytes, const char *encoding, size_t unit, Text *error);

/* A moment, as time_of_day gives it, in the local time. */
struct tm;
void system_local_time(int64_t nanoseconds, struct tm *local);
