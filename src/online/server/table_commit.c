#include "online/server/table_commit.h"

#include "online/server/table_file.h"
#include "play/deal/pace.h"

static Attendance attendance_of(const Table *table, int player, Millis now) {
    const SeatHolder *holder = &table->seating.holders[player];
    const Presence *presence = &table->presence[player];
    if (!table_seat_is_human(table, player)) return ATTEND_COMPUTER;
    if (holder->left) return ATTEND_LEFT;
    if (holder->stand_in) return ATTEND_STAND_IN;
    if (!holder->taken) return ATTEND_AWAITED;
    return presence->polls > 0 || now < presence->seen + PRESENT_MS ? ATTEND_HERE : ATTEND_AWAY;
}

static bool is_everyone_seated(const Table *table) {
    for (int player = 0; player < table_players(table); player++)
        if ((table_people(table) & BIT(player)) && !table->seating.holders[player].taken) return false;
    return table_people(table) != 0;
}

/* With nobody left the game waits, or it would be over before anyone could come back. */
static void let_computers_play(Table *table, Millis now) {
    Match *match = &table->match;
    unsigned people = table_people(table);
    if (table->seating.started && people && !table->dealer.people) table->animation_ends = now + RECOVERY_MS;
    table->dealer.people = people;
    if (!table->seating.started && is_everyone_seated(table)) {
        table->seating.started = true;
        table_allow_time(table, OPENING_REST_MS, now);
    }
    while (table->seating.started && people && !match_is_over(match) &&
           !step_is_for(match_next_step(match), people)) {
        int seen = pace_seen_at_next_step(match);
        dealer_move(&table->dealer);
        table_allow_time(table, REST_MS + pace_duration(match) - seen, now);
    }
}

/* The time of a move that could not be kept is given back with it. */
static void take_back(Table *table, Millis now) {
    Match *match = &table->match;
    if (match->length != table->stored.length) {
        match_seek(match, table->stored.length);
        match->recorded = table->dealer.furthest = match->length;
        match->clock = table->stored.clock;
        table->animation_ends = now + RECOVERY_MS;
    }
    table->seating = table->stored.seating;
    table->dealer.people = table_people(table);
}

/* Returns whether it has started or stopped. */
static bool set_clock(Table *table, Millis now) {
    const Match *match = &table->match;
    bool ran = table->clock_counted_to != FOREVER;
    bool runs = table->seating.started && step_is_for(match_next_step(match), table->dealer.people) &&
                clock_left(match) != FOREVER;
    table->clock_counted_to = runs ? later(now, table->animation_ends + DEBOUNCE_MS) : FOREVER;
    table->due = runs ? table->clock_counted_to + clock_left(match) : FOREVER;
    return runs != ran;
}

/* Returns whether it has changed. */
static bool take_attendance(Table *table, Millis now) {
    TableState *state = &table->state;
    unsigned replaceable = 0;
    bool changed = false;
    for (int player = 0; player < table_players(table); player++) {
        Attendance how = attendance_of(table, player, now);
        const Presence *presence = &table->presence[player];
        bool is_missed = (how == ATTEND_AWAY || how == ATTEND_AWAITED) && !match_is_over(&table->match);
        changed |= how != state->attendance[player];
        state->attendance[player] = how;
        if (how == ATTEND_HERE && presence->polls == 0)
            table->due = sooner(table->due, presence->seen + PRESENT_MS);
        else if (is_missed && now < presence->seen + REPLACEABLE_MS)
            table->due = sooner(table->due, presence->seen + REPLACEABLE_MS);
        else if (is_missed)
            replaceable |= BIT(player);
    }
    changed |= replaceable != state->replaceable;
    state->replaceable = replaceable;
    return changed;
}

bool table_commit(Table *table, Millis now, Text *error) {
    let_computers_play(table, now);
    bool changed = table_file_is_behind(table);
    table->state.version += changed;
    bool stored = !changed || table_file_write(table, error);
    if (!stored) take_back(table, now);
    bool clock_changed = set_clock(table, now);
    bool attendance_changed = take_attendance(table, now);
    table->state.version += !changed && (clock_changed || attendance_changed);
    return stored;
}
