/* A table on disk. The first line is all of it, and each later line is one change, so a move costs the same
 * at any length. docs/formats.md describes it. */
#pragma once

#include "online/server/table.h"

#define TABLE_FILE_ENDING "jsonl"

bool table_file_is_behind(const Table *table);

/* Returns once the change is on the disk. The error gives only the cause. */
bool table_file_write(Table *table, Text *error);

typedef enum {
    TABLE_FILE_READ,
    TABLE_FILE_EMPTY,
    TABLE_FILE_DAMAGED,
    TABLE_FILE_NOT_FOR_NOW
} TableFileResult;

/* Reads `stored.path` into a new table. A last line that was cut short was never acknowledged, and is
 * dropped. A file that cannot be opened, or is a newer Recreo's, is not for now. */
TableFileResult table_file_read(Table *table, Text *error);
