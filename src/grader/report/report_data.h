/* What a report's folder keeps of its class. It is stored data, which every later release must open:
 * docs/formats.md has the format.
 *
 * recreo-data/class.json names the format's version and the game. Beside it each student has a record, named
 * as their page is, which only grading writes. What the teacher decides about them is a file of the same name
 * in decisions/, which grading never writes. Keys that this release does not know are kept. A page needs
 * nothing from this folder. */
#pragma once

#include "base/data/field.h"
#include "grader/exam/grade.h"

typedef struct {
    char *id;         /* "001-ana-perez": it names the page and the record, and never changes */
    Field *fields;    /* with no "status" until the student has been graded */
    Field *decisions; /* NULL until they have been read */
    bool is_changed;
} StudentRecord;

typedef struct {
    const char *folder;
    const Game *game;
    Field *class_fields; /* NULL if the folder has no data yet */
    int count;
    StudentRecord *records;
} ReportData;

/* Reads class.json alone. It refuses another game's; with no game, it takes the folder's, if that has one.
 * Free it even after a failure. */
bool report_data_open(ReportData *data, const char *folder, const Game *game, Text *error);

/* Whether class.json is there, and is of this version. */
bool report_data_is_current(const ReportData *data);

/* Adds every record, or the one with this id if there is one. */
bool report_data_read_records(ReportData *data, Text *error);
bool report_data_read_record(ReportData *data, const char *id, Text *error);

/* A student about whom nothing has been decided gets an empty group. */
bool report_data_read_decisions(const ReportData *data, StudentRecord *record, Text *error);
bool report_data_has_decisions(const ReportData *data, const char *id);

/* For these four, the error gives only the cause. The first writes the records that have changed, and brings
 * class.json up to this version. The last makes the file's folder. */
bool report_data_write(ReportData *data, Text *error);
bool report_data_write_class(ReportData *data, Text *error);
bool report_data_write_decisions(const ReportData *data, const StudentRecord *record, Text *error);
bool report_data_write_file(const char *path, const char *text, Text *error);

void report_data_free(ReportData *data);

/* It takes the fields, and returns the record's index. */
int report_data_add(ReportData *data, const char *id, Field *fields);

/* Orders the records by their students' names. */
void report_data_sort(StudentRecord records[], int count);

/* The number that an id starts with; 0 for a file's name that is not a student's. */
int report_data_number(const char *name);

/* The caller frees these. The second is inside recreo-data, and `inner` is "" or ends with "/". */
char *report_data_page_path(const ReportData *data, const char *id);
char *report_data_path(const ReportData *data, const char *inner, const char *name, const char *ending);

/* The first copies a student's page to recreo-data/replaced. The second then deletes it, and their record's
 * file. The error gives only the cause. */
bool report_data_keep_page(const ReportData *data, const char *id, Text *error);
bool report_data_retire(const ReportData *data, const char *id, Text *error);

bool report_data_refuse_game(const ReportData *data, const char *title, Text *error);

static inline const char *student_record_name(const StudentRecord *record) {
    return field_find_text(record->fields, "student");
}

/* The last run did not reach them, so any marks that they have may be of earlier work. */
static inline bool student_record_is_interrupted(const StudentRecord *record) {
    return field_find_number(record->fields, "interrupted") != 0;
}
