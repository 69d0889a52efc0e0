#include "grader/report/student_page.h"

#include "base/text/markup.h"
#include "grader/exam/recording.h"
#include "grader/final/team.h"
#include "grader/report/feedback.h"
#include "grader/report/final_feedback.h"
#include "grader/report/kept_work.h"
#include "grader/report/stored_grade.h"

bool student_page_has_picture(const StudentRecord *record, const Rubric *rubric) {
    bool is_shown = false;
    for (int i = 0; i < rubric->criterion_count; i++)
        is_shown |=
            rubric->criteria[i].marking == SHOWN_DRAWING || rubric->criteria[i].marking == SHOWN_SCREEN;
    return is_shown && (field_find(record->fields, "has_board") || field_find(record->fields, "drawing") ||
                        field_find(record->fields, "screen"));
}

void student_page_add_picture(Text *page, const StudentRecord *record, const char *drawing) {
    if (drawing)
        text_add(page, drawing);
    else
        markup_add_screen(page, field_find_text(record->fields, "screen"));
}

static void add_frame(Text *page, const Field *game, const Field *frame, const char *picture) {
    const char *read = field_find_text(frame, "read"), *text = field_find_text(frame, "text");
    const char *ending = frame->next ? "" : field_find_text(game, "ending");
    if (!*picture && !*text && !*ending && frame == field_find(game, "frames")->first) return;
    text_add(page, "<figure>");
    if (*read) markup_add_element(page, "figcaption", NULL, read);
    if (strcmp(field_find_text(game, "shows"), "drawing") == 0)
        text_add(page, picture);
    else if (*picture)
        markup_add_screen(page, picture);
    if (*text) markup_add_element(page, "pre", NULL, text);
    if (*ending) markup_add_element(page, "pre", NULL, ending);
    text_add(page, "</figure>\n");
}

/* The wrong move; the one before it, which shows where the pieces stood; and the one where it came to light.
 */
static void add_moves(Text *page, const Field *games, const Mark *mark) {
    const Field *game = recording_find_game(games, mark->game);
    const Field *frames = field_find(game, "frames");
    if (!frames) return;
    int last = frames->count - 1, move = 0;
    int wrong = mark->move > 0 ? min_int(mark->move, last) : last;
    int shown = max_int(wrong, min_int(mark->shown_in_move, last));
    Text picture = text_new(page->lang);
    text_add(page, "<tr><td colspan=\"4\" class=\"long\"><div class=\"moves\">\n");
    for (const Field *frame = frames->first; frame && move <= shown; frame = frame->next, move++) {
        recording_apply_frame(&picture, frame);
        if (move == wrong - 1 || move == wrong || move == shown) add_frame(page, game, frame, picture.chars);
    }
    text_add(page, "</div></td></tr>\n");
    text_free(&picture);
}

static void add_criterion(Text *page, const Grade *grade, const Criterion *criterion, int index,
                          const FinalCriterion *final) {
    const Mark *mark = &grade->marks.of[index];
    Text *points = TEXT(page->lang, TEXT_WORD);
    if (final->most > 0 && !final->is_decided)
        text_printf(points, "?/%g", final->most);
    else if (final->most > 0)
        text_printf(points, "%g/%g", final->points, final->most);

    text_add(page, "<tr>");
    markup_add_element(page, "th", NULL, tr(page->lang, criterion->title));
    if (final->is_teachers)
        markup_add_element(page, "td", "manual", tr(page->lang, "marked by the teacher"));
    else
        markup_add_element(page, "td", mark_status_id(mark->status),
                           mark_status_label(mark->status, page->lang));
    markup_add_element(page, "td", "number", points->chars);
    text_add(page, "<td class=\"long\">");
    markup_add_element(page, "div", "muted", tr(page->lang, criterion->demand));
    if (final->reason && *final->reason) markup_add_element(page, "p", "comment", final->reason);
    bool has_remark = mark->message && (mark->status == MARK_PASSED || mark->game > 0);
    if (has_remark || feedback_tells_of(grade, index))
        markup_add_element(page, "pre", "said", feedback_message(grade, index));
    text_add(page, "</td></tr>\n");
    add_moves(page, grade->games, mark);
}

static void begin_page(Text *page, const Game *game, const StudentRecord *record) {
    Text *title = TEXT(page->lang, TEXT_PARAGRAPH);
    markup_begin_page(page, text_printf(title, "%s: %s", game->title, student_record_name(record)));
}

static void end_page(Text *page, const StudentRecord *record, const Grade *grade, const Rubric *rubric,
                     const FinalCriterion finals[]) {
    static const TableHeading headings[] = {
        {N_("Criterion")}, {N_("Result")}, {N_("Points"), "number"}, {N_("What must hold"), "long"}};
    static const char *const notes[] = {
        [READ_FROM_CANVAS] = N_("Its moves were read from where its pieces stood on the canvas."),
        [READ_FROM_TEXT] = N_("Its moves were read from what it prints."),
        [READ_FROM_SCREEN] = N_("Its moves were read from its screen."),
    };
    if (grade->read_from != READ_FROM_ROWS)
        markup_add_element(page, "p", "muted", tr(page->lang, notes[grade->read_from]));
    markup_begin_table(page, headings, COUNT(headings));
    for (int i = 0; i < rubric->criterion_count; i++)
        add_criterion(page, grade, &rubric->criteria[i], i, &finals[i]);
    text_add(page, "</table>\n");
    if (student_page_has_picture(record, rubric)) student_page_add_picture(page, record, grade->drawing);
    markup_end_page(page);
}

void student_page_write(Text *page, const StudentRecord *record, const Grade *grade, const Terms *terms) {
    FinalCriterion graders[MAX_CRITERIA];
    for (int i = 0; i < MAX_CRITERIA; i++)
        graders[i] = (FinalCriterion){.points = grade->earned.of[i],
                                      .most = terms->points.of[i],
                                      .is_decided = grade->marks.of[i].status != MARK_UNTESTED};
    begin_page(page, terms->variant.game, record);
    markup_add_element(page, "p", grade_status_id(grade->status),
                       feedback_add_outcome(TEXT(page->lang, TEXT_LINE), grade, terms));
    markup_add_element(
        page, "p", "muted",
        tr(page->lang, "These are the grader's marks. The final mark is your teacher's, and may differ."));
    end_page(page, record, grade, terms->variant.game->rubric, graders);
}

static void add_team(Text *page, const FinalMark *mark) {
    Field *people = team_people(mark->result, mark->decisions);
    Text *names = TEXT(page->lang, TEXT_PARAGRAPH);
    FOR_EACH_FIELD(person, people) text_add(text_then(names, ", "), person->text);
    if (people->count > 1) markup_add_element(page, "p", "muted", names->chars);
    field_free(people);
}

void student_page_write_final(Text *page, const ReportData *data, const StudentRecord *record,
                              const FinalMark *mark) {
    Grade grade = {.drawing = kept_work_read_board(data, record),
                   .games = kept_work_read_games(data, record)};
    stored_grade_read(&grade, record->fields, data->game->rubric);
    begin_page(page, data->game, record);
    add_team(page, mark);
    markup_add_element(page, "h2", "final", final_feedback_add_outcome(TEXT(page->lang, TEXT_LINE), mark));
    Text adjustment = text_new(page->lang);
    if (*final_feedback_add_adjustment(&adjustment, mark))
        markup_add_element(page, "p", NULL, adjustment.chars);
    text_free(&adjustment);
    if (*mark->comment) markup_add_element(page, "p", "comment", mark->comment);
    end_page(page, record, &grade, data->game->rubric, mark->of);
    grade_free(&grade);
}

/* A student's words hold no '<', so they cannot pass for the tag. */
bool student_page_is_final(const char *text) {
    return markup_is_own_page(text) && strstr(text, "<h2 class=\"final\">");
}
