#include "engine/match.h"

Match *match_new(void) {
    return allocate(1, sizeof(Match));
}

void match_free(Match *match) {
    match_release(match);
    free(match);
}

void match_release(Match *match) {
    free(match->history);
    match->history = NULL;
    match->length = match->recorded = match->capacity = 0;
}

void match_copy(Match *copy, const Match *match) {
    HistoryEntry *history = reallocate(copy->history, (size_t)match->capacity, sizeof(HistoryEntry));
    if (match->recorded > 0) memcpy(history, match->history, (size_t)match->recorded * sizeof(HistoryEntry));
    *copy = *match;
    copy->history = history;
}

static void make_room(Match *match) {
    enum { FIRST_CAPACITY = 128 };
    if (match->length < match->capacity) return;
    match->capacity = max_int(FIRST_CAPACITY, 2 * match->capacity);
    match->history = reallocate(match->history, (size_t)match->capacity, sizeof(HistoryEntry));
}

static void return_to_start(Match *match) {
    match->length = match->moves = match->events.count = 0;
    match->timed_out = match->ended_early = match->too_slow = false;
    match->resigned = 0;
    match->state = match->before = book_start(&match->book);
    match->chance = chance_start(match->setup.seed, 0);
    memset(match->taken, 0, sizeof match->taken);
}

void match_start_empty(Match *match, const Setup *setup) {
    match->setup = *setup;
    match->clock = (Clock){0};
    match->recorded = 0;
    book_prepare(&match->book, &setup->variant);
    return_to_start(match);
}

void match_start(Match *match, const Setup *setup) {
    match_start_empty(match, setup);
    while (match_next_step(match).kind == STEP_LAYOUT) match_apply(match, match_seeded_action(match));
}

Step match_next_step(const Match *match) {
    if (match->timed_out || match->ended_early || match->length == MAX_HISTORY)
        return (Step){.kind = STEP_OVER};
    return book_next_step(&match->book, &match->state);
}

bool match_is_over(const Match *match) {
    return match_next_step(match).kind == STEP_OVER;
}

/* Of those who have not resigned. Among equals it is the first. */
static int find_furthest_ahead(const Match *match) {
    const Mechanics *mechanics = match->book.mechanics;
    int leader = NOBODY, most = 0;
    for (int player = 0; player < match->setup.variant.players; player++) {
        int progress = mechanics->progress ? mechanics->progress(&match->state, player) : 0;
        if ((match->resigned & BIT(player)) || (leader != NOBODY && progress <= most)) continue;
        leader = player;
        most = progress;
    }
    return leader;
}

int match_winner(const Match *match) {
    int winner = book_winner(&match->book, &match->state);
    bool stands = winner == NOBODY ? !match->resigned : !(match->resigned & BIT(winner));
    return stands ? winner : find_furthest_ahead(match);
}

/* Only where a game can wait: between two moves, or at a choice. */
static bool can_be_interrupted(const Match *match) {
    Step step = match_next_step(match);
    return step.kind != STEP_OVER && (step.opens_move || step.kind == STEP_CHOICE);
}

bool match_is_decided(const Match *match) {
    const Rulebook *book = &match->book;
    return can_be_interrupted(match) && book->mechanics->is_decided &&
           book->mechanics->is_decided(book->rules, &match->state);
}

int match_latest_action(const Match *match) {
    return match->length > 0 ? match->history[match->length - 1].action : NO_ACTION;
}

static unsigned people_playing(const Match *match) {
    return setup_people(&match->setup) & ~match->resigned;
}

Step match_opening_step(const Match *match) {
    Step next = match_next_step(match);
    bool between_moves = next.kind != STEP_OVER && next.opens_move;
    if (between_moves) return next;
    return book_next_step(&match->book, match->moves > 0 ? &match->before : &match->state);
}

uint64_t match_random_bits(const Match *match) {
    assert(!match_is_over(match));
    Chance chance = match->chance;
    return chance_next(&chance, match_next_step(match).kind);
}

int match_seeded_action(const Match *match) {
    Step step = match_next_step(match);
    assert(step.kind != STEP_OVER);
    const GivenActions *forced = NULL;
    if (step.kind == STEP_DIE) forced = &match->setup.dice;
    if (step.kind == STEP_LAYOUT) forced = &match->setup.layout;
    if (forced && match->taken[step.kind] < forced->count) return forced->actions[match->taken[step.kind]];
    return chance_pick(match_random_bits(match), step.outcomes);
}

int match_time_limit(const Match *match) {
    return 1000 * variant_value_of(&match->setup.variant, ROLE_GAME_SECONDS);
}

bool match_allows(const Match *match, int action) {
    Step step = match_next_step(match);
    if (step.kind == STEP_OVER) return false;
    if (action == ACTION_TIME_UP)
        return step.opens_move && match_time_limit(match) > 0 && match->clock.game == match_time_limit(match);
    if (action == ACTION_END_DECIDED) return match_is_decided(match);
    int resigner = action_resigner(action);
    if (resigner != NOBODY)
        return can_be_interrupted(match) && resigner < MAX_PLAYERS && (people_playing(match) & BIT(resigner));
    return step.kind == STEP_CHOICE ? step_offers(step, action) : action == match_seeded_action(match);
}

bool match_try(Match *match, int action) {
    if (!match_allows(match, action)) return false;
    match_apply(match, action);
    return true;
}

static void interrupt(Match *match, int action) {
    if (action == ACTION_TIME_UP) {
        match->timed_out = true;
    } else if (action == ACTION_END_DECIDED) {
        match->ended_early = true;
    } else {
        match->resigned |= BIT(action_resigner(action));
        int players_left = match->setup.variant.players - count_bits(match->resigned);
        match->ended_early = players_left == 1 || !people_playing(match);
    }
}

/* Plays one action and writes it into the history. It leaves `recorded` alone, so that redoing can use it
 * too. */
static void advance(Match *match, int action, bool too_slow) {
    Step step = match_next_step(match);
    assert(step.kind != STEP_OVER);
    assert(action_interrupts(action) || step_offers(step, action));
    assert(step.player >= 0 && step.player < match->setup.variant.players);
    bool opens_move = step.opens_move && !action_interrupts(action);
    make_room(match);
    HistoryEntry entry = {(int16_t)action, (uint8_t)step.kind, (uint8_t)step.player,
                          opens_move,      too_slow,           step.first_choice};
    match->history[match->length++] = entry;
    if (action_interrupts(action)) {
        interrupt(match, action);
        return;
    }
    if (opens_move) {
        match->before = match->state;
        match->events.count = 0;
        match->moves++;
        match->too_slow = too_slow;
    }
    /* Used up even when the action did not come from it, so that later outcomes do not shift. */
    chance_next(&match->chance, step.kind);
    match->taken[step.kind]++;
    book_apply(&match->book, &match->state, action, &match->events);
}

void match_apply(Match *match, int action) {
    advance(match, action, false);
    match->recorded = match->length;
}

void match_apply_too_slow(Match *match) {
    advance(match, match_seeded_action(match), true);
    match->recorded = match->length;
}

bool match_follow(Match *match, int action, bool too_slow) {
    Step step = match_next_step(match);
    bool may_end = step.kind != STEP_OVER && step.opens_move && !too_slow;
    if (action == ACTION_TIME_UP ? !may_end : !step_offers(step, action)) return false;
    advance(match, action, too_slow);
    match->recorded = match->length;
    return true;
}

void match_seek(Match *match, int length) {
    assert(length >= 0);
    if (length < match->length) return_to_start(match);
    while (match->length < min_int(length, match->recorded))
        advance(match, match->history[match->length].action, match->history[match->length].too_slow);
}

int match_length_after(const Match *match, int moves) {
    for (int length = 0; length < match->recorded; length++) {
        if (!match->history[length].opens_move) continue;
        if (moves == 0) return length;
        moves--;
    }
    return match->recorded;
}

int match_recorded_moves(const Match *match) {
    int moves = 0;
    for (int i = 0; i < match->recorded; i++) moves += match->history[i].opens_move;
    return moves;
}
