/* Each cue as samples. A cue is a few notes, and a note is a few sine waves that die away. They are all made
 * from one table, so there are no sound files. */
#pragma once

#include "base/sound/cue.h"

/* One channel, from -1 to 1. */
enum { SAMPLES_A_SECOND = 44100 };

/* No cue is louder than this, so that three at once still do not clip. */
#define LOUDEST_SAMPLE 0.33F

typedef struct {
    float *samples; /* the caller frees them */
    int count;
} Sound;

Sound cue_render(Cue cue);
