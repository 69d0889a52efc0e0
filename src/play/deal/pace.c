#include "play/deal/pace.h"

#include <math.h>

const char *const speed_ids[SPEED_COUNT + 1] = {"slow", "normal", "fast", "instant", NULL};

const char *speed_label(Speed speed, Lang lang) {
    static const char *const labels[SPEED_COUNT] = {N_("Slow"), N_("Normal"), N_("Fast"), N_("Instant")};
    return tr(lang, labels[speed]);
}

double speed_factor(Speed speed) {
    static const double factors[SPEED_COUNT] = {0.5, 1, 3, INFINITY};
    return factors[speed];
}

static int duration_of(const Match *match, int event) {
    return match_game(match)->look->duration(&match->events.list[event]);
}

int pace_duration(const Match *match) {
    int total = 0;
    for (int i = 0; i < match->events.count; i++) total += duration_of(match, i);
    return total;
}

int pace_seen_at_next_step(const Match *match) {
    return match_next_step(match).opens_move ? 0 : pace_duration(match);
}

void pace_progress(const Match *match, double shown, Frame *frame) {
    for (int i = 0; i < match->events.count; i++) {
        int duration = duration_of(match, i);
        frame->progress[i] = shown >= duration ? 1 : fmax(0, shown / max_int(duration, 1));
        shown -= duration;
    }
}

unsigned pace_cues(const Match *match, double from, double to) {
    const Look *look = match_game(match)->look;
    int start = 0, last = pace_duration(match) - 1;
    unsigned cues = 0;
    for (int i = 0; look->sounds && i < match->events.count; i++) {
        TimedCues sounds = {0};
        look->sounds(&match->events.list[i], &sounds);
        for (const TimedCue *timed = sounds.list; timed < sounds.list + sounds.count; timed++) {
            int at = min_int(start + timed->at, last);
            if (at >= from && at < to) cues |= BIT(timed->cue);
        }
        start += duration_of(match, i);
    }
    return cues;
}
