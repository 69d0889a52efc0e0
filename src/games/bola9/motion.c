/* How a shot unfolds, and how one would, for the grid and the scene alike. */
#include "games/bola9/look.h"

static int stretch_cells(const Event *stretch) {
    return abs(bola_x(stretch->to) - bola_x(stretch->from));
}

/* A long shot sets off fast, and slows to the usual pace for its last three stretches. */
int bola_duration(const Event *event) {
    enum { CELL_MS = 24, AT_EASE = 2 };
    if (event->kind == BOLA_TRAVELLED)
        return CELL_MS * stretch_cells(event) * AT_EASE / max_int(AT_EASE, event->value);
    return event->kind == BOLA_SHOT ? 120 : 450;
}

/* Only the event after the last stretch knows whether that one met a cushion or a pocket. */
void bola_sounds(const Event *event, TimedCues *sounds) {
    int duration = bola_duration(event);
    if (event->kind == BOLA_SHOT) timed_cues_add(sounds, CUE_STRIKE, duration - 1);
    if (event->kind == BOLA_TRAVELLED && event->value > 0 && duration > 0)
        timed_cues_add(sounds, CUE_CUSHION, duration - 1);
    if (event->kind == BOLA_STOPPED) timed_cues_add(sounds, CUE_CUSHION, 0);
    if (event->kind == BOLA_POCKETED) timed_cues_add(sounds, CUE_POCKET, 0);
}

BolaAim bola_aim_of(const Frame *frame, int direction) {
    const BolaState *state = frame->after;
    Events stretches = {0};
    int end = bola_trace_shot(frame->rules, state, direction, &stretches);
    BolaAim aim = {1, {state->at}, bola_is_pocket(frame->rules, end)};
    for (int i = 0; i < stretches.count; i++) aim.corners[aim.count++] = stretches.list[i].to;
    return aim;
}

Ink bola_aim_ink(const Frame *frame, int direction) {
    static const Ink inks[BOLA_DIRECTIONS] = {INK_WHITE, INK_BLUE_SOFT, INK_ORANGE, INK_RED_SOFT};
    if (direction == frame->hint) return INK_GOLD;
    return frame->practice ? inks[direction] : INK_WHITE;
}

const char *bola_add_bounces(Text *text, const Frame *frame) {
    const BolaRules *rules = frame->rules;
    if (rules->boost == 0 || (!frame->moving && frame->next.kind == STEP_OVER)) return text->chars;
    int bounces = bola_bounces(rules, frame_state(frame));
    return say_count(text, "%d bounce", "%d bounces", bounces, bounces);
}
