#include "grader/grader.h"

#include "base/data/digest.h"
#include "grader/exam/exam.h"
#include "grader/exam/exhibits.h"
#include "grader/exam/functions.h"
#include "grader/exam/running.h"
#include "grader/exam/valid_text.h"
#include "grader/fingerprint.h"
#include "grader/intake/files.h"
#include "grader/report/stored_grade.h"
#include "grader/run/lacks.h"
#include "grader/run/start.h"
#include "grader/second_opinion.h"
#include "os/encoding.h"
#include "os/process.h"
#include "os/scratch.h"
#include "os/wait.h"

/* An exam depends only on its seed, so one that the machine disturbed is simply made again. */
enum { MOST_TRIES = 3 };

typedef struct {
    const Terms *terms;
    const Program *program;
    const Kit *kit;
    const char *folder;
} Sitting;

static void keep_shown_game(ExamContext *context, Grade *grade) {
    const Rubric *rubric = context->terms->variant.game->rubric;
    Lang lang = context->terms->lang;
    if (!context->transcript.output) return;
    context_update_transcript(context);
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Mark *mark = &grade->marks.of[i];
        if (mark->game != context->terms->shown_game) continue;
        Text *note = TEXT(lang, TEXT_PARAGRAPH);
        text_printf(note, "%s. ", tr(lang, rubric->criteria[i].title));
        text_add_part(note, mark->message, strcspn(mark->message, "\n"));
        transcript_add_note(&context->transcript, mark->move, note->chars);
    }
    grade->transcript = transcript_write(&context->transcript);
}

/* Returns whether the marks can stand. A compiler that the machine cut short looks like one that refused the
 * program, so that must happen twice. */
static bool examine(Opinion *opinion, const Sitting *sitting, Language language, bool is_first_try) {
    const Terms *terms = sitting->terms;
    const Program *program = sitting->program;
    Grade *grade = &opinion->grade;
    ExamContext *context = allocate(1, sizeof *context);
    Mark *runs = &grade->marks.of[CRITERION_RUNS];
    Text *why = TEXT(terms->lang, 2 * TEXT_PARAGRAPH);
    if (terms->wants_pictures) grade->games = field_add(NULL, NULL, FIELD_LIST);
    context_start(context, terms, program, grade);
    StartResult start =
        start_program(&context->conversation, program, language, sitting->kit, sitting->folder, why);
    opinion->start = start;
    if (start == START_READY) {
        exam_run(context);
        grade->has_played = context->seen.game_count > 0;
        if (!grade->has_played) marks_free(&grade->marks);
        running_mark(context, runs);
        if (terms->wants_pictures && !context->is_disturbed) exhibits_gather(context);
        launch_stop(context->conversation.launch);
        keep_shown_game(context, grade);
        opinion->error = context->obstacle.error_kind;
    } else if (start != START_NO_TOOL) {
        mark_set(runs, start == START_NOT_COMPILED ? MARK_FAILED : MARK_UNTESTED, 0, why->chars);
    }
    bool is_disturbed =
        context->is_disturbed || start == START_DISTURBED || (start == START_NOT_COMPILED && is_first_try);
    grade->depends_on_machine = context->is_disturbed ||
                                (start != START_READY && start != START_NOT_COMPILED) ||
                                opinion->error == ERROR_UNSUPPORTED || opinion->error == ERROR_TOO_NEW;
    context_release(context);
    free(context);
    return !is_disturbed;
}

/* It is for the student's own computer, in the folder of their own files. */
static void write_command(const Terms *terms, const Program *program, Text *command) {
    const char *path = program->files.count > 1 ? "." : path_name(program->main->name);
    text_printf(command, "recreo grade %s %s", terms->variant.game->id, path[0] == '-' ? "./" : "");
    process_add_word(command, path);
    Changes changes = variant_changes_from_default(&terms->variant);
    if (changes.count > 0) changes_add(text_then(command, " "), terms->variant.game, &changes, "--rule ");
    if (terms->lenient) text_add(command, " --lenient");
    if (terms->strict) text_add(command, " --strict");
    if (terms->seed != USUAL_GRADING_SEED)
        text_printf(command, " --seed %llu", (unsigned long long)terms->seed);
}

static void add_pointers(Grade *grade, const Terms *terms, const Program *program) {
    Text *command = TEXT(terms->lang, TEXT_PATH), *line = TEXT(terms->lang, TEXT_PATH);
    write_command(terms, program, command);
    for (Mark *mark = grade->marks.of; mark < grade->marks.of + MAX_CRITERIA; mark++)
        if (mark->game > 0)
            mark_add_line(mark,
                          say(text_clear(line), "To see it again: %s --show %d", command->chars, mark->game));
    if (program->rivals > 0)
        mark_add_line(&grade->marks.of[CRITERION_RUNS],
                      say(text_clear(line), "It holds several programs. The one graded is '%s'.",
                          SAFE(program->main->name)));
}

/* A program that plays no game through its own fault keeps every criterion from coming up. */
static void add_up(Grade *grade, const Terms *terms) {
    const Rubric *rubric = terms->variant.game->rubric;
    Mark *marks = grade->marks.of;
    bool has_failed = false, has_untested = false;
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Criterion *criterion = &rubric->criteria[i];
        if (criterion->marking != MARKED_BY_PLAY && marks[i].status != MARK_MANUAL)
            mark_set(&marks[i], MARK_MANUAL, 0, tr(terms->lang, criterion->demand));
        if (marks[i].status == MARK_UNTESTED && !marks[i].message)
            mark_set(&marks[i], marks[CRITERION_RUNS].status == MARK_FAILED ? MARK_FAILED : MARK_UNTESTED, 0,
                     tr(terms->lang, "No game was played."));
        if (marks[i].status == MARK_PASSED) grade->earned.of[i] = terms->points.of[i];
        has_failed |= marks[i].status == MARK_FAILED;
        has_untested |= marks[i].status == MARK_UNTESTED;
    }
    grade->status = has_untested ? GRADE_UNSURE : GRADE_PASSED;
    if (has_failed) grade->status = GRADE_FAILED;
}

/* `is_first` is false where another compiler has already refused it. */
static Opinion opinion_as(Language language, const Sitting *sitting, const Submission *submission,
                          bool is_first) {
    Opinion opinion = {{submission}};
    for (int tries = 1; !examine(&opinion, sitting, language, is_first && tries == 1); tries++) {
        if (tries == MOST_TRIES || wait_ending_signal()) break;
        grade_free(&opinion.grade);
        opinion = (Opinion){{submission}};
    }
    return opinion;
}

static void grade_program(Grade *grade, const Sitting *sitting) {
    const Terms *terms = sitting->terms;
    Language language = sitting->program->language, elsewhere = languages[language].elsewhere;
    Text *advice = TEXT(terms->lang, TEXT_PARAGRAPH);
    Opinion first = opinion_as(language, sitting, grade->submission, true);
    Doubt doubt = second_opinion_doubt(&first, sitting->program, sitting->kit, terms);
    if (first.start == START_NO_TOOL) {
        lacks_note(sitting->kit, language, advice);
        mark_set(&first.grade.marks.of[CRITERION_RUNS], MARK_UNTESTED, 0, advice->chars);
    } else if (doubt != DOUBT_NONE && !wait_ending_signal()) {
        Opinion second = opinion_as(elsewhere, sitting, grade->submission, false);
        if (second.start == START_NO_TOOL && doubt != DOUBT_SLIGHT) {
            lacks_note(sitting->kit, elsewhere, advice);
            second_opinion_withhold(&first.grade, doubt, advice);
        }
        /* The one that could not be given here may be the better one another day. */
        first.grade.depends_on_machine |= second.grade.depends_on_machine;
        bool is_better = second_opinion_stands(&first, &second, doubt, terms);
        grade_free(is_better ? &first.grade : &second.grade);
        if (is_better) first = second;
    }
    *grade = first.grade;
    add_pointers(grade, terms, sitting->program);
}

/* An editor on Windows may have saved it as Windows-1252. */
static void add_source(Field *sources, const File *file) {
    Bytes text = {copy_of_part(file->bytes.data, file->bytes.size), file->bytes.size};
    encoding_decode(&text, TEXT(LANG_EN, TEXT_WORD));
    Field *source = field_add(sources, NULL, FIELD_GROUP);
    valid_text_add(source, "name", file->name);
    valid_text_add(source, "text", text.data);
    free(text.data);
}

static Field *list_sources(const Program *program) {
    Field *sources = field_add(NULL, NULL, FIELD_LIST);
    if (program->main) add_source(sources, program->main);
    for (const File *file = program->files.list; file < program->files.list + program->files.count; file++)
        if (file != program->main && source_has_ending(file->name)) add_source(sources, file);
    return sources;
}

/* `trouble` is not empty if the files could not be read. */
static void stage_and_grade(Grade *grade, const Terms *terms, const Kit *kit, Program *program,
                            const char *scratch, Text *trouble) {
    TracedFunctions traced = functions_to_trace(terms->variant.game->rubric);
    char *folder = path_join(scratch, "program");
    bool is_chosen = trouble->length == 0 && program_choose(program, trouble);
    if (is_chosen && program_stage(program, &traced, folder, trouble)) {
        grade_program(grade, &(Sitting){terms, program, kit, folder});
    } else {
        mark_set(&grade->marks.of[CRITERION_RUNS], MARK_UNTESTED, 0, trouble->chars);
        grade->depends_on_machine = is_chosen;
    }
    if (!wait_ending_signal()) add_up(grade, terms);
    free(folder);
}

void grade_submission(Grade *grade, const Terms *terms, const Kit *kit, const Field *earlier, int worker) {
    const Submission *submission = grade->submission;
    char *scratch = path_join(kit->scratch, text_printf(TEXT(LANG_EN, TEXT_WORD), "worker-%d", worker));
    Program *program = allocate(1, sizeof *program);
    Text *trouble = TEXT(terms->lang, TEXT_PARAGRAPH);
    if (submission->trouble) text_add(trouble, submission->trouble);
    bool is_read = !submission->trouble && scratch_make_folder(scratch, trouble) &&
                   files_read(&program->files, submission, source_has_ending, scratch, trouble);
    uint64_t files_digest = fingerprint_of_files(&program->files);
    uint64_t exam_digest = is_read ? fingerprint_of_exam(files_digest, terms, kit) : 0;
    if (exam_digest && exam_digest == digest_parse(field_find_text(earlier, "exam_digest"))) {
        stored_grade_read(grade, earlier, terms->variant.game->rubric);
        grade->is_unchanged = true;
    } else {
        stage_and_grade(grade, terms, kit, program, scratch, trouble);
        grade->files_digest = files_digest;
        grade->exam_digest = grade->depends_on_machine ? 0 : exam_digest;
        if (terms->wants_pictures) grade->sources = list_sources(program);
    }
    scratch_remove(scratch);
    program_free(program);
    free(program);
    free(scratch);
}

bool grade_accepts(const Variant *variant, Text *error) {
    return variant_is_classic(variant) ||
           refuse(error, "Programs are graded only under the classic rules. To referee a game with a lively "
                         "rule, keep its log and use 'recreo check'.");
}
