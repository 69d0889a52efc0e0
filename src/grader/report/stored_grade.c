#include "grader/report/stored_grade.h"

#include "base/data/digest.h"
#include "base/text/words.h"
#include "grader/exam/valid_text.h"
#include "grader/final/final_mark.h"
#include "grader/report/feedback.h"
#include "grader/report/results.h"

static const char *const source_ids[] = {[READ_FROM_ROWS] = "rows",
                                         [READ_FROM_CANVAS] = "canvas",
                                         [READ_FROM_TEXT] = "text",
                                         [READ_FROM_SCREEN] = "screen",
                                         NULL};

static void set_digest(Field *record, const char *key, uint64_t digest) {
    field_without(record, key);
    if (digest) field_add_text(record, key, DIGEST_TEXT(digest));
}

void stored_grade_write(Field *record, const Grade *grade, const Terms *terms) {
    results_set_marks(record, grade, terms);
    const Mark *mark = grade->marks.of;
    for (Field *entry = field_ensure(record, "criteria", FIELD_LIST)->first; entry; entry = entry->next) {
        if (mark->game > 0) field_add_number(entry, "game", mark->game);
        if (mark->move > 0) field_add_number(entry, "move", mark->move);
        if (mark->shown_in_move > 0) field_add_number(entry, "shown_in_move", mark->shown_in_move);
        mark++;
    }
    field_add_flag(field_without(record, "has_played"), "has_played", grade->has_played);
    field_add_text(field_without(record, "read_from"), "read_from", source_ids[grade->read_from]);
    variant_add_fields(field_without(record, "rules"), &terms->variant);
    set_digest(record, "files_digest", grade->files_digest);
    set_digest(record, "exam_digest", grade->exam_digest);
    field_without(record, "screen");
    if (grade->screen) valid_text_add(record, "screen", grade->screen);
}

GradeStatus stored_grade_status(const Field *record) {
    const char *id = field_find_text(record, "status");
    for (GradeStatus status = GRADE_PASSED; status <= GRADE_UNSURE; status++)
        if (strcmp(id, grade_status_id(status)) == 0) return status;
    return GRADE_NOT_DONE;
}

static int whole_number(const Field *group, const char *key) {
    double number = field_find_number(group, key);
    return number > 0 && number < INT32_MAX ? (int)number : 0;
}

void stored_grade_read(Grade *grade, const Field *record, const Rubric *rubric) {
    const Field *has_played = field_find(record, "has_played");
    grade->status = stored_grade_status(record);
    grade->read_from = (MoveSource)max_int(0, word_find(field_find_text(record, "read_from"), source_ids));
    grade->files_digest = digest_parse(field_find_text(record, "files_digest"));
    grade->exam_digest = digest_parse(field_find_text(record, "exam_digest"));
    grade->has_played = !has_played || has_played->number != 0; /* version 1 does not say */
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Field *entry = final_mark_find_criterion(record, rubric->criteria[i].id);
        Mark *mark = &grade->marks.of[i];
        mark_set(mark, mark_status_of_id(field_find_text(entry, "status")), whole_number(entry, "game"),
                 field_find_text(entry, "message"));
        mark->move = whole_number(entry, "move");
        mark->shown_in_move = whole_number(entry, "shown_in_move");
        grade->earned.of[i] = field_find_number(entry, "points");
    }
}
