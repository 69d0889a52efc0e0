#include "grader/desk/final_sheet.h"

#include "base/data/csv.h"
#include "base/text/words.h"
#include "grader/final/team.h"
#include "grader/report/final_feedback.h"
#include "grader/report/shared_file.h"
#include "grader/report/spreadsheet.h"
#include "os/encoding.h"

static const char student_heading[] = N_("Student"), undecided_heading[] = N_("Left to decide");

static void add_headings(Csv *csv, const MarkedClass *class, Lang lang) {
    const Rubric *rubric = class->scheme.rubric;
    csv_add(csv, tr(lang, student_heading));
    csv_add(csv, tr(lang, "Submission"));
    if (scale_is_set(&class->scheme.scale)) csv_add(csv, tr(lang, "Grade"));
    csv_add(csv, tr(lang, "Points"));
    csv_add(csv, tr(lang, "Out of"));
    for (int i = 0; i < rubric->criterion_count; i++) csv_add(csv, tr(lang, rubric->criteria[i].title));
    csv_add(csv, tr(lang, "Adjustment"));
    csv_add(csv, tr(lang, undecided_heading));
    csv_add(csv, tr(lang, "Comments"));
    csv_end_row(csv);
}

static void add_number_if(Csv *csv, bool is_known, double number) {
    if (is_known)
        csv_add_number(csv, number);
    else
        csv_add(csv, "");
}

static bool has_team(const StudentRecord *record) {
    const Field *members = field_find(record->decisions, "members");
    return members && members->count > 0;
}

/* A person whom the teacher has put in a team may have handed in work of their own, or be in another team.
 * `teams` has the people of every submission. */
static void add_other_marks(Text *left, const MarkedClass *class, const Field *teams, int own,
                            const char *person) {
    const StudentRecord *records = class->data.records;
    bool is_confirmed = has_team(&records[own]);
    const Field *team = teams->first;
    for (int i = 0; i < class->data.count; i++, team = team->next) {
        if (i == own || (!is_confirmed && !has_team(&records[i]))) continue;
        bool is_in_it = false;
        FOR_EACH_FIELD(other, team) is_in_it |= team_is_same_person(person, other->text);
        if (is_in_it) say(text_then(left, ". "), "Also has a mark in %s", records[i].id);
    }
}

static void add_row(Csv *csv, const char *person, const StudentRecord *record, const FinalMark *mark,
                    const Text *left) {
    csv_add(csv, person);
    csv_add(csv, record->id);
    if (scale_is_set(&mark->scheme->scale)) add_number_if(csv, mark->has_grade, mark->grade);
    add_number_if(csv, mark->is_decided, mark->score);
    csv_add_number(csv, mark->most);
    double earned = 0;
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++) {
        add_number_if(csv, mark->of[i].is_decided && mark->of[i].most > 0, mark->of[i].points);
        earned += mark->of[i].points;
    }
    /* In points, so that the row adds up. */
    add_number_if(csv, mark->is_decided && mark->adjustment.amount != 0,
                  final_mark_round(mark->score - earned));
    csv_add(csv, left->chars);
    Text feedback = text_new(left->lang);
    if (mark->is_decided) final_feedback_add(&feedback, mark);
    csv_add(csv, word_trim(feedback.chars));
    text_free(&feedback);
    csv_end_row(csv);
}

char *final_sheet_text(const MarkedClass *class, char separator, Lang lang) {
    Csv csv = csv_new(separator);
    add_headings(&csv, class, lang);
    Field *teams = field_add(NULL, NULL, FIELD_LIST);
    for (int i = 0; i < class->data.count; i++)
        field_adopt(teams, NULL, team_people(class->marks[i].result, class->marks[i].decisions));

    const Field *team = teams->first;
    for (int i = 0; i < class->data.count; i++, team = team->next) {
        FOR_EACH_FIELD(person, team) {
            Text *left = TEXT(lang, TEXT_PARAGRAPH);
            final_feedback_add_undecided(left, &class->marks[i]);
            add_other_marks(left, class, teams, i, person->text);
            add_row(&csv, person->text, &class->data.records[i], &class->marks[i], left);
        }
    }
    field_free(teams);
    return csv_finish(&csv);
}

static bool has_column(const Spreadsheet *sheet, const char *heading) {
    return spreadsheet_find_column(sheet, WORDS(heading, tr(LANG_ES, heading))) != NO_SUCH_COLUMN;
}

static bool has_header(const Spreadsheet *sheet) {
    return has_column(sheet, student_heading) && has_column(sheet, undecided_heading);
}

static bool is_final_sheet(Bytes old) {
    Bytes text = {copy_of_part(old.data, old.size), old.size};
    Spreadsheet sheet = {0};
    bool is_own =
        encoding_decode(&text, TEXT(LANG_EN, TEXT_WORD)) && spreadsheet_read(&sheet, text.data, has_header);
    spreadsheet_free(&sheet);
    free(text.data);
    return is_own;
}

static bool keep_old_file(const char *path, Bytes old, Text *notes, Text *cause) {
    char *copy = shared_file_free_name(path, "old", "csv");
    bool is_kept = file_write(copy, old.data, old.size, cause);
    if (is_kept)
        say(text_then(notes, "\n"), "Some filled cells of '%s' have changed. The old file is kept as '%s'.",
            SAFE(path), SAFE(copy));
    free(copy);
    return is_kept;
}

bool final_sheet_write(const MarkedClass *class, const char *path, char separator, Text *notes, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Bytes old = {0};
    bool is_read = path_kind(path) != PATH_FILE || path_is_output(path) || file_read(path, &old, cause);
    if (old.size > 0 && !is_final_sheet(old)) {
        free(old.data);
        return refuse(
            text_then(error, "\n"),
            "--csv would write over '%s', which is not a sheet of final marks. Choose another name.",
            SAFE(path));
    }
    char *text = final_sheet_text(class, separator, error->lang);
    bool differs = old.size > 0 && strcmp(old.data, text) != 0;
    bool written = is_read && (!differs || keep_old_file(path, old, notes, cause)) &&
                   file_write(path, text, strlen(text), cause);
    free(text);
    free(old.data);
    return written ||
           refuse(text_then(error, "\n"), "Cannot write the gradebook '%s'. %s", SAFE(path), cause->chars);
}
