/* Playing a game again from its record: with the same seed and the same answers, it is the same game. This
 * time it may be pictured, or probed. */
#pragma once

#include "grader/observe/corridor_probe.h"
#include "grader/observe/reader.h"

typedef struct {
    CorridorProbe *probe; /* or NULL */
    bool keeps_pictures;  /* of its screens */

    /* The canvas is drawn as it stood after each of these counts of random numbers, in order. */
    int first_moment, moments_end;
    void (*take_drawing)(void *context, int moment, const char *svg);
    void *context;
} ReplayWishes;

/* The caller frees the new record. */
Record *replay_game(Conversation *conversation, const Reader *reader, const Record *record,
                    ReplayWishes *wishes);
