#include "grader/desk/exports.h"

#include "base/text/words.h"
#include "grader/desk/changes.h"
#include "grader/desk/class_copies.h"
#include "grader/final/team.h"
#include "grader/report/final_feedback.h"
#include "grader/report/student_page.h"
#include "os/folder.h"

static void copy_members(Field *to, const Field *from, const char *const keys[]) {
    for (; *keys; keys++) {
        const Field *member = field_find(from, *keys);
        if (member)
            field_add_copy(to, *keys, member);
        else
            field_add(to, *keys, FIELD_NULL);
    }
}

static void add_criteria(Field *result, const FinalMark *mark) {
    const Rubric *rubric = mark->scheme->rubric;
    Field *criteria = field_add(result, "criteria", FIELD_LIST);
    for (int i = 0; i < rubric->criterion_count; i++) {
        const FinalCriterion *final = &mark->of[i];
        const Field *entry = final_mark_find_criterion(mark->result, rubric->criteria[i].id);
        Field *criterion = field_add(criteria, NULL, FIELD_GROUP);
        field_add_text(criterion, "id", rubric->criteria[i].id);
        field_add_text(criterion, "status", mark_status_id(final->status));
        field_add_number(criterion, "points", field_find_number(entry, "points"));
        field_add_number(criterion, "max_points", field_find_number(entry, "max_points"));
        field_add_text(criterion, "message", final->message);
        field_add_number_or_null(criterion, "final_points", final->is_decided, final->points);
        field_add_number(criterion, "final_max", final->most);
        field_add_flag(criterion, "by_teacher", final->is_teachers);
        field_add_text(criterion, "reason", final->reason);
        field_add_flag(criterion, "evidence_changed", final->is_stale);
    }
}

static void add_copies(Field *result, const Field *copies, const char *id) {
    Field *same_as = field_add(result, "same_as", FIELD_LIST);
    FOR_EACH_FIELD(equal, copies) {
        bool has_one = false;
        FOR_EACH_FIELD(file, equal) has_one |= strcmp(field_find_text(file, "id"), id) == 0;
        for (const Field *file = has_one ? equal->first : NULL; file; file = file->next) {
            const char *other = field_find_text(file, "id");
            if (strcmp(other, id) != 0)
                field_add_text(same_as, NULL, *other ? other : field_find_text(file, "name"));
        }
    }
}

Field *exports_as_fields(const MarkedClass *class) {
    Field *results = field_add(NULL, NULL, FIELD_LIST);
    Field *copies = class_copies_find(&class->data);
    for (int i = 0; i < class->data.count; i++) {
        const FinalMark *mark = &class->marks[i];
        Field *result = field_add(results, NULL, FIELD_GROUP);
        copy_members(result, mark->result, WORDS("student", "file", "status", "score", "max_score"));
        field_add_number_or_null(result, "final_score", mark->is_decided, mark->score);
        field_add_number(result, "final_max", mark->most);
        if (scale_is_set(&class->scheme.scale))
            field_add_number_or_null(result, "grade", mark->has_grade, mark->grade);
        field_add_text(result, "id", class->data.records[i].id);
        field_adopt(result, "members", team_people(mark->result, mark->decisions));
        field_add_text(result, "adjustment", adjustment_add(TEXT(LANG_EN, TEXT_WORD), mark->adjustment));
        field_add_text(result, "adjustment_reason", mark->adjustment_reason);
        field_add_text(result, "comment", mark->comment);
        add_copies(result, copies, class->data.records[i].id);
        add_criteria(result, mark);
    }
    field_free(copies);
    return results;
}

void exports_add_summary(const MarkedClass *class, Text *text) {
    for (int i = 0; i < class->data.count; i++) {
        const FinalMark *mark = &class->marks[i];
        text_printf(text, "%s: ", SAFE(student_record_name(&class->data.records[i])));
        final_feedback_add_outcome(text, mark);
        text_add(text, "\n");
    }
}

void exports_add_warnings(const MarkedClass *class, Text *notes) {
    for (int i = 0; i < class->data.count; i++) {
        const FinalMark *mark = &class->marks[i];
        const char *name = SAFE(student_record_name(&class->data.records[i]));
        const char *undecided = final_feedback_add_undecided(TEXT(notes->lang, TEXT_PARAGRAPH), mark);
        const char *stale = final_feedback_add_stale(TEXT(notes->lang, TEXT_PARAGRAPH), mark);
        if (student_record_is_interrupted(&class->data.records[i]))
            say(text_then(notes, "\n"), "Grading was stopped before it came to '%s'. Grade that one again.",
                name);
        if (*undecided)
            say(text_then(notes, "\n"), "'%s' has no final mark. Left to decide: %s.", name, undecided);
        if (*stale)
            say(text_then(notes, "\n"),
                "For '%s', the evidence has changed since you decided: %s. Your points still count.", name,
                stale);
        if (team_awaits_answer(mark->result, mark->decisions))
            say(text_then(notes, "\n"), "'%s' names a team. Its members get no mark until you confirm them.",
                name);
    }
}

/* Moodle's name and number are in the path, and any other name is the one first graded under. */
static Student student_in(const StudentRecord *record) {
    Student student = student_of_path(field_find_text(record->fields, "file"), false);
    if (student.platform == PLATFORM_NONE)
        text_add(TEXT_IN(LANG_EN, student.name), student_record_name(record));
    return student;
}

static bool is_same_list(const Field *a, const Field *b) {
    if (!a || a->count != b->count) return false;
    const Field *other = b->first;
    FOR_EACH_FIELD(name, a) {
        if (!name->text || strcmp(name->text, other->text) != 0) return false;
        other = other->next;
    }
    return true;
}

bool exports_learn_groups(const MarkedClass *class, const Worksheet *worksheet, Text *error) {
    bool is_saved = true;
    for (int i = 0; is_saved && i < class->data.count; i++) {
        const StudentRecord *record = &class->data.records[i];
        Student student = student_in(record);
        Field *group = worksheet_rows_group(worksheet, &student);
        if (group && !is_same_list(field_find(record->decisions, "group"), group))
            is_saved = changes_make(class->data.folder, &(StudentChange){record->id, .group = group},
                                    error) == CHANGE_SAVED;
        field_free(group);
    }
    return is_saved;
}

WorksheetMarks exports_worksheet_marks(const MarkedClass *class, bool replace, Lang lang) {
    int count = class->data.count;
    WorksheetMarks marks = {count, allocate((size_t)count, sizeof(WorksheetMark)),
                            class->scheme.scale.highest, .are_final = true, .replace = replace};
    for (int i = 0; i < count; i++) {
        const StudentRecord *record = &class->data.records[i];
        const FinalMark *mark = &class->marks[i];
        Text feedback = text_new(lang);
        final_feedback_add(&feedback, mark);
        marks.list[i] = (WorksheetMark){.student = student_in(record),
                                        .file = student_record_name(record),
                                        .members = field_find(record->decisions, "members"),
                                        .is_done = true,
                                        .is_decided = mark->is_decided && mark->most > 0,
                                        .share = mark->most > 0 ? mark->score / mark->most : 0,
                                        .grade = mark->grade,
                                        .feedback = feedback.chars};
    }
    return marks;
}

static bool may_replace(const char *path, Text *cause) {
    Bytes old = {0};
    bool may = !path_is_taken(path) || (file_read(path, &old, cause) && student_page_is_final(old.data));
    free(old.data);
    return may || refuse(text_clear(cause), "'%s' is not a final page of Recreo's. Choose another folder.",
                         SAFE(path));
}

bool exports_write_pages(const MarkedClass *class, const char *folder, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_PATH);
    Text page = text_new(error->lang);
    bool written = folder_make(folder, cause);
    for (int i = 0; written && i < class->data.count; i++) {
        const StudentRecord *record = &class->data.records[i];
        char *path = report_data_page_path(&(ReportData){folder}, record->id);
        student_page_write_final(text_clear(&page), &class->data, record, &class->marks[i]);
        written = may_replace(path, cause) && file_write(path, page.chars, page.length, cause);
        free(path);
    }
    text_free(&page);
    return written ||
           refuse(text_then(error, "\n"), "Cannot write the pages in '%s'. %s", SAFE(folder), cause->chars);
}
