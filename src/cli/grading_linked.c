/* `recreo grade`, linked into `recreo-grader`. It refuses what it can before any program runs, grades the
 * submissions in threads, and then writes and prints what was done, even after Ctrl-C. */
#include "cli/grading.h"

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup_flags.h"
#include "cli/sheet_file.h"
#include "grader/desk/changes.h"
#include "grader/desk/exports.h"
#include "grader/grader.h"
#include "grader/report/class_terms.h"
#include "grader/report/feedback.h"
#include "grader/report/gradebook_file.h"
#include "grader/report/report.h"
#include "grader/report/results.h"
#include "grader/report/set_aside.h"
#include "grader/report/shown_game.h"
#include "grader/report/worksheet.h"
#include "grader/run/kit_setup.h"
#include "grader/run/lacks.h"
#include "grader/run/source.h"
#include "os/console.h"
#include "os/process.h"
#include "os/threads.h"

#include <stdatomic.h>

typedef enum { PRINT_VPL, PRINT_GRADESCOPE, PRINT_JSON, PRINT_GAME, PRINT_SUMMARY } Printing;

typedef struct {
    Terms terms;
    Printing printing;
    int threads;
    GradebookFile gradebook;
    const char *report;
    ReportData kept; /* as the report was before this run */
    Earlier earlier;
    bool runs_all;
    SchemeChange scheme;
    Worksheet worksheet;
    Kit kit;
    Roster roster;
    Grade *grades;
    Progress progress;
    atomic_int done;
    atomic_flag showing_progress;
} Grading;

static bool read_printing(Grading *grading, const Arguments *arguments, Text *error) {
    const char *format = arguments->value[FLAG_FORMAT];
    const char *json = arguments->value[FLAG_JSON];
    const char *show = arguments->value[FLAG_SHOW];
    if ((format != NULL) + (json != NULL) + (show != NULL) > 1)
        return refuse(error, "Give only one of --json, --format and --show.");
    if (show &&
        (arguments->value[FLAG_CSV] || arguments->value[FLAG_REPORT] || arguments->value[FLAG_WORKSHEET]))
        return refuse(error, "--show prints one game, and writes no marks.");
    grading->printing = json ? PRINT_JSON : PRINT_SUMMARY;
    if (show) grading->printing = PRINT_GAME;
    grading->roster.grouping = arguments->value[FLAG_ONE] ? EACH_IS_ONE : EACH_IS_A_CLASS;
    if (format || show) grading->roster.grouping = ALL_ARE_ONE;
    if (!format) return true;
    int chosen = word_choose(format, WORDS("vpl", "gradescope"), "--format", error);
    grading->printing = chosen == 0 ? PRINT_VPL : PRINT_GRADESCOPE;
    return chosen >= 0;
}

/* A manual criterion is worth something only in the report's final marks. There, each that is given counts
 * for the whole class, so that a student who is graded apart has the same total as the rest. */
static bool read_points(Grading *grading, const Arguments *arguments, Text *error) {
    const Game *game = grading->terms.variant.game;
    Arguments for_grader = *arguments;
    if (grading->report) for_grader.points_count = 0;
    if (!flags_read_points(&for_grader, game, &grading->terms.points, error)) return false;
    if (!grading->report) return true;

    grading->scheme = (SchemeChange){.points_count = arguments->points_count, .points = arguments->points};
    for (int i = 0; i < arguments->points_count; i++) {
        double worth = 0;
        int criterion = points_parse(game->rubric, arguments->points[i], &worth, error);
        if (criterion == NO_CRITERION) return false;
        if (game->rubric->criteria[criterion].marking == MARKED_BY_PLAY)
            grading->terms.points.of[criterion] = worth;
    }
    return true;
}

static bool read_terms(Grading *grading, const Arguments *arguments, Text *error) {
    Terms *terms = &grading->terms;
    uint64_t threads = (uint64_t)threads_available(), shown = 0;
    *terms = (Terms){.lenient = arguments->value[FLAG_LENIENT] != NULL,
                     .strict = arguments->value[FLAG_STRICT] != NULL,
                     .seed = USUAL_GRADING_SEED,
                     .lang = arguments->lang,
                     .wants_pictures = grading->report != NULL};
    if (terms->lenient && terms->strict) return refuse(error, "Give only one of --lenient and --strict.");
    bool read = flags_read_variant(arguments, &terms->variant, error) &&
                grade_accepts(&terms->variant, error) && read_points(grading, arguments, error) &&
                arguments_number(arguments, FLAG_SEED, 0, UINT64_MAX, &terms->seed, error) &&
                arguments_number(arguments, FLAG_THREADS, 1, MAX_WORKERS, &threads, error) &&
                arguments_number(arguments, FLAG_SHOW, 1, INT32_MAX, &shown, error);
    grading->threads = (int)threads;
    terms->shown_game = (int)shown;
    return read;
}

/* A late student is marked as the rest of the class was, unless the teacher says otherwise. */
static bool take_class_terms(Grading *grading, Text *error) {
    Terms kept = grading->terms;
    if (!class_terms_read(&kept, grading->kept.class_fields, error)) return false;
    const char *given = class_terms_add_options(TEXT(LANG_EN, TEXT_PARAGRAPH), &grading->terms);
    const char *options = class_terms_add_options(TEXT(LANG_EN, TEXT_PARAGRAPH), &kept);
    if (!*options || strcmp(given, options) == 0) return true;

    Text *note = TEXT(error->lang, TEXT_PARAGRAPH);
    if (*given || grading->earlier.is_whole_class) {
        console_complain(say(note, "The class in '%s' was graded with %s, and this run is not.",
                             SAFE(grading->report), options));
        return true;
    }
    console_complain(say(note, "The class in '%s' was graded with %s, so this run is too.",
                         SAFE(grading->report), options));
    grading->terms = kept;
    return grade_accepts(&kept.variant, error);
}

static Grades grades_of(const Grading *grading) {
    return (Grades){&grading->terms, grading->roster.count, grading->grades};
}

static bool prepare_report(Grading *grading, Text *error) {
    if (!report_prepare(&grading->kept, grading->report, grading->terms.variant.game, error)) return false;
    Grades grades = grades_of(grading);
    grading->earlier = report_find_earlier(&grading->kept, &grades);
    return take_class_terms(grading, error);
}

/* Whatever can be refused is refused before any program runs. */
static bool prepare(Grading *grading, const Arguments *arguments, Text *error) {
    const char *worksheet = arguments->value[FLAG_WORKSHEET];
    GradebookFile *gradebook = &grading->gradebook;
    gradebook->path = arguments->value[FLAG_CSV];
    if (grading->runs_all && !grading->report) return refuse(error, "--again only goes with --report.");
    if (!read_printing(grading, arguments, error)) return false;
    if (!read_terms(grading, arguments, error)) return false;
    if (!sheet_file_read_separator(arguments, &gradebook->separator, error)) return false;
    if (gradebook->path && !gradebook_file_prepare(gradebook, grading->terms.variant.game, error))
        return false;
    if (worksheet && !worksheet_open(&grading->worksheet, worksheet, error)) return false;
    if (!kit_open(&grading->kit, !arguments->value[FLAG_NO_SANDBOX], error)) return false;
    grading->roster.scratch = grading->kit.scratch;
    grading->roster.is_source = source_has_ending;
    for (int i = 1; i < arguments->operand_count; i++)
        if (!roster_add(&grading->roster, arguments->operands[i], error)) return false;
    grading->grades = allocate((size_t)grading->roster.count, sizeof(Grade));
    for (int i = 0; i < grading->roster.count; i++)
        grading->grades[i].submission = &grading->roster.submissions[i];
    return !grading->report || prepare_report(grading, error);
}

static void grade_one(void *context, int index, int worker) {
    Grading *grading = context;
    if (wait_ending_signal()) return;
    const Field *earlier = grading->report && !grading->runs_all ? grading->earlier.records[index] : NULL;
    grade_submission(&grading->grades[index], &grading->terms, &grading->kit, earlier, worker);
    if (grading->report) set_aside_work(&grading->grades[index], grading->kit.scratch, index);
    int done = ++grading->done;
    if (atomic_flag_test_and_set(&grading->showing_progress)) return;
    progress_show(&grading->progress, (double)done / grading->roster.count);
    atomic_flag_clear(&grading->showing_progress);
}

/* After Ctrl-C, some of them are not done. */
static Grades grade_all(Grading *grading) {
    grading->progress = progress_start(grading->terms.lang);
    workers_do(threads_as_workers(grading->threads), grading->roster.count, grade_one, grading);
    progress_end(&grading->progress);
    return grades_of(grading);
}

static void add_summary(const Grades *grades, const StatusCounts *counts, Text *text) {
    for (const Grade *grade = grades->list; grade < grades->list + grades->count; grade++) {
        if (grade->status == GRADE_NOT_DONE) continue;
        text_printf(text, "%s: ", grade->submission->student.name);
        feedback_add(text, grade, grades->terms);
    }
    if (grades->count - counts->of[GRADE_NOT_DONE] > 1)
        text_printf(text, "\n%s\n", feedback_add_counts(TEXT(text->lang, TEXT_LINE), counts));
}

static void add_report_notes(const Grading *grading, const Grades *grades, Text *text) {
    int unchanged = 0;
    for (int i = 0; i < grades->count; i++) unchanged += grades->list[i].is_unchanged;
    text_add(text, "\n");
    if (unchanged > 0)
        say_count(text, "%d submission had not changed, so it was not run again.",
                  "%d submissions had not changed, so they were not run again.", unchanged, unchanged);
    const char *folder = process_add_word(TEXT(LANG_EN, TEXT_PATH), grading->report);
    say(text_then(text, "\n"), "To finish marking, type: recreo marks %s", folder);
    text_add(text, "\n");
}

static void print(const Grading *grading, const Grades *grades, const StatusCounts *counts, Text *error) {
    const Grade *only = grades->list; /* where all the paths are one submission */
    if (grading->roster.grouping == ALL_ARE_ONE && only->status == GRADE_NOT_DONE) return;
    Text text = text_new(grading->terms.lang);
    switch (grading->printing) {
    case PRINT_SUMMARY: add_summary(grades, counts, &text); break;
    case PRINT_JSON: output_json(results_as_fields(grades)); break;
    case PRINT_GAME: shown_game_add(only, grades->terms, &text, error); break;
    case PRINT_VPL: results_for_vpl(only, grades->terms, &text); break;
    case PRINT_GRADESCOPE: output_json(results_for_gradescope(only, grades->terms)); break;
    }
    if (grading->printing == PRINT_SUMMARY && grading->report && error->length == 0 && !wait_ending_signal())
        add_report_notes(grading, grades, &text);
    console_print(text.chars);
    text_free(&text);
}

static void write_report(Grading *grading, const Grades *grades, Text *notes, Text *error) {
    if (!report_update(grading->report, grades, notes, error)) return;
    if (grading->scheme.points_count > 0) changes_make_to_scheme(grading->report, &grading->scheme, error);
    if (!grading->worksheet.path) return;
    MarkedClass class;
    if (marked_class_read(&class, grading->report, error))
        exports_learn_groups(&class, &grading->worksheet, error);
    marked_class_free(&class);
}

/* One that fails does not hold back the others. */
static void write_files(Grading *grading, const Grades *grades, Text *notes, Text *error) {
    if (grading->gradebook.path) gradebook_file_update(&grading->gradebook, grades, notes, error);
    if (grading->report) write_report(grading, grades, notes, error);
    if (!grading->worksheet.path) return;
    WorksheetMarks marks = worksheet_marks_of_grades(grades);
    worksheet_write(&grading->worksheet, &marks, notes, error);
    worksheet_marks_free(&marks);
}

static void free_grades(Grading *grading) {
    for (int i = 0; grading->grades && i < grading->roster.count; i++) grade_free(&grading->grades[i]);
    free(grading->grades);
}

static Status grade_and_tell(Grading *grading, Text *error) {
    Text *lack = TEXT(error->lang, TEXT_PARAGRAPH);
    if (grading->terms.variant.game->rubric->watching.canvas && !kit_has_turtle(&grading->kit, lack))
        console_complain(lack->chars);
    Grades grades = grade_all(grading);
    if (!wait_ending_signal() && lacks_hand_over(&grading->kit)) return STATUS_TROUBLE;
    StatusCounts counts = {0};
    for (int i = 0; i < grades.count; i++) counts.of[grades.list[i].status]++;
    int done = grades.count - counts.of[GRADE_NOT_DONE];

    /* The notes come last, or a long summary would hide them. A run with no mark writes nothing. */
    Text notes = text_new(error->lang);
    if (done > 0) write_files(grading, &grades, &notes, error);
    print(grading, &grades, &counts, error);
    if (notes.length > 0) console_complain(notes.chars);
    text_free(&notes);
    if (done < grades.count)
        say(text_then(error, "\n"), "Stopped. The marks of %d of the %d submissions are kept.", done,
            grades.count);

    if (error->length > 0) return STATUS_TROUBLE;
    bool all_passed = counts.of[GRADE_PASSED] == grades.count;
    return all_passed || grading->roster.grouping == ALL_ARE_ONE ? STATUS_OK : STATUS_NOT_LEGAL;
}

Status grading_run(const Arguments *arguments, Text *error) {
    Grading grading = {.report = arguments->value[FLAG_REPORT],
                       .runs_all = arguments->value[FLAG_AGAIN] != NULL,
                       .showing_progress = ATOMIC_FLAG_INIT};
    wait_catch_endings();
    Status status = prepare(&grading, arguments, error) ? grade_and_tell(&grading, error) : STATUS_TROUBLE;
    free_grades(&grading);
    free((void *)grading.earlier.records);
    report_data_free(&grading.kept);
    roster_free(&grading.roster);
    kit_close(&grading.kit);
    worksheet_close(&grading.worksheet);
    return status;
}
