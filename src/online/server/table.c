#include "online/server/table.h"

#include "online/server/qr_maker.h"
#include "online/server/secret.h"
#include "online/server/table_file.h"
#include "play/deal/pace.h"

/* After a restart or a failed write, the clock waits this long for people to find their places. */
enum { RECOVERY_MS = 3000 };

/* A quick player must not cost a slow screen its time; nor put the clock off for ever. */
enum { MOST_UNSEEN_MS = 3000 };

static int players_of(const Table *table) {
    return table->match.setup.variant.players;
}

static Millis later(Millis a, Millis b) {
    return a > b ? a : b;
}

Table *table_new(Millis now) {
    Table *table = allocate(1, sizeof *table);
    table->asleep = true;
    table->clock_from = table->due = FOREVER;
    table->touched = now;
    return table;
}

void table_free(Table *table) {
    dealer_end(&table->dealer);
    match_release(&table->match);
    free(table->stored.path);
    free(table);
}

int table_find_seat(const Table *table, const char *token) {
    for (int player = 0; player < players_of(table); player++)
        if (secret_matches(table->seating.chairs[player].token, token)) return player;
    return NOBODY;
}

static bool is_persons(const Table *table, int player) {
    return table->match.setup.seats[player] == SEAT_HUMAN;
}

int table_find_free_seat(const Table *table) {
    for (int player = 0; player < players_of(table) && !match_is_over(&table->match); player++)
        if (is_persons(table, player) && !table->seating.chairs[player].token[0]) return player;
    return NOBODY;
}

static Attendance attendance_of(const Table *table, int player, Millis now) {
    const Chair *chair = &table->seating.chairs[player];
    const Presence *presence = &table->presence[player];
    if (!is_persons(table, player)) return ATTEND_COMPUTER;
    if (chair->left) return ATTEND_LEFT;
    if (chair->stand_in) return ATTEND_STAND_IN;
    if (!chair->taken) return ATTEND_AWAITED;
    return presence->polls > 0 || now < presence->seen + PRESENT_MS ? ATTEND_HERE : ATTEND_AWAY;
}

static unsigned people_at(const Table *table) {
    unsigned people = 0;
    for (int player = 0; player < players_of(table); player++)
        if (is_persons(table, player) && !table->seating.chairs[player].stand_in) people |= BIT(player);
    return people;
}

static bool is_everyone_seated(const Table *table) {
    for (int player = 0; player < players_of(table); player++)
        if ((people_at(table) & BIT(player)) && !table->seating.chairs[player].taken) return false;
    return people_at(table) != 0;
}

bool table_asks(const Table *table, int player) {
    return table->seating.started &&
           step_is_for(match_next_step(&table->match), BIT(player) & people_at(table));
}

static void allow(Table *table, Millis to_see, Millis now) {
    table->shown_by = later(table->shown_by, now) + to_see;
}

bool table_answer(Table *table, int action, Millis now) {
    int seen = pace_seen_at_next_step(&table->match);
    table->dealer.people = people_at(table);
    if (!dealer_answer(&table->dealer, action)) return false;
    table->shown_by = sooner(table->shown_by, now + MOST_UNSEEN_MS);
    allow(table, pace_duration(&table->match) - seen, now);
    return true;
}

void table_pass_time(Table *table, Millis now) {
    if (table->clock_from == FOREVER || now <= table->clock_from) return;
    int seen = pace_seen_at_next_step(&table->match);
    if (dealer_spend(&table->dealer, now - table->clock_from) != IN_TIME)
        allow(table, pace_duration(&table->match) - seen, now);
    table->clock_from = now;
}

void table_touch(Table *table, int player, Millis now) {
    if (table->asleep) {
        for (int each = 0; each < MAX_PLAYERS; each++) table->presence[each].seen = now;
        if (table->seating.started) allow(table, RECOVERY_MS, now);
    }
    table->asleep = false;
    table->touched = now;
    if (player != NOBODY) table->presence[player].seen = now;
}

/* With nobody left the game waits, or it would be over before anyone could come back. */
static void let_computers_play(Table *table, Millis now) {
    Match *match = &table->match;
    unsigned people = people_at(table);
    if (table->seating.started && people && !table->dealer.people) table->shown_by = now + RECOVERY_MS;
    table->dealer.people = people;
    if (!table->seating.started && is_everyone_seated(table)) {
        table->seating.started = true;
        allow(table, OPENING_REST_MS, now);
    }
    while (table->seating.started && people && !match_is_over(match) &&
           !step_is_for(match_next_step(match), people)) {
        int seen = pace_seen_at_next_step(match);
        dealer_move(&table->dealer);
        allow(table, REST_MS + pace_duration(match) - seen, now);
    }
}

/* The time of a move that could not be kept is given back with it. */
static void take_back(Table *table, Millis now) {
    Match *match = &table->match;
    if (match->length != table->stored.length) {
        match_seek(match, table->stored.length);
        match->recorded = table->dealer.furthest = match->length;
        match->clock = table->stored.clock;
        table->shown_by = now + RECOVERY_MS;
    }
    table->seating = table->stored.seating;
    table->dealer.people = people_at(table);
}

/* Returns whether it has started or stopped. */
static bool set_clock(Table *table, Millis now) {
    const Match *match = &table->match;
    bool ran = table->clock_from != FOREVER;
    bool runs = table->seating.started && step_is_for(match_next_step(match), table->dealer.people) &&
                clock_left(match) != FOREVER;
    table->clock_from = runs ? later(now, table->shown_by + GUARD_MS) : FOREVER;
    table->due = runs ? table->clock_from + clock_left(match) : FOREVER;
    return runs != ran;
}

/* Returns whether it has changed. */
static bool take_attendance(Table *table, Millis now) {
    News *news = &table->news;
    unsigned replaceable = 0;
    bool changed = false;
    for (int player = 0; player < players_of(table); player++) {
        Attendance how = attendance_of(table, player, now);
        const Presence *presence = &table->presence[player];
        bool is_missed = (how == ATTEND_AWAY || how == ATTEND_AWAITED) && !match_is_over(&table->match);
        changed |= how != news->attendance[player];
        news->attendance[player] = how;
        if (how == ATTEND_HERE && presence->polls == 0)
            table->due = sooner(table->due, presence->seen + PRESENT_MS);
        else if (is_missed && now < presence->seen + REPLACEABLE_MS)
            table->due = sooner(table->due, presence->seen + REPLACEABLE_MS);
        else if (is_missed)
            replaceable |= BIT(player);
    }
    changed |= replaceable != news->replaceable;
    news->replaceable = replaceable;
    return changed;
}

bool table_commit(Table *table, Millis now, Text *error) {
    let_computers_play(table, now);
    bool changed = table_file_is_behind(table);
    table->news.version += changed;
    bool stored = !changed || table_file_write(table, error);
    if (!stored) take_back(table, now);
    bool clock_changed = set_clock(table, now), attendance_changed = take_attendance(table, now);
    table->news.version += !changed && (clock_changed || attendance_changed);
    return stored;
}

Field *table_write_news(Table *table, Millis now) {
    News *news = &table->news;
    news->status = table->seating.started ? TABLE_PLAYING : TABLE_WAITING;
    if (match_is_over(&table->match)) news->status = TABLE_OVER;
    news->clock_starts = table->clock_from == FOREVER ? FOREVER : later(0, table->clock_from - now);
    news->has_free_seat = table_find_free_seat(table) != NOBODY;
    memcpy(news->rematch, table->seating.rematch, CODE_SIZE);
    for (int player = 0; player < players_of(table); player++)
        memcpy(table->match.setup.names[player], table->seating.chairs[player].name, NAME_SIZE);
    if (news->status == TABLE_WAITING && news->qr.size == 0) news->qr = qr_make(news->link);
    return news_write(news, &table->match);
}
