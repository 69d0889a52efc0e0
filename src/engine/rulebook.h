/* A variant, prepared for play: the game has worked out its own tables from the options. A rulebook never
 * changes afterwards, so threads share it. The functions here call the game's Mechanics with those tables. */
#pragma once

#include "engine/variant.h"

typedef struct {
    Variant variant;
    const Mechanics *mechanics;
    _Alignas(uint64_t) unsigned char rules[18 * 1024];
} Rulebook;

#define ASSERT_FITS_ENGINE(GameRules, GameState)                                         \
    _Static_assert(sizeof(GameRules) <= sizeof((Rulebook){0}.rules), "rules too large"); \
    _Static_assert(sizeof(GameState) <= sizeof(State), "state too large")

static inline void book_prepare(Rulebook *book, const Variant *variant) {
    assert(variant->players >= variant->game->min_players && variant->players <= variant->game->max_players);
    book->variant = *variant;
    book->mechanics = variant->game->mechanics;
    book->mechanics->prepare(variant, book->rules);
}

static inline State book_start(const Rulebook *book) {
    State state = {{0}};
    book->mechanics->start(book->rules, &state);
    return state;
}

static inline size_t book_state_size(const Rulebook *book) {
    return book->mechanics->state_size ? book->mechanics->state_size : sizeof(State);
}

static inline Step book_next_step(const Rulebook *book, const State *state) {
    return book->mechanics->next_step(book->rules, state);
}

static inline void book_apply(const Rulebook *book, State *state, int action, Events *events) {
    assert(step_offers(book_next_step(book, state), action));
    book->mechanics->apply(book->rules, state, action, events);
}

/* The face of the die that an action of the next step takes; 0 unless that is a choice between dice. */
static inline int book_face_taken(const Rulebook *book, const State *state, int action) {
    bool may_take = book->mechanics->face_taken && book_next_step(book, state).kind == STEP_CHOICE;
    return may_take ? book->mechanics->face_taken(state, action) : 0;
}

static inline int book_winner(const Rulebook *book, const State *state) {
    return book->mechanics->winner(book->rules, state);
}
