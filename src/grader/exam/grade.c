#include "grader/exam/grade.h"

bool grade_is_decided(const Grade *grade, const Terms *terms) {
    for (int i = 0; i < terms->variant.game->rubric->criterion_count; i++)
        if (grade->marks.of[i].status == MARK_UNTESTED && terms->points.of[i] > 0) return false;
    return true;
}

void grade_free(Grade *grade) {
    marks_free(&grade->marks);
    for (Exhibit *exhibit = grade->exhibits; exhibit < grade->exhibits + MAX_CRITERIA; exhibit++) {
        for (ShownMove *shown = exhibit->moves; shown < exhibit->moves + exhibit->count; shown++) {
            free(shown->read);
            free(shown->text);
            free(shown->screen);
            free(shown->drawing);
        }
    }
    free(grade->drawing);
    free(grade->screen);
    free(grade->transcript);
}
