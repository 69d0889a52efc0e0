/* What a report's folder keeps of its class, so that the index can be written again when only some students
 * are graded. It is stored data, which every later release must open: docs/grading.md has the format.
 *
 * recreo-data/class.json names the format's version and the game. Beside it each student has a record, named
 * as their page is. A record is the student's result as --json prints it, with their board. Keys that this
 * release does not know are kept. A page needs nothing from this folder. */
#pragma once

#include "base/data/field.h"
#include "grader/exam/grade.h"

typedef struct {
    char *id;      /* "001-ana-perez": it names the page and the record, and never changes */
    Field *fields; /* with no "status" until the student has been graded */
    bool is_changed;
} StudentRecord;

typedef struct {
    const char *folder;
    const Game *game;
    int count;
    StudentRecord *records;
} ReportData;

/* A folder with no data has no records. It refuses another game's. Free it even after a failure. */
bool report_data_read(ReportData *data, const char *folder, const Game *game, Text *error);

/* Writes the records that have changed. The error gives only the cause. */
bool report_data_write(const ReportData *data, Text *error);

void report_data_free(ReportData *data);

/* It takes the fields, and returns the record's index. */
int report_data_add(ReportData *data, const char *id, Field *fields);

/* The number that an id starts with; 0 for a file's name that is not a student's. */
int report_data_number(const char *name);

/* The caller frees it. */
char *report_data_page_path(const ReportData *data, const char *id);

/* Moves a student's page to recreo-data/replaced, and deletes their record's file. The error gives only the
 * cause. */
bool report_data_retire(const ReportData *data, const char *id, Text *error);

bool report_data_refuse_game(const ReportData *data, const char *title, Text *error);
