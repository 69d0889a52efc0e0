/* What `recreo serve` was asked for. */
#pragma once

#include "base/text/text.h"

typedef struct {
    Lang lang;
    bool lan;
    int port;             /* 0 for any free one */
    const char *address;  /* the public one, with its final "/"; or NULL */
    const char *folder;   /* NULL for the usual one */
    const char *initials; /* as in a TableList */
    const char *program;  /* argv[0], by which the page is found */
} ServerOptions;
