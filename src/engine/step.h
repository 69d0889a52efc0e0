/* The terms in which every game's rules are written. From a position, the rules name the next step: a place
 * in the layout, a die, a spin or a choice. An action is the number that answers it. Applying the action
 * changes the position, and reports events for the views to show. A move is all the steps from one that
 * `opens_move` up to the next such step. */
#pragma once

#include "base/base.h"

enum { MAX_PLAYERS = 4, MAX_CHOICES = 4, MAX_EVENTS = 28, DIE_FACES = 6 };

/* Players count from 0 in the code, and from 1 wherever a person reads them. */
enum { NOBODY = -1 };

/* Which of two players is ahead, given the first one's score less the second's. */
static inline int leader_of(double lead) {
    if (lead == 0) return NOBODY;
    return lead > 0 ? 0 : 1;
}

/* A spin is any chance inside a move that is not a die, such as the mood in Acumula-Tesoros. The first four
 * kinds also number the streams of chance, so their order never changes. */
typedef enum { STEP_LAYOUT, STEP_DIE, STEP_SPIN, STEP_CHOICE, STEP_OVER } StepKind;

/* What a game needs next. It takes any action from 0 to outcomes - 1; a die's action is its face less one.
 * A layout action that falls on a taken place changes nothing, and the step is asked again. */
typedef struct {
    StepKind kind;
    int player;
    int outcomes;
    bool opens_move;
    uint8_t first_choice; /* a choice's actions are the game's choices from this one on */
} Step;

static inline bool step_offers(Step step, int action) {
    return step.kind != STEP_OVER && action >= 0 && action < step.outcomes;
}

/* The actions below NO_ACTION answer no step, and the rules never see them: the clock runs out, a game whose
 * result can no longer change is ended, or a player resigns. */
enum { NO_ACTION = -1, ACTION_TIME_UP = -2, ACTION_END_DECIDED = -3, ACTION_FIRST_RESIGNS = -4 };

static inline bool action_interrupts(int action) {
    return action < NO_ACTION;
}

static inline int action_of_resigning(int player) {
    return ACTION_FIRST_RESIGNS - player;
}

/* NOBODY for any other action. */
static inline int action_resigner(int action) {
    return action <= ACTION_FIRST_RESIGNS ? ACTION_FIRST_RESIGNS - action : NOBODY;
}

typedef enum { SEAT_HUMAN, SEAT_RANDOM, SEAT_CPU, SEAT_BEST, SEAT_COUNT } Seat;

/* Something that happened in a move. Each game has its own kinds, and says what the numbers mean. */
typedef struct {
    int kind, player, from, to, value;
} Event;

typedef struct {
    int count;
    Event list[MAX_EVENTS];
} Events;

/* Play-outs pass no list, and then the compiler drops the reporting altogether. */
static ALWAYS_INLINE void events_add(Events *events, Event event) {
    if (!events) return;
    assert(events->count < MAX_EVENTS);
    events->list[events->count++] = event;
}

/* The first event of a kind, or NULL. */
static inline const Event *events_find(const Events *events, int kind) {
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == kind) return &events->list[i];
    return NULL;
}

/* Room for any game's position. It is a plain struct, so assignment copies it. */
typedef struct {
    _Alignas(uint64_t) unsigned char bytes[272];
} State;
