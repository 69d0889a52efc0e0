#include "grader/report/final_feedback.h"

#include "grader/report/feedback.h"

const char *final_feedback_add_outcome(Text *text, const FinalMark *mark) {
    if (!mark->is_decided) return say(text, "No final mark yet");
    if (!mark->has_grade) return say(text, "%g of %g points", mark->score, mark->most);
    return say(text, "Grade: %.1f (%g of %g points)", mark->grade, mark->score, mark->most);
}

const char *final_feedback_add_adjustment(Text *text, const FinalMark *mark) {
    if (mark->adjustment.amount == 0) return text->chars;
    say(text, "Adjustment: %s.", adjustment_add(TEXT(LANG_EN, TEXT_WORD), mark->adjustment));
    return *mark->adjustment_reason ? text_printf(text, " %s", mark->adjustment_reason) : text->chars;
}

static const char *title_of(const FinalMark *mark, int criterion, Lang lang) {
    return tr(lang, mark->scheme->rubric->criteria[criterion].title);
}

const char *final_feedback_add_undecided(Text *text, const FinalMark *mark) {
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++)
        if (!mark->of[i].is_decided) text_add(text_then(text, ", "), title_of(mark, i, text->lang));
    return text->chars;
}

const char *final_feedback_add_stale(Text *text, const FinalMark *mark) {
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++)
        if (mark->of[i].is_stale) text_add(text_then(text, ", "), title_of(mark, i, text->lang));
    return text->chars;
}

/* The grader's words are left out where the teacher has overruled them. */
static void add_criterion(Text *text, const FinalMark *mark, int index) {
    const FinalCriterion *final = &mark->of[index];
    bool is_graders_fault = final->status == MARK_FAILED && final->points == 0;
    if (!*final->reason && !is_graders_fault && final->points == final->most) return;
    text_add(text, title_of(mark, index, text->lang));
    if (final->most > 0 && final->is_decided) text_printf(text, ": %g/%g", final->points, final->most);
    text_add(text, "\n");
    feedback_add_lines(text, "  ", final->reason);
    if (is_graders_fault) feedback_add_lines(text, "  ", final->message);
}

void final_feedback_add(Text *text, const FinalMark *mark) {
    final_feedback_add_outcome(text, mark);
    final_feedback_add_adjustment(text_then(text, "\n"), mark);
    feedback_add_lines(text_then(text, "\n"), "", mark->comment);
    for (int i = 0; i < mark->scheme->rubric->criterion_count; i++) add_criterion(text, mark, i);
}
