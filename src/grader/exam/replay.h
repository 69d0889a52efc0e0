/* Playing a game again from its record: with the same seed and the same answers, it is the same game. This
 * time it may be pictured, or probed. */
#pragma once

#include "grader/observe/corridor_probe.h"
#include "grader/observe/reader.h"

enum { MOST_REPLAY_DRAWINGS = 4 };

typedef struct {
    CorridorProbe *probe; /* or NULL */
    bool keeps_pictures;  /* of its screens */

    /* The canvas is drawn as it stood after so many random numbers. Each drawing is SVG, or NULL. */
    int drawing_count;
    int moments[MOST_REPLAY_DRAWINGS];
    char *drawings[MOST_REPLAY_DRAWINGS];
} ReplayWishes;

/* The caller frees the new record, and the drawings. */
Record *replay_game(Conversation *conversation, const Reader *reader, const Record *record,
                    ReplayWishes *wishes);
