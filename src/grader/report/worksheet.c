#include "grader/report/worksheet.h"

#include "base/data/csv.h"
#include "base/text/markup.h"
#include "grader/report/feedback.h"
#include "os/encoding.h"

#include <math.h>

static const char *const *const headings[SHEET_COLUMNS] = {
    WORDS("Identifier", "Identificador"), WORDS("Grade", "Calificación", "Nota"),
    WORDS("Maximum Grade", "Calificación máxima", "Nota máxima"),
    WORDS("Feedback comments", "Comentarios de retroalimentación")};

static const char *cell_at(const Field *row, int column) {
    const Field *cell = row->first;
    for (int i = 0; cell && i < column; i++) cell = cell->next;
    return cell ? cell->text : "";
}

static const char *trimmed_cell(const Field *row, int column, Text *room) {
    text_add(room, cell_at(row, column));
    return word_trim(room->chars);
}

static bool read_maximum(const Worksheet *sheet, const Field *row, double *maximum) {
    return decimal_parse(trimmed_cell(row, sheet->column[SHEET_MAXIMUM], TEXT(LANG_EN, TEXT_WORD)), maximum);
}

/* Without it, a student would be left with no grade and nobody would know. */
static bool has_every_maximum(const Worksheet *sheet, const char *path, Text *error) {
    double maximum = 0;
    for (const Field *row = sheet->rows->first->next; row; row = row->next) {
        const char *identifier = cell_at(row, sheet->column[SHEET_IDENTIFIER]);
        if (strpbrk(identifier, "0123456789") && !read_maximum(sheet, row, &maximum))
            return refuse(error, "In '%s', the maximum grade of '%s' is not a number.", SAFE(path),
                          SAFE(identifier));
    }
    return true;
}

/* Returns the first of the needed columns that is missing, or SHEET_FEEDBACK. */
static WorksheetColumn find_columns(Worksheet *sheet) {
    const Field *first_row = sheet->rows->first;
    WorksheetColumn missing = SHEET_FEEDBACK;
    for (int wanted = SHEET_FEEDBACK; wanted >= 0; wanted--) {
        int column = first_row ? first_row->count - 1 : -1;
        while (column >= 0 &&
               word_find(trimmed_cell(first_row, column, TEXT(LANG_EN, TEXT_LINE)), headings[wanted]) < 0)
            column--;
        sheet->column[wanted] = column;
        if (column < 0) missing = (WorksheetColumn)wanted;
    }
    return missing;
}

/* An earlier copy may have the teacher's own marks in it by now. */
static char *free_name_beside(const char *path) {
    const char *ending = path_ending(path);
    Text name = text_new(LANG_EN);
    for (int copy = 1; copy == 1 || path_is_taken(name.chars); copy++) {
        text_add_part(text_clear(&name), path, strlen(path) - strlen(ending) - (*ending != '\0'));
        text_add(&name, "-graded");
        if (copy > 1) text_printf(&name, "-%d", copy);
        text_add(&name, ".csv");
    }
    char *found = copy_of(name.chars);
    text_free(&name);
    return found;
}

bool worksheet_open(Worksheet *sheet, const char *path, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Bytes bytes = {0};
    if (file_read(path, &bytes, cause) &&
        encoding_to_utf8(&bytes, encoding_of_save(bytes.data, bytes.size), cause))
        sheet->rows = csv_read(bytes.data);
    free(bytes.data);
    if (!sheet->rows) return refuse(error, "Cannot read the worksheet '%s'. %s", SAFE(path), cause->chars);
    WorksheetColumn missing = find_columns(sheet);
    if (missing != SHEET_FEEDBACK)
        return refuse(
            error,
            "'%s' is not Moodle's grading worksheet for a mark in points: it has no column '%s' or '%s'.",
            SAFE(path), headings[missing][0], headings[missing][1]);
    if (!has_every_maximum(sheet, path, error)) return false;
    sheet->copy_path = free_name_beside(path);
    return file_can_write(sheet->copy_path, cause) ||
           refuse(error, "Cannot write the worksheet '%s'. %s", SAFE(sheet->copy_path), cause->chars);
}

void worksheet_close(Worksheet *sheet) {
    if (sheet->rows) field_free(sheet->rows);
    free(sheet->copy_path);
}

/* The identifier is "Participant 123", in the site's language. */
static bool is_row_of(const Worksheet *sheet, const Field *row, const Grade *grade) {
    const Student *student = &grade->submission->student;
    const char *identifier = cell_at(row, sheet->column[SHEET_IDENTIFIER]);
    identifier += strcspn(identifier, "0123456789");
    size_t length = strspn(identifier, "0123456789");
    return student->is_moodle && length == strlen(student->id) &&
           strncmp(identifier, student->id, length) == 0;
}

/* Moodle takes a comment as HTML. */
static void add_comment(Csv *csv, const Grade *grade, const Terms *terms) {
    Text feedback = text_new(terms->lang), html = text_new(terms->lang);
    feedback_add(&feedback, grade, terms);
    const char **lines = word_split(word_trim(feedback.chars), '\n');
    for (int i = 0; lines[i]; i++) markup_add_text(text_then(&html, "<br>"), lines[i]);
    csv_add(csv, html.chars);
    free((void *)lines);
    text_free(&html);
    text_free(&feedback);
}

static void add_row(Csv *csv, const Worksheet *sheet, const Field *row, const Grades *grades) {
    const Grade *grade = NULL;
    for (int i = 0; i < grades->count && !grade; i++)
        if (is_row_of(sheet, row, &grades->list[i])) grade = &grades->list[i];
    double maximum = 0, total = points_total(&grades->terms->points);
    bool has_mark = grade && grade->status != GRADE_UNSURE && total > 0 && read_maximum(sheet, row, &maximum);
    for (int column = 0; column < max_int(row->count, sheet->rows->first->count); column++) {
        if (has_mark && column == sheet->column[SHEET_GRADE])
            csv_add_number(csv, round(100 * maximum * points_total(&grade->earned) / total) / 100);
        else if (grade && column == sheet->column[SHEET_FEEDBACK])
            add_comment(csv, grade, grades->terms);
        else
            csv_add_verbatim(csv, cell_at(row, column));
    }
    csv_end_row(csv);
}

bool worksheet_write(const Worksheet *sheet, const Grades *grades, Text *notes, Text *error) {
    Csv csv = csv_new(',');
    FOR_EACH_FIELD(row, sheet->rows) add_row(&csv, sheet, row, grades);
    char *text = csv_finish(&csv);
    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool written = file_write(sheet->copy_path, text, strlen(text), cause);
    free(text);
    if (!written)
        return refuse(text_then(error, "\n"), "Cannot write the worksheet '%s'. %s", SAFE(sheet->copy_path),
                      cause->chars);
    say(notes, "The worksheet to upload is '%s'.", SAFE(sheet->copy_path));
    for (const Grade *grade = grades->list; grade < grades->list + grades->count; grade++) {
        bool has_row = false;
        FOR_EACH_FIELD(row, sheet->rows) has_row |= is_row_of(sheet, row, grade);
        if (!has_row) say(text_then(notes, "\n"), "It has no row for '%s'.", SAFE(grade->submission->file));
    }
    return true;
}
