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

bool worksheet_open(Worksheet *worksheet, const char *path, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    worksheet->path = path;
    Bytes bytes = {0};
    bool is_read = file_read(path, &bytes, cause) && encoding_decode(&bytes, cause);
    if (is_read && strlen(bytes.data) < bytes.size)
        is_read = refuse(cause, "It is not text. Save it as CSV.");
    bool is_sheet = is_read && spreadsheet_read(&worksheet->sheet, bytes.data, has_header);
    free(bytes.data);
    if (!is_read) return refuse(error, "Cannot read the worksheet '%s'. %s", SAFE(path), cause->chars);
    if (!is_sheet) return refuse_missing(worksheet, identifier_headings, error);
    if (!find_columns(worksheet, error)) return false;
    keep_only_participants(worksheet);
    if (!has_every_maximum(worksheet, error)) return false;

    char *copy = name_copy(worksheet);
    bool can_write = file_can_write(copy, cause) || refuse_write(copy, cause, error);
    free(copy);
    return can_write;
}

void worksheet_close(Worksheet *worksheet) {
    spreadsheet_free(&worksheet->sheet);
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

static void fill_comment(Worksheet *worksheet, int row, const Grade *grade, const Terms *terms, Text *notes) {
    Spreadsheet *sheet = &worksheet->sheet;
    Text feedback = text_new(terms->lang);
    Text html = text_new(terms->lang);
    feedback_add(&feedback, grade, terms);
    add_as_html(&html, word_trim(feedback.chars));
    if (spreadsheet_cell_is_blank(sheet, row, worksheet->comments))
        spreadsheet_set(sheet, row, worksheet->comments, html.chars);
    else if (strcmp(spreadsheet_cell(sheet, row, worksheet->comments), html.chars) != 0)
        say(text_then(notes, "\n"), "'%s' already has a comment, which stays.",
            SAFE(name_of_row(worksheet, row)));
    text_free(&html);
    text_free(&feedback);
}

/* False if the row has another mark. The grader's comment would then contradict it. */
static bool fill_mark(Worksheet *worksheet, int row, const Grade *grade, const Terms *terms, Text *notes) {
    Spreadsheet *sheet = &worksheet->sheet;
    const char *name = SAFE(name_of_row(worksheet, row));
    const char *old = SAFE_START(spreadsheet_cell(sheet, row, worksheet->grade));
    bool is_marked = old[strspn(old, " -")] != '\0';
    double total = points_total(&terms->points);
    if (!grade_is_decided(grade, terms) || total <= 0) {
        if (!is_marked) say(text_then(notes, "\n"), "'%s' has no mark: it is for you to decide.", name);
        return !is_marked;
    }

    double maximum = 0;
    spreadsheet_cell_number(sheet, row, worksheet->maximum, &maximum);
    double mark = round(100 * maximum * points_total(&grade->earned) / total) / 100;
    const char *spelling = csv_spell_number(TEXT(LANG_EN, TEXT_WORD), mark, sheet->separator);
    if (!is_marked) {
        spreadsheet_set(sheet, row, worksheet->grade, spelling);
        return true;
    }
    double old_mark = 0;
    bool is_same =
        spreadsheet_cell_number(sheet, row, worksheet->grade, &old_mark) && fabs(old_mark - mark) < 0.005;
    return is_same ||
           refuse(text_then(notes, "\n"), "'%s' already has the mark %s, which stays. The grader gives %s.",
                  name, old, spelling);
}

static void fill_rows(Worksheet *worksheet, const Grades *grades, Text *notes) {
    const Grade **grade_in = worksheet_rows_assign(worksheet, grades, notes);
    for (int row = 0; row < worksheet->sheet.count; row++) {
        const Grade *grade = grade_in[row];
        if (!grade) continue;
        bool is_done = grade->status != GRADE_NOT_DONE;
        spreadsheet_note_interruption(&worksheet->sheet, row, !is_done, grades->terms->lang);
        if (is_done && fill_mark(worksheet, row, grade, grades->terms, notes) &&
            worksheet->comments != NO_SUCH_COLUMN)
            fill_comment(worksheet, row, grade, grades->terms, notes);
    }
    free((void *)grade_in);
}

bool worksheet_write(Worksheet *worksheet, const Grades *grades, Text *notes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Text remarks = text_new(notes->lang);
    fill_rows(worksheet, grades, &remarks);
    char *text = spreadsheet_write(&worksheet->sheet);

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
