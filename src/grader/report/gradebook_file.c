#include "grader/report/gradebook_file.h"

#include "base/data/csv.h"
#include "games/catalogue.h"
#include "grader/report/feedback.h"
#include "grader/report/same_student.h"
#include "grader/report/shared_file.h"
#include "grader/report/spreadsheet.h"
#include "os/encoding.h"

#include <math.h>

typedef struct {
    Spreadsheet sheet;
    Bytes old_file;
    int student, file, status, score, max_score, criteria[MAX_CRITERIA], feedback; /* columns */
    bool overwrites; /* a filled cell has changed */
} Gradebook;

static bool has_column(const Spreadsheet *sheet, const char *heading) {
    return spreadsheet_find_column(sheet, WORDS(heading)) != NO_SUCH_COLUMN;
}

static bool has_header(const Spreadsheet *sheet) {
    return has_column(sheet, "student") && has_column(sheet, "file") && has_column(sheet, "status") &&
           has_column(sheet, "score");
}

static int count_criteria_in(const Spreadsheet *sheet, const Rubric *rubric) {
    int count = 0;
    for (int i = 0; rubric && i < rubric->criterion_count; i++)
        count += has_column(sheet, rubric->criteria[i].id);
    return count;
}

/* Games share some criteria, and a teacher may have deleted or added a column. */
static bool is_of_game(const Spreadsheet *sheet, const Game *game, const char *path, Text *error) {
    const Game *likeliest = game;
    for (const Game *const *other = games; *other; other++)
        if (count_criteria_in(sheet, (*other)->rubric) > count_criteria_in(sheet, likeliest->rubric))
            likeliest = *other;
    return likeliest == game ||
           refuse(text_then(error, "\n"), "'%s' has the marks of %s, not of %s. Choose another name.",
                  SAFE(path), likeliest->title, game->title);
}

static bool refuse_write(const GradebookFile *file, const Text *cause, Text *error) {
    return refuse(text_then(error, "\n"), "Cannot write the gradebook '%s'. %s", SAFE(file->path),
                  cause->chars);
}

/* Standard output, a device or a pipe is only written to. */
static bool is_kept(const GradebookFile *file) {
    return !path_is_output(file->path) && path_kind(file->path) != PATH_OTHER;
}

/* Close it even after a failure. "--csv *.csv" makes the first of the user's files the gradebook's name, so
 * any other file is refused. */
static bool open_gradebook(Gradebook *book, const GradebookFile *file, const Game *game, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool exists = is_kept(file) && path_kind(file->path) != PATH_MISSING;
    if (exists && !file_read(file->path, &book->old_file, cause)) return refuse_write(file, cause, error);
    if (book->old_file.size == 0) {
        book->sheet = spreadsheet_new(',');
        return true;
    }
    Bytes text = {copy_of_part(book->old_file.data, book->old_file.size), book->old_file.size};
    bool is_gradebook = encoding_decode(&text, cause) && strlen(text.data) == text.size &&
                        spreadsheet_read(&book->sheet, text.data, has_header);
    free(text.data);
    if (!is_gradebook)
        return refuse(
            text_then(error, "\n"),
            "--csv would write over '%s', which is not a gradebook of Recreo's. Choose another name.",
            SAFE(file->path));
    return is_of_game(&book->sheet, game, file->path, error);
}

static void close_gradebook(Gradebook *book) {
    spreadsheet_free(&book->sheet);
    free(book->old_file.data);
}

bool gradebook_file_prepare(const GradebookFile *file, const Game *game, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Gradebook book = {0};
    bool opens = open_gradebook(&book, file, game, error);
    close_gradebook(&book);
    return opens && (!is_kept(file) || file_can_write(file->path, cause) || refuse_write(file, cause, error));
}

static void ensure_columns(Gradebook *book, const Rubric *rubric) {
    Spreadsheet *sheet = &book->sheet;
    book->student = spreadsheet_ensure_column(sheet, "student");
    book->file = spreadsheet_ensure_column(sheet, "file");
    book->status = spreadsheet_ensure_column(sheet, "status");
    book->score = spreadsheet_ensure_column(sheet, "score");
    book->max_score = spreadsheet_ensure_column(sheet, "max_score");
    for (int i = 0; i < rubric->criterion_count; i++)
        book->criteria[i] = spreadsheet_ensure_column(sheet, rubric->criteria[i].id);
    book->feedback = spreadsheet_ensure_column(sheet, "feedback");
}

static void store_number(Spreadsheet *sheet, int row, int column, double number) {
    spreadsheet_set(sheet, row, column, csv_spell_number(TEXT(LANG_EN, TEXT_WORD), number, sheet->separator));
}

static void respell_column(Spreadsheet *sheet, int column) {
    double number = 0;
    for (int row = sheet->header + 1; row < sheet->count; row++)
        if (spreadsheet_cell_number(sheet, row, column, &number)) store_number(sheet, row, column, number);
}

/* The decimal mark goes with the separator. */
static void change_separator(Gradebook *book, const Rubric *rubric, char separator) {
    book->sheet.separator = separator;
    respell_column(&book->sheet, book->score);
    respell_column(&book->sheet, book->max_score);
    for (int i = 0; i < rubric->criterion_count; i++) respell_column(&book->sheet, book->criteria[i]);
}

/* Without the apostrophes that keep it from being a formula. The caller frees it. */
static char *read_text(const Gradebook *book, int row, int column) {
    Text text = text_new(LANG_EN);
    csv_unguard(&text, spreadsheet_cell(&book->sheet, row, column));
    char *trimmed = copy_of(word_trim(text.chars));
    text_free(&text);
    return trimmed;
}

static bool holds_text(const Gradebook *book, int row, int column, const char *text) {
    char *old = read_text(book, row, column);
    bool is_same = strcmp(old, text) == 0;
    free(old);
    return is_same;
}

static void set_text(Gradebook *book, int row, int column, const char *text) {
    if (holds_text(book, row, column, text)) return;
    book->overwrites |= !spreadsheet_cell_is_blank(&book->sheet, row, column);
    Text guarded = text_new(LANG_EN);
    spreadsheet_set(&book->sheet, row, column, csv_guard(&guarded, text, book->sheet.separator));
    text_free(&guarded);
}

static bool holds_number(const Gradebook *book, int row, int column, double number) {
    double old = 0;
    return spreadsheet_cell_number(&book->sheet, row, column, &old) && fabs(old - number) < 1e-6;
}

static void set_number(Gradebook *book, int row, int column, double number) {
    if (holds_number(book, row, column, number)) return;
    book->overwrites |= !spreadsheet_cell_is_blank(&book->sheet, row, column);
    store_number(&book->sheet, row, column, number);
}

/* The feedback's first line has the score that the grader gave, if it gave one. Any other is the teacher's.
 */
static bool has_graders_score(const Gradebook *book, int row) {
    const char *feedback = spreadsheet_cell(&book->sheet, row, book->feedback);
    const char *digits = feedback + strcspn(feedback, "0123456789\n");
    const char *spelling = text_add_part(TEXT(LANG_EN, TEXT_WORD), digits, strspn(digits, "0123456789."));
    double given = 0;
    if (decimal_parse(spelling, &given)) return holds_number(book, row, book->score, given);
    /* If the feedback was deleted, an old mark must not pass for the new one. */
    return spreadsheet_cell_is_blank(&book->sheet, row, book->feedback) &&
           !spreadsheet_cell_is_blank(&book->sheet, row, book->status);
}

static void set_criterion(Gradebook *book, int row, const Grade *grade, int criterion, bool is_as_before) {
    int column = book->criteria[criterion];
    MarkStatus status = grade->marks.of[criterion].status;
    bool is_teachers = is_as_before && !spreadsheet_cell_is_blank(&book->sheet, row, column);
    /* What a passed one is worth may have changed, and the feedback would not show it. */
    if (status == MARK_PASSED || (status == MARK_FAILED && !is_teachers))
        set_number(book, row, column, grade->earned.of[criterion]);
    else if (status == MARK_UNTESTED && !is_teachers)
        set_text(book, row, column, "");
}

/* Feedback is compared by its numbers and its lines, which are the same in every language. */
static bool has_same_numbers(const char *old, const char *new) {
    static const char significant[] = "0123456789\n";
    for (;; old++, new ++) {
        old += strcspn(old, significant);
        new += strcspn(new, significant);
        if (*old != *new || !*old) return *old == *new;
    }
}

/* The teacher types the marks that the grader cannot decide, and may overrule the others. While the feedback
 * is as before, the grader has nothing new to say, and so what they typed stays. */
static void set_marks(Gradebook *book, int row, const Grade *grade, const Terms *terms) {
    Text words = text_new(terms->lang);
    feedback_add(&words, grade, terms);
    const char *feedback = word_trim(words.chars);
    bool is_as_before = !spreadsheet_cell_is_blank(&book->sheet, row, book->feedback) &&
                        has_same_numbers(spreadsheet_cell(&book->sheet, row, book->feedback), feedback);

    if (!grade_is_decided(grade, terms)) {
        if (has_graders_score(book, row)) set_text(book, row, book->score, "");
    } else if (!is_as_before || spreadsheet_cell_is_blank(&book->sheet, row, book->score)) {
        set_number(book, row, book->score, points_total(&grade->earned));
    }
    set_text(book, row, book->status, grade_status_id(grade->status));
    set_number(book, row, book->max_score, points_total(&terms->points));
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++)
        set_criterion(book, row, grade, i, is_as_before);
    set_text(book, row, book->feedback, feedback);
    text_free(&words);
}

static void update_row(Gradebook *book, int row, const Grade *grade, const Terms *terms) {
    bool is_done = grade->status != GRADE_NOT_DONE;
    char *old_file = read_text(book, row, book->file);
    if (spreadsheet_cell_is_blank(&book->sheet, row, book->student))
        set_text(book, row, book->student, grade->submission->student.name);
    if (is_done || !*old_file)
        set_text(book, row, book->file,
                 same_student_file(TEXT(LANG_EN, TEXT_PATH), grade->submission, old_file));
    free(old_file);
    if (is_done) set_marks(book, row, grade, terms);
    spreadsheet_note_interruption(&book->sheet, row, !is_done, terms->lang);
}

static void update_rows(Gradebook *book, const Grades *grades, const char *path, Text *notes) {
    int first = book->sheet.header + 1;
    int count = book->sheet.count - first;
    KnownStudent *known = allocate((size_t)count, sizeof *known);
    for (int i = 0; i < count; i++) {
        const char *file = read_text(book, first + i, book->file);
        known[i] = (KnownStudent){read_text(book, first + i, book->student), file, .work = file};
    }

    int *matches = same_student_match(grades, known, count, path, notes);
    for (int i = 0; i < grades->count; i++) {
        int row = matches[i] == NOBODY_KNOWN ? spreadsheet_add_row(&book->sheet) : first + matches[i];
        update_row(book, row, &grades->list[i], grades->terms);
    }

    for (int i = 0; i < count; i++) {
        free((void *)known[i].name);
        free((void *)known[i].file);
    }
    free(matches);
    free(known);
}

static bool keep_old_file(const Gradebook *book, const char *path, Text *notes, Text *cause) {
    char *copy = shared_file_free_name(path, "old", "csv");
    bool kept = file_write(copy, book->old_file.data, book->old_file.size, cause);
    if (kept)
        say(text_then(notes, "\n"), "Some filled cells of '%s' have changed. The old file is kept as '%s'.",
            SAFE(path), SAFE(copy));
    free(copy);
    return kept;
}

static bool update_and_write(Gradebook *book, const GradebookFile *file, const Grades *grades, Text *notes,
                             Text *error) {
    const Rubric *rubric = grades->terms->variant.game->rubric;
    ensure_columns(book, rubric);
    if (file->separator && file->separator != book->sheet.separator)
        change_separator(book, rubric, file->separator);
    update_rows(book, grades, file->path, notes);

    Text *cause = TEXT(error->lang, TEXT_LINE);
    char *text = spreadsheet_write(&book->sheet);
    bool written = (!book->overwrites || keep_old_file(book, file->path, notes, cause)) &&
                   file_write(file->path, text, strlen(text), cause);
    free(text);
    return written || refuse_write(file, cause, error);
}

bool gradebook_file_update(const GradebookFile *file, const Grades *grades, Text *notes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Lock lock = {0};
    if (is_kept(file) && !shared_file_lock(&lock, file->path, cause)) return refuse_write(file, cause, error);
    Gradebook book = {0};
    bool written = open_gradebook(&book, file, grades->terms->variant.game, error) &&
                   update_and_write(&book, file, grades, notes, error);
    close_gradebook(&book);
    lock_release(&lock);
    return written;
}
