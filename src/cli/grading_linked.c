/* Linked into `recreo-grader`. */
#include "cli/grading.h"

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/settings.h"
#include "cli/sheet_file.h"
#include "grader/report/feedback.h"
#include "grader/report/report.h"
#include "grader/report/results.h"
#include "grader/report/shown_game.h"
#include "grader/report/worksheet.h"
#include "grader/run/source.h"
#include "os/console.h"
#include "os/file.h"
#include "os/threads.h"

#include <stdatomic.h>

typedef enum { PRINT_VPL, PRINT_GRADESCOPE, PRINT_JSON, PRINT_GAME, PRINT_SUMMARY } Printing;

typedef struct {
    Terms terms;
    Printing printing;
    int threads;
    SheetFile gradebook;
    const char *report;
    Worksheet worksheet;
    Kit kit;
    Roster roster;
    Grade *grades;
    Progress progress;
    atomic_int done;
    atomic_flag showing_progress;
} Grading;

static bool read_printing(Grading *grading, const Arguments *arguments, Text *error) {
    const char *format = arguments->value[FLAG_FORMAT], *json = arguments->value[FLAG_JSON],
               *show = arguments->value[FLAG_SHOW];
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

static bool read_terms(Grading *grading, const Arguments *arguments, Text *error) {
    Terms *terms = &grading->terms;
    uint64_t threads = (uint64_t)threads_available(), shown = 0;
    *terms = (Terms){.lenient = arguments->value[FLAG_LENIENT] != NULL,
                     .seed = USUAL_GRADING_SEED,
                     .lang = arguments->lang,
                     .wants_pictures = grading->report != NULL};
    bool read = settings_read_variant(arguments, &terms->variant, error) &&
                grade_accepts(&terms->variant, error) &&
                settings_read_points(arguments, terms->variant.game, &terms->points, error) &&
                arguments_number(arguments, FLAG_SEED, 0, UINT64_MAX, &terms->seed, error) &&
                arguments_number(arguments, FLAG_THREADS, 1, MAX_WORKERS, &threads, error) &&
                arguments_number(arguments, FLAG_SHOW, 1, INT32_MAX, &shown, error);
    grading->threads = (int)threads;
    terms->shown_game = (int)shown;
    return read;
}

/* Whatever can be refused is refused before any program runs. */
static bool prepare(Grading *grading, const Arguments *arguments, Text *error) {
    const char *worksheet = arguments->value[FLAG_WORKSHEET];
    if (!read_printing(grading, arguments, error) || !read_terms(grading, arguments, error) ||
        !sheet_file_open(&grading->gradebook, arguments, results_recognise_sheet, error) ||
        !sheet_file_can_write(&grading->gradebook, error) ||
        (worksheet && !worksheet_open(&grading->worksheet, worksheet, error)) ||
        !kit_open(&grading->kit, !arguments->value[FLAG_NO_SANDBOX], error))
        return false;
    grading->roster.scratch = grading->kit.scratch;
    grading->roster.is_source = source_has_ending;
    for (int i = 1; i < arguments->operand_count; i++)
        if (!roster_add(&grading->roster, arguments->operands[i], error)) return false;
    return !grading->report || report_prepare(grading->report, error);
}

static void grade_one(void *context, int index, int worker) {
    Grading *grading = context;
    if (wait_ending_signal()) return;
    grading->grades[index].submission = &grading->roster.submissions[index];
    grade_submission(&grading->grades[index], &grading->terms, &grading->kit, worker);
    int done = ++grading->done;
    if (atomic_flag_test_and_set(&grading->showing_progress)) return;
    progress_show(&grading->progress, (double)done / grading->roster.count);
    atomic_flag_clear(&grading->showing_progress);
}

static Grades grade_all(Grading *grading) {
    grading->grades = allocate((size_t)grading->roster.count, sizeof(Grade));
    grading->progress = progress_start(grading->terms.lang);
    workers_do(threads_as_workers(grading->threads), grading->roster.count, grade_one, grading);
    progress_end(&grading->progress);
    Grades done = {&grading->terms, 0, grading->grades};
    for (int i = 0; i < grading->roster.count; i++) {
        if (grading->grades[i].status == GRADE_NOT_DONE)
            grade_free(&grading->grades[i]);
        else
            grading->grades[done.count++] = grading->grades[i];
    }
    return done;
}

static void add_summary(const Grades *grades, Text *text) {
    for (const Grade *grade = grades->list; grade < grades->list + grades->count; grade++) {
        text_printf(text, "%s: ", grade->submission->student.name);
        feedback_add(text, grade, grades->terms);
    }
    if (grades->count > 1)
        text_printf(text, "\n%s\n", feedback_add_counts(TEXT(text->lang, TEXT_LINE), grades));
}

static void print(const Grading *grading, const Grades *grades, Text *error) {
    Text text = text_new(grading->terms.lang);
    if (grading->printing == PRINT_SUMMARY) add_summary(grades, &text);
    if (grading->printing == PRINT_JSON) output_json(results_as_fields(grades));
    if (grades->count == 1 && grading->printing == PRINT_GAME)
        shown_game_add(grades->list, grades->terms, &text, error);
    if (grades->count == 1 && grading->printing == PRINT_VPL)
        results_for_vpl(grades->list, grades->terms, &text);
    if (grades->count == 1 && grading->printing == PRINT_GRADESCOPE)
        output_json(results_for_gradescope(grades->list, grades->terms));
    console_print(text.chars);
    text_free(&text);
}

/* A run that was stopped before its first mark replaces nothing. */
static void write_files(const Grading *grading, const Grades *grades, Text *error) {
    if (grades->count == 0) return;
    Text notes = text_new(error->lang);
    if (grading->gradebook.path)
        sheet_file_write(&grading->gradebook, results_as_sheet(grades, grading->gradebook.separator), error);
    if (grading->report) report_write(grading->report, grades, error);
    if (grading->worksheet.rows) worksheet_write(&grading->worksheet, grades, &notes, error);
    if (notes.length > 0) console_complain(notes.chars);
    text_free(&notes);
}

static Status grade_and_tell(Grading *grading, Text *error) {
    Grades grades = grade_all(grading);
    write_files(grading, &grades, error);
    print(grading, &grades, error);
    if (grades.count < grading->roster.count)
        say(text_then(error, "\n"), "Stopped. The marks of %d of the %d submissions are kept.", grades.count,
            grading->roster.count);
    bool all_passed = true;
    for (int i = 0; i < grades.count; i++) {
        all_passed &= grades.list[i].status == GRADE_PASSED;
        grade_free(&grading->grades[i]);
    }
    free(grading->grades);
    if (error->length > 0) return STATUS_TROUBLE;
    return all_passed || grading->roster.grouping == ALL_ARE_ONE ? STATUS_OK : STATUS_NOT_LEGAL;
}

Status grading_run(const Arguments *arguments, Text *error) {
    Grading grading = {.report = arguments->value[FLAG_REPORT], .showing_progress = ATOMIC_FLAG_INIT};
    wait_catch_endings();
    Status status = prepare(&grading, arguments, error) ? grade_and_tell(&grading, error) : STATUS_TROUBLE;
    roster_free(&grading.roster);
    kit_close(&grading.kit);
    worksheet_close(&grading.worksheet);
    return status;
}
