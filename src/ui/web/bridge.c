#include "ui/web/bridge.h"

#include "text/encoding.h"

Preferences page_preferences = {.speed = SPEED_NORMAL};

IMPORT(field)(FieldKind kind, const char *key, const char *text, double number, int count);

static void send(const Field *field) {
    host_field(field->kind, field->key, field->text, field->number, field->count);
    FOR_EACH_FIELD(child, field) {
        send(child);
    }
}

void bridge_reply(Field *reply) {
    send(reply);
    field_free(reply);
}

void bridge_reply_error(const Text *error) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "error", error->chars);
    bridge_reply(reply);
}

const char *bridge_text(const Field *request, const char *key) {
    const Field *field = field_find(request, key);
    return field && field->text ? field->text : "";
}

EXPORT(void *, claim, (size_t size)) {
    return allocate(size, 1);
}

EXPORT(void, release, (void *memory)) {
    free(memory);
}

EXPORT(Field *, request_add,
       (Field * parent, const char *key, FieldKind kind, const char *text, double number)) {
    Field *field = kind == FIELD_TEXT ? field_add_text(parent, key, text) : field_add(parent, key, kind);
    field->number = number;
    return field;
}

EXPORT(void, request_free, (Field * request)) {
    field_free(request);
}

EXPORT(const char *, encoding_of, (const char *data, size_t size)) {
    return encoding_names[encoding_guess(data, size)];
}

EXPORT(const char *, translate, (const char *english)) {
    return tr(page_preferences.lang, english);
}

/* Returns the code of the language that it takes. */
EXPORT(const char *, prefer, (const char *locale, bool touch)) {
    page_preferences.lang = page_session.preferences.lang = lang_of_locale(locale);
    page_preferences.input = page_session.preferences.input = touch ? INPUT_TOUCH : INPUT_KEYS;
    return lang_code(page_preferences.lang);
}

EXPORT(void, set_speed, (Speed speed)) {
    page_preferences.speed = page_session.preferences.speed = speed;
}
