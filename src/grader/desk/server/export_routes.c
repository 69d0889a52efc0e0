#include "grader/desk/server/export_routes.h"

#include "grader/desk/exports.h"
#include "grader/desk/final_sheet.h"
#include "grader/exam/valid_text.h"
#include "grader/report/student_page.h"
#include "os/time.h"

#include <archive.h>
#include <archive_entry.h>

void export_routes_gradebook(DeskRequest *request) {
    char separator = *reply_query(request, "separator") == ';' ? ';' : ',';
    char *text = final_sheet_text(&request->class, separator, request->error->lang);
    reply_with_file(request, "text/csv; charset=utf-8", text, strlen(text));
    free(text);
}

void export_routes_page(DeskRequest *request) {
    const MarkedClass *class = &request->class;
    Text page = text_new(request->error->lang);
    student_page_write_final(&page, &class->data, class->data.records, class->marks);
    reply_with_file(request, "text/html; charset=utf-8", page.chars, page.length);
    text_free(&page);
}

static la_ssize_t add_to_zip(struct archive *unused, void *zip, const void *bytes, size_t size) {
    (void)unused;
    text_add_part(zip, bytes, size);
    return (la_ssize_t)size;
}

static bool pack_page(struct archive *archive, const char *id, const Text *page) {
    enum { READABLE = 0644, NANOSECONDS = 1000000000 };
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, text_printf(TEXT(LANG_EN, TEXT_LINE), "%s.html", id));
    archive_entry_set_mode(entry, AE_IFREG | READABLE);
    archive_entry_set_mtime(entry, (time_t)(time_of_day() / NANOSECONDS), 0);
    archive_entry_set_size(entry, (la_int64_t)page->length);
    bool is_packed = archive_write_header(archive, entry) == ARCHIVE_OK &&
                     archive_write_data(archive, page->chars, page->length) == (la_ssize_t)page->length;
    archive_entry_free(entry);
    return is_packed;
}

void export_routes_pages(DeskRequest *request) {
    const MarkedClass *class = &request->class;
    Text zip = text_new(LANG_EN), page = text_new(request->error->lang);
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    bool is_packed = archive_write_open(archive, &zip, NULL, add_to_zip, NULL) == ARCHIVE_OK;
    for (int i = 0; is_packed && i < class->data.count; i++) {
        student_page_write_final(text_clear(&page), &class->data, &class->data.records[i], &class->marks[i]);
        is_packed = pack_page(archive, class->data.records[i].id, &page);
    }
    if (is_packed && archive_write_close(archive) == ARCHIVE_OK) {
        reply_with_file(request, "application/zip", zip.chars, zip.length);
    } else {
        say(request->error, "The zip could not be made. %s", archive_error_string(archive));
        reply_with_refusal(request, RESPONSE_NOT_STORED);
    }
    archive_write_free(archive);
    text_free(&page);
    text_free(&zip);
}

static void send_filled(DeskRequest *request, Worksheet *worksheet) {
    Lang lang = request->error->lang;
    WorksheetMarks marks =
        exports_worksheet_marks(&request->class, *reply_query(request, "replace") != '\0', lang);
    Text notes = text_new(lang);
    char *text = worksheet_fill(worksheet, &marks, &notes);
    Field *body = field_add(NULL, NULL, FIELD_GROUP);
    valid_text_add(body, "text", text);
    valid_text_add(body, "notes", notes.chars);
    http_send_fields(request->http, RESPONSE_OK, body);
    free(text);
    text_free(&notes);
    worksheet_marks_free(&marks);
}

void export_routes_worksheet(DeskRequest *request) {
    Worksheet worksheet = {0};
    if (worksheet_read(&worksheet, reply_query(request, "name"), &request->body, request->error) &&
        exports_learn_groups(&request->class, &worksheet, request->error))
        send_filled(request, &worksheet);
    else
        reply_with_refusal(request, RESPONSE_BAD_REQUEST);
    worksheet_close(&worksheet);
}
