/* A table on disk, as lines of JSON. The first line has all of it, and each later line has one change, so
 * a move costs the same at any length. docs/formats.md describes it. */
#pragma once

#include "online/server/table.h"

#define TABLE_FILE_ENDING "jsonl"

bool table_file_is_behind(const Table *table);

/* Returns once the change is on the disk. The error gives only the cause. */
bool table_file_write(Table *table, Text *error);

typedef enum { TABLE_FILE_READ, TABLE_FILE_EMPTY, TABLE_FILE_DAMAGED, TABLE_FILE_SKIPPED } TableFileResult;

/* Reads `stored.path` into a new table. A last line that was cut short was never acknowledged, and is
 * dropped. A file that cannot be opened, or that a newer Recreo wrote, is skipped and left alone. */
TableFileResult table_file_read(Table *table, Text *error);
