/* The clocks. Nothing below the line reads one: a front end reads the time here, and passes it down. */
#pragma once

#include "base/text/text.h"

/* For measuring: it never goes back. */
Millis time_now(void);

/* Nanoseconds since 1970, as path_changed counts them. */
int64_t time_of_day(void);

/* The local time, as 20261225-153000. */
const char *time_add_stamp(Text *text);

/* Such a moment in local time, as 2026-12-25 15:30. */
const char *time_add_date(Text *text, int64_t nanoseconds);

/* A number that differs at every call and in every process. It is no secret. */
uint64_t time_entropy(void);

/* For os/ alone: a moment, as time_of_day gives it, in the local time. */
struct tm;
void system_local_time(int64_t nanoseconds, struct tm *local);
