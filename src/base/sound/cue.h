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
} TimedCue;

enum { MAX_TIMED_CUES = 12 };

typedef struct {
    int count;
    TimedCue list[MAX_TIMED_CUES];
} TimedCues;

static inline void timed_cues_add(TimedCues *sounds, Cue cue, int at) {
    assert(sounds->count < MAX_TIMED_CUES);
    sounds->list[sounds->count++] = (TimedCue){cue, at};
}
