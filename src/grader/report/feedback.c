#include "grader/report/feedback.h"

const char *mark_status_label(MarkStatus status, Lang lang) {
    return tr(lang, mark_status_id(status));
}

const char *grade_status_label(GradeStatus status, Lang lang) {
    return tr(lang, grade_status_id(status));
}

const char *feedback_add_outcome(Text *text, const Grade *grade, const Terms *terms) {
    const char *status = grade_status_label(grade->status, text->lang);
    if (!grade_is_decided(grade, terms))
        return say(text, "%s, with no mark until the teacher decides", status);
    return say(text, "%s, %g of %g", status, points_total(&grade->earned), points_total(&terms->points));
}

const char *feedback_add_heading(Text *text, const Criterion *criterion, MarkStatus status) {
    return text_printf(text, "%s: %s", tr(text->lang, criterion->title),
                       mark_status_label(status, text->lang));
}

const char *feedback_message(const Grade *grade, int criterion) {
    const char *message = grade->marks.of[criterion].message;
    return message ? message : "";
}

bool feedback_tells_of(const Grade *grade, int criterion) {
    const Mark *mark = &grade->marks.of[criterion];
    if (criterion == CRITERION_RUNS) return mark->message != NULL;
    if (mark->status == MARK_FAILED && mark->game > 0) return true;
    return grade->has_played && (mark->status == MARK_FAILED || mark->status == MARK_UNTESTED);
}

void feedback_add_lines(Text *text, const char *prefix, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_add(text, prefix);
        text_add_part(text, lines, length);
        text_add(text, "\n");
        lines += length + (lines[length] == '\n');
    }
}

void feedback_add(Text *text, const Grade *grade, const Terms *terms) {
    feedback_add_outcome(text, grade, terms);
    text_add(text, "\n");
    const Rubric *rubric = terms->variant.game->rubric;
    for (int i = 0; i < rubric->criterion_count; i++) {
        if (!feedback_tells_of(grade, i)) continue;
        Text *heading = TEXT(text->lang, TEXT_LINE);
        feedback_add_heading(heading, &rubric->criteria[i], grade->marks.of[i].status);
        feedback_add_lines(text, "  ", heading->chars);
        feedback_add_lines(text, "    ", feedback_message(grade, i));
    }
}

const char *feedback_add_counts(Text *text, const StatusCounts *counts) {
    int passed = counts->of[GRADE_PASSED];
    int failed = counts->of[GRADE_FAILED];
    int unsure = counts->of[GRADE_UNSURE];
    int done = passed + failed + unsure;
    say_count(text, "%d submission.", "%d submissions.", done, done);
    return say(text_then(text, " "), "Passed: %d. Failed: %d. Unsure: %d.", passed, failed, unsure);
}
