/* One table on a server: its match, who sits at it, and its clock. Time is an argument.
 *
 * Whoever handles a table first calls table_pass_time, then changes it, and then commits it: see
 * table_commit.h. The computer's moves are made at once, but clients take time to animate them. So the
 * table reckons when they will have been seen, and starts a person's clock only then. */
#pragma once

#include "online/protocol/table_state.h"
#include "play/deal/dealer.h"

/* After a restart or a failed write, the clock waits this long for people to find their places. */
enum { RECOVERY_MS = 3000 };

typedef struct {
    /* "" while the seat is free. A seat that is reserved in a rematch has a token, and is not taken yet. */
    char token[TOKEN_SIZE];
    char name[NAME_SIZE];
    bool taken;
    bool stand_in; /* the computer plays it */
    bool left;     /* by its player's own wish */
} SeatHolder;

typedef struct {
    SeatHolder holders[MAX_PLAYERS];
    bool started;
    char rematch[CODE_SIZE];
} Seating;

typedef struct {
    int polls;   /* that are waiting now */
    Millis seen; /* the end of their latest request */
} Presence;

typedef struct {
    TableState state; /* as clients were last told it */
    Match match;
    Dealer dealer;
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

/* A poll from this seat, or from NOBODY, is no longer waiting. Commit the table afterwards. */
void table_end_poll(Table *table, int player, Millis now);

/* The seats that people play now: a person's, unless the computer stands in for them. */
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
