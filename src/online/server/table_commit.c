#include "online/server/table_commit.h"

#include "online/server/attendance.h"
#include "online/server/table_file.h"
#include "play/deal/pace.h"

static bool is_everyone_seated(const Table *table) {
    for (int player = 0; player < table_players(table); player++)
        if ((table_people(table) & BIT(player)) && !table->seating.holders[player].taken) return false;
    return table_people(table) != 0;
}

/* False if `best` is to choose, and has no plan for that yet. */
static bool make_computers_move(Table *table) {
    if (!dealer_awaits_best(&table->dealer)) {
        dealer_move(&table->dealer);
        return true;
    }
    int action = plan_find(table->plan, &table->match);
    if (action != NO_ACTION) dealer_move_as(&table->dealer, action);
    return action != NO_ACTION;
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
    while (table->seating.started && people && !match_is_over(match) && !next_step_is_for(match, people)) {
        int seen = pace_seen_at_next_step(match);
        if (!make_computers_move(table)) {
            table->best_since = sooner(table->best_since, now);
            return;
        }
        table_allow_time(table, REST_MS + pace_duration(match) - seen, now);
    }
    table->best_since = FOREVER;
}

/* The time of a move that could not be kept is given back with it. */
static void take_back(Table *table, Millis now) {
    Match *match = &table->match;
    if (match->length != table->stored.length) {
        match_seek(match, table->stored.length);
        match->recorded = table->dealer.furthest = match->length;
        match->clock = table->stored.clock;
        table->best_since = FOREVER;
        table->animation_ends = now + RECOVERY_MS;
    }
    table->seating = table->stored.seating;
    table->dealer.people = table_people(table);
}

/* Returns whether it has started or stopped. */
static bool set_clock(Table *table, Millis now) {
    const Match *match = &table->match;
    bool ran = table->clock_counted_to != FOREVER;
    bool runs = table->seating.started && next_step_is_for(match, table->dealer.people) &&
                clock_left(match) != FOREVER;
    table->clock_counted_to = runs ? later(now, table->animation_ends + DEBOUNCE_MS) : FOREVER;
    table->due = runs ? table->clock_counted_to + clock_left(match) : FOREVER;
    return runs != ran;
}

bool table_commit(Table *table, Millis now, Text *error) {
    let_computers_play(table, now);
    bool changed = table_file_is_behind(table);
    table->state.version += changed;
    bool stored = !changed || table_file_write(table, error);
    if (!stored) take_back(table, now);
    bool clock_changed = set_clock(table, now);
    bool attendance_changed = attendance_take(table, now);
    table->state.version += !changed && (clock_changed || attendance_changed);
    return stored;
}
