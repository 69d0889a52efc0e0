#include "grader/desk/changes.h"

#include "base/data/digest.h"
#include "grader/final/decisions.h"
#include "grader/report/report.h"
#include "grader/report/shared_file.h"
#include "os/folder.h"

static uint64_t digest_field(uint64_t digest, const Field *field) {
    if (!field) return digest;
    digest = digest_text(digest, field->text ? field->text : "");
    digest = digest_bytes(digest, (const char *)&field->number, sizeof field->number);
    FOR_EACH_FIELD(child, field) digest = digest_field(digest, child);
    return digest;
}

uint64_t changes_version_of(const FinalMark *mark, const char *part) {
    const Rubric *rubric = mark->scheme->rubric;
    for (int i = 0; i < rubric->criterion_count; i++) {
        const FinalCriterion *final = &mark->of[i];
        if (strcmp(rubric->criteria[i].id, part) != 0) continue;
        return digest_field(digest_bytes(final->evidence, (const char *)&final->most, sizeof final->most),
                            final->decision);
    }
    return digest_field(DIGEST_START, field_find(mark->decisions, part));
}

/* Unless a new reason is given, the old one stays with new points, and goes with the decision. */
static const char *reason_for(const char *given, bool has_value, const char *old) {
    if (given) return given;
    return has_value ? old : "";
}

/* `mark` must not point into `decisions`. */
static bool apply(Field *decisions, const FinalMark *mark, const StudentChange *change, Text *error) {
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++) {
        const char *points = change->points[i];
        if (points &&
            !decisions_set_points(decisions, mark, i, points,
                                  reason_for(change->reasons[i], *points != '\0', mark->of[i].reason), error))
            return false;
    }
    if (change->comment) decisions_set_comment(decisions, change->comment);
    if (change->members) decisions_set_members(decisions, change->members);
    if (change->group) field_add_copy(field_without(decisions, "group"), "group", change->group);
    if (!change->adjustment) return true;
    Adjustment adjustment;
    if (!adjustment_parse(&adjustment, change->adjustment, error)) return false;
    const char *reason =
        reason_for(change->adjustment_reason, adjustment.amount != 0, mark->adjustment_reason);
    decisions_set_adjustment(decisions, adjustment, reason);
    return true;
}

bool changes_allow(const MarkedClass *class, const StudentRecord *record, const StudentChange *change,
                   Text *error) {
    FinalMark mark = final_mark_of(record->fields, record->decisions, &class->scheme);
    Field *trial = field_add(NULL, NULL, FIELD_GROUP);
    bool allows = apply(trial, &mark, change, error);
    field_free(trial);
    return allows;
}

static ChangeResult refuse_store(const char *folder, const Text *cause, Text *error) {
    say(error, "Cannot write in '%s', so that was not saved. %s", SAFE(folder), cause->chars);
    return CHANGE_NOT_STORED;
}

static ChangeResult change_student(MarkedClass *class, const StudentChange *change, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    StudentRecord *record = class->data.records;
    if (!report_data_read_decisions(&class->data, record, error)) return CHANGE_REFUSED;
    FinalMark mark = final_mark_of(record->fields, record->decisions, &class->scheme);
    if (change->seen_part &&
        changes_version_of(&mark, change->seen_part) != digest_parse(change->seen_version)) {
        say(error, "That was not saved: meanwhile it was changed in another tab, or graded again. Look at it "
                   "once more.");
        return CHANGE_OUT_OF_DATE;
    }
    StudentRecord changed = {record->id, .decisions = field_add_copy(NULL, NULL, record->decisions)};
    ChangeResult result = apply(changed.decisions, &mark, change, error) ? CHANGE_SAVED : CHANGE_REFUSED;
    if (result == CHANGE_SAVED && !report_data_write_decisions(&class->data, &changed, cause))
        result = refuse_store(class->data.folder, cause, error);
    field_free(changed.decisions);
    return result;
}

static bool lock_decisions(Lock *lock, const ReportData *data, Text *cause) {
    char *folder = report_data_path(data, "decisions", "", "");
    char *path = report_data_path(data, "decisions/", data->records->id, ".json");
    bool is_locked = folder_make(folder, cause) && shared_file_lock(lock, path, cause);
    free(path);
    free(folder);
    return is_locked;
}

ChangeResult changes_make(const char *folder, const StudentChange *change, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    MarkedClass class;
    Lock lock = {0};
    ChangeResult result = CHANGE_REFUSED;
    if (marked_class_read_one(&class, folder, change->id, error))
        result = lock_decisions(&lock, &class.data, cause) ? change_student(&class, change, error)
                                                           : refuse_store(folder, cause, error);
    lock_release(&lock);
    marked_class_free(&class);
    return result;
}

bool changes_apply_to_scheme(Scheme *scheme, const SchemeChange *change, Text *error) {
    for (int i = 0; i < change->points_count; i++)
        if (!scheme_set_worth(scheme, change->points[i], error)) return false;
    return scheme_set_scale(scheme, change->scale, change->pass, error);
}

static ChangeResult change_scheme(ReportData *data, const SchemeChange *change, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Scheme scheme = scheme_read(data->class_fields, data->game->rubric);
    if (!changes_apply_to_scheme(&scheme, change, error)) return CHANGE_REFUSED;
    scheme_write(&scheme, data->class_fields);
    return report_data_write_class(data, cause) ? CHANGE_SAVED : refuse_store(data->folder, cause, error);
}

ChangeResult changes_make_to_scheme(const char *folder, const SchemeChange *change, Text *error) {
    Lock lock = {0};
    if (!report_lock(&lock, folder, error)) return CHANGE_NOT_STORED;
    MarkedClass class;
    ChangeResult result =
        marked_class_open(&class, folder, error) ? change_scheme(&class.data, change, error) : CHANGE_REFUSED;
    marked_class_free(&class);
    lock_release(&lock);
    return result;
}
