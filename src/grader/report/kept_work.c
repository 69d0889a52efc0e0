#include "grader/report/kept_work.h"

#include "base/data/digest.h"
#include "base/text/words.h"
#include "grader/exam/valid_text.h"
#include "grader/final/copies.h"
#include "grader/final/team.h"
#include "os/scratch.h"
#include "store/json.h"

/* The caller frees it. */
static char *source_path(const ReportData *data, const StudentRecord *record, const char *name) {
    char *folder = report_data_path(data, "sources/", record->id, "");
    char *path = path_join(folder, name);
    free(folder);
    return path;
}

/* A student's files lie side by side, under names that any system takes and that lead nowhere else. */
static const char *add_flat_name(Text *flat, const char *name) {
    enum { LONGEST = 120 };
    if (strlen(name) > LONGEST) name += strlen(name) - LONGEST;
    while (utf8_is_continuation(*name)) name++;
    while (*name) {
        uint32_t character = utf8_next(&name);
        bool is_sign =
            character < 0x80 && strchr(flat->length ? "/\\:*?\"<>|" : "/\\:*?\"<>|.-", (char)character);
        text_add_character(flat, is_sign || utf8_is_control(character) ? '_' : character);
    }
    return flat->chars;
}

static bool write_source(const ReportData *data, const StudentRecord *record, const Field *source,
                         Field *listed, Text *error) {
    const char *name = field_find_text(source, "name"), *text = field_find_text(source, "text");
    Text *file = TEXT(LANG_EN, TEXT_LINE);
    FOR_EACH_FIELD(other, listed) {
        if (word_is(field_find_text(other, "file"), add_flat_name(TEXT(LANG_EN, TEXT_LINE), name)))
            text_printf(file, "%d~", listed->count);
    }
    add_flat_name(file, name);

    Field *entry = field_add(listed, NULL, FIELD_GROUP);
    uint64_t digest = 0;
    field_add_text(entry, "name", name);
    field_add_text(entry, "file", file->chars);
    if (copies_digest(name, text, &digest)) field_add_text(entry, "digest", DIGEST_TEXT(digest));
    char *path = source_path(data, record, file->chars);
    bool written = report_data_write_file(path, text, error);
    free(path);
    return written;
}

static bool write_sources(const ReportData *data, StudentRecord *record, const Field *sources, Text *error) {
    char *folder = report_data_path(data, "sources/", record->id, "");
    scratch_remove(folder);
    free(folder);
    Field *listed = field_add(field_without(record->fields, "sources"), "sources", FIELD_LIST);
    Field *members = field_add(field_without(record->fields, "named_members"), "named_members", FIELD_LIST);
    for (const Field *source = sources ? sources->first : NULL; source; source = source->next) {
        if (!write_source(data, record, source, listed, error)) return false;
        team_read_header(members, field_find_text(source, "text"));
    }
    return true;
}

/* It frees the path. With no text, the file goes. */
static bool replace_file(char *path, const char *text, Text *error) {
    if (!text) file_remove(path);
    bool replaced = !text || report_data_write_file(path, text, error);
    free(path);
    return replaced;
}

bool kept_work_write(const ReportData *data, StudentRecord *record, const Grade *grade, Text *error) {
    field_without(field_without(record->fields, "drawing"), "has_board");
    if (grade->drawing) field_add_flag(record->fields, "has_board", true);
    char *games = grade->games ? json_line_from_fields(grade->games) : NULL;
    bool written =
        write_sources(data, record, grade->sources, error) &&
        replace_file(report_data_path(data, "boards/", record->id, ".svg"), grade->drawing, error) &&
        replace_file(report_data_path(data, "games/", record->id, ".json"), games, error);
    free(games);
    return written;
}

/* It frees the path. */
static char *read_text(char *path) {
    Bytes bytes = {0};
    file_read(path, &bytes, TEXT(LANG_EN, TEXT_WORD));
    free(path);
    return bytes.data;
}

/* A record of version 1, or one that was made from a page, holds its board itself. */
char *kept_work_read_board(const ReportData *data, const StudentRecord *record) {
    const char *own = field_find_text(record->fields, "drawing");
    if (*own) return copy_of(own);
    if (!field_find(record->fields, "has_board")) return NULL;
    return read_text(report_data_path(data, "boards/", record->id, ".svg"));
}

Field *kept_work_read_games(const ReportData *data, const StudentRecord *record) {
    char *path = report_data_path(data, "games/", record->id, ".json");
    Field *games = json_read_file(path, TEXT(LANG_EN, TEXT_WORD));
    free(path);
    return games;
}

Field *kept_work_read_sources(const ReportData *data, const StudentRecord *record) {
    const Field *listed = field_find(record->fields, "sources");
    Field *sources = field_add(NULL, NULL, FIELD_LIST);
    for (const Field *entry = listed ? listed->first : NULL; entry; entry = entry->next) {
        char *text = read_text(source_path(data, record, path_name(field_find_text(entry, "file"))));
        if (!text) continue;
        Field *source = field_add(sources, NULL, FIELD_GROUP);
        field_add_text(source, "name", field_find_text(entry, "name"));
        valid_text_add(source, "text", text);
        free(text);
    }
    return sources;
}
