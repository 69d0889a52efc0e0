#include "grader/report/report_data.h"

#include "base/text/words.h"
#include "games/catalogue.h"
#include "grader/report/shared_file.h"
#include "os/folder.h"
#include "store/json.h"

enum { FORMAT_VERSION = 2 };

static const char format_name[] = "recreo-class";

char *report_data_path(const ReportData *data, const char *inner, const char *name, const char *ending) {
    Text relative = text_new(LANG_EN);
    text_printf(&relative, REPORT_DATA_FOLDER "/%s%s%s", inner, name, ending);
    char *path = path_join(data->folder, relative.chars);
    text_free(&relative);
    return path;
}

char *report_data_page_path(const ReportData *data, const char *id) {
    return path_join(data->folder, text_printf(TEXT(LANG_EN, TEXT_LINE), "%s.html", id));
}

int report_data_number(const char *name) {
    size_t digits = strspn(name, "0123456789");
    bool is_id = digits >= 3 && digits <= 6 && name[digits] == '-';
    const char *rest = name + strspn(name, "0123456789abcdefghijklmnopqrstuvwxyz-");
    return is_id && rest == strrchr(name, '.') ? (int)strtol(name, NULL, 10) : 0;
}

int report_data_add(ReportData *data, const char *id, Field *fields) {
    data->records = reallocate(data->records, (size_t)data->count + 1, sizeof(StudentRecord));
    data->records[data->count] = (StudentRecord){copy_of(id), fields, .is_changed = true};
    return data->count++;
}

static int by_name(const void *a, const void *b) {
    const StudentRecord *first = a;
    const StudentRecord *second = b;
    int order = word_compare(student_record_name(first), student_record_name(second));
    return order != 0 ? order : word_compare(first->id, second->id);
}

void report_data_sort(StudentRecord records[], int count) {
    if (count > 0) qsort(records, (size_t)count, sizeof *records, by_name);
}

bool report_data_refuse_game(const ReportData *data, const char *title, Text *error) {
    return refuse(text_then(error, "\n"), "'%s' has the marks of %s, not of %s. Choose another name.",
                  SAFE(data->folder), SAFE(title), data->game->title);
}

/* NULL if the file does not hold one. Nothing is written over such a file. */
static Field *read_group(const char *path) {
    Field *fields = json_read_file(path, TEXT(LANG_EN, TEXT_LINE));
    if (fields && fields->kind == FIELD_GROUP) return fields;
    field_free(fields);
    return NULL;
}

static bool refuse_damaged(const char *path, Text *error) {
    return refuse(
        text_then(error, "\n"),
        "The report's file '%s' does not open. Delete it, and Recreo makes it again from the pages.",
        SAFE(path));
}

static bool read_class_file(ReportData *data, const char *path, Text *error) {
    data->class_fields = read_group(path);
    if (!data->class_fields) return refuse_damaged(path, error);
    const char *game_id = field_find_text(data->class_fields, "game");
    const Game *game = games_find(game_id, TEXT(LANG_EN, TEXT_LINE));
    if (field_find_number(data->class_fields, "version") > FORMAT_VERSION)
        return refuse(text_then(error, "\n"),
                      "A newer Recreo wrote the report in '%s'. Update this one to open it.",
                      SAFE(data->folder));
    if (data->game)
        return game == data->game || report_data_refuse_game(data, game ? game->title : game_id, error);
    data->game = game;
    return (game && game->rubric) || refuse_damaged(path, error);
}

bool report_data_open(ReportData *data, const char *folder, const Game *game, Text *error) {
    *data = (ReportData){folder, game};
    char *path = report_data_path(data, "", "class", ".json");
    bool opens = !path_is_taken(path) || read_class_file(data, path, error);
    free(path);
    return opens;
}

bool report_data_is_current(const ReportData *data) {
    return field_find_number(data->class_fields, "version") == FORMAT_VERSION;
}

static bool read_record(ReportData *data, const char *path, Text *error) {
    const char *name = path_name(path);
    if (report_data_number(name) == 0 || strcmp(path_ending(name), "json") != 0) return true;
    Field *fields = read_group(path);
    if (!fields) return refuse_damaged(path, error);
    int index =
        report_data_add(data, text_add_part(TEXT(LANG_EN, TEXT_LINE), name, strcspn(name, ".")), fields);
    data->records[index].is_changed = false;
    return true;
}

bool report_data_read_record(ReportData *data, const char *id, Text *error) {
    char *path = report_data_path(data, "", path_name(id), ".json");
    bool is_read = !path_is_taken(path) || read_record(data, path, error);
    free(path);
    return is_read;
}

bool report_data_read_records(ReportData *data, Text *error) {
    char *inner = report_data_path(data, "", "", "");
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Listing listing = {0};
    bool is_read = true;
    if (path_is_taken(inner) && !folder_list(inner, &listing, cause))
        is_read = refuse(text_then(error, "\n"), "Cannot write the report in '%s'. %s", SAFE(data->folder),
                         cause->chars);
    for (int i = 0; is_read && i < listing.count; i++)
        is_read = read_record(data, listing.entries[i].path, error);
    listing_free(&listing);
    free(inner);
    return is_read;
}

bool report_data_has_decisions(const ReportData *data, const char *id) {
    char *path = report_data_path(data, "decisions/", id, ".json");
    bool has = path_is_taken(path);
    free(path);
    return has;
}

bool report_data_read_decisions(const ReportData *data, StudentRecord *record, Text *error) {
    char *path = report_data_path(data, "decisions/", record->id, ".json");
    field_free(record->decisions);
    record->decisions = path_is_taken(path) ? read_group(path) : field_add(NULL, NULL, FIELD_GROUP);
    if (!record->decisions)
        say(text_then(error, "\n"),
            "Your decisions in '%s' do not open. Mend that file, or delete it and mark that student again.",
            SAFE(path));
    free(path);
    return record->decisions != NULL;
}

bool report_data_write_file(const char *path, const char *text, Text *error) {
    char *folder = path_folder(path);
    bool written = folder_make(folder, error) && file_write(path, text, strlen(text), error);
    free(folder);
    return written;
}

static bool write_fields(const ReportData *data, const char *inner, const char *name, const Field *fields,
                         Text *error) {
    char *path = report_data_path(data, inner, name, ".json");
    char *json = json_from_fields(fields, false);
    bool written = report_data_write_file(path, json, error);
    free(json);
    free(path);
    return written;
}

bool report_data_write_decisions(const ReportData *data, const StudentRecord *record, Text *error) {
    return write_fields(data, "decisions/", record->id, record->decisions, error);
}

bool report_data_write_class(ReportData *data, Text *error) {
    if (!data->class_fields) {
        data->class_fields = field_add(NULL, NULL, FIELD_GROUP);
        field_add_text(data->class_fields, "format", format_name);
        field_add_text(data->class_fields, "game", data->game->id);
    }
    field_ensure(data->class_fields, "version", FIELD_NUMBER)->number = FORMAT_VERSION;
    return write_fields(data, "", "class", data->class_fields, error);
}

bool report_data_write(ReportData *data, Text *error) {
    if (!report_data_is_current(data) && !report_data_write_class(data, error)) return false;
    for (StudentRecord *record = data->records; record < data->records + data->count; record++) {
        if (record->is_changed && !write_fields(data, "", record->id, record->fields, error)) return false;
        record->is_changed = false;
    }
    return true;
}

bool report_data_keep_page(const ReportData *data, const char *id, Text *error) {
    char *page = report_data_page_path(data, id);
    char *folder = report_data_path(data, "", "replaced", "");
    char *wanted = path_join(folder, path_name(page));
    char *kept = shared_file_free_name(wanted, "old", "html");
    Bytes bytes = {0};
    bool is_safe = !path_is_taken(page) || (file_read(page, &bytes, error) && folder_make(folder, error) &&
                                            file_write(kept, bytes.data, bytes.size, error));
    free(bytes.data);
    free(kept);
    free(wanted);
    free(folder);
    free(page);
    return is_safe;
}

bool report_data_retire(const ReportData *data, const char *id, Text *error) {
    if (!report_data_keep_page(data, id, error)) return false;
    char *page = report_data_page_path(data, id);
    char *record = report_data_path(data, "", id, ".json");
    file_remove(page);
    file_remove(record);
    free(record);
    free(page);
    return true;
}

void report_data_free(ReportData *data) {
    for (int i = 0; i < data->count; i++) {
        free(data->records[i].id);
        field_free(data->records[i].fields);
        field_free(data->records[i].decisions);
    }
    field_free(data->class_fields);
    free(data->records);
}
