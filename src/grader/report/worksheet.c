#include "grader/report/worksheet.h"

#include "base/data/csv.h"
#include "grader/report/feedback.h"
#include "grader/report/shared_file.h"
#include "grader/report/worksheet_rows.h"
#include "os/encoding.h"

#include <math.h>

static const char *const identifier_headings[] = {"Identifier", "Identificador", NULL};
static const char *const grade_headings[] = {"Grade", "Calificación", "Nota", NULL};
static const char *const maximum_headings[] = {"Maximum Grade", "Calificación máxima", "Nota máxima", NULL};

static bool has_header(const Spreadsheet *sheet) {
    return spreadsheet_find_column(sheet, identifier_headings) != NO_SUCH_COLUMN &&
           spreadsheet_count_filled(sheet, sheet->header) > 1;
}

static bool refuse_missing(const Worksheet *worksheet, const char *const headings[], Text *error) {
    return refuse(
        error, "'%s' is not Moodle's grading worksheet for a mark in points: it has no column '%s' or '%s'.",
        SAFE(worksheet->path), headings[0], headings[1]);
}

static bool find_columns(Worksheet *worksheet, Text *error) {
    const Spreadsheet *sheet = &worksheet->sheet;
    worksheet->identifier = spreadsheet_find_column(sheet, identifier_headings);
    worksheet->grade = spreadsheet_find_column(sheet, grade_headings);
    worksheet->maximum = spreadsheet_find_column(sheet, maximum_headings);
    worksheet->name = spreadsheet_find_column(sheet, WORDS("Full name", "Nombre completo"));
    worksheet->id_number = spreadsheet_find_column(sheet, WORDS("ID number", "Número de ID"));
    worksheet->group = spreadsheet_find_column(sheet, WORDS("Group", "Grupo"));
    worksheet->comments =
        spreadsheet_find_column(sheet, WORDS("Feedback comments", "Comentarios de retroalimentación"));
    if (worksheet->grade == NO_SUCH_COLUMN) return refuse_missing(worksheet, grade_headings, error);
    if (worksheet->maximum == NO_SUCH_COLUMN) return refuse_missing(worksheet, maximum_headings, error);
    return true;
}

/* Moodle takes back only a header and its participants, parted by commas: no title, blank line or total. */
static void keep_only_participants(Worksheet *worksheet) {
    Spreadsheet *sheet = &worksheet->sheet;
    for (int row = sheet->count - 1; row >= 0; row--) {
        bool has_number = strpbrk(spreadsheet_cell(sheet, row, worksheet->identifier), "0123456789") != NULL;
        bool is_participant = row > sheet->header && has_number && spreadsheet_count_filled(sheet, row) > 1;
        if (row != sheet->header && !is_participant) spreadsheet_remove_row(sheet, row);
    }
    sheet->separator = ',';
}

/* Without it, a student would be left with no grade and nobody would know. */
static bool has_every_maximum(const Worksheet *worksheet, Text *error) {
    const Spreadsheet *sheet = &worksheet->sheet;
    double maximum = 0;
    for (int row = sheet->header + 1; row < sheet->count; row++)
        if (!spreadsheet_cell_number(sheet, row, worksheet->maximum, &maximum))
            return refuse(error, "In '%s', the maximum grade of '%s' is not a number.", SAFE(worksheet->path),
                          SAFE(spreadsheet_cell(sheet, row, worksheet->identifier)));
    return true;
}

/* An earlier copy may have the teacher's own marks in it by now. The caller frees it. */
static char *name_copy(const Worksheet *worksheet) {
    return shared_file_free_name(worksheet->path, "graded", "csv");
}

static bool refuse_write(const char *copy, const Text *cause, Text *error) {
    return refuse(text_then(error, "\n"), "Cannot write the worksheet '%s'. %s", SAFE(copy), cause->chars);
}

static bool refuse_read(const char *path, const Text *cause, Text *error) {
    return refuse(error, "Cannot read the worksheet '%s'. %s", SAFE(path), cause->chars);
}

bool worksheet_read(Worksheet *worksheet, const char *name, Bytes *bytes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    worksheet->path = name;
    bool is_text = encoding_decode(bytes, cause) &&
                   (strlen(bytes->data) == bytes->size || refuse(cause, "It is not text. Save it as CSV."));
    if (!is_text) return refuse_read(name, cause, error);
    if (!spreadsheet_read(&worksheet->sheet, bytes->data, has_header))
        return refuse_missing(worksheet, identifier_headings, error);
    if (!find_columns(worksheet, error)) return false;
    keep_only_participants(worksheet);
    return has_every_maximum(worksheet, error);
}

bool worksheet_open(Worksheet *worksheet, const char *path, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Bytes bytes = {0};
    bool is_read = (file_read(path, &bytes, cause) || refuse_read(path, cause, error)) &&
                   worksheet_read(worksheet, path, &bytes, error);
    free(bytes.data);
    if (!is_read) return false;

    char *copy = name_copy(worksheet);
    bool can_write = file_can_write(copy, cause) || refuse_write(copy, cause, error);
    free(copy);
    return can_write;
}

void worksheet_close(Worksheet *worksheet) {
    spreadsheet_free(&worksheet->sheet);
}

WorksheetMarks worksheet_marks_of_grades(const Grades *grades) {
    WorksheetMarks marks = {grades->count, allocate((size_t)grades->count, sizeof(WorksheetMark))};
    double total = points_total(&grades->terms->points);
    for (int i = 0; i < grades->count; i++) {
        const Grade *grade = &grades->list[i];
        WorksheetMark *mark = &marks.list[i];
        Text feedback = text_new(grades->terms->lang);
        *mark = (WorksheetMark){grade->submission->student, grade->submission->file};
        mark->is_done = grade->status != GRADE_NOT_DONE;
        mark->is_decided = mark->is_done && grade_is_decided(grade, grades->terms) && total > 0;
        if (mark->is_decided) mark->share = points_total(&grade->earned) / total;
        if (mark->is_done) feedback_add(&feedback, grade, grades->terms);
        mark->feedback = feedback.chars;
    }
    return marks;
}

void worksheet_marks_free(WorksheetMarks *marks) {
    for (int i = 0; i < marks->count; i++) free(marks->list[i].feedback);
    free(marks->list);
}

/* Moodle takes a comment as HTML. Quotes stay as they are, so that a command reads well in the sheet too. A
 * sign that a spreadsheet could take for the start of a formula is written as an entity: an apostrophe before
 * it would reach the student. */
static const char *add_as_html(Text *html, const char *text) {
    bool may_start_cell = true;
    for (const char *at = text; *at; at++) {
        if (*at == '\n')
            text_add(html, "<br>");
        else if (strchr("<>&", *at) || (may_start_cell && strchr("=+-@", *at)))
            text_printf(html, "&#%d;", *at);
        else
            text_add_part(html, at, 1);
        char last = html->chars[html->length - 1];
        may_start_cell = strchr(",;\t", last) || (may_start_cell && strchr(" \"", last));
    }
    return html->chars;
}

static const char *name_of_row(const Worksheet *worksheet, int row) {
    bool has_name = !spreadsheet_cell_is_blank(&worksheet->sheet, row, worksheet->name);
    return spreadsheet_cell(&worksheet->sheet, row, has_name ? worksheet->name : worksheet->identifier);
}

/* The row of a worksheet that is being filled. */
typedef struct {
    Worksheet *worksheet;
    const WorksheetMarks *marks;
    int row;
    Text *notes;
    bool is_off_scale; /* some row's maximum is not the scale's */
} Filling;

static void fill_comment(const Filling *filling, const WorksheetMark *mark) {
    Spreadsheet *sheet = &filling->worksheet->sheet;
    int row = filling->row, column = filling->worksheet->comments;
    if (column == NO_SUCH_COLUMN) return;
    Text html = text_new(LANG_EN);
    add_as_html(&html, word_trim(mark->feedback));
    if (filling->marks->replace || spreadsheet_cell_is_blank(sheet, row, column))
        spreadsheet_set(sheet, row, column, html.chars);
    else if (strcmp(spreadsheet_cell(sheet, row, column), html.chars) != 0)
        say(text_then(filling->notes, "\n"), "'%s' already has a comment, which stays.",
            SAFE(name_of_row(filling->worksheet, row)));
    text_free(&html);
}

/* A grade of 1 to 7 would be wrong in an assignment that is out of 100. That gets the share of the points. */
static double number_for(Filling *filling, const WorksheetMark *mark) {
    double maximum = 0, highest = filling->marks->highest_grade;
    spreadsheet_cell_number(&filling->worksheet->sheet, filling->row, filling->worksheet->maximum, &maximum);
    if (highest > 0 && fabs(maximum - highest) < 0.005) return mark->grade;
    filling->is_off_scale |= highest > 0;
    return round(100 * maximum * mark->share + 1e-9) / 100;
}

/* False if the row must get no comment: one that has another mark, which the comment would contradict, and
 * one whose final mark is still to come. */
static bool fill_mark(Filling *filling, const WorksheetMark *mark) {
    Spreadsheet *sheet = &filling->worksheet->sheet;
    int row = filling->row, column = filling->worksheet->grade;
    const char *name = SAFE(name_of_row(filling->worksheet, row));
    const char *old = SAFE_START(spreadsheet_cell(sheet, row, column));
    bool is_marked = old[strspn(old, " -")] != '\0';
    if (!mark->is_decided) {
        if (!is_marked)
            say(text_then(filling->notes, "\n"), "'%s' has no mark: it is for you to decide.", name);
        return !is_marked && !filling->marks->are_final;
    }

    double number = number_for(filling, mark), old_number = 0;
    const char *spelling = csv_spell_number(TEXT(LANG_EN, TEXT_WORD), number, sheet->separator);
    if (!is_marked || filling->marks->replace) {
        spreadsheet_set(sheet, row, column, spelling);
        return true;
    }
    if (spreadsheet_cell_number(sheet, row, column, &old_number) && fabs(old_number - number) < 0.005)
        return true;
    return refuse(text_then(filling->notes, "\n"),
                  filling->marks->are_final
                      ? "'%s' already has the mark %s, which stays. The final mark is %s."
                      : N_("'%s' already has the mark %s, which stays. The grader gives %s."),
                  name, old, spelling);
}

char *worksheet_fill(Worksheet *worksheet, const WorksheetMarks *marks, Text *notes) {
    const WorksheetMark **mark_in = worksheet_rows_assign(worksheet, marks, notes);
    Filling filling = {worksheet, marks, .notes = notes};
    for (; filling.row < worksheet->sheet.count; filling.row++) {
        const WorksheetMark *mark = mark_in[filling.row];
        if (!mark) continue;
        spreadsheet_note_interruption(&worksheet->sheet, filling.row, !mark->is_done, notes->lang);
        if (mark->is_done && fill_mark(&filling, mark)) fill_comment(&filling, mark);
    }
    if (filling.is_off_scale)
        say(text_then(notes, "\n"),
            "The worksheet's maximum grade is not %g, so it gets each share of the points, and not the "
            "grade. For "
            "grades, set that maximum in Moodle, and download the worksheet again.",
            marks->highest_grade);
    free((void *)mark_in);
    return spreadsheet_write(&worksheet->sheet);
}

bool worksheet_write(Worksheet *worksheet, const WorksheetMarks *marks, Text *notes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Text remarks = text_new(notes->lang);
    char *text = worksheet_fill(worksheet, marks, &remarks);

    /* Under the lock, two runs cannot choose one name. */
    Lock lock = {0};
    bool is_locked = shared_file_lock(&lock, worksheet->path, cause);
    char *copy = name_copy(worksheet);
    bool written =
        (is_locked && file_write(copy, text, strlen(text), cause)) || refuse_write(copy, cause, error);
    lock_release(&lock);

    if (written) say(text_then(notes, "\n"), "The worksheet to upload is '%s'.", SAFE(copy));
    if (written && remarks.length > 0) text_printf(notes, "\n%s", remarks.chars);
    free(copy);
    free(text);
    text_free(&remarks);
    return written;
}
