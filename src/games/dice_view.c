#include "games/dice_view.h"

enum { LONE, LOW, HIGH, TAKEN };

static const Choice takings[TWO_DICE] = {TAKE_LOW_CHOICE, TAKE_HIGH_CHOICE};

int dice_duration(const Event *event, int first_kind) {
    static const int durations[] = {[LONE] = 360, [LOW] = 300, [HIGH] = 200, [TAKEN] = 240};
    assert(event->kind >= first_kind && event->kind <= first_kind + TAKEN);
    return durations[event->kind - first_kind];
}

void dice_sounds(const Event *event, int first_kind, TimedCues *sounds) {
    if (event->kind == first_kind + LONE || event->kind == first_kind + LOW)
        timed_cues_add(sounds, CUE_DIE, 0);
}

void dice_step_sounds(const Event *event, int duration, TimedCues *sounds) {
    int cells = abs(event->to - event->from);
    for (int cell = 1; cell <= cells; cell++) timed_cues_add(sounds, CUE_STEP, duration * cell / cells - 1);
}

const char *dice_key(const Frame *frame, const Choice *choice) {
    return frame->input == INPUT_TOUCH ? NULL : tr(frame->lang, choice->key);
}

/* Two dice set off together, and the high one comes to rest last. */
Dice dice_rolled(const Frame *frame, int first_kind) {
    const Event *lone = events_find(frame->events, first_kind + LONE);
    const Event *low = events_find(frame->events, first_kind + LOW);
    const Event *taken = events_find(frame->events, first_kind + TAKEN);
    if (lone) return (Dice){1, {{lone->value, frame_progress(frame, lone)}}};
    if (!low) return (Dice){0};
    const Event *high = low + 1;
    double high_progress = (frame_progress(frame, low) + frame_progress(frame, high)) / 2;
    Dice dice = {TWO_DICE, {{low->value, frame_progress(frame, low)}, {high->value, high_progress}}};
    for (int i = 0; i < TWO_DICE; i++) {
        Die *die = &dice.list[i];
        die->not_taken = frame_progress(frame, taken) > 0 && taken->value != die->face;
        if (taken || !frame->asking) continue;
        die->hinted = frame->hint == i;
        die->key = dice_key(frame, &takings[i]);
    }
    return dice;
}

Dice dice_awaited(bool two_dice) {
    return (Dice){two_dice ? TWO_DICE : 1, {{.progress = 1}, {.progress = 1}}};
}

const char *dice_add_mark(Text *text, const Dice *dice, int die, const char *sign) {
    if (die == TAKE_LOW) return text_printf(text, "%s%d%s", takings[die].key, dice->list[die].face, sign);
    return text_printf(text, "%s%d%s", sign, dice->list[die].face, takings[die].key);
}

void dice_draw_row(Scene *scene, const Dice *dice, Box box, double size, double pull, bool are_offered) {
    Box part = {box.x, box.y, box.width / dice->count, box.height};
    for (int die = 0; die < dice->count; die++) {
        scene_die(scene, &dice->list[die], point_between(box_centre(part), box_centre(box), pull), size);
        if (are_offered) scene_target(scene, part, die);
        part.x += part.width;
    }
}
