#include "support/games.h"

#include "base/sound/tones.h"
#include "store/load.h"
#include "support/playing.h"

#include <math.h>

TEST(every_cue_is_short_audible_and_far_from_clipping) {
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        Sound sound = cue_render(cue);
        double peak = 0, sum = 0, steepest = 0;
        for (int i = 0; i < sound.count; i++) {
            peak = fmax(peak, fabsf(sound.samples[i]));
            sum += sound.samples[i];
            if (i > 0) steepest = fmax(steepest, fabsf(sound.samples[i] - sound.samples[i - 1]));
        }
        int milliseconds = 1000 * sound.count / SAMPLES_A_SECOND;

        assert_in_range(milliseconds, 40, cue >= CUE_WIN ? 1200 : 600);
        assert_true(peak > 0.05 && peak <= LOUDEST_SAMPLE);
        /* No click: it starts and ends in silence, never jumps, and has no offset. */
        assert_true(fabsf(sound.samples[0]) < 1e-4 && fabsf(sound.samples[sound.count - 1]) < 1e-4);
        assert_true(steepest < 0.1 && fabs(sum / sound.count) < 0.005);
        free(sound.samples);
    }
}

/* A letter for each cue, in the order in which they are heard, until a person is asked or all is over. */
static void listen(Effects effects, Text *heard) {
    for (;; effects = pass(effects.wait)) {
        for (Cue cue = 0; cue < CUE_COUNT; cue++)
            if (effects.cues & BIT(cue)) text_add_character(heard, (uint32_t)"D.CPS|OtWE"[cue]);
        if (effects.wait == FOREVER) return;
    }
}

static const char *listen_to_save(const char *name, Text *heard) {
    Text *error = TEXT(LANG_EN, TEXT_PARAGRAPH);
    session_end(&session);
    if (!load_file(
            text_printf(TEXT(LANG_EN, TEXT_PATH), "%s/saves/version-1/%s.json", RECREO_TESTS_FOLDER, name),
            &session.match, error))
        fail_msg("%s", error->chars);
    session_begin_replay(&session, (Preferences){LANG_EN, SPEED_NORMAL, INPUT_KEYS}, now);
    listen(press('a'), heard);
    return heard->chars;
}

#define HEARD_IN(save) listen_to_save((save), TEXT(LANG_EN, TEXT_PARAGRAPH))

TEST(a_stored_game_emits_its_cues_in_order) {
    /* The rolls are 6, 3, 1, 6, 2, 1, 5 and 1. */
    assert_string_equal(HEARD_IN("turtludo-unfinished"), "D......D...D.D......D..D.D.....D.");
    /* A miss stops on its fourth cushion. The pockets come after one and after three. */
    assert_string_equal(HEARD_IN("bola9-unfinished"), "S||||S|OS||||S|||O");
    /* Moves 1, 5, 6, 7 and 9 pick something up, and the tenth waits for its answer. */
    assert_string_equal(HEARD_IN("tesoros-at-the-question"),
                        "D.....PD..D.....D..D......PD..PD.PD..D.....PD..");
}

TEST(a_setback_is_heard_and_a_lost_move_has_no_steps) {
    /* Moves 4 and 6 end in a retreat; 43 and 45 go too far. */
    const char *heard = HEARD_IN("tesoros-finished");
    assert_contains(heard, "D..PD.....CD.....D....CD....");
    assert_contains(heard, "D...DCD.DCD.CD.");
}

static int check_sounds(const Look *look, const Events *events) {
    int count = 0;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        TimedCues sounds = {0};
        look->sounds(event, &sounds);
        for (const TimedCue *timed = sounds.list; timed < sounds.list + sounds.count; timed++)
            assert_true(timed->at >= 0 && timed->at < look->duration(event) && timed->cue < CUE_SECOND);
        count += sounds.count;
    }
    return count;
}

TEST(every_game_sounds_and_only_within_its_events) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 20; number++) {
            Match *played = new_match(random_setup(*game, number));
            int count = 0;
            while (!match_is_over(played) && played->moves < 60) {
                play_step(played);
                count += check_sounds((*game)->look, &played->events);
            }
            assert_true(count > 0);
        }
}

TEST(the_last_seconds_tick_and_the_end_is_heard_once) {
    Text *heard = TEXT(LANG_EN, TEXT_LINE);
    begin("bola9", "time=8", SEAT_HUMAN, SPEED_NORMAL);
    listen(press('.'), heard);
    assert_string_equal(heard->chars, "tttttE");
    assert_int_equal(pass(1000).cues, 0);
}

static const char *listen_to_last_move(bool muted, Text *heard) {
    Setup setup = setup_of("turtludo", "capture=off", 1);
    for (int roll = 0; roll < 11; roll++)
        setup_add_die(&setup, roll < 10 ? "6" : "2", TEXT(LANG_EN, TEXT_WORD));
    begin_setup(setup, SPEED_NORMAL);
    session.preferences.graphical = true;
    if (muted) assert_true(press('z').remember);
    while (!match_is_over(match)) listen(press('l'), text_clear(heard));
    return heard->chars;
}

TEST(a_win_is_heard_after_its_move_unless_the_sound_is_off) {
    assert_string_equal(listen_to_last_move(false, TEXT(LANG_EN, TEXT_LINE)), "D..W");
    assert_string_equal(listen_to_last_move(true, TEXT(LANG_EN, TEXT_LINE)), "");
    session_end(&session);
}
