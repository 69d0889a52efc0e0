/* Breaks text into lines that fit a number of terminal columns. It breaks at spaces, and inside a word only
 * if that is longer than a line. The later lines of a paragraph are indented to where its text began, past
 * any "1. " or "- ". A tab is not printed: it marks another place to indent them to. */
#pragma once

#include "base/text/text.h"

typedef struct {
    const char *rest;  /* the text that is still to come */
    int columns, hang; /* the width of a line, and the indent of this paragraph's later ones */
    bool continued;    /* the next line is one of those */
} Wrap;

Wrap wrap_start(const char *text, int columns);
bool wrap_next(Wrap *wrap, Text *line); /* it replaces what `line` held; false at the end */
int wrap_count_lines(const char *text, int columns);
