#include "grader/report/results.h"

#include "base/data/csv.h"
#include "base/text/utf8.h"
#include "grader/report/feedback.h"

static const char *const first_columns[] = {"student", "file", "status", "score", "max_score"};

static const char *message_of(const Mark *mark) {
    return mark->message ? mark->message : "";
}

Field *results_as_fields(const Grades *grades) {
    const Rubric *rubric = grades->terms->variant.game->rubric;
    Field *results = field_add(NULL, NULL, FIELD_LIST);
    for (const Grade *grade = grades->list; grade < grades->list + grades->count; grade++) {
        Field *result = field_add(results, NULL, FIELD_GROUP);
        field_add_text(result, "student", grade->submission->student.name);
        field_add_text(result, "file", grade->submission->file);
        field_add_text(result, "status", grade_status_id(grade->status));
        field_add_number(result, "score", points_total(&grade->earned));
        field_add_number(result, "max_score", points_total(&grades->terms->points));
        Field *criteria = field_add(result, "criteria", FIELD_LIST);
        for (int i = 0; i < rubric->criterion_count; i++) {
            Field *criterion = field_add(criteria, NULL, FIELD_GROUP);
            field_add_text(criterion, "id", rubric->criteria[i].id);
            field_add_text(criterion, "status", mark_status_id(grade->marks.of[i].status));
            field_add_number(criterion, "points", grade->earned.of[i]);
            field_add_number(criterion, "max_points", grades->terms->points.of[i]);
            field_add_text(criterion, "message", message_of(&grade->marks.of[i]));
        }
    }
    return results;
}

static void add_sheet_row(Csv *csv, const Grade *grade, const Terms *terms) {
    csv_add(csv, grade->submission->student.name);
    csv_add(csv, SAFE(grade->submission->file));
    csv_add(csv, grade_status_id(grade->status));
    csv_add_number(csv, points_total(&grade->earned));
    csv_add_number(csv, points_total(&terms->points));
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++) {
        MarkStatus status = grade->marks.of[i].status;
        if (status == MARK_PASSED || status == MARK_FAILED || grade->earned.of[i] > 0)
            csv_add_number(csv, grade->earned.of[i]);
        else
            csv_add(csv, "");
    }
    Text feedback = text_new(terms->lang);
    feedback_add(&feedback, grade, terms);
    csv_add(csv, word_trim(feedback.chars));
    text_free(&feedback);
    csv_end_row(csv);
}

char *results_as_sheet(const Grades *grades, char separator) {
    const Rubric *rubric = grades->terms->variant.game->rubric;
    Csv csv = csv_new(separator);
    for (int i = 0; i < COUNT(first_columns); i++) csv_add(&csv, first_columns[i]);
    for (int i = 0; i < rubric->criterion_count; i++) csv_add(&csv, rubric->criteria[i].id);
    csv_add(&csv, "feedback");
    csv_end_row(&csv);
    for (int i = 0; i < grades->count; i++) add_sheet_row(&csv, &grades->list[i], grades->terms);
    return csv_finish(&csv);
}

bool results_recognise_sheet(const char *text) {
    for (int i = 0; i < COUNT(first_columns); i++) {
        text += strspn(text, UTF8_MARK "\",;\t");
        if (strncmp(text, first_columns[i], strlen(first_columns[i])) != 0) return false;
        text += strlen(first_columns[i]);
    }
    return true;
}

/* VPL reads "Grade :=>>" only at the start of a line, so no student's words can give one. A title starts with
 * "-", and a line that is shown as it is with ">". */
void results_for_vpl(const Grade *grade, const Terms *terms, Text *text) {
    feedback_add_lines(text, "Comment :=>>-",
                       feedback_add_outcome(TEXT(text->lang, TEXT_LINE), grade, terms));
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++) {
        if (!feedback_tells_of(grade, i)) continue;
        feedback_add_lines(text, "Comment :=>>-",
                           feedback_add_heading(TEXT(text->lang, TEXT_LINE), grade, terms, i));
        feedback_add_lines(text, "Comment :=>>>", grade->marks.of[i].message);
    }
    if (grade->status != GRADE_UNSURE) text_printf(text, "Grade :=>> %g\n", points_total(&grade->earned));
}

Field *results_for_gradescope(const Grade *grade, const Terms *terms) {
    const Rubric *rubric = terms->variant.game->rubric;
    Field *results = field_add(NULL, NULL, FIELD_GROUP);
    field_add_number(results, "score", points_total(&grade->earned));
    field_add_text(results, "output", feedback_add_outcome(TEXT(terms->lang, TEXT_LINE), grade, terms));
    field_add_text(results, "output_format", "text");
    field_add_text(results, "test_output_format", "text");
    Field *tests = field_add(results, "tests", FIELD_LIST);
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Mark *mark = &grade->marks.of[i];
        if (mark->status == MARK_MANUAL) continue;
        Field *test = field_add(tests, NULL, FIELD_GROUP);
        field_add_text(test, "name", feedback_add_heading(TEXT(terms->lang, TEXT_LINE), grade, terms, i));
        field_add_number(test, "score", grade->earned.of[i]);
        field_add_number(test, "max_score", terms->points.of[i]);
        if (mark->status != MARK_UNTESTED) field_add_text(test, "status", mark_status_id(mark->status));
        field_add_text(test, "output", message_of(mark));
        field_add_text(test, "visibility", "visible");
    }
    return results;
}
