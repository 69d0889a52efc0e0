#include "grader/report/index_page.h"

#include "base/text/markup.h"
#include "grader/final/final_mark.h"
#include "grader/report/feedback.h"
#include "grader/report/kept_work.h"
#include "grader/report/stored_grade.h"
#include "grader/report/student_page.h"
#include "os/path.h"

static bool has_mark(const StudentRecord *record, const Criterion *criterion, MarkStatus status) {
    const Field *entry = final_mark_find_criterion(record->fields, criterion->id);
    return strcmp(field_find_text(entry, "status"), mark_status_id(status)) == 0;
}

static void add_counts(Text *page, const ReportData *data) {
    StatusCounts counts = {0};
    int interrupted = 0;
    for (int i = 0; i < data->count; i++) {
        counts.of[stored_grade_status(data->records[i].fields)]++;
        interrupted += student_record_is_interrupted(&data->records[i]);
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
    markup_add_text(page, student_record_name(record));
    if (has_page) text_add(page, "</a>");

    int namesakes = 0;
    for (int i = 0; i < data->count; i++)
        namesakes += strcmp(student_record_name(record), student_record_name(&data->records[i])) == 0;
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
    GradeStatus status = stored_grade_status(record->fields);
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
    if (student_record_is_interrupted(record))
        markup_add_element(page, "div", "notice",
                           tr(page->lang, "Grading was stopped before it came to this one."));
    text_add(page, "</td></tr>\n");
}

static void add_boards(Text *page, const ReportData *data) {
    int shown = 0;
    for (const StudentRecord *record = data->records; record < data->records + data->count; record++) {
        if (!student_page_has_picture(record, data->game->rubric)) continue;
        if (shown++ == 0)
            text_printf(page, "<h2>%s</h2>\n<div class=\"boards\">\n", tr(page->lang, "The boards"));
        text_add(page, "<figure>");
        char *drawing = kept_work_read_board(data, record);
        student_page_add_picture(page, record, drawing);
        free(drawing);
        text_add(page, "<figcaption>");
        add_link(page, data, record);
        text_add(page, "</figcaption></figure>\n");
    }
    if (shown > 0) text_add(page, "</div>\n");
}

void index_page_write(Text *page, const ReportData *data) {
    static const TableHeading headings[] = {
        {N_("Student")}, {N_("Result")}, {N_("Points"), "number"}, {N_("What did not pass"), "long"}};
    ReportData sorted = *data;
    sorted.records = allocate((size_t)data->count, sizeof(StudentRecord));
    for (int i = 0; i < data->count; i++) sorted.records[i] = data->records[i];
    report_data_sort(sorted.records, sorted.count);

    markup_begin_page(page, say(TEXT(page->lang, TEXT_LINE), "%s: the class", data->game->title));
    add_counts(page, &sorted);
    markup_add_element(
        page, "p", "muted",
        tr(page->lang,
           "These are the grader's marks, without your decisions. For the final marks, use 'recreo marks'."));
    add_commonest_faults(page, &sorted);
    markup_add_element(page, "h2", NULL, tr(page->lang, "The students"));
    markup_begin_table(page, headings, COUNT(headings));
    for (int i = 0; i < sorted.count; i++) add_student_row(page, &sorted, &sorted.records[i]);
    text_add(page, "</table>\n");
    add_boards(page, &sorted);
    markup_end_page(page);
    free(sorted.records);
}
