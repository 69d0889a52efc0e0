/* Cues, handed to the page as samples. */
#include "base/sound/tones.h"
#include "ui/web/bridge.h"

IMPORT(samples)(Cue cue, const float *samples, int count, int samples_a_second);

EXPORT(render_cue, (Cue cue)) {
    Sound sound = cue_render(cue);
    host_samples(cue, sound.samples, sound.count, SAMPLES_A_SECOND);
    free(sound.samples);
}
