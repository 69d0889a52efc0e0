#include "grader/report/report_data.h"

#include "games/catalogue.h"
#include "grader/report/shared_file.h"
#include "os/folder.h"
#include "store/json.h"

enum { FORMAT_VERSION = 1 };

static const char format_name[] = "recreo-class";

/* The caller frees it. */
static char *data_path(const ReportData *data, const char *name, const char *ending) {
    Text inner = text_new(LANG_EN);
    text_printf(&inner, REPORT_DATA_FOLDER "/%s%s", name, ending);
    char *path = path_join(data->folder, inner.chars);
    text_free(&inner);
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
    data->records[data->count] = (StudentRecord){copy_of(id), fields, true};
    return data->count++;
}

bool report_data_refuse_game(const ReportData *data, const char *title, Text *error) {
    return refuse(text_then(error, "\n"), "'%s' has the marks of %s, not of %s. Choose another name.",
                  SAFE(data->folder), SAFE(title), data->game->title);
}

/* NULL on failure. Nothing is written over a file that does not open. */
static Field *read_group(const char *path, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Field *fields = json_read_file(path, cause);
    if (fields && fields->kind == FIELD_GROUP) return fields;
    field_free(fields);
    say(text_then(error, "\n"),
        "The report's file '%s' does not open. Delete it, and Recreo makes it again from the pages.",
        SAFE(path));
    return NULL;
}

static bool check_class_file(const ReportData *data, const char *path, Text *error) {
    if (!path_is_taken(path)) return true;
    Field *fields = read_group(path, error);
    if (!fields) return false;
    const char *game_id = field_find_text(fields, "game");
    const Game *game = games_find(game_id, TEXT(LANG_EN, TEXT_LINE));
    bool is_readable = field_find_number(fields, "version") <= FORMAT_VERSION;
    if (!is_readable)
        say(text_then(error, "\n"),
            "A newer Recreo wrote the report in '%s'. Update this one to grade into it.", SAFE(data->folder));
    else if (game != data->game)
        report_data_refuse_game(data, game ? game->title : game_id, error);
    field_free(fields);
    return is_readable && game == data->game;
}

static bool read_record(ReportData *data, const char *path, Text *error) {
    const char *name = path_name(path);
    if (report_data_number(name) == 0 || strcmp(path_ending(name), "json") != 0) return true;
    Field *fields = read_group(path, error);
    if (!fields) return false;
    int index =
        report_data_add(data, text_add_part(TEXT(LANG_EN, TEXT_LINE), name, strcspn(name, ".")), fields);
    data->records[index].is_changed = false;
    return true;
}

bool report_data_read(ReportData *data, const char *folder, const Game *game, Text *error) {
    *data = (ReportData){folder, game};
    char *class_file = data_path(data, "class", ".json");
    char *inner = data_path(data, "", "");
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Listing listing = {0};
    bool is_read = check_class_file(data, class_file, error);
    if (is_read && path_is_taken(inner) && !folder_list(inner, &listing, cause))
        is_read =
            refuse(text_then(error, "\n"), "Cannot write the report in '%s'. %s", SAFE(folder), cause->chars);
    for (int i = 0; is_read && i < listing.count; i++)
        is_read = read_record(data, listing.entries[i].path, error);
    listing_free(&listing);
    free(inner);
    free(class_file);
    return is_read;
}

static bool write_fields(const ReportData *data, const char *name, const Field *fields, Text *error) {
    char *path = data_path(data, name, ".json");
    char *json = json_from_fields(fields, false);
    bool written = file_write(path, json, strlen(json), error);
    free(json);
    free(path);
    return written;
}

static bool ensure_class_file(const ReportData *data, Text *error) {
    char *path = data_path(data, "class", ".json");
    char *inner = path_join(data->folder, REPORT_DATA_FOLDER);
    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(fields, "format", format_name);
    field_add_number(fields, "version", FORMAT_VERSION);
    field_add_text(fields, "game", data->game->id);
    bool exists =
        path_is_taken(path) || (folder_make(inner, error) && write_fields(data, "class", fields, error));
    field_free(fields);
    free(inner);
    free(path);
    return exists;
}

bool report_data_write(const ReportData *data, Text *error) {
    if (!ensure_class_file(data, error)) return false;
    for (const StudentRecord *record = data->records; record < data->records + data->count; record++)
        if (record->is_changed && !write_fields(data, record->id, record->fields, error)) return false;
    return true;
}

bool report_data_retire(const ReportData *data, const char *id, Text *error) {
    char *page = report_data_page_path(data, id);
    char *record = data_path(data, id, ".json");
    char *folder = data_path(data, "replaced", "");
    char *wanted = path_join(folder, path_name(page));
    char *kept = shared_file_free_name(wanted, "old", "html");
    Bytes bytes = {0};
    bool is_safe = !path_is_taken(page) || (file_read(page, &bytes, error) && folder_make(folder, error) &&
                                            file_write(kept, bytes.data, bytes.size, error));
    if (is_safe) {
        file_remove(page);
        file_remove(record);
    }
    free(bytes.data);
    free(kept);
    free(wanted);
    free(folder);
    free(record);
    free(page);
    return is_safe;
}

void report_data_free(ReportData *data) {
    for (int i = 0; i < data->count; i++) {
        free(data->records[i].id);
        field_free(data->records[i].fields);
    }
    free(data->records);
}
