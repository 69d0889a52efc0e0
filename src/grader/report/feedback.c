#include "grader/report/feedback.h"

const char *mark_status_id(MarkStatus status) {
    static const char *const ids[] = {[MARK_UNTESTED] = N_("untested"),
                                      [MARK_PASSED] = N_("passed"),
                                      [MARK_FAILED] = N_("failed"),
                                      [MARK_MANUAL] = N_("manual")};
    return ids[status];
}

const char *grade_status_id(GradeStatus status) {
    static const char *const ids[] = {
        [GRADE_PASSED] = N_("passed"), [GRADE_FAILED] = N_("failed"), [GRADE_UNSURE] = N_("unsure")};
    assert(status != GRADE_NOT_DONE);
    return ids[status];
}

const char *mark_status_label(MarkStatus status, Lang lang) {
    return tr(lang, mark_status_id(status));
}

const char *grade_status_label(GradeStatus status, Lang lang) {
    return tr(lang, grade_status_id(status));
}

const char *feedback_add_outcome(Text *text, const Grade *grade, const Terms *terms) {
    return say(text, "%s, %g of %g", grade_status_label(grade->status, text->lang),
               points_total(&grade->earned), points_total(&terms->points));
}

const char *feedback_add_heading(Text *text, const Grade *grade, const Terms *terms, int criterion) {
    return text_printf(text, "%s: %s", tr(text->lang, terms->variant.game->rubric->criteria[criterion].title),
                       mark_status_label(grade->marks.of[criterion].status, text->lang));
}

bool feedback_tells_of(const Grade *grade, int criterion) {
    const Mark *mark = &grade->marks.of[criterion];
    if (criterion == CRITERION_RUNS) return mark->message != NULL;
    return mark->status == MARK_FAILED || (mark->status == MARK_UNTESTED && grade->has_played);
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
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++) {
        if (!feedback_tells_of(grade, i)) continue;
        feedback_add_lines(text, "  ", feedback_add_heading(TEXT(text->lang, TEXT_LINE), grade, terms, i));
        feedback_add_lines(text, "    ", grade->marks.of[i].message);
    }
}

const char *feedback_add_counts(Text *text, const Grades *grades) {
    int counts[GRADE_UNSURE + 1] = {0};
    for (int i = 0; i < grades->count; i++) counts[grades->list[i].status]++;
    say_count(text, "%d submission.", "%d submissions.", grades->count, grades->count);
    return say(text_then(text, " "), "Passed: %d. Failed: %d. Unsure: %d.", counts[GRADE_PASSED],
               counts[GRADE_FAILED], counts[GRADE_UNSURE]);
}
