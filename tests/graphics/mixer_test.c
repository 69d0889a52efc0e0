/* The window's sound, with no device. */
#include "support/games.h"
#include "ui/window/mixer.h"

#include <math.h>

enum { LENGTH = 2 * SAMPLES_A_SECOND };

static Mixer mixer;
static float received_at[LENGTH];

static float sample_of(Cue cue, int index) {
    return index >= 0 && index < mixer.sounds[cue].count ? mixer.sounds[cue].samples[index] : 0;
}

static float loudest(void) {
    float most = 0;
    for (int i = 0; i < LENGTH; i++) most = fmaxf(most, fabsf(received_at[i]));
    return most;
}

TEST(a_cue_sounds_at_once_over_those_that_have_begun) {
    enum { LATER = 700 };
    mixer_start(&mixer);
    mixer_play(&mixer, BIT(CUE_WIN) | BIT(CUE_DIE));
    mixer_fill(&mixer, received_at, LATER);
    mixer_play(&mixer, BIT(CUE_DIE));
    mixer_fill(&mixer, received_at + LATER, LENGTH - LATER);
    for (int i = 0; i < LENGTH; i++) {
        float sum = sample_of(CUE_WIN, i) + sample_of(CUE_DIE, i) + sample_of(CUE_DIE, i - LATER);
        assert_true(fabsf(received_at[i] - sum) < 1e-6F);
    }
    mixer_end(&mixer);
}

TEST(too_many_cues_stay_in_range_and_do_not_cut_the_longest_short) {
    mixer_start(&mixer);
    mixer_play(&mixer, BIT(CUE_WIN));
    for (int i = 0; i < 3 * MAX_VOICES; i++) mixer_play(&mixer, BIT(CUE_CUSHION));
    mixer_fill(&mixer, received_at, LENGTH);
    assert_true(loudest() > LOUDEST_SAMPLE && loudest() <= 1);
    for (int i = mixer.sounds[CUE_CUSHION].count; i < LENGTH; i++)
        assert_true(received_at[i] == sample_of(CUE_WIN, i));
    mixer_end(&mixer);
}

TEST(hushing_stops_what_is_sounding) {
    mixer_start(&mixer);
    mixer_play(&mixer, BIT(CUE_WIN));
    mixer_hush(&mixer);
    mixer_fill(&mixer, received_at, LENGTH);
    assert_true(loudest() == 0);
    mixer_end(&mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_sounds_at_once_over_those_that_have_begun),
        cmocka_unit_test(too_many_cues_stay_in_range_and_do_not_cut_the_longest_short),
        cmocka_unit_test(hushing_stops_what_is_sounding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
