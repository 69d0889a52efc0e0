/* All the tables of a server, and the folder that keeps them, a file each. The folder is locked, so that
 * only one server uses it. A table is in memory from start-up until it expires. Then its file goes too,
 * unless its game is in progress: that one is loaded again when somebody asks for it. */
#pragma once

#include "online/server/quota.h"
#include "online/server/table.h"
#include "os/lock.h"

enum { MAX_TABLES = 2000 };

typedef struct {
    char address[LINK_SIZE]; /* of the server, with its final "/" */
    /* The characters that its new codes may begin with; NULL for any. Other servers have the rest. */
    const char *initials;
    /* Called when a table's version has grown, and just before it is freed. May be NULL. */
    void (*on_change)(Table *table, Millis now);

    char *folder;
    Lock lock;
    int count;
    char codes[MAX_TABLES][CODE_SIZE]; /* apart from the tables, so that a search touches little memory */
    Table *all[MAX_TABLES];
    Quotas quotas;
    Thinker thinker;
    char thinks_for[CODE_SIZE]; /* the table that the thinker has been asked about; or "" */
    bool needs_thinker;         /* some table may be waiting for it */
    Millis due;                 /* when to call table_list_pass_time; it may be early */
} TableList;

/* The list must be zeros but for its first three members. `remarks` gets a line for each file that does not
 * load. Close it even after a failure. */
bool table_list_open(TableList *list, const char *folder, Millis now, Text *remarks, Text *error);
void table_list_close(TableList *list, Millis now);

/* Among those in memory. NULL if there is none. */
Table *table_list_find(const TableList *list, const char code[CODE_SIZE]);

/* The same, but it loads a table that is only on the disk; unless the server is full, which it tells. */
Table *table_list_fetch(TableList *list, const char code[CODE_SIZE], Millis now, bool *lacks_room);

/* Whether another table fits, if need be in the place of an idle one that has not begun, or else of one that
 * is over. A game in progress is never removed for this. */
bool table_list_make_room(TableList *list, Millis now);

/* A table with a secret seed, and nobody at it. There must be room. It is gone again unless its first commit
 * succeeds. */
Table *table_list_add(TableList *list, Setup setup, Millis now);

/* As table_commit, and then calls `on_change` if there is something new. */
bool table_list_commit(TableList *list, Table *table, Millis now, Text *error);

/* Runs the clocks, notices who has gone, and takes out the tables that have expired. */
void table_list_pass_time(TableList *list, Millis now);

/* If the thinker is free, asks it about the table that has waited longest, and returns true. Then call
 * thinker_think, in any thread, and after that table_list_take_plan. */
bool table_list_ask_thinker(TableList *list);
void table_list_take_plan(TableList *list, Millis now);
