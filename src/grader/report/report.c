#include "grader/report/report.h"

#include "base/text/markup.h"
#include "base/text/utf8.h"
#include "grader/report/feedback.h"
#include "os/file.h"
#include "os/folder.h"

#include <ctype.h>

static bool may_replace(const char *path, Text *error) {
    Bytes bytes = {0};
    bool may = !path_is_taken(path) ||
               (file_read(path, &bytes, TEXT(LANG_EN, TEXT_WORD)) && markup_is_own_page(bytes.data));
    free(bytes.data);
    return may ||
           refuse(text_then(error, "\n"),
                  "--report would write over '%s', which is not a page of Recreo's. Choose another folder.",
                  SAFE(path));
}

static bool refuse_folder(const char *folder, const Text *cause, Text *error) {
    return refuse(text_then(error, "\n"), "Cannot write the report in '%s'. %s", SAFE(folder), cause->chars);
}

bool report_prepare(const char *folder, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    char *index = path_join(folder, "index.html");
    bool ready = may_replace(index, error) && ((folder_make(folder, cause) && file_can_write(index, cause)) ||
                                               refuse_folder(folder, cause, error));
    free(index);
    return ready;
}

/* It ends the page, and frees it. */
static bool save_page(const char *folder, const char *name, Text *page, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    char *path = path_join(folder, name);
    markup_end_page(page);
    bool saved = may_replace(path, error) &&
                 (file_write(path, page->chars, page->length, cause) || refuse_folder(folder, cause, error));
    free(path);
    text_free(page);
    return saved;
}

/* The number keeps namesakes apart. */
static const char *page_name(const Grades *grades, int index, Text *name) {
    enum { LONGEST = 48 };
    text_printf(name, "%03d-", index + 1);
    for (const char *at = grades->list[index].submission->student.name; *at && name->length < LONGEST;) {
        unsigned char letter = (unsigned char)utf8_to_ascii(utf8_next(&at));
        if (letter) text_add_character(name, isalnum(letter) ? (uint32_t)tolower(letter) : '-');
    }
    return text_add(name, ".html");
}

static bool is_shown(const Rubric *rubric, Marking marking) {
    for (int i = 0; i < rubric->criterion_count; i++)
        if (rubric->criteria[i].marking == marking) return true;
    return false;
}

static bool add_picture(Text *page, const Grade *grade, const Rubric *rubric) {
    if (!is_shown(rubric, SHOWN_DRAWING) && !is_shown(rubric, SHOWN_SCREEN)) return false;
    if (grade->drawing)
        text_add(page, grade->drawing);
    else if (grade->screen)
        markup_add_element(page, "pre", "screen", grade->screen);
    return grade->drawing || grade->screen;
}

static void add_criterion(Text *page, const Grade *grade, const Terms *terms, int index) {
    const Criterion *criterion = &terms->variant.game->rubric->criteria[index];
    const Mark *mark = &grade->marks.of[index];
    text_add(page, "<tr>");
    markup_add_element(page, "th", NULL, tr(page->lang, criterion->title));
    markup_add_element(page, "td", mark_status_id(mark->status), mark_status_label(mark->status, page->lang));
    Text *points = TEXT(page->lang, TEXT_WORD);
    if (terms->points.of[index] > 0)
        text_printf(points, "%g/%g", grade->earned.of[index], terms->points.of[index]);
    markup_add_element(page, "td", "number", points->chars);
    text_add(page, "<td>");
    markup_add_element(page, "div", "muted", tr(page->lang, criterion->demand));
    if (feedback_tells_of(grade, index)) markup_add_element(page, "pre", "said", mark->message);
    text_add(page, "</td></tr>\n");
}

/* It links to nothing, since it may be sent to the student alone. */
static void write_student(Text *page, const Grade *grade, const Terms *terms) {
    const Game *game = terms->variant.game;
    const char *title =
        text_printf(TEXT(page->lang, TEXT_PARAGRAPH), "%s: %s", game->title, grade->submission->student.name);
    markup_begin_page(page, title);
    markup_add_element(page, "p", grade_status_id(grade->status),
                       feedback_add_outcome(TEXT(page->lang, TEXT_LINE), grade, terms));
    text_add(page, "<table>\n");
    for (int i = 0; i < game->rubric->criterion_count; i++) add_criterion(page, grade, terms, i);
    text_add(page, "</table>\n");
    add_picture(page, grade, game->rubric);
}

static void add_commonest_faults(Text *page, const Grades *grades) {
    const Rubric *rubric = grades->terms->variant.game->rubric;
    int failures[MAX_CRITERIA] = {0}, most = 0;
    for (int i = 0; i < rubric->criterion_count; i++) {
        for (int student = 0; student < grades->count; student++)
            failures[i] += grades->list[student].marks.of[i].status == MARK_FAILED;
        most = max_int(most, failures[i]);
    }
    if (most == 0) return;
    markup_add_element(page, "h2", NULL, tr(page->lang, "The commonest faults"));
    text_add(page, "<table>\n");
    for (; most > 0; most--) {
        for (int i = 0; i < rubric->criterion_count; i++) {
            if (failures[i] != most) continue;
            text_printf(page, "<tr><td class=\"number\">%d</td>", most);
            markup_add_element(page, "th", NULL, tr(page->lang, rubric->criteria[i].title));
            markup_add_element(page, "td", "muted", tr(page->lang, rubric->criteria[i].demand));
            text_add(page, "</tr>\n");
        }
    }
    text_add(page, "</table>\n");
}

static void add_link(Text *page, const Grades *grades, int index) {
    text_printf(page, "<a href=\"%s\">", page_name(grades, index, TEXT(LANG_EN, TEXT_LINE)));
    markup_add_text(page, grades->list[index].submission->student.name);
    text_add(page, "</a>");
}

static void add_student_row(Text *page, const Grades *grades, int index) {
    const Rubric *rubric = grades->terms->variant.game->rubric;
    const Grade *grade = &grades->list[index];
    text_add(page, "<tr><td>");
    add_link(page, grades, index);
    text_add(page, "</td>");
    markup_add_element(page, "td", grade_status_id(grade->status),
                       grade_status_label(grade->status, page->lang));
    text_printf(page, "<td class=\"number\">%g/%g</td>", points_total(&grade->earned),
                points_total(&grades->terms->points));
    Text *faults = TEXT(page->lang, TEXT_PARAGRAPH);
    for (int i = 0; i < rubric->criterion_count; i++)
        if (feedback_tells_of(grade, i) && grade->marks.of[i].status != MARK_PASSED)
            feedback_add_heading(text_then(faults, "; "), grade, grades->terms, i);
    markup_add_element(page, "td", "muted", faults->chars);
    text_add(page, "</tr>\n");
}

static void add_boards(Text *page, const Grades *grades) {
    Text picture = text_new(page->lang);
    int shown = 0;
    for (int i = 0; i < grades->count; i++) {
        if (!add_picture(text_clear(&picture), &grades->list[i], grades->terms->variant.game->rubric))
            continue;
        if (shown++ == 0)
            text_printf(page, "<h2>%s</h2>\n<div class=\"boards\">\n", tr(page->lang, "The boards"));
        text_printf(page, "<figure>%s<figcaption>", picture.chars);
        add_link(page, grades, i);
        text_add(page, "</figcaption></figure>\n");
    }
    if (shown > 0) text_add(page, "</div>\n");
    text_free(&picture);
}

static void write_index(Text *page, const Grades *grades) {
    const char *title = say(TEXT(page->lang, TEXT_LINE), "%s: the class", grades->terms->variant.game->title);
    markup_begin_page(page, title);
    markup_add_element(page, "p", NULL, feedback_add_counts(TEXT(page->lang, TEXT_LINE), grades));
    add_commonest_faults(page, grades);
    markup_add_element(page, "h2", NULL, tr(page->lang, "The students"));
    text_add(page, "<table>\n");
    for (int i = 0; i < grades->count; i++) add_student_row(page, grades, i);
    text_add(page, "</table>\n");
    add_boards(page, grades);
}

bool report_write(const char *folder, const Grades *grades, Text *error) {
    for (int i = 0; i < grades->count; i++) {
        Text page = text_new(grades->terms->lang);
        write_student(&page, &grades->list[i], grades->terms);
        if (!save_page(folder, page_name(grades, i, TEXT(LANG_EN, TEXT_LINE)), &page, error)) return false;
    }
    Text index = text_new(grades->terms->lang);
    write_index(&index, grades);
    return save_page(folder, "index.html", &index, error);
}
