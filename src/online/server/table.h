/* One table: its match, who sits at it, and its clock. Time is an argument. */
#pragma once

#include "online/protocol/news.h"
#include "play/deal/dealer.h"

typedef struct {
    char token[TOKEN_SIZE]; /* "" while the seat is free. In a rematch it is kept for someone who has yet to
                               come */
    char name[NAME_SIZE];
    bool taken;
    bool stand_in; /* the computer plays it */
    bool left;     /* by its player's own wish */
} Chair;

typedef struct {
    Chair chairs[MAX_PLAYERS];
    bool started;
    char rematch[CODE_SIZE];
} Seating;

typedef struct {
    int polls;
    Millis seen; /* the end of their latest request */
} Presence;

typedef struct {
    News news; /* as it was last told */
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
    Millis shown_by;    /* when the moves so far have been seen, at normal speed */
    Millis clock_from;  /* the time since then is still to be counted; FOREVER while the clock stands */
    Millis touched;     /* the latest request */
    Millis due;         /* for table_pass_time; or FOREVER */
    struct Poll *polls; /* server/http.c's */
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

/* Comes after every change, to the seating too. The computer plays until a person is asked, and all is
 * stored. If that fails, the table is as it was last stored. The version grows if there is something to tell.
 */
bool table_commit(Table *table, Millis now, Text *error);

/* The caller frees it. */
Field *table_write_news(Table *table, Millis now);
