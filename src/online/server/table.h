/* One table on a server: its match, who sits at it, and its clock. Time is an argument.
 *
 * Whoever handles a table first calls table_pass_time, then changes it, and then commits it: see
 * table_commit.h. The computer's moves are made at once, or as soon as the thinker has planned them.
 * But clients take time to animate them. So the table reckons when they will have been seen, and starts a
 * person's clock only then. */
#pragma once

#include "online/server/receipts.h"
#include "online/server/thinker.h"
#include "play/deal/dealer.h"

/* After a restart or a failed write, the clock waits this long for people to find their places. */
enum { RECOVERY_MS = 3000 };

typedef struct {
    /* "" while the seat is free. A seat that is reserved in a rematch has a token, and is not taken yet. */
    char token[TOKEN_SIZE];
    char name[NAME_SIZE];
    bool taken;
    bool stand_in; /* the computer plays it */
    bool left;     /* by its player's own wish. If it is not taken, they have declined this rematch */
    bool idle;     /* the computer got it from someone who was connected, so a poll does not take it back */
} SeatHolder;

typedef struct {
    SeatHolder holders[MAX_PLAYERS];
    bool started;
    char rematch[CODE_SIZE];
    Score score; /* of these people, in the games that led to this one */
    Receipts receipts;
} Seating;

typedef struct {
    int polls;   /* that are waiting now */
    Millis seen; /* the end of their latest request */
} Presence;

static inline bool presence_is_here(const Presence *presence, Millis now) {
    return presence->polls > 0 || now < presence->seen + PRESENT_MS;
}

typedef struct {
    TableState state; /* as clients were last told it */
    Match match;
    Dealer dealer;
    Plan *plan; /* for `best`; or NULL */
    Seating seating;
    int64_t opened; /* milliseconds since 1970 */

    /* What the file holds. A change that cannot be added to it is taken back to this. */
    struct {
        char *path;
        size_t size;
        Seating seating;
        int length;
        Clock clock;
    } stored;

    bool asleep; /* nobody has asked for it since the server started, so no time passes */
    Presence presence[MAX_PLAYERS];
    Millis animation_ends;   /* when the moves so far have been seen, at normal speed */
    Millis clock_counted_to; /* the time since then is still to be counted; FOREVER while the clock stands */
    Millis asked_since;      /* when the person who is to move could first do so; or FOREVER */
    int asked_at;            /* the length of the history then */
    Millis best_since;       /* when `best` began to wait for a plan; or FOREVER */
    Millis touched;          /* the latest request */
    Millis due;              /* for table_pass_time; or FOREVER */
    struct Poll *polls;      /* the long polls that wait on it, which http.c keeps */
} Table;

/* It has no code and no file yet, and its match is to be started. */
Table *table_new(Millis now);
void table_free(Table *table);

/* The seat that a token holds; and the first free one. NOBODY if there is none. */
int table_find_seat(const Table *table, const char *token);
int table_find_free_seat(const Table *table);

/* Comes before anything else is done to a table, and when it is due. */
void table_pass_time(Table *table, Millis now);

/* Notes a request from a seat, or from NOBODY. */
void table_touch(Table *table, int player, Millis now);

/* Whether the step that comes next is this seat's to take. */
bool table_asks(const Table *table, int player);

/* As dealer_answer. */
bool table_answer(Table *table, int action, Millis now);

/* Takes a resignation, or ends a decided game, if the match allows that. */
bool table_end_early(Table *table, int action);

/* A poll from this seat, or from NOBODY, is no longer waiting. Commit the table afterwards. */
void table_end_poll(Table *table, int player, Millis now);

/* The seats that people play now: a person's, unless they have resigned or the computer stands in. */
unsigned table_people(const Table *table);

/* Puts off the clock's start by the time that something takes to be seen. */
void table_allow_time(Table *table, Millis to_see, Millis now);

/* The caller frees it. */
Field *table_write_state(Table *table, Millis now);

static inline int table_players(const Table *table) {
    return table->match.setup.variant.players;
}

static inline bool table_seat_is_human(const Table *table, int player) {
    return table->match.setup.seats[player] == SEAT_HUMAN;
}

static inline Millis later(Millis a, Millis b) {
    return a > b ? a : b;
}
