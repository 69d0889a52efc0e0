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
    void (*on_change)(Table *table, Millis now);

    char *folder;
    Lock lock;
    int count;
    char codes[MAX_TABLES][CODE_SIZE]; /* apart from the tables, so that a search touches little memory */
    Table *all[MAX_TABLES];
    Table *studying[MAX_STUDIES];
    Quotas quotas;
    Millis due; /* for table_list_pass_time: no later than it is needed */
} TableList;

/* The hall must be zeros but for its first two members. `remarks` gets a line for each file that does not
 * load. Close it even after a failure. */
bool table_list_open(TableList *list, const char *folder, Millis now, Text *remarks, Text *error);
void table_list_close(TableList *list, Millis now);

/* NULL if there is none. */
Table *table_list_find(const TableList *list, const char code[CODE_SIZE]);

/* Whether another table fits, if need be in the place of one that has long been idle. */
bool table_list_make_room(TableList *list, Millis now);

/* A table with a secret seed, and nobody at it. There must be room. It is gone again unless its first commit
 * succeeds. */
Table *table_list_add(TableList *list, Setup setup, Millis now);

/* As table_commit, and tells of the change. */
bool table_list_commit(TableList *list, Table *table, Millis now, Text *error);

/* Runs the clocks, notices who has gone, and removes the tables that have expired. */
void table_list_pass_time(TableList *list, Millis now);
