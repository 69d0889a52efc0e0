/* All the tables of a server, and the folder that keeps them, a file each. The folder is locked, so that
 * only one server uses it. Every table is in memory from start-up until it expires. */
#pragma once

#include "online/server/quota.h"
#include "online/server/table.h"
#include "os/lock.h"

enum { MAX_TABLES = 2000 };

/* What a `best` seat has solved takes megabytes, so only the tables that used it most recently keep it. */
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
    Millis due; /* when to call table_list_pass_time; it may be early */
} TableList;

/* The list must be zeros but for its first two members. `remarks` gets a line for each file that does not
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

/* As table_commit, and then calls `on_change` if there is something new. */
bool table_list_commit(TableList *list, Table *table, Millis now, Text *error);

/* Runs the clocks, notices who has gone, and removes the tables that have expired. */
void table_list_pass_time(TableList *list, Millis now);
