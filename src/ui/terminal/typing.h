/* A terminal does not say whether a key was pressed, held or pasted. Only the times tell. */
#pragma once

#include "base/base.h"
#include "base/text/key.h"

typedef struct {
    Key key;       /* the latest, */
    Millis at;     /* when it came, */
    bool followed; /* and whether another came on its heels */
} Typing;

/* How long to look out for another key before this one is believed. */
Millis typing_patience(const Typing *typing, Key key, Millis now);

/* Notes a key, and returns whether it is one of a run: a paste, a turn of the wheel, or a held key. */
bool typing_is_run(Typing *typing, Key key, Millis now, bool followed);
