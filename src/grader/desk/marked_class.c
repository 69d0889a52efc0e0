#include "grader/desk/marked_class.h"

#include "base/data/digest.h"
#include "base/text/words.h"
#include "grader/final/team.h"
#include "os/path.h"

bool marked_class_open(MarkedClass *class, const char *folder, Text *error) {
    *class = (MarkedClass){0};
    if (!report_data_open(&class->data, folder, NULL, error)) return false;
    return class->data.game || refuse(error, "The class's data is no longer in '%s'.", SAFE(folder));
}

static bool add_marks(MarkedClass *class, Text *error) {
    ReportData *data = &class->data;
    report_data_sort(data->records, data->count);
    class->scheme = scheme_read(data->class_fields, data->game->rubric);
    class->marks = allocate((size_t)data->count, sizeof *class->marks);
    for (int i = 0; i < data->count; i++) {
        StudentRecord *record = &data->records[i];
        if (!report_data_read_decisions(data, record, error)) return false;
        class->marks[i] = final_mark_of(record->fields, record->decisions, &class->scheme);
    }
    return true;
}

bool marked_class_read(MarkedClass *class, const char *folder, Text *error) {
    return marked_class_open(class, folder, error) && report_data_read_records(&class->data, error) &&
           add_marks(class, error);
}

static bool refuse_unknown(const MarkedClass *class, const char *name, Text *error) {
    return refuse(error, "'%s' has no student '%s'.", SAFE(class->data.folder), SAFE(name));
}

bool marked_class_read_one(MarkedClass *class, const char *folder, const char *id, Text *error) {
    return marked_class_open(class, folder, error) && report_data_read_record(&class->data, id, error) &&
           (class->data.count == 1 || refuse_unknown(class, id, error)) && add_marks(class, error);
}

void marked_class_free(MarkedClass *class) {
    report_data_free(&class->data);
    free(class->marks);
}

typedef bool Fits(const StudentRecord *record, const char *typed);

static bool has_exact_name(const StudentRecord *record, const char *typed) {
    return strcmp(record->id, typed) == 0 || strcmp(student_record_name(record), typed) == 0;
}

static bool has_like_name(const StudentRecord *record, const char *typed) {
    return word_is(typed, student_record_name(record));
}

static bool has_member(const StudentRecord *record, const char *typed) {
    if (!field_find(record->decisions, "members") && !field_find(record->decisions, "group")) return false;
    Field *people = team_people(record->fields, record->decisions);
    bool has = false;
    FOR_EACH_FIELD(person, people) has |= team_is_same_person(person->text, typed);
    field_free(people);
    return has;
}

static void suggest_name(const ReportData *data, const char *typed, Text *error) {
    const char **names = (const char **)allocate((size_t)data->count + 1, sizeof(char *));
    for (int i = 0; i < data->count; i++) names[i] = student_record_name(&data->records[i]);
    word_suggest(error, typed, names);
    free((void *)names);
}

const StudentRecord *marked_class_find(const MarkedClass *class, const char *typed, Text *error) {
    static Fits *const tests[] = {has_exact_name, has_like_name, has_member};
    const ReportData *data = &class->data;
    const StudentRecord *found = NULL;
    Text *ids = TEXT(LANG_EN, TEXT_PARAGRAPH);
    int count = 0;
    for (int test = 0; test < COUNT(tests) && count == 0; test++) {
        for (int i = 0; i < data->count; i++) {
            if (!tests[test](&data->records[i], typed)) continue;
            found = &data->records[i];
            text_add(text_then(ids, ", "), found->id);
            count++;
        }
    }
    if (count > 1) say(error, "'%s' fits several students. Give one of these: %s.", SAFE(typed), ids->chars);
    if (count == 0 && !refuse_unknown(class, typed, error)) suggest_name(data, typed, error);
    return count == 1 ? found : NULL;
}

/* Every file is written by a rename, which changes the time of its folder. */
uint64_t marked_class_stamp(const char *folder) {
    static const char *const inner_folders[] = {"", "decisions"};
    uint64_t stamp = DIGEST_START;
    for (int i = 0; i < COUNT(inner_folders); i++) {
        char *path = report_data_path(&(ReportData){folder}, "", inner_folders[i], "");
        stamp = digest_text(stamp, DIGEST_TEXT(path_changed(path)));
        free(path);
    }
    return stamp;
}
