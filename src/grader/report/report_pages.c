#include "grader/report/report_pages.h"

#include "base/text/markup.h"
#include "base/text/words.h"
#include "grader/report/feedback.h"
#include "os/path.h"

static const char *name_of(const StudentRecord *record) {
    return field_find_text(record->fields, "student");
}

static bool has_picture(const StudentRecord *record, const Rubric *rubric) {
    bool is_shown = false;
    for (int i = 0; i < rubric->criterion_count; i++)
        is_shown |=
            rubric->criteria[i].marking == SHOWN_DRAWING || rubric->criteria[i].marking == SHOWN_SCREEN;
    return is_shown && (field_find(record->fields, "drawing") || field_find(record->fields, "screen"));
}

static void add_picture(Text *page, const StudentRecord *record) {
    const char *drawing = field_find_text(record->fields, "drawing");
    if (*drawing)
        text_add(page, drawing);
    else
        markup_add_screen(page, field_find_text(record->fields, "screen"));
}

static void add_exhibit(Text *page, const Exhibit *exhibit) {
    if (exhibit->count == 0) return;
    text_add(page, "<tr><td colspan=\"4\" class=\"long\"><div class=\"moves\">\n");
    for (const ShownMove *move = exhibit->moves; move < exhibit->moves + exhibit->count; move++) {
        text_add(page, "<figure>");
        if (move->read) markup_add_element(page, "figcaption", NULL, move->read);
        if (move->drawing) text_add(page, move->drawing);
        if (move->screen) markup_add_screen(page, move->screen);
        if (move->text && *move->text) markup_add_element(page, "pre", NULL, move->text);
        text_add(page, "</figure>\n");
    }
    text_add(page, "</div></td></tr>\n");
}

static void add_source_note(Text *page, const Grade *grade) {
    static const char *const notes[] = {
        [READ_FROM_CANVAS] = N_("Its moves were read from where its pieces stood on the canvas."),
        [READ_FROM_TEXT] = N_("Its moves were read from what it prints."),
        [READ_FROM_SCREEN] = N_("Its moves were read from its screen."),
    };
    if (grade->read_from != READ_FROM_ROWS)
        markup_add_element(page, "p", "muted", tr(page->lang, notes[grade->read_from]));
}

static void add_criterion(Text *page, const Grade *grade, const Terms *terms, int index) {
    const Criterion *criterion = &terms->variant.game->rubric->criteria[index];
    const Mark *mark = &grade->marks.of[index];
    double most = terms->points.of[index];
    Text *points = TEXT(page->lang, TEXT_WORD);
    if (most > 0 && mark->status == MARK_UNTESTED)
        text_printf(points, "?/%g", most);
    else if (most > 0)
        text_printf(points, "%g/%g", grade->earned.of[index], most);

    text_add(page, "<tr>");
    markup_add_element(page, "th", NULL, tr(page->lang, criterion->title));
    markup_add_element(page, "td", mark_status_id(mark->status), mark_status_label(mark->status, page->lang));
    markup_add_element(page, "td", "number", points->chars);
    text_add(page, "<td class=\"long\">");
    markup_add_element(page, "div", "muted", tr(page->lang, criterion->demand));
    bool has_remark = mark->message && (mark->status == MARK_PASSED || mark->game > 0);
    if (has_remark || feedback_tells_of(grade, index))
        markup_add_element(page, "pre", "said", feedback_message(grade, index));
    text_add(page, "</td></tr>\n");
    add_exhibit(page, &grade->exhibits[index]);
}

void report_pages_write_student(Text *page, const StudentRecord *record, const Grade *grade,
                                const Terms *terms) {
    static const TableHeading headings[] = {
        {N_("Criterion")}, {N_("Result")}, {N_("Points"), "number"}, {N_("What must hold"), "long"}};
    const Game *game = terms->variant.game;
    markup_begin_page(page,
                      text_printf(TEXT(page->lang, TEXT_PARAGRAPH), "%s: %s", game->title, name_of(record)));
    markup_add_element(page, "p", grade_status_id(grade->status),
                       feedback_add_outcome(TEXT(page->lang, TEXT_LINE), grade, terms));
    add_source_note(page, grade);
    markup_begin_table(page, headings, COUNT(headings));
    for (int i = 0; i < game->rubric->criterion_count; i++) add_criterion(page, grade, terms, i);
    text_add(page, "</table>\n");
    if (has_picture(record, game->rubric)) add_picture(page, record);
    markup_end_page(page);
}

static GradeStatus status_of(const StudentRecord *record) {
    const char *id = field_find_text(record->fields, "status");
    for (GradeStatus status = GRADE_PASSED; status <= GRADE_UNSURE; status++)
        if (strcmp(id, grade_status_id(status)) == 0) return status;
    return GRADE_NOT_DONE;
}

static bool has_mark(const StudentRecord *record, const Criterion *criterion, MarkStatus status) {
    const Field *criteria = field_find(record->fields, "criteria");
    for (const Field *mark = criteria ? criteria->first : NULL; mark; mark = mark->next)
        if (strcmp(field_find_text(mark, "id"), criterion->id) == 0)
            return strcmp(field_find_text(mark, "status"), mark_status_id(status)) == 0;
    return false;
}

static bool is_interrupted(const StudentRecord *record) {
    return field_find_number(record->fields, "interrupted") != 0;
}

static void add_counts(Text *page, const ReportData *data) {
    StatusCounts counts = {0};
    int interrupted = 0;
    for (int i = 0; i < data->count; i++) {
        counts.of[status_of(&data->records[i])]++;
        interrupted += is_interrupted(&data->records[i]);
    }
    markup_add_element(page, "p", NULL, feedback_add_counts(TEXT(page->lang, TEXT_LINE), &counts));
    if (interrupted == 0) return;
    const char *notice =
        say_count(TEXT(page->lang, TEXT_LINE), "Grading was interrupted, with %d submission left to grade.",
                  "Grading was interrupted, with %d submissions left to grade.", interrupted, interrupted);
    markup_add_element(page, "p", "notice", notice);
}

static void add_commonest_faults(Text *page, const ReportData *data) {
    static const TableHeading headings[] = {
        {N_("Criterion")}, {N_("Submissions"), "number"}, {N_("The fault"), "long"}};
    const Rubric *rubric = data->game->rubric;
    int failures[MAX_CRITERIA] = {0};
    int most = 0;
    for (int i = 0; i < rubric->criterion_count; i++) {
        for (int student = 0; student < data->count; student++)
            failures[i] += has_mark(&data->records[student], &rubric->criteria[i], MARK_FAILED);
        most = max_int(most, failures[i]);
    }
    if (most == 0) return;

    markup_add_element(page, "h2", NULL, tr(page->lang, "The commonest faults"));
    markup_begin_table(page, headings, COUNT(headings));
    for (; most > 0; most--) {
        for (int i = 0; i < rubric->criterion_count; i++) {
            const Criterion *criterion = &rubric->criteria[i];
            if (failures[i] != most) continue;
            text_add(page, "<tr>");
            markup_add_element(page, "th", NULL, tr(page->lang, criterion->title));
            text_printf(page, "<td class=\"number\">%d</td>", most);
            markup_add_element(page, "td", "long", criterion->fault ? tr(page->lang, criterion->fault) : "");
            text_add(page, "</tr>\n");
        }
    }
    text_add(page, "</table>\n");
}

/* Namesakes are told apart by their paths. */
static void add_link(Text *page, const ReportData *data, const StudentRecord *record) {
    char *path = report_data_page_path(data, record->id);
    bool has_page = path_is_taken(path);
    free(path);
    if (has_page) text_printf(page, "<a href=\"%s.html\">", record->id);
    markup_add_text(page, name_of(record));
    if (has_page) text_add(page, "</a>");

    int namesakes = 0;
    for (int i = 0; i < data->count; i++)
        namesakes += strcmp(name_of(record), name_of(&data->records[i])) == 0;
    const char *file = field_find_text(record->fields, "file");
    if (namesakes > 1 && *file) markup_add_element(page, "small", "muted", file);
}

/* When `runs` is all that could be judged, the rest being untested is no news. */
static const char *add_remarks(Text *remarks, const StudentRecord *record, const Rubric *rubric) {
    bool saw_rules = false;
    for (int i = CRITERION_RUNS + 1; i < rubric->criterion_count; i++)
        saw_rules |= has_mark(record, &rubric->criteria[i], MARK_PASSED) ||
                     has_mark(record, &rubric->criteria[i], MARK_FAILED);
    bool only_runs = !saw_rules && !has_mark(record, &rubric->criteria[CRITERION_RUNS], MARK_PASSED);

    for (int i = 0; i < (only_runs ? CRITERION_RUNS + 1 : rubric->criterion_count); i++) {
        const Criterion *criterion = &rubric->criteria[i];
        MarkStatus status = has_mark(record, criterion, MARK_FAILED) ? MARK_FAILED : MARK_UNTESTED;
        if (has_mark(record, criterion, status))
            feedback_add_heading(text_then(remarks, "; "), criterion, status);
    }
    return remarks->chars;
}

static void add_student_row(Text *page, const ReportData *data, const StudentRecord *record) {
    GradeStatus status = status_of(record);
    const Field *score = field_find(record->fields, "score");
    text_add(page, "<tr><td>");
    add_link(page, data, record);
    text_add(page, "</td>");
    if (status == GRADE_NOT_DONE)
        markup_add_element(page, "td", "unsure", tr(page->lang, "not graded"));
    else
        markup_add_element(page, "td", grade_status_id(status), grade_status_label(status, page->lang));
    text_add(page, "<td class=\"number\">");
    if (score && score->kind == FIELD_NUMBER)
        text_printf(page, "%g/%g", score->number, field_find_number(record->fields, "max_score"));
    text_add(page, "</td><td class=\"long muted\">");
    markup_add_text(page, add_remarks(TEXT(page->lang, TEXT_PARAGRAPH), record, data->game->rubric));
    if (is_interrupted(record))
        markup_add_element(page, "div", "notice",
                           tr(page->lang, "Grading was stopped before it came to this one."));
    text_add(page, "</td></tr>\n");
}

static void add_boards(Text *page, const ReportData *data) {
    int shown = 0;
    for (const StudentRecord *record = data->records; record < data->records + data->count; record++) {
        if (!has_picture(record, data->game->rubric)) continue;
        if (shown++ == 0)
            text_printf(page, "<h2>%s</h2>\n<div class=\"boards\">\n", tr(page->lang, "The boards"));
        text_add(page, "<figure>");
        add_picture(page, record);
        text_add(page, "<figcaption>");
        add_link(page, data, record);
        text_add(page, "</figcaption></figure>\n");
    }
    if (shown > 0) text_add(page, "</div>\n");
}

static int by_name(const void *a, const void *b) {
    const StudentRecord *first = a;
    const StudentRecord *second = b;
    int order = word_compare(name_of(first), name_of(second));
    return order != 0 ? order : word_compare(first->id, second->id);
}

void report_pages_write_index(Text *page, const ReportData *data) {
    static const TableHeading headings[] = {
        {N_("Student")}, {N_("Result")}, {N_("Points"), "number"}, {N_("What did not pass"), "long"}};
    ReportData sorted = *data;
    sorted.records = allocate((size_t)data->count, sizeof(StudentRecord));
    for (int i = 0; i < data->count; i++) sorted.records[i] = data->records[i];
    qsort(sorted.records, (size_t)sorted.count, sizeof(StudentRecord), by_name);

    markup_begin_page(page, say(TEXT(page->lang, TEXT_LINE), "%s: the class", data->game->title));
    add_counts(page, &sorted);
    add_commonest_faults(page, &sorted);
    markup_add_element(page, "h2", NULL, tr(page->lang, "The students"));
    markup_begin_table(page, headings, COUNT(headings));
    for (int i = 0; i < sorted.count; i++) add_student_row(page, &sorted, &sorted.records[i]);
    text_add(page, "</table>\n");
    add_boards(page, &sorted);
    markup_end_page(page);
    free(sorted.records);
}
