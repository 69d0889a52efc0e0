/* How events unfold in time, for the grid and the scene alike. */
#include "games/turtludo/turtludo.h"

int ludo_duration(const Event *event) {
    switch (event->kind) {
    case LUDO_ROLLED: return 360;
    case LUDO_ADVANCED: return 130 * (event->to - event->from);
    case LUDO_BOUNCED: return 200 * (event->from - event->to);
    case LUDO_CAPTURED: return 800;
    default: return 450;
    }
}

LudoMotion ludo_motion(const Frame *frame, int player) {
    int step = ((const LudoState *)frame->before)->step[player];
    for (int i = 0; i < frame->events->count && frame->progress[i] > 0; i++) {
        const Event *event = &frame->events->list[i];
        if (event->player != player || event->from == event->to) continue;
        step = event->to;
        if (frame->progress[i] >= 1) continue;
        if (event->kind == LUDO_CAPTURED) return (LudoMotion){event->from, event->to, frame->progress[i]};

        double travelled = frame->progress[i] * abs(event->to - event->from);
        int direction = sign_of(event->to - event->from), from = event->from + direction * (int)travelled;
        return (LudoMotion){from, from + direction, travelled - (int)travelled};
    }
    return (LudoMotion){step, step, 0};
}
