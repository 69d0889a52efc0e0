#include "text/field.h"

#include "text/text.h"

Field *field_add(Field *parent, const char *key, FieldKind kind) {
    Field *field = allocate(1, sizeof *field);
    field->kind = kind;
    field->key = key ? copy_of(key) : NULL;
    if (!parent) return field;
    *(parent->last ? &parent->last->next : &parent->first) = field;
    parent->last = field;
    parent->count++;
    return field;
}

Field *field_add_flag(Field *parent, const char *key, bool flag) {
    Field *field = field_add(parent, key, FIELD_FLAG);
    field->number = flag;
    return field;
}

Field *field_add_number(Field *parent, const char *key, double number) {
    Field *field = field_add(parent, key, FIELD_NUMBER);
    field->number = number;
    return field;
}

Field *field_add_text(Field *parent, const char *key, const char *text) {
    Field *field = field_add(parent, key, FIELD_TEXT);
    field->text = copy_of(text);
    return field;
}

Field *field_add_numbers(Field *parent, const char *key, const double numbers[], int count) {
    Field *list = field_add(parent, key, FIELD_LIST);
    for (int i = 0; i < count; i++) field_add_number(list, NULL, numbers[i]);
    return list;
}

Field *field_add_wide_number(Field *parent, const char *key, uint64_t number) {
    return field_add_text(parent, key,
                          text_printf(TEXT(LANG_EN, TEXT_WORD), "%llu", (unsigned long long)number));
}

void field_free(Field *root) {
    if (!root) return;
    for (Field *child = root->first, *next = NULL; child; child = next) {
        next = child->next;
        field_free(child);
    }
    free(root->key);
    free(root->text);
    free(root);
}

const Field *field_find(const Field *group, const char *key) {
    FOR_EACH_FIELD(child, group) {
        if (child->key && strcmp(child->key, key) == 0) return child;
    }
    return NULL;
}

const char *field_find_text(const Field *group, const char *key) {
    const Field *field = field_find(group, key);
    return field && field->text ? field->text : "";
}
