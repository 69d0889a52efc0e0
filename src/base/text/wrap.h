/* Breaks text into lines that fit a number of terminal columns. */
#pragma once

#include "base/text/text.h"

/* A paragraph's later lines hang under its text: past its indent and a "1. " or "- ", or at its tab, which
 * stands for nothing and only marks that place. */
typedef struct {
    const char *rest;
    int columns, hang;
    bool continued;
} Wrap;

Wrap wrap_start(const char *text, int columns);
bool wrap_next(Wrap *wrap, Text *line);
int wrap_count_lines(const char *text, int columns);
