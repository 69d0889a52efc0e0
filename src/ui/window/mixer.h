/* Mixes cues that overlap into one stream of samples. It has no lock of its own: speaker.c holds SDL's
 * while it calls these. */
#pragma once

#include "base/sound/tones.h"

enum { MAX_VOICES = 8 };

typedef struct {
    const float *next;
    int left; /* samples; 0 for a voice that is free */
} Voice;

typedef struct {
    Sound sounds[CUE_COUNT];
    Voice voices[MAX_VOICES];
} Mixer;

void mixer_start(Mixer *mixer);
void mixer_end(Mixer *mixer);

/* Begins each of a set of cues. With no voice free, the one that is nearest its end gives way. */
void mixer_play(Mixer *mixer, unsigned cues);
void mixer_hush(Mixer *mixer);

/* Writes the next samples, or silence. */
void mixer_fill(Mixer *mixer, float samples[], int count);
