#include "grader/exam/grade.h"

const char *mark_status_id(MarkStatus status) {
    static const char *const ids[] = {[MARK_UNTESTED] = N_("untested"),
                                      [MARK_PASSED] = N_("passed"),
                                      [MARK_FAILED] = N_("failed"),
                                      [MARK_MANUAL] = N_("manual")};
    return ids[status];
}

MarkStatus mark_status_of_id(const char *id) {
    for (MarkStatus status = MARK_PASSED; status <= MARK_MANUAL; status++)
        if (strcmp(id, mark_status_id(status)) == 0) return status;
    return MARK_UNTESTED;
}

const char *grade_status_id(GradeStatus status) {
    static const char *const ids[] = {
        [GRADE_PASSED] = N_("passed"), [GRADE_FAILED] = N_("failed"), [GRADE_UNSURE] = N_("unsure")};
    assert(status != GRADE_NOT_DONE);
    return ids[status];
}

bool grade_is_decided(const Grade *grade, const Terms *terms) {
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++)
        if (grade->marks.of[i].status == MARK_UNTESTED && terms->points.of[i] > 0) return false;
    return true;
}

void grade_free(Grade *grade) {
    marks_free(&grade->marks);
    field_free(grade->games);
    field_free(grade->sources);
    free(grade->work_file);
    free(grade->drawing);
    free(grade->screen);
    free(grade->transcript);
}
