/* `recreo marks`, linked into `recreo-grader`. With no change and no export, it opens the desk. Otherwise it
 * checks every change before it makes any, and then exports. */
#include "cli/arguments.h"
#include "cli/grading.h"
#include "cli/output.h"
#include "cli/sheet_file.h"
#include "grader/desk/changes.h"
#include "grader/desk/exports.h"
#include "grader/desk/final_sheet.h"
#include "grader/desk/serve.h"
#include "grader/report/report.h"
#include "os/console.h"

enum { LAST_PORT = 65535 };

static const uint64_t STUDENT_FLAGS =
    TAKES(FLAG_SET) | TAKES(FLAG_ADJUST) | TAKES(FLAG_COMMENT) | TAKES(FLAG_TEAM);
static const uint64_t SCHEME_FLAGS = TAKES(FLAG_POINTS) | TAKES(FLAG_SCALE) | TAKES(FLAG_PASS);
static const uint64_t EXPORT_FLAGS =
    TAKES(FLAG_JSON) | TAKES(FLAG_CSV) | TAKES(FLAG_WORKSHEET) | TAKES(FLAG_PAGES);

typedef struct {
    const Arguments *arguments;
    const char *folder;
    char separator;
    MarkedClass class;
    Worksheet worksheet;
    Text notes;
} MarksRun;

static bool has_any(const Arguments *arguments, uint64_t flags) {
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments->value[flag] && (flags & TAKES(flag))) return true;
    return false;
}

static bool opens_desk(const Arguments *arguments) {
    return !has_any(arguments, STUDENT_FLAGS | SCHEME_FLAGS | EXPORT_FLAGS);
}

static bool flags_agree(const Arguments *arguments, Text *error) {
    const char *const *value = arguments->value;
    if (has_any(arguments, STUDENT_FLAGS) != (value[FLAG_STUDENT] != NULL))
        return refuse(error, "Give --student together with --set, --adjust, --comment or --team.");
    if (value[FLAG_REASON] && !value[FLAG_SET] && !value[FLAG_ADJUST])
        return refuse(error, "--reason only goes with --set or --adjust.");
    if (value[FLAG_REPLACE] && !value[FLAG_WORKSHEET])
        return refuse(error, "--replace only goes with --worksheet.");
    return !value[FLAG_PORT] || opens_desk(arguments) ||
           refuse(error, "--port is for the desk, which opens only with no change and no export.");
}

static bool read_settings(StudentChange *change, const Arguments *arguments, const Rubric *rubric,
                          Text *error) {
    for (int i = 0; i < arguments->set_count; i++) {
        const char *typed = arguments->sets[i], *equals = strchr(typed, '=');
        if (!equals) return refuse(error, "--set takes ID=POINTS, as in --set %s=4.", rubric->criteria[1].id);
        const char *id = text_add_part(TEXT(LANG_EN, TEXT_WORD), typed, (size_t)(equals - typed));
        int criterion = points_choose_criterion(rubric, id, "--set", error);
        if (criterion == NO_CRITERION) return false;
        change->points[criterion] = equals + 1;
        change->reasons[criterion] = arguments->value[FLAG_REASON];
    }
    return true;
}

/* Decisions have a member on each line. The caller frees it. */
static char *team_as_lines(const char *typed) {
    char *lines = typed ? copy_of(typed) : NULL;
    for (char *at = lines; at && *at; at++)
        if (*at == ',') *at = '\n';
    return lines;
}

/* A teacher who only names the scale again means no change, and so keeps the pass mark. */
static bool is_same_scale(Scale scale, const char *typed) {
    Scale named = {0};
    return typed && scale_parse(&named, typed, TEXT(LANG_EN, TEXT_WORD)) && named.lowest == scale.lowest &&
           named.highest == scale.highest;
}

/* Another scale cannot keep it, and its loss moves nearly every grade. */
static void note_lost_pass(Scale before, Scale after, Text *notes) {
    if (before.pass_percent > 0 && after.pass_percent == 0 && scale_is_set(&after))
        say(text_then(notes, "\n"), "The scale no longer has a pass mark. It had --pass %s.",
            text_printf(TEXT(LANG_EN, TEXT_WORD), "%g@%g", before.pass, before.pass_percent));
}

static bool make_changes(MarksRun *run, Text *error) {
    const Arguments *arguments = run->arguments;
    const char *const *value = arguments->value;
    SchemeChange scheme = {value[FLAG_SCALE], value[FLAG_PASS], arguments->points_count, arguments->points};
    Scale old_scale = run->class.scheme.scale;
    if (is_same_scale(old_scale, scheme.scale)) scheme.scale = NULL;
    if (!changes_apply_to_scheme(&run->class.scheme, &scheme, error)) return false;
    const StudentRecord *record =
        value[FLAG_STUDENT] ? marked_class_find(&run->class, value[FLAG_STUDENT], error) : NULL;
    if (value[FLAG_STUDENT] && !record) return false;

    char *members = team_as_lines(value[FLAG_TEAM]);
    StudentChange change = {record ? record->id : NULL, .adjustment = value[FLAG_ADJUST],
                            .adjustment_reason = value[FLAG_REASON], .comment = value[FLAG_COMMENT],
                            .members = members};
    bool is_done = read_settings(&change, arguments, run->class.scheme.rubric, error) &&
                   (!record || changes_allow(&run->class, record, &change, error)) &&
                   (!has_any(arguments, SCHEME_FLAGS) ||
                    changes_make_to_scheme(run->folder, &scheme, error) == CHANGE_SAVED) &&
                   (!record || changes_make(run->folder, &change, error) == CHANGE_SAVED);
    if (is_done) note_lost_pass(old_scale, run->class.scheme.scale, &run->notes);
    free(members);
    return is_done;
}

/* After a change to one student, and with no export, only they are of interest. */
static bool read_again(MarksRun *run, Text *error) {
    const char *student = run->arguments->value[FLAG_STUDENT];
    const StudentRecord *record = student && !has_any(run->arguments, EXPORT_FLAGS)
                                      ? marked_class_find(&run->class, student, error)
                                      : NULL;
    char *id = record ? copy_of(record->id) : NULL;
    marked_class_free(&run->class);
    bool is_read = id ? marked_class_read_one(&run->class, run->folder, id, error)
                      : marked_class_read(&run->class, run->folder, error);
    free(id);
    return is_read;
}

/* One that fails does not hold back the others. */
static void export(MarksRun *run, Text *error) {
    const char *const *value = run->arguments->value;
    exports_add_warnings(&run->class, &run->notes);
    if (value[FLAG_CSV]) final_sheet_write(&run->class, value[FLAG_CSV], run->separator, &run->notes, error);
    if (value[FLAG_PAGES]) exports_write_pages(&run->class, value[FLAG_PAGES], error);
    if (value[FLAG_WORKSHEET]) {
        WorksheetMarks marks = exports_worksheet_marks(&run->class, value[FLAG_REPLACE] != NULL, error->lang);
        worksheet_write(&run->worksheet, &marks, &run->notes, error);
        worksheet_marks_free(&marks);
    }
    if (value[FLAG_JSON]) {
        output_json(exports_as_fields(&run->class));
    } else if (!value[FLAG_CSV] || !path_is_output(value[FLAG_CSV])) {
        Text summary = text_new(error->lang);
        exports_add_summary(&run->class, &summary);
        console_print(summary.chars);
        text_free(&summary);
    }
}

static void change_and_export(MarksRun *run, Text *error) {
    const char *worksheet = run->arguments->value[FLAG_WORKSHEET];
    if (marked_class_read(&run->class, run->folder, error) &&
        (!worksheet || worksheet_open(&run->worksheet, worksheet, error)) && make_changes(run, error) &&
        (!worksheet || exports_learn_groups(&run->class, &run->worksheet, error)) && read_again(run, error))
        export(run, error);
    worksheet_close(&run->worksheet);
    marked_class_free(&run->class);
}

static void tell(Text *notes) {
    if (notes->length > 0) console_complain(notes->chars);
    text_clear(notes);
}

Status marks_run(const Arguments *arguments, Text *error) {
    MarksRun run = {arguments, arguments->operands[0], ',', .notes = text_new(error->lang)};
    uint64_t port = 0;
    bool is_ready = flags_agree(arguments, error) &&
                    sheet_file_read_separator(arguments, &run.separator, error) &&
                    arguments_number(arguments, FLAG_PORT, 0, LAST_PORT, &port, error) &&
                    report_bring_up_to_date(run.folder, &run.notes, error);
    tell(&run.notes);
    if (is_ready && opens_desk(arguments))
        desk_serve(run.folder, (int)port, error);
    else if (is_ready)
        change_and_export(&run, error);
    tell(&run.notes);
    text_free(&run.notes);
    return error->length > 0 ? STATUS_TROUBLE : STATUS_OK;
}
