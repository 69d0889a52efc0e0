#include "online/server/attendance.h"

static Attendance attendance_of(const Table *table, int player, Millis now) {
    const SeatHolder *holder = &table->seating.holders[player];
    if (!table_seat_is_human(table, player)) return ATTEND_COMPUTER;
    if (holder->left) return ATTEND_LEFT;
    if (holder->stand_in) return ATTEND_STAND_IN;
    if (!holder->taken) return ATTEND_AWAITED;
    return presence_is_here(&table->presence[player], now) ? ATTEND_HERE : ATTEND_AWAY;
}

/* If it has not, the table is due then. */
static bool has_come(Table *table, Millis moment, Millis now) {
    if (now < moment) table->due = sooner(table->due, moment);
    return now >= moment;
}

static void time_the_turn(Table *table, Millis now) {
    unsigned people = table_people(table);
    bool others_wait =
        table->seating.started && count_bits(people) > 1 && next_step_is_for(&table->match, people);
    if (!others_wait)
        table->asked_since = FOREVER;
    else if (table->asked_since == FOREVER || table->asked_at != table->match.length)
        table->asked_since = later(now, table->animation_ends);
    table->asked_at = table->match.length;
}

static bool has_kept_waiting(Table *table, int player, Millis span, Millis now) {
    return table->asked_since != FOREVER && table_asks(table, player) &&
           has_come(table, table->asked_since + span, now);
}

static bool is_replaceable(Table *table, int player, Attendance how, Millis now) {
    if (match_is_over(&table->match) || !(table_people(table) & BIT(player))) return false;
    if (how == ATTEND_LEFT || has_kept_waiting(table, player, REPLACEABLE_MS, now)) return true;
    return how != ATTEND_HERE && has_come(table, table->presence[player].seen + REPLACEABLE_MS, now);
}

bool attendance_take(Table *table, Millis now) {
    TableState *state = &table->state;
    unsigned replaceable = 0, idle = 0;
    bool changed = false;
    time_the_turn(table, now);
    for (int player = 0; player < table_players(table); player++) {
        const Presence *presence = &table->presence[player];
        Attendance how = attendance_of(table, player, now);
        if (how == ATTEND_HERE && presence->polls == 0)
            table->due = sooner(table->due, presence->seen + PRESENT_MS);
        if (how == ATTEND_HERE && has_kept_waiting(table, player, IDLE_WARNING_MS, now)) idle |= BIT(player);
        if (is_replaceable(table, player, how, now)) replaceable |= BIT(player);
        if (idle & replaceable & BIT(player)) how = ATTEND_AWAY;
        changed |= how != state->attendance[player];
        state->attendance[player] = how;
    }
    changed |= replaceable != state->replaceable || idle != state->idle;
    state->replaceable = replaceable;
    state->idle = idle;
    return changed;
}
