#include "grader/report/report_import.h"

#include "base/text/markup.h"
#include "games/catalogue.h"
#include "grader/exam/valid_text.h"
#include "os/file.h"
#include "os/folder.h"

/* NULL unless it is a page of Recreo's. The caller frees it. */
static char *read_own_page(const char *path) {
    Bytes bytes = {0};
    if (path_kind(path) == PATH_FILE && file_read(path, &bytes, TEXT(LANG_EN, TEXT_WORD)) &&
        markup_is_own_page(bytes.data))
        return bytes.data;
    free(bytes.data);
    return NULL;
}

/* What follows the first `mark`, or "". A student's words hold no '<', so they cannot pass for a tag. */
static const char *after(const char *page, const char *mark) {
    const char *found = strstr(page, mark);
    return found ? found + strlen(mark) : "";
}

/* Undoes markup_add_text, up to the next tag. */
static void add_words(Field *group, const char *key, const char *at) {
    Text words = text_new(LANG_EN);
    for (; *at && *at != '<'; at++) {
        char *end = NULL;
        long code = text_starts_with(at, "&#") ? strtol(at + 2, &end, 10) : 0;
        if (code > 0 && code < 0x80 && *end == ';') {
            text_add_character(&words, (uint32_t)code);
            at = end;
        } else {
            text_add_part(&words, at, 1);
        }
    }
    valid_text_add(group, key, words.chars);
    text_free(&words);
}

/* What follows the game's title in the page's heading; NULL if the page is not of this game. */
static const char *after_title(const char *page, const Game *game) {
    const char *start = text_printf(TEXT(LANG_EN, TEXT_LINE), "<h1>%s: ", game->title);
    return strstr(page, start) ? after(page, start) : NULL;
}

static void add_class_name(Field *group, const char *key, const char *at) {
    valid_text_add(group, key, text_add_part(TEXT(LANG_EN, TEXT_WORD), at, strcspn(at, "\"")));
}

/* A row has the title, the status as a class, the points as "2.5/5", and perhaps a message. */
static void add_criterion(Field *criteria, const char *id, const char *row) {
    Field *criterion = field_add(criteria, NULL, FIELD_GROUP);
    field_add_text(criterion, "id", id);
    add_class_name(criterion, "status", after(row, "<td class=\""));
    const char *points = after(row, "<td class=\"number\">");
    const char *slash = points + strcspn(points, "/<");
    field_add_number(criterion, "points", strtod(points, NULL));
    field_add_number(criterion, "max_points", *slash == '/' ? strtod(slash + 1, NULL) : 0);
    add_words(criterion, "message", after(row, "<pre class=\"said\">"));
}

static Field *read_criteria(const char *page, const Rubric *rubric) {
    Field *criteria = field_add(NULL, NULL, FIELD_LIST);
    const char *at = strstr(page, "</thead>") ? after(page, "</thead>") : page;
    for (int i = 0; i < rubric->criterion_count; i++) {
        const char *end = after(at, "</tr>");
        if (!*end) break;
        char *row = copy_of_part(at, (size_t)(end - at));
        add_criterion(criteria, rubric->criteria[i].id, row);
        free(row);
        at = end;
    }
    return criteria;
}

static double add_up(const Field *criteria, const char *key) {
    double total = 0;
    FOR_EACH_FIELD(criterion, criteria) total += field_find_number(criterion, key);
    return total;
}

static void add_picture(Field *record, const char *page) {
    const char *drawing = strstr(page, "<svg");
    const char *end = drawing ? after(drawing, "</svg>") : "";
    if (*end) {
        char *svg = copy_of_part(drawing, (size_t)(end - drawing));
        valid_text_add(record, "drawing", svg);
        free(svg);
    }
    const char *screen = after(page, "<pre class=\"screen\">");
    if (*screen) add_words(record, "screen", screen);
}

static Field *read_record(const char *page, const Game *game) {
    Field *record = field_add(NULL, NULL, FIELD_GROUP);
    Field *criteria = read_criteria(page, game->rubric);
    const char *outcome = after(page, "<p class=\"");
    add_words(record, "student", after_title(page, game));
    field_add_text(record, "file", "");
    add_class_name(record, "status", outcome);

    /* The first release gave an unsure submission a number, which was no mark. */
    bool has_number = outcome[strcspn(outcome, "0123456789<")] != '<';
    if (has_number && strcmp(field_find_text(record, "status"), grade_status_id(GRADE_UNSURE)) != 0)
        field_add_number(record, "score", add_up(criteria, "points"));
    else
        field_add(record, "score", FIELD_NULL);
    field_add_number(record, "max_score", add_up(criteria, "max_points"));
    field_adopt(record, "criteria", criteria);
    add_picture(record, page);
    return record;
}

static void import_page(ReportData *data, const char *path, const char *index) {
    const char *name = path_name(path);
    if (report_data_number(name) == 0 || strcmp(path_ending(name), "html") != 0) return;
    const char *id = text_add_part(TEXT(LANG_EN, TEXT_LINE), name, strcspn(name, "."));
    for (int i = 0; i < data->count; i++)
        if (strcmp(data->records[i].id, id) == 0) return;

    char *page = read_own_page(path);
    if (page && after_title(page, data->game)) {
        Field *record = read_record(page, data->game);
        const char *link = text_printf(TEXT(LANG_EN, TEXT_LINE), "<a href=\"%s\">", name);
        if (!strstr(index, link)) field_add_flag(record, "unlisted", true);
        report_data_add(data, id, record);
    }
    free(page);
}

static bool is_index_of_game(const ReportData *data, const char *index, Text *error) {
    for (const Game *const *other = games; *other; other++)
        if (*other != data->game && after_title(index, *other))
            return report_data_refuse_game(data, (*other)->title, error);
    return true;
}

/* With its boards an index can be too large to read, and then its data vouches for it. The caller frees it.
 */
static char *read_index(const ReportData *data, Text *error) {
    char *path = path_join(data->folder, "index.html");
    char *index = path_is_taken(path) ? read_own_page(path) : copy_of("");
    if (!index) {
        Bytes bytes = {0};
        bool is_readable = file_read(path, &bytes, TEXT(LANG_EN, TEXT_WORD));
        free(bytes.data);
        if (!is_readable && data->count > 0) index = copy_of("");
    }
    if (!index)
        say(text_then(error, "\n"),
            "--report would write over '%s', which is not a page of Recreo's. Choose another folder.",
            SAFE(path));
    free(path);
    return index;
}

bool report_import_pages(ReportData *data, Text *error) {
    char *index = read_index(data, error);
    bool is_ours = index && is_index_of_game(data, index, error);
    Listing listing = {0};
    if (is_ours) folder_list(data->folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count; i++) import_page(data, listing.entries[i].path, index);
    listing_free(&listing);
    free(index);
    return is_ours;
}

/* By any one page, since an index with its boards can be too large to read. */
const Game *report_import_find_game(const char *folder) {
    const Game *found = NULL;
    Listing listing;
    folder_list(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count && !found; i++) {
        const char *path = listing.entries[i].path;
        char *page = report_data_number(path_name(path)) > 0 ? read_own_page(path) : NULL;
        for (const Game *const *game = games; page && *game; game++)
            if ((*game)->rubric && after_title(page, *game)) found = *game;
        free(page);
    }
    listing_free(&listing);
    return found;
}

static bool is_imported(const StudentRecord *record) {
    return !*field_find_text(record->fields, "file");
}

static bool is_unlisted(const StudentRecord *record) {
    return field_find_number(record->fields, "unlisted") != 0;
}

static int number_of(const StudentRecord *record) {
    return (int)strtol(record->id, NULL, 10);
}

/* The first release numbered each run's pages from 1, in the order of their names. So namesakes' pages follow
 * one another, and a student who was graded again by themselves got a lower number. */
static bool is_newer_page(const StudentRecord *other, const StudentRecord *record, int pages_of_name) {
    if (!is_unlisted(record)) return false;
    return !is_unlisted(other) || number_of(record) - number_of(other) >= pages_of_name;
}

bool report_import_is_outdated(const ReportData *data, const StudentRecord *record) {
    if (!is_imported(record) || report_data_has_decisions(data, record->id)) return false;
    const char *name = field_find_text(record->fields, "student");
    int imported = 0;
    int graded_since = 0;
    for (const StudentRecord *other = data->records; other < data->records + data->count; other++) {
        if (strcmp(name, field_find_text(other->fields, "student")) != 0) continue;
        imported += is_imported(other);
        graded_since += !is_imported(other) && field_find(other->fields, "status");
    }
    for (const StudentRecord *other = data->records; other < data->records + data->count; other++)
        if (is_imported(other) && strcmp(name, field_find_text(other->fields, "student")) == 0 &&
            is_newer_page(other, record, imported))
            return true;
    /* With one of each, they would have been matched, were they one student. */
    return graded_since >= imported && graded_since > 1;
}
