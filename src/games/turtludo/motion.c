/* How events unfold in time, for the grid and the scene alike. */
#include "games/turtludo/look.h"

int ludo_duration(const Event *event) {
    if (event->kind <= LUDO_TOOK) return dice_duration(event, LUDO_ROLLED);
    switch (event->kind) {
    case LUDO_ADVANCED: return 130 * (event->to - event->from);
    case LUDO_BOUNCED: return 200 * (event->from - event->to);
    case LUDO_CAPTURED: return 800;
    default: return 450;
    }
}

void ludo_sounds(const Event *event, TimedCues *sounds) {
    dice_sounds(event, LUDO_ROLLED, sounds);
    if (event->kind == LUDO_ADVANCED || event->kind == LUDO_BOUNCED)
        dice_step_sounds(event, ludo_duration(event), sounds);
    if (event->kind == LUDO_CAPTURED) timed_cues_add(sounds, CUE_CAPTURE, 0);
}

Dice ludo_dice(const Frame *frame, int player) {
    Dice rolled = dice_rolled(frame, LUDO_ROLLED);
    if (rolled.count > 0 && frame->events->list[0].player == player) return rolled;
    bool next = !frame->moving && frame->next.kind == STEP_DIE && frame->next.player == player;
    return next ? dice_awaited(((const LudoRules *)frame->rules)->two_dice) : (Dice){0};
}

LudoPreview ludo_offered_preview(const Frame *frame, int die) {
    const LudoState *state = frame->after;
    return ludo_preview(frame->rules, state, state->dice.face[die]);
}

const char *ludo_preview_note(const Frame *frame, LudoPreview preview) {
    if (preview.wins) return tr(frame->lang, "Goal!");
    if (preview.captured != NOBODY) return tr(frame->lang, "Capture!");
    if (preview.overshoots) return tr(frame->lang, "Too far");
    return preview.repeats ? tr(frame->lang, "Extra roll") : "";
}

LudoMotion ludo_motion(const Frame *frame, int player) {
    int step = ((const LudoState *)frame->before)->step[player];
    for (int i = 0; i < frame_events_begun(frame); i++) {
        const Event *event = &frame->events->list[i];
        if (event->player != player || event->from == event->to) continue;
        step = event->to;
        if (frame->progress[i] >= 1) continue;
        if (event->kind == LUDO_CAPTURED) return (LudoMotion){event->from, event->to, frame->progress[i]};

        double travelled = frame->progress[i] * abs(event->to - event->from);
        int direction = sign_of(event->to - event->from);
        int from = event->from + direction * (int)travelled;
        return (LudoMotion){from, from + direction, travelled - (int)travelled};
    }
    return (LudoMotion){step, step, 0};
}
