/* Tells a key press from a held key or a paste, so that those do not play many moves. A terminal does not
 * say which it is, so this goes by the times between keys. */
#pragma once

#include "base/base.h"
#include "base/input/key.h"

typedef struct {
    Key key;       /* the latest, */
    Millis at;     /* when it came, */
    bool followed; /* and whether another came right after it */
} Typing;

/* How long to wait for another key, before this one counts as a single press. */
Millis typing_patience(const Typing *typing, Key key, Millis now);

/* Notes a key, and returns whether it is one of a run: a paste, a turn of the wheel, or a held key. */
bool typing_is_run(Typing *typing, Key key, Millis now, bool followed);
