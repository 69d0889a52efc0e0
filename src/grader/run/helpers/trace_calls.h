/* The part of a shim that tells the grader of calls to the marked functions. The shim that includes it gives
 * `tell`, `hear` and `end_game`. src/grader/run/conversation.h describes the messages. */
#pragma once

#include "trace.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The bits of an order's `watching`. */
enum { WATCHES_CHANCE = 1, WATCHES_PAUSES = 2, WATCHES_CALLS = 4, PROBES_CALLS = 8 };

enum { TRACED_ARGUMENTS = 5 };

static void tell(const char *format, ...);
static void hear(char *line, int room);
static void end_game(void);

static int watching;
static char result[64];
static struct {
    bool has_begun;
    int low[TRACED_ARGUMENTS], high[TRACED_ARGUMENTS], now[TRACED_ARGUMENTS];
} probe;

static bool is_told_to_probe(void) {
    char line[128] = "", *rest = line;
    hear(line, sizeof line);
    if (*line == '\n') return false;
    for (int i = 0; i < TRACED_ARGUMENTS; i++) {
        probe.now[i] = probe.low[i] = (int)strtol(rest, &rest, 10);
        probe.high[i] = (int)strtol(rest, &rest, 10);
    }
    watching &= ~PROBES_CALLS;
    return true;
}

int recreo_enter(int function, int count, ...) {
    if (!(watching & WATCHES_CALLS)) return false;
    char numbers[96] = "";
    va_list arguments;
    va_start(arguments, count);
    for (int i = 0, length = 0; i < count && i < TRACED_ARGUMENTS; i++)
        length +=
            snprintf(numbers + length, sizeof numbers - (size_t)length, " %.6g", va_arg(arguments, double));
    va_end(arguments);
    tell("I%d%s", function, numbers);
    return (watching & PROBES_CALLS) && is_told_to_probe();
}

void recreo_note_result(double number, const char *words) {
    if (words)
        snprintf(result, sizeof result, "%.*s", (int)strcspn(words, "\n"), words);
    else
        snprintf(result, sizeof result, "%.6g", number);
}

void recreo_leave(const int *function) {
    if (watching & WATCHES_CALLS) tell("O%d %s", *function, result);
    *result = '\0';
}

/* It counts as an odometer does, and ends the game after the last combination. */
void recreo_next_probe(void) {
    for (int i = 0; probe.has_begun; i++) {
        if (i == TRACED_ARGUMENTS) end_game();
        if (probe.now[i]++ < probe.high[i]) break;
        probe.now[i] = probe.low[i];
    }
    probe.has_begun = true;
}

int *recreo_probed_argument(int index) {
    static int copies[TRACED_ARGUMENTS];
    copies[index] = probe.now[index];
    return &copies[index];
}
