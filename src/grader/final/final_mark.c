#include "grader/final/final_mark.h"

#include "base/data/digest.h"

#include <math.h>

double final_mark_round(double points) {
    return round(points * 100 + 1e-9) / 100;
}

const Field *final_mark_find_criterion(const Field *result, const char *id) {
    const Field *criteria = field_find(result, "criteria");
    for (const Field *entry = criteria ? criteria->first : NULL; entry; entry = entry->next)
        if (strcmp(field_find_text(entry, "id"), id) == 0) return entry;
    return NULL;
}

/* Of a message only the digits count, since they are the same in every language. */
static uint64_t digest_evidence(const Field *result, const Field *entry) {
    uint64_t digest = digest_text(DIGEST_START, field_find_text(result, "files_digest"));
    digest = digest_text(digest, field_find_text(entry, "status"));
    for (const char *at = field_find_text(entry, "message"); *at; at++)
        if (*at >= '0' && *at <= '9') digest = digest_bytes(digest, at, 1);
    return digest;
}

static double worth_of(const Scheme *scheme, int index, const Field *entry) {
    if (scheme->chosen & BIT(index)) return scheme->worth.of[index];
    if (scheme->rubric->criteria[index].marking != MARKED_BY_PLAY) return USUAL_POINTS;
    return entry ? field_find_number(entry, "max_points") : points_default(scheme->rubric).of[index];
}

static FinalCriterion criterion_of(const FinalMark *mark, int index) {
    const Criterion *criterion = &mark->scheme->rubric->criteria[index];
    const Field *entry = final_mark_find_criterion(mark->result, criterion->id);
    const Field *decision = field_find(field_find(mark->decisions, "criteria"), criterion->id);
    FinalCriterion final = {.status = mark_status_of_id(field_find_text(entry, "status")),
                            .message = field_find_text(entry, "message"),
                            .evidence = digest_evidence(mark->result, entry),
                            .decision = decision,
                            .reason = field_find_text(decision, "reason"),
                            .most = worth_of(mark->scheme, index, entry)};
    if (criterion->marking != MARKED_BY_PLAY) final.status = MARK_MANUAL;

    /* A decision keeps its share, should the criterion come to be worth more or less. */
    double out_of = field_find_number(decision, "out_of");
    final.is_teachers = out_of > 0;
    if (final.is_teachers)
        final.points = final_mark_round(final.most * field_find_number(decision, "points") / out_of);
    else if (final.status == MARK_PASSED)
        final.points = final.most;
    final.is_decided =
        final.is_teachers || final.most == 0 || final.status == MARK_PASSED || final.status == MARK_FAILED;
    final.is_stale =
        decision && strcmp(field_find_text(decision, "evidence"), DIGEST_TEXT(final.evidence)) != 0;
    return final;
}

FinalMark final_mark_of(const Field *result, const Field *decisions, const Scheme *scheme) {
    const Field *adjustment = field_find(decisions, "adjustment");
    FinalMark mark = {scheme, result, decisions, .is_decided = true};
    mark.adjustment = (Adjustment){field_find_number(adjustment, "amount"),
                                   field_find_number(adjustment, "is_percent") != 0};
    mark.adjustment_reason = field_find_text(adjustment, "reason");
    mark.comment = field_find_text(decisions, "comment");

    double earned = 0;
    for (int i = 0; i < scheme->rubric->criterion_count; i++) {
        mark.of[i] = criterion_of(&mark, i);
        mark.is_decided &= mark.of[i].is_decided;
        mark.most += mark.of[i].most;
        earned += mark.of[i].points;
    }
    if (!mark.is_decided) return mark;
    mark.score = final_mark_round(adjustment_apply(mark.adjustment, earned, mark.most));
    mark.has_grade = scale_is_set(&scheme->scale) && mark.most > 0;
    if (mark.has_grade) mark.grade = scale_grade(&scheme->scale, mark.score / mark.most);
    return mark;
}
