/* All the tables of a server, and the folder that keeps them. */
#pragma once

#include "online/server/quota.h"
#include "online/server/table.h"
#include "os/lock.h"

enum { MAX_TABLES = 2000 };

/* A `best` seat's study takes megabytes, so only the tables that have used one most lately keep theirs. */
enum { MAX_STUDIES = 8 };

typedef struct {
    char address[LINK_SIZE]; /* of the server, with its final "/" */
    /* Called when a table's version has grown, and just before it is freed. May be NULL. */
    void (*tell)(Table *table, Millis now);

    char *folder;
    Lock lock;
    int count;
    char codes[MAX_TABLES][CODE_SIZE]; /* apart from the tables, so that a search touches little memory */
    Table *tables[MAX_TABLES];
    Table *studying[MAX_STUDIES];
    Quotas quotas;
    Millis due; /* for hall_pass_time: no later than it is needed */
} Hall;

/* The hall must be zeros but for its first two members. `remarks` gets a line for each file that does not
 * load. Close it even after a failure. */
bool hall_open(Hall *hall, const char *folder, Millis now, Text *remarks, Text *error);
void hall_close(Hall *hall, Millis now);

/* NULL if there is none. */
Table *hall_find(const Hall *hall, const char code[CODE_SIZE]);

/* Whether another table fits, if need be in the place of one that has long been idle. */
bool hall_make_room(Hall *hall, Millis now);

/* A table with a secret seed, and nobody at it. There must be room. It is gone again unless its first commit
 * succeeds. */
Table *hall_add(Hall *hall, Setup setup, Millis now);

/* As table_commit, and tells of the change. */
bool hall_commit(Hall *hall, Table *table, Millis now, Text *error);

/* Runs the clocks, notices who has gone, and removes the tables that have expired. */
void hall_pass_time(Hall *hall, Millis now);
