#include "grader/grade.h"

#include "grader/exam/probes.h"
#include "grader/exam/running.h"
#include "grader/run/source.h"
#include "os/process.h"
#include "os/scratch.h"
#include "os/wait.h"

static void add_to_message(Mark *mark, const char *line) {
    Text message = text_new(LANG_EN);
    text_add(&message, mark->message ? mark->message : "");
    text_add(text_then(&message, "\n"), line);
    free(mark->message);
    mark->message = copy_of(message.chars);
    text_free(&message);
}

/* Else a slow machine would pass for a fault in the program. */
static void explain_short_exam(Exam *exam) {
    Mark *marks = exam->grade->marks.of;
    for (Mark *mark = marks; exam->was_cut_short && mark < marks + MAX_CRITERIA; mark++)
        if (mark->status == MARK_UNTESTED && mark->wants_more)
            add_to_message(mark,
                           tr(exam->terms->lang, "No more games were played: the program had reached the "
                                                 "limit on time, moves or output."));
}

static void mark_missing_piece(Exam *exam) {
    const Rubric *rubric = exam->terms->variant.game->rubric;
    if (!exam->missing_piece_in) return;
    Point start = rubric->start_of(exam->missing_piece);
    marks_set(&exam->grade->marks, rubric->numbering_criterion, MARK_FAILED, exam->missing_piece_in,
              say(TEXT(exam->terms->lang, TEXT_LINE),
                  "Player %d starts at (%g, %g), and no turtle stood there.", exam->missing_piece + 1,
                  start.x, start.y));
}

static void examine(Grade *grade, const Terms *terms, const Program *program, const Kit *kit,
                    const char *folder, int worker) {
    Exam *exam = allocate(1, sizeof *exam);
    exam->terms = terms;
    exam->grade = grade;
    exam->program = program;
    if (running_start(exam, kit, folder, worker)) {
        exam_play_games(exam);
        grade->has_played = exam->played.count > 0;
        if (grade->has_played) {
            probe_players(exam);
            probe_functions(exam);
        } else {
            marks_free(&grade->marks);
            grade->marks = (Marks){0};
        }
        explain_short_exam(exam);
        mark_missing_piece(exam);
        running_mark(exam);
        launch_stop(exam->runner.launch);
    }
    exam_free(exam);
    free(exam);
}

/* What is inside a zip has no path, so the command is the one for the student's own copy. */
static void write_command(const Grade *grade, const Terms *terms, const Program *program, Text *command) {
    const Submission *submission = grade->submission;
    const char *path = submission->file;
    if (submission->is_in_zip || submission->path_count > 1)
        path = program->files.count > 1 ? "." : path_name(program->main->name);
    text_printf(command, "recreo grade %s %s", terms->variant.game->id, path[0] == '-' ? "./" : "");
    process_add_word(command, path);
    Changes changes = variant_unusual(&terms->variant);
    if (changes.count > 0) changes_add(text_then(command, " "), terms->variant.game, &changes, "--rule ");
    if (terms->lenient) text_add(command, " --lenient");
    if (terms->seed != USUAL_GRADING_SEED)
        text_printf(command, " --seed %llu", (unsigned long long)terms->seed);
}

static void add_pointers(Grade *grade, const Terms *terms, const Program *program) {
    Text *command = TEXT(terms->lang, TEXT_PATH), *line = TEXT(terms->lang, TEXT_PATH);
    write_command(grade, terms, program, command);
    for (Mark *mark = grade->marks.of; mark < grade->marks.of + MAX_CRITERIA; mark++)
        if (mark->game > 0)
            add_to_message(
                mark, say(text_clear(line), "To see it again: %s --show %d", command->chars, mark->game));
    if (program->rivals > 0)
        add_to_message(&grade->marks.of[CRITERION_RUNS],
                       say(text_clear(line), "It holds several programs. The one graded is '%s'.",
                           SAFE(program->main->name)));
}

/* One bug costs one criterion: what a failed rule kept from being seen keeps its points. A crash hides too
 * much. */
static void add_up(Grade *grade, const Terms *terms) {
    const Rubric *rubric = terms->variant.game->rubric;
    Mark *marks = grade->marks.of;
    bool rule_failed = false, untested = false;
    for (int i = CRITERION_RUNS + 1; i < rubric->criterion_count; i++)
        rule_failed |= marks[i].status == MARK_FAILED && i != rubric->players_criterion &&
                       !(rubric->functions && i == rubric->functions_criterion);
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Criterion *criterion = &rubric->criteria[i];
        if (criterion->marking != MARKED_BY_PLAY)
            marks_set(&grade->marks, i, MARK_MANUAL, 0, tr(terms->lang, criterion->demand));
        bool is_hidden = rule_failed && marks[CRITERION_RUNS].status == MARK_PASSED &&
                         marks[i].status == MARK_UNTESTED && marks[i].wants_more;
        if (is_hidden)
            add_to_message(&marks[i], tr(terms->lang, "Another fault may hide it, so it keeps its points."));
        if (is_hidden || marks[i].status == MARK_PASSED) grade->earned.of[i] = terms->points.of[i];
        if (marks[i].status == MARK_UNTESTED && !marks[i].message)
            add_to_message(&marks[i], tr(terms->lang, "No game was played."));
        untested |= marks[i].status == MARK_UNTESTED;
        if (marks[i].status == MARK_FAILED) grade->status = GRADE_FAILED;
    }
    if (grade->status != GRADE_FAILED) grade->status = untested ? GRADE_UNSURE : GRADE_PASSED;
}

void grade_submission(Grade *grade, const Terms *terms, const Kit *kit, int worker) {
    const Submission *submission = grade->submission;
    char *scratch = path_join(kit->scratch, text_printf(TEXT(LANG_EN, TEXT_WORD), "worker-%d", worker)),
         *folder = path_join(scratch, "program");
    Program *program = allocate(1, sizeof *program);
    Text *trouble = TEXT(terms->lang, TEXT_PARAGRAPH);
    if (submission->trouble) text_add(trouble, submission->trouble);
    if (!submission->trouble && scratch_make_folder(scratch, trouble) &&
        files_read(&program->files, submission, source_has_ending, scratch, trouble) &&
        program_choose(program, trouble) &&
        program_stage(program, terms->variant.game->rubric->formula, folder, trouble)) {
        examine(grade, terms, program, kit, folder, worker);
        add_pointers(grade, terms, program);
    } else {
        marks_set(&grade->marks, CRITERION_RUNS, MARK_UNTESTED, 0, trouble->chars);
    }
    if (!wait_ending_signal()) add_up(grade, terms);
    scratch_remove(scratch);
    program_free(program);
    free(program);
    free(folder);
    free(scratch);
}

bool grade_is_decided(const Grade *grade, const Terms *terms) {
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++)
        if (grade->marks.of[i].status == MARK_UNTESTED && terms->points.of[i] > 0) return false;
    return true;
}

void grade_free(Grade *grade) {
    marks_free(&grade->marks);
    free(grade->drawing);
    free(grade->screen);
    free(grade->transcript);
}

bool grade_accepts(const Variant *variant, Text *error) {
    return variant_is_classic(variant) ||
           refuse(error, "Programs are graded only under the classic rules. To referee a game with a lively "
                         "rule, keep its log and use 'recreo check'.");
}
