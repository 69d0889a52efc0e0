#include "online/server/table.h"

#include "http/secret.h"
#include "online/server/qr_maker.h"
#include "play/deal/pace.h"

/* After a move, earlier animations delay the next clock by no more than this. So a slow screen loses no
 * time to a quick player, and the clock is not put off for ever. */
enum { MOST_UNSEEN_MS = 3000 };

Table *table_new(Millis now) {
    Table *table = allocate(1, sizeof *table);
    table->asleep = true;
    table->clock_counted_to = table->asked_since = table->best_since = table->due = FOREVER;
    table->touched = now;
    return table;
}

void table_free(Table *table) {
    dealer_end(&table->dealer);
    match_release(&table->match);
    free(table->plan);
    free(table->stored.path);
    free(table);
}

int table_find_seat(const Table *table, const char *token) {
    for (int player = 0; player < table_players(table); player++)
        if (secret_matches(table->seating.holders[player].token, token)) return player;
    return NOBODY;
}

int table_find_free_seat(const Table *table) {
    for (int player = 0; player < table_players(table) && !match_is_over(&table->match); player++) {
        const SeatHolder *holder = &table->seating.holders[player];
        bool has_declined = holder->left && !holder->taken;
        if (table_seat_is_human(table, player) && (!holder->token[0] || has_declined)) return player;
    }
    return NOBODY;
}

unsigned table_people(const Table *table) {
    unsigned people = 0;
    for (int player = 0; player < table_players(table); player++)
        if (table_seat_is_human(table, player) && !table->seating.holders[player].stand_in)
            people |= BIT(player);
    return people & ~table->match.resigned;
}

bool table_asks(const Table *table, int player) {
    return table->seating.started && next_step_is_for(&table->match, BIT(player) & table_people(table));
}

void table_allow_time(Table *table, Millis to_see, Millis now) {
    table->animation_ends = later(table->animation_ends, now) + to_see;
}

bool table_answer(Table *table, int action, Millis now) {
    int seen = pace_seen_at_next_step(&table->match);
    table->dealer.people = table_people(table);
    if (!dealer_answer(&table->dealer, action)) return false;
    table->animation_ends = sooner(table->animation_ends, now + MOST_UNSEEN_MS);
    table_allow_time(table, pace_duration(&table->match) - seen, now);
    return true;
}

bool table_end_early(Table *table, int action) {
    return table->seating.started && match_try(&table->match, action);
}

void table_pass_time(Table *table, Millis now) {
    if (table->clock_counted_to == FOREVER || now <= table->clock_counted_to) return;
    int seen = pace_seen_at_next_step(&table->match);
    if (dealer_spend(&table->dealer, now - table->clock_counted_to) != IN_TIME)
        table_allow_time(table, pace_duration(&table->match) - seen, now);
    table->clock_counted_to = now;
}

void table_touch(Table *table, int player, Millis now) {
    if (table->asleep) {
        for (int each = 0; each < MAX_PLAYERS; each++) table->presence[each].seen = now;
        if (table->seating.started) table_allow_time(table, RECOVERY_MS, now);
    }
    table->asleep = false;
    table->touched = now;
    if (player == NOBODY) return;
    /* Whoever comes back has not seen the warning, and still gets the time that follows it. */
    Presence *presence = &table->presence[player];
    if (!presence_is_here(presence, now) && table_asks(table, player) && table->asked_since != FOREVER)
        table->asked_since = later(table->asked_since, now - IDLE_WARNING_MS);
    presence->seen = now;
}

void table_end_poll(Table *table, int player, Millis now) {
    table_touch(table, player, now);
    if (player != NOBODY) table->presence[player].polls--;
}

Field *table_write_state(Table *table, Millis now) {
    TableState *state = &table->state;
    state->status = table->seating.started ? TABLE_PLAYING : TABLE_WAITING;
    if (match_is_over(&table->match)) state->status = TABLE_OVER;
    state->clock_starts =
        table->clock_counted_to == FOREVER ? FOREVER : later(0, table->clock_counted_to - now);
    state->has_free_seat = table_find_free_seat(table) != NOBODY;
    state->score = table->seating.score;
    memcpy(state->rematch, table->seating.rematch, CODE_SIZE);
    for (int player = 0; player < table_players(table); player++)
        memcpy(table->match.setup.names[player], table->seating.holders[player].name, NAME_SIZE);
    if (state->status == TABLE_WAITING && state->qr.size == 0) state->qr = qr_make(state->link);
    return table_state_write(state, &table->match);
}
