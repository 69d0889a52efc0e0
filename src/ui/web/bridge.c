#include "ui/web/bridge.h"

#include "base/text/encoding.h"

Preferences page_preferences = {
    .speed = SPEED_NORMAL, .quit_goes_home = true, .graphical = true, .remembers = true};

IMPORT(field)(FieldKind kind, const char *key, const char *text, double number, int count);

IMPORT(address)(void *memory);

void bridge_send(const Field *field) {
    host_field(field->kind, field->key, field->text, field->number, field->count);
    FOR_EACH_FIELD(child, field) {
        bridge_send(child);
    }
}

void bridge_reply(Field *reply) {
    bridge_send(reply);
    field_free(reply);
}

void bridge_reply_error(const Text *error) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "error", error->chars);
    bridge_reply(reply);
}

void bridge_reply_text(const char *text) {
    bridge_reply(field_add_text(NULL, NULL, text));
}

/* With these JavaScript builds a call's arguments, and frees them. Each gives the address of new memory. */
EXPORT(claim, (size_t size)) {
    host_address(allocate(size, 1));
}

EXPORT(release, (void *memory)) {
    free(memory);
}

EXPORT(request_add, (Field * parent, const char *key, FieldKind kind, const char *text, double number)) {
    Field *field = kind == FIELD_TEXT ? field_add_text(parent, key, text) : field_add(parent, key, kind);
    field->number = number;
    host_address(field);
}

EXPORT(request_free, (Field * request)) {
    field_free(request);
}

EXPORT(encoding_of, (const char *data, size_t size, bool is_log)) {
    bridge_reply_text(encoding_names[is_log ? encoding_of_log(data, size) : encoding_of_save(data, size)]);
}

EXPORT(translate, (const char *english)) {
    bridge_reply_text(tr(page_preferences.lang, english));
}

EXPORT(set_upright, (bool upright)) {
    if (upright == page_preferences.upright) return;
    page_preferences.upright = upright;
    session_prefer(&page_session, page_preferences);
}
