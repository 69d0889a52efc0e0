#include "engine/match.h"

#include <string.h>

static void return_to_start(Match *match) {
    match->length = match->moves = match->events.count = 0;
    match->timed_out = match->too_slow = false;
    match->state = match->before = book_start(&match->book);
    match->chance = chance_start(match->setup.seed, 0);
    memset(match->taken, 0, sizeof match->taken);
}

void match_start_empty(Match *match, const Setup *setup) {
    match->setup = *setup;
    match->clock = (Clock){0};
    match->recorded = 0;
    book_prepare(&match->book, &setup->rules);
    return_to_start(match);
}

void match_start(Match *match, const Setup *setup) {
    match_start_empty(match, setup);
    while (match_next_step(match).kind == STEP_LAYOUT) match_apply(match, match_draw(match));
}

Step match_next_step(const Match *match) {
    if (match->timed_out || match->length == MAX_HISTORY) return (Step){.kind = STEP_OVER};
    return book_next_step(&match->book, &match->state);
}

bool match_is_over(const Match *match) {
    return match_next_step(match).kind == STEP_OVER;
}

int match_winner(const Match *match) {
    return book_winner(&match->book, &match->state);
}

uint64_t match_luck(const Match *match) {
    Chance chance = match->chance;
    return chance_next(&chance, match_next_step(match).kind);
}

int match_draw(const Match *match) {
    Step step = match_next_step(match);
    const Forced *forced = step.kind == STEP_DIE      ? &match->setup.dice
                           : step.kind == STEP_LAYOUT ? &match->setup.layout
                                                      : NULL;
    int index = match->taken[step.kind];
    if (forced && index < forced->count) return forced->actions[index];
    return chance_pick(match_luck(match), step.outcomes);
}

static void advance(Match *match, int action, bool too_slow) {
    Step step = match_next_step(match);
    bool opens_move = step.opens_move && action != ACTION_TIME_UP;
    match->history[match->length++] =
        (Entry){(int16_t)action, (uint8_t)step.kind, (uint8_t)step.player, opens_move, too_slow};
    if (action == ACTION_TIME_UP) {
        match->timed_out = true;
        return;
    }
    if (opens_move) {
        match->before = match->state;
        match->events.count = 0;
        match->moves++;
        match->too_slow = too_slow;
    }
    chance_next(&match->chance, step.kind);
    match->taken[step.kind]++;
    book_apply(&match->book, &match->state, action, &match->events);
}

void match_apply(Match *match, int action) {
    advance(match, action, false);
    match->recorded = match->length;
}

void match_apply_too_slow(Match *match) {
    advance(match, match_draw(match), true);
    match->recorded = match->length;
}

void match_seek(Match *match, int length) {
    if (length < match->length) return_to_start(match);
    while (match->length < min_int(length, match->recorded))
        advance(match, match->history[match->length].action, match->history[match->length].too_slow);
}

int match_length_after(const Match *match, int moves) {
    for (int length = 0; length < match->recorded; length++)
        if (match->history[length].opens_move && moves-- == 0) return length;
    return match->recorded;
}

int match_recorded_moves(const Match *match) {
    int moves = 0;
    for (int i = 0; i < match->recorded; i++) moves += match->history[i].opens_move;
    return moves;
}

void match_frame(const Match *match, Lang lang, Frame *frame) {
    *frame = (Frame){.rules = match->book.rules,
                     .before = match->moves > 0 ? &match->before : &match->state,
                     .after = &match->state,
                     .events = &match->events,
                     .too_slow = match->too_slow,
                     .next = match_next_step(match),
                     .hint = NO_ACTION,
                     .players = match->setup.rules.players,
                     .lang = lang};
    for (int i = 0; i < match->events.count; i++) frame->progress[i] = 1;
    for (int player = 0; player < frame->players; player++)
        setup_add_name(TEXT_IN(lang, frame->names[player]), &match->setup, player);
}
