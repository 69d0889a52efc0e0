#include "ui/window/mixer.h"

#include <math.h>

void mixer_start(Mixer *mixer) {
    for (Cue cue = 0; cue < CUE_COUNT; cue++) mixer->sounds[cue] = cue_render(cue);
    mixer_hush(mixer);
}

void mixer_end(Mixer *mixer) {
    for (Cue cue = 0; cue < CUE_COUNT; cue++) free(mixer->sounds[cue].samples);
    *mixer = (Mixer){0};
}

static Voice *nearest_its_end(Mixer *mixer) {
    Voice *nearest = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++)
        if (voice->left < nearest->left) nearest = voice;
    return nearest;
}

void mixer_play(Mixer *mixer, unsigned cues) {
    for (Cue cue = 0; cue < CUE_COUNT; cue++)
        if (cues & BIT(cue))
            *nearest_its_end(mixer) = (Voice){mixer->sounds[cue].samples, mixer->sounds[cue].count};
}

void mixer_hush(Mixer *mixer) {
    for (int i = 0; i < MAX_VOICES; i++) mixer->voices[i].left = 0;
}

void mixer_fill(Mixer *mixer, float samples[], int count) {
    for (int i = 0; i < count; i++) {
        float sum = 0;
        for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
            if (voice->left == 0) continue;
            sum += *voice->next++;
            voice->left--;
        }
        samples[i] = fmaxf(-1, fminf(1, sum));
    }
}
