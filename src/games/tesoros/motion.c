/* What is seen at one moment of a move, for the grid and the scene alike. */
#include "games/tesoros/look.h"

int tesoros_duration(const Event *event) {
    int cells = abs(event->to - event->from);
    if (event->kind <= TESOROS_TOOK) return dice_duration(event, TESOROS_ROLLED);
    switch (event->kind) {
    case TESOROS_ADVANCED:
    case TESOROS_BOUNCED: return 130 * cells;
    case TESOROS_RETREATED: return min_int(80 * cells, 1500);
    case TESOROS_FOUND_NOTHING: return 200;
    case TESOROS_ARRIVED: return 400;
    default: return 700;
    }
}

/* A retreat is too quick to be heard step by step. */
void tesoros_sounds(const Event *event, TimedCues *sounds) {
    dice_sounds(event, TESOROS_ROLLED, sounds);
    if (event->kind == TESOROS_ADVANCED || event->kind == TESOROS_BOUNCED)
        dice_step_sounds(event, tesoros_duration(event), sounds);
    bool setback =
        event->kind == TESOROS_RETREATED || event->kind == TESOROS_PAID || event->kind == TESOROS_LOST_MOVE;
    if (setback && tesoros_duration(event) > 0) timed_cues_add(sounds, CUE_CAPTURE, 0);
    if (event->kind == TESOROS_PICKED) timed_cues_add(sounds, CUE_PICKUP, 0);
}

Dice tesoros_dice(const Frame *frame) {
    Dice rolled = dice_rolled(frame, TESOROS_ROLLED);
    return rolled.count > 0 ? rolled : dice_awaited(((const TesorosRules *)frame->rules)->two_dice);
}

double tesoros_seen_at(const Frame *frame, int player) {
    double cell = ((const TesorosState *)frame->before)->cell[player];
    for (int i = 0; i < frame_events_begun(frame); i++) {
        const Event *event = &frame->events->list[i];
        if (event->player == player) cell = event->from + (event->to - event->from) * frame->progress[i];
    }
    return cell;
}

/* It asks the rules, by arriving there in each mood on a copy of the position. */
bool tesoros_is_within_reach(const Frame *frame, int cell) {
    for (int action = 0; action < ITEM_KINDS; action++) {
        TesorosState state = *tesoros_shown(frame);
        Events events = {0};
        state.phase = STEP_SPIN;
        state.heading = cell;
        state.retreated = false;
        state.dice = (TwoDice){{0}};
        tesoros_mechanics.apply(frame->rules, &state, action, &events);
        if (events_find(&events, TESOROS_PICKED)) return true;
    }
    return false;
}
