#include "grader/report/results.h"

#include "grader/exam/valid_text.h"
#include "grader/report/feedback.h"

static double points_of(const Grade *grade, int criterion) {
    return grade->marks.of[criterion].status == MARK_UNTESTED ? 0 : grade->earned.of[criterion];
}

void results_set_marks(Field *result, const Grade *grade, const Terms *terms) {
    field_add_text(field_without(result, "status"), "status", grade_status_id(grade->status));
    field_without(result, "score");
    if (grade_is_decided(grade, terms))
        field_add_number(result, "score", points_total(&grade->earned));
    else
        field_add(result, "score", FIELD_NULL);
    field_add_number(field_without(result, "max_score"), "max_score", points_total(&terms->points));

    const Rubric *rubric = terms->variant.game->rubric;
    Field *criteria = field_add(field_without(result, "criteria"), "criteria", FIELD_LIST);
    for (int i = 0; i < rubric->criterion_count; i++) {
        Field *criterion = field_add(criteria, NULL, FIELD_GROUP);
        field_add_text(criterion, "id", rubric->criteria[i].id);
        field_add_text(criterion, "status", mark_status_id(grade->marks.of[i].status));
        field_add_number(criterion, "points", points_of(grade, i));
        field_add_number(criterion, "max_points", terms->points.of[i]);
        valid_text_add(criterion, "message", feedback_message(grade, i));
    }
}

Field *results_as_fields(const Grades *grades) {
    Field *results = field_add(NULL, NULL, FIELD_LIST);
    for (const Grade *grade = grades->list; grade < grades->list + grades->count; grade++) {
        if (grade->status == GRADE_NOT_DONE) continue;
        Field *result = field_add(results, NULL, FIELD_GROUP);
        valid_text_add(result, "student", grade->submission->student.name);
        valid_text_add(result, "file", grade->submission->file);
        results_set_marks(result, grade, grades->terms);
    }
    return results;
}

static const char *add_heading(Text *text, const Grade *grade, const Terms *terms, int criterion) {
    const Rubric *rubric = terms->variant.game->rubric;
    return feedback_add_heading(text, &rubric->criteria[criterion], grade->marks.of[criterion].status);
}

/* VPL reads "Grade :=>>" only at the start of a line, so no student's words can give one. A title starts with
 * "-", and a line that is shown as it is with ">". */
void results_for_vpl(const Grade *grade, const Terms *terms, Text *text) {
    feedback_add_lines(text, "Comment :=>>-",
                       feedback_add_outcome(TEXT(text->lang, TEXT_LINE), grade, terms));
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++) {
        if (!feedback_tells_of(grade, i)) continue;
        feedback_add_lines(text, "Comment :=>>-", add_heading(TEXT(text->lang, TEXT_LINE), grade, terms, i));
        feedback_add_lines(text, "Comment :=>>>", feedback_message(grade, i));
    }
    if (grade_is_decided(grade, terms)) text_printf(text, "Grade :=>> %g\n", points_total(&grade->earned));
}

/* Gradescope has no way to leave a score open: without a total, each test must have one. But a student is
 * shown no total while a test is hidden, and the teacher sees every test. */
Field *results_for_gradescope(const Grade *grade, const Terms *terms) {
    bool is_decided = grade_is_decided(grade, terms);
    const char *visibility = is_decided ? "visible" : "hidden";
    Field *results = field_add(NULL, NULL, FIELD_GROUP);
    if (is_decided) field_add_number(results, "score", points_total(&grade->earned));
    field_add_text(results, "visibility", visibility);
    field_add_text(results, "output", feedback_add_outcome(TEXT(terms->lang, TEXT_LINE), grade, terms));
    field_add_text(results, "output_format", "text");
    field_add_text(results, "test_output_format", "text");

    Field *tests = field_add(results, "tests", FIELD_LIST);
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++) {
        MarkStatus status = grade->marks.of[i].status;
        if (status == MARK_MANUAL) continue;
        Field *test = field_add(tests, NULL, FIELD_GROUP);
        field_add_text(test, "name", add_heading(TEXT(terms->lang, TEXT_LINE), grade, terms, i));
        field_add_number(test, "score", points_of(grade, i));
        field_add_number(test, "max_score", terms->points.of[i]);
        if (status != MARK_UNTESTED) field_add_text(test, "status", mark_status_id(status));
        valid_text_add(test, "output", feedback_message(grade, i));
        field_add_text(test, "visibility", visibility);
    }
    return results;
}
