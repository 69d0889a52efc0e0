#include "grader/report/report.h"

#include "base/data/digest.h"
#include "base/text/markup.h"
#include "base/text/utf8.h"
#include "grader/exam/valid_text.h"
#include "grader/report/class_terms.h"
#include "grader/report/index_page.h"
#include "grader/report/kept_work.h"
#include "grader/report/report_import.h"
#include "grader/report/same_student.h"
#include "grader/report/set_aside.h"
#include "grader/report/shared_file.h"
#include "grader/report/stored_grade.h"
#include "grader/report/student_page.h"
#include "os/file.h"
#include "os/folder.h"

#include <ctype.h>

static bool refuse_folder(const char *folder, const Text *cause, Text *error) {
    return refuse(text_then(error, "\n"), "Cannot write the report in '%s'. %s", SAFE(folder), cause->chars);
}

/* Free the data even after a failure. */
static bool open_report(ReportData *data, const char *folder, const Game *game, Text *error) {
    return report_data_open(data, folder, game, error) && report_data_read_records(data, error) &&
           report_import_pages(data, error);
}

bool report_prepare(ReportData *data, const char *folder, const Game *game, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    if (!open_report(data, folder, game, error)) return false;

    char *index = path_join(folder, "index.html");
    bool can_write = folder_make(folder, cause) && file_can_write(index, cause);
    free(index);
    return can_write || refuse_folder(folder, cause, error);
}

/* A number above every other keeps namesakes apart, and passes by any file of the teacher's. */
static const char *add_new_id(Text *id, const ReportData *data, const char *name) {
    enum { LONGEST = 48 };
    int number = 0;
    for (int i = 0; i < data->count; i++)
        number = max_int(number, (int)strtol(data->records[i].id, NULL, 10));
    for (bool is_taken = true; is_taken;) {
        text_printf(text_clear(id), "%03d-", ++number);
        for (const char *at = name; *at && id->length < LONGEST;) {
            unsigned char letter = (unsigned char)utf8_to_ascii(utf8_next(&at));
            if (letter) text_add_character(id, isalnum(letter) ? (uint32_t)tolower(letter) : '-');
        }
        char *page = report_data_page_path(data, id->chars);
        is_taken = path_is_taken(page) || report_data_has_decisions(data, id->chars);
        free(page);
    }
    return id->chars;
}

static int add_student(ReportData *data, const Submission *submission) {
    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    valid_text_add(fields, "student", submission->student.name);
    valid_text_add(fields, "file", same_student_file(TEXT(LANG_EN, TEXT_PATH), submission, ""));
    return report_data_add(data, add_new_id(TEXT(LANG_EN, TEXT_LINE), data, submission->student.name),
                           fields);
}

static void set_flag(StudentRecord *record, const char *key, bool flag) {
    record->is_changed |= flag != (field_find(record->fields, key) != NULL);
    field_without(record->fields, key);
    if (flag) field_add_flag(record->fields, key, true);
}

/* The student keeps the name that they were first graded under, and any key that is not the grader's. The
 * error gives only the cause. */
static bool update_record(const ReportData *data, StudentRecord *record, const Grade *grade,
                          const Terms *terms, Text *error) {
    Field *fields = record->fields;
    set_flag(record, "interrupted", grade->status == GRADE_NOT_DONE);
    if (grade->status == GRADE_NOT_DONE) return true;
    const char *old_file = field_find_text(fields, "file");
    const char *file = same_student_file(TEXT(LANG_EN, TEXT_PATH), grade->submission, old_file);
    record->is_changed |= strcmp(file, old_file) != 0;
    valid_text_add(field_without(fields, "file"), "file", file);
    if (grade->is_unchanged && grade->exam_digest == digest_parse(field_find_text(fields, "exam_digest")))
        return true;

    record->is_changed = true;
    field_without(fields, "unlisted");
    stored_grade_write(fields, grade, terms);
    /* Another run has changed the record since this one looked, and this one has no sources or games to keep.
     */
    if (grade->is_unchanged) field_without(fields, "exam_digest");
    return kept_work_write(data, record, grade, error);
}

static bool may_replace(const char *path, Text *error) {
    Bytes bytes = {0};
    bool may = !path_is_taken(path) ||
               (file_read(path, &bytes, TEXT(LANG_EN, TEXT_WORD)) && markup_is_own_page(bytes.data));
    free(bytes.data);
    return may ||
           refuse(text_then(error, "\n"),
                  "--report would write over '%s', which is not a page of Recreo's. Choose another folder.",
                  SAFE(path));
}

static bool write_student_page(const ReportData *data, const StudentRecord *record, const Grade *grade,
                               const Terms *terms, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Text page = text_new(terms->lang);
    student_page_write(&page, record, grade, terms);
    char *path = report_data_page_path(data, record->id);
    bool written = may_replace(path, error) && (file_write(path, page.chars, page.length, cause) ||
                                                refuse_folder(data->folder, cause, error));
    free(path);
    text_free(&page);
    return written;
}

static int *match_students(const ReportData *data, const Grades *grades, Text *notes) {
    KnownStudent *known = allocate((size_t)data->count, sizeof *known);
    for (int i = 0; i < data->count; i++) {
        const Field *fields = data->records[i].fields;
        known[i] = (KnownStudent){field_find_text(fields, "student"), field_find_text(fields, "file"),
                                  report_data_path(data, "sources/", data->records[i].id, "")};
    }
    int *matches = same_student_match(grades, known, data->count, data->folder, notes);
    for (int i = 0; i < data->count; i++) free((void *)known[i].work);
    free(known);
    return matches;
}

static bool has_everyone(const ReportData *data, const int matches[], int count) {
    int found = 0;
    for (int i = 0; i < count; i++) found += matches[i] != NOBODY_KNOWN;
    return found == data->count;
}

Earlier report_find_earlier(const ReportData *data, const Grades *grades) {
    int *matches = match_students(data, grades, TEXT(LANG_EN, TEXT_WORD));
    Earlier earlier = {(const Field **)allocate((size_t)grades->count, sizeof(Field *)),
                       has_everyone(data, matches, grades->count)};
    for (int i = 0; i < grades->count; i++) {
        if (matches[i] == NOBODY_KNOWN) continue;
        char *page = report_data_page_path(data, data->records[matches[i]].id);
        if (path_is_taken(page)) earlier.records[i] = data->records[matches[i]].fields;
        free(page);
    }
    free(matches);
    return earlier;
}

/* Only a name says that it is the same student's, so the page that it replaces is kept. */
static bool is_new_work_by_name(const StudentRecord *record, const Grade *grade) {
    const char *old_file = field_find_text(record->fields, "file");
    return grade->submission->student.platform == PLATFORM_NONE && *old_file &&
           strcmp(old_file, grade->submission->file) != 0 &&
           !path_is_same(old_file, grade->submission->file) &&
           grade->files_digest != digest_parse(field_find_text(record->fields, "files_digest"));
}

/* The run may be killed at any point. A first page follows its record, since a page with none would be taken
 * for another student's. A later page goes before it, or the old page would pass for up to date. */
static bool store_student(ReportData *data, StudentRecord *record, const Grade *grade, const Terms *terms,
                          Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    char *page = report_data_page_path(data, record->id);
    bool had_page = path_is_taken(page);
    free(page);
    bool needs_page = grade->status != GRADE_NOT_DONE && !grade->is_unchanged;
    if (needs_page && is_new_work_by_name(record, grade) && !report_data_keep_page(data, record->id, cause))
        return refuse_folder(data->folder, cause, error);

    Grade whole;
    bool is_stored =
        set_aside_fetch(&whole, grade, cause) && update_record(data, record, &whole, terms, cause);
    if (is_stored && needs_page && had_page && !write_student_page(data, record, &whole, terms, error))
        field_without(record->fields, "exam_digest");
    is_stored = is_stored && report_data_write(data, cause);
    if (is_stored && needs_page && !had_page) write_student_page(data, record, &whole, terms, error);
    set_aside_release(&whole);
    return is_stored || refuse_folder(data->folder, cause, error);
}

static bool keep_terms(ReportData *data, const Terms *terms, Text *error) {
    Terms kept = *terms;
    bool is_kept = class_terms_read(&kept, data->class_fields, TEXT(LANG_EN, TEXT_WORD)) &&
                   strcmp(class_terms_add_options(TEXT(LANG_EN, TEXT_PARAGRAPH), &kept),
                          class_terms_add_options(TEXT(LANG_EN, TEXT_PARAGRAPH), terms)) == 0;
    if (is_kept) return true;
    class_terms_write(data->class_fields, terms);
    return report_data_write_class(data, error);
}

/* What was read from an earlier release's pages is stored before any is replaced. One page that cannot be
 * written does not hold back the others. */
static bool update_students(ReportData *data, const Grades *grades, Text *notes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    int *matches = match_students(data, grades, notes);
    bool is_whole_class = has_everyone(data, matches, grades->count);
    bool is_stored =
        (report_data_write(data, cause) && (!is_whole_class || keep_terms(data, grades->terms, cause))) ||
        refuse_folder(data->folder, cause, error);
    for (int i = 0; is_stored && i < grades->count; i++) {
        if (matches[i] == NOBODY_KNOWN) matches[i] = add_student(data, grades->list[i].submission);
        is_stored = store_student(data, &data->records[matches[i]], &grades->list[i], grades->terms, error);
    }
    free(matches);
    return is_stored;
}

/* All are judged before any goes, since each is judged by the others. */
static bool retire_outdated_pages(ReportData *data, Text *notes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool *is_outdated = allocate((size_t)data->count, sizeof *is_outdated);
    for (int i = 0; i < data->count; i++) is_outdated[i] = report_import_is_outdated(data, &data->records[i]);
    int kept = 0;
    for (int i = 0; i < data->count; i++) {
        StudentRecord record = data->records[i];
        if (!is_outdated[i] || cause->length > 0 || !report_data_retire(data, record.id, cause)) {
            data->records[kept++] = record;
            continue;
        }
        say(text_then(notes, "\n"), "'%s' has a newer page, so %s.html was moved to %s.",
            SAFE(field_find_text(record.fields, "student")), record.id, REPORT_DATA_FOLDER "/replaced");
        free(record.id);
        field_free(record.fields);
    }
    data->count = kept;
    free(is_outdated);
    return cause->length == 0 || refuse_folder(data->folder, cause, error);
}

static bool write_index(const ReportData *data, const char *path, Lang lang, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Text page = text_new(lang);
    index_page_write(&page, data);
    bool written =
        file_write(path, page.chars, page.length, cause) || refuse_folder(data->folder, cause, error);
    text_free(&page);
    return written;
}

/* With its boards, a large class's index takes longer to write than all the rest of such a run. */
static bool is_index_current(const ReportData *data, const char *index, const Grades *grades) {
    char *records = report_data_path(data, "", "", "");
    bool is_current = path_changed(index) > path_changed(records);
    free(records);
    for (int i = 0; i < grades->count; i++) is_current &= grades->list[i].is_unchanged;
    return is_current;
}

bool report_lock(Lock *lock, const char *folder, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    char *index = path_join(folder, "index.html");
    bool is_locked = shared_file_lock(lock, index, cause) || refuse_folder(folder, cause, error);
    free(index);
    return is_locked;
}

bool report_update(const char *folder, const Grades *grades, Text *notes, Text *error) {
    size_t error_length = error->length;
    char *index = path_join(folder, "index.html");
    Lock lock = {0};
    ReportData data = {0};
    bool is_done =
        report_lock(&lock, folder, error) && open_report(&data, folder, grades->terms->variant.game, error) &&
        retire_outdated_pages(&data, notes, error) && update_students(&data, grades, notes, error) &&
        retire_outdated_pages(&data, notes, error) &&
        (is_index_current(&data, index, grades) || write_index(&data, index, grades->terms->lang, error));
    report_data_free(&data);
    lock_release(&lock);
    free(index);
    return is_done && error->length == error_length;
}

static bool adopt_pages(const char *folder, const Game *game, Text *notes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Lock lock = {0};
    ReportData data = {0};
    bool is_done = report_lock(&lock, folder, error) && open_report(&data, folder, game, error) &&
                   retire_outdated_pages(&data, notes, error) &&
                   (report_data_write(&data, cause) || refuse_folder(folder, cause, error));
    report_data_free(&data);
    lock_release(&lock);
    return is_done;
}

/* Whether the data is of an earlier version, or lacks the record of some page. */
static bool is_behind(const ReportData *data) {
    bool lacks = !report_data_is_current(data);
    Listing listing;
    folder_scan(data->folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count && !lacks; i++) {
        const char *name = path_name(listing.entries[i].path);
        if (report_data_number(name) == 0) continue;
        const char *id = text_add_part(TEXT(LANG_EN, TEXT_LINE), name, strcspn(name, "."));
        char *record = report_data_path(data, "", id, ".json");
        lacks = !path_is_taken(record);
        free(record);
    }
    listing_free(&listing);
    return lacks;
}

bool report_bring_up_to_date(const char *folder, Text *notes, Text *error) {
    ReportData data;
    bool opens = report_data_open(&data, folder, NULL, error);
    const Game *game = data.game ? data.game : report_import_find_game(folder);
    if (opens && !game)
        opens = refuse(
            error, "'%s' holds no graded class. Make one with: recreo grade GAME class.zip --report FOLDER",
            SAFE(folder));
    opens = opens && (!is_behind(&data) || adopt_pages(folder, game, notes, error));
    report_data_free(&data);
    return opens;
}
