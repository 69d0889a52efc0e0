#include "base/sound/tones.h"

#include <math.h>

/* What is struck. Each overtone is a multiple of the note's pitch, and the higher ones die sooner. */
typedef struct {
    struct {
        double multiple, strength;
    } overtones[3];
} Material;

static const Material wood = {{{1, 0.7}, {2.57, 0.2}, {4.2, 0.1}}};
static const Material resin = {{{1, 0.5}, {1.59, 0.3}, {2.3, 0.2}}};
static const Material cloth = {{{1, 0.75}, {2, 0.2}, {3, 0.05}}};
static const Material chime = {{{1, 0.8}, {2, 0.14}, {4, 0.06}}};

typedef struct {
    const Material *material;
    int start, length; /* in milliseconds */
    double pitch;      /* in hertz */
    double loudness;
    double bend; /* octaves by which the pitch has moved at the end */
} Note;

enum { MAX_NOTES = 5 };

/* The chimes are all in C major, so that any two sound well together. */
/* clang-format off */
static const Note cues[CUE_COUNT][MAX_NOTES] = {
    [CUE_DIE] = {{&resin, 0, 45, 880, 0.2}, {&resin, 80, 40, 1050, 0.16}, {&resin, 145, 40, 800, 0.14},
                 {&resin, 195, 35, 980, 0.1}, {&resin, 230, 50, 900, 0.07}},
    [CUE_STEP] = {{&wood, 0, 60, 520, 0.14}},
    [CUE_CAPTURE] = {{&wood, 0, 90, 330, 0.16}, {&cloth, 40, 380, 523, 0.17, -1}},
    [CUE_PICKUP] = {{&chime, 0, 200, 784, 0.14}, {&chime, 80, 380, 1047, 0.16}},
    [CUE_STRIKE] = {{&resin, 0, 50, 1300, 0.22}},
    [CUE_CUSHION] = {{&cloth, 0, 90, 240, 0.22, -0.3}},
    [CUE_POCKET] = {{&wood, 0, 130, 260, 0.22, -0.5}, {&wood, 110, 90, 200, 0.14}, {&chime, 170, 380, 784, 0.11}},
    [CUE_SECOND] = {{&chime, 0, 90, 988, 0.1}},
    [CUE_WIN] = {{&chime, 0, 320, 523, 0.15}, {&chime, 120, 320, 659, 0.15}, {&chime, 240, 320, 784, 0.15},
                 {&chime, 380, 800, 1047, 0.16}, {&chime, 380, 800, 659, 0.08}},
    [CUE_END] = {{&chime, 0, 380, 523, 0.14}, {&chime, 200, 650, 392, 0.15}},
};
/* clang-format on */

static int samples_in(int milliseconds) {
    return milliseconds * SAMPLES_A_SECOND / 1000;
}

/* It rises from silence and returns to it, since a sudden edge would be heard as a click. */
static void add_note(const Note *note, float samples[]) {
    const Material *material = note->material;
    int count = samples_in(note->length), rise = samples_in(3);
    double phase = 0;
    for (int i = 0; i < count; i++) {
        double progress = (double)i / count;
        double fading = 1 - progress;
        double volume = fading * fading, sum = 0;
        for (int k = 0; k < COUNT(material->overtones); k++) {
            sum += volume * material->overtones[k].strength * sin(phase * material->overtones[k].multiple);
            volume *= fading;
        }
        samples[i] += (float)(note->loudness * sum * min_int(i, rise) / rise);
        phase += 2 * M_PI * note->pitch * exp2(note->bend * progress) / SAMPLES_A_SECOND;
    }
}

Sound cue_render(Cue cue) {
    const Note *notes = cues[cue];
    Sound sound = {0};
    for (int i = 0; i < MAX_NOTES; i++)
        sound.count = max_int(sound.count, samples_in(notes[i].start) + samples_in(notes[i].length));
    sound.samples = allocate((size_t)sound.count, sizeof(float));
    for (int i = 0; i < MAX_NOTES && notes[i].material; i++)
        add_note(&notes[i], sound.samples + samples_in(notes[i].start));
    return sound;
}
