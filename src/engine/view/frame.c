#include "engine/view/frame.h"

#include "engine/view/names.h"

void frame_of_match(const Match *match, Lang lang, Frame *frame) {
    *frame = (Frame){.rules = match->book.rules,
                     .before = match->moves > 0 ? &match->before : &match->state,
                     .after = &match->state,
                     .events = &match->events,
                     .too_slow = match->too_slow,
                     .next = match_next_step(match),
                     .hint = NO_ACTION,
                     .practice = match->setup.practice,
                     .players = match->setup.variant.players,
                     .lang = lang};
    for (int i = 0; i < match->events.count; i++) frame->progress[i] = 1;
    for (int player = 0; player < frame->players; player++) {
        name_add(TEXT_IN(lang, frame->names[player]), &match->setup, player);
        frame->numbers[player] = setup_number(&match->setup, player);
    }
}

void frame_speak_to_player(const Setup *setup, Frame *frame) {
    for (int player = 0; player < frame->players; player++) {
        frame->is_you[player] = name_is_you(setup, player);
        Text *name = TEXT_IN(frame->lang, frame->names[player]);
        name_add_in_play(name, setup, player);
        name_add_colour(name, setup, player);
    }
}

const char *frame_choice_label(const Game *game, const Frame *frame, int action) {
    if (frame->drawn && game->story->choice_as_seen) return game->story->choice_as_seen(frame, action);
    return tr(frame->lang, step_choice(game, frame->next, action)->label);
}
