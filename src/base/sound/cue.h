/* The sounds that a game can ask for, and when. A game only names them: tones.h makes the samples, and a
 * front end plays them. */
#pragma once

#include "base/base.h"

typedef enum {
    CUE_DIE,
    CUE_STEP,
    CUE_CAPTURE, /* or any other setback */
    CUE_PICKUP,
    CUE_STRIKE,
    CUE_CUSHION,
    CUE_POCKET,
    /* The controller gives these. */
    CUE_SECOND, /* one of the clock's last */
    CUE_WIN,
    CUE_END, /* with no person winning */
    CUE_COUNT
} Cue;

/* A cue, so many milliseconds into its event at normal speed. */
typedef struct {
    Cue cue;
    int at;
} Beat;

enum { MAX_BEATS = 12 };

typedef struct {
    int count;
    Beat list[MAX_BEATS];
} Beats;

static inline void beats_add(Beats *beats, Cue cue, int at) {
    assert(beats->count < MAX_BEATS);
    beats->list[beats->count++] = (Beat){cue, at};
}
