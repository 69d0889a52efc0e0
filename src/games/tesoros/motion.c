/* What is seen at one moment of a move, for the grid and the scene alike. */
#include "games/tesoros/tesoros.h"

int tesoros_duration(const Event *event) {
    int cells = abs(event->to - event->from);
    switch (event->kind) {
    case TESOROS_ROLLED: return 360;
    case TESOROS_ADVANCED:
    case TESOROS_BOUNCED: return 130 * cells;
    case TESOROS_RETREATED: return min_int(80 * cells, 1500);
    case TESOROS_FOUND_NOTHING: return 200;
    case TESOROS_ARRIVED: return 400;
    default: return 700;
    }
}

double tesoros_seen_at(const Frame *frame, int player) {
    double cell = ((const TesorosState *)frame->before)->cell[player];
    for (int i = 0; i < frame->events->count && frame->progress[i] > 0; i++) {
        const Event *event = &frame->events->list[i];
        if (event->player == player) cell = event->from + (event->to - event->from) * frame->progress[i];
    }
    return cell;
}

/* It asks the rules, by arriving there in each mood. */
bool tesoros_is_within_reach(const Frame *frame, int cell) {
    for (int action = 0; action < ITEM_KINDS; action++) {
        TesorosState state = *(const TesorosState *)frame_state(frame);
        Events events = {0};
        state.phase = STEP_SPIN;
        state.heading = cell;
        state.retreated = false;
        tesoros_mechanics.apply(frame->rules, &state, action, &events);
        if (events_find(&events, TESOROS_PICKED)) return true;
    }
    return false;
}
