#include "store/json.h"

#include "os/encoding.h"
#include <jansson.h>
#include <math.h>

static json_t *value_of(const Field *field) {
    switch (field->kind) {
    case FIELD_NULL: return json_null();
    case FIELD_FLAG: return json_boolean(field->number != 0);
    case FIELD_TEXT: return json_string(field->text);
    case FIELD_NUMBER:
        if (field->number == trunc(field->number) && fabs(field->number) < 0x1p53)
            return json_integer((json_int_t)field->number);
        return isfinite(field->number) ? json_real(field->number) : json_null();
    default: break;
    }
    json_t *value = field->kind == FIELD_LIST ? json_array() : json_object();
    FOR_EACH_FIELD(child, field) {
        if (field->kind == FIELD_LIST)
            json_array_append_new(value, value_of(child));
        else
            json_object_set_new(value, child->key, value_of(child));
    }
    return value;
}

static int add_piece(const char *piece, size_t size, void *text) {
    text_add_part(text, piece, size);
    return 0;
}

static char *dump(const Field *root, size_t flags) {
    json_t *value = value_of(root);
    Text text = text_new(LANG_EN);
    json_dump_callback(value, add_piece, &text, flags | JSON_REAL_PRECISION(12));
    text_add(&text, "\n");
    json_decref(value);
    return text.chars;
}

char *json_from_fields(const Field *root, bool ascii) {
    return dump(root, JSON_INDENT(2) | (ascii ? JSON_ENSURE_ASCII : 0));
}

char *json_line_from_fields(const Field *root) {
    return dump(root, JSON_COMPACT);
}

static Field *add_value(Field *parent, const char *key, json_t *value) {
    if (json_is_string(value)) return field_add_text(parent, key, json_string_value(value));
    if (json_is_number(value)) return field_add_number(parent, key, json_number_value(value));
    if (json_is_boolean(value)) return field_add_flag(parent, key, json_is_true(value));
    if (json_is_null(value)) return field_add(parent, key, FIELD_NULL);

    Field *field = field_add(parent, key, json_is_array(value) ? FIELD_LIST : FIELD_GROUP);
    for (size_t i = 0; i < json_array_size(value); i++) add_value(field, NULL, json_array_get(value, i));
    for (void *member = json_object_iter(value); member; member = json_object_iter_next(value, member))
        add_value(field, json_object_iter_key(member), json_object_iter_value(member));
    return field;
}

static void explain(const json_error_t *fault, Bytes json, Text *error) {
    size_t start = strspn(json.data, " \t\r\n");
    if (start == json.size)
        say(error, "It is empty.");
    else if (json.data[start] != '{')
        say(error, "It is not a Recreo save.");
    else if (json_error_code(fault) == json_error_premature_end_of_input ||
             (size_t)fault->position >= json.size)
        say(error, "It is cut short, at line %d.", fault->line);
    else if (json_error_code(fault) == json_error_duplicate_key)
        say(error, "It has the same key twice, at line %d.", fault->line);
    else
        say(error, "It is damaged: line %d is not valid JSON.", fault->line);
}

Field *json_to_fields(Bytes json, Text *error) {
    json_error_t fault;
    json_t *value = json_loadb(json.data, json.size, JSON_REJECT_DUPLICATES, &fault);
    if (!value) {
        explain(&fault, json, error);
        return NULL;
    }
    Field *root = add_value(NULL, NULL, value);
    json_decref(value);
    return root;
}

Field *json_decode(Bytes *bytes, Text *error) {
    return encoding_decode(bytes, error) ? json_to_fields(*bytes, error) : NULL;
}

Field *json_read_file(const char *path, Text *error) {
    Bytes bytes = {0};
    Field *fields = file_read(path, &bytes, error) ? json_decode(&bytes, error) : NULL;
    free(bytes.data);
    return fields;
}
