#include "base/data/field.h"

#include "base/text/text.h"

void field_adopt(Field *parent, const char *key, Field *root) {
    assert(!root->key && !root->next);
    root->key = key ? copy_of(key) : NULL;
    if (!parent) return;
    Field **link = parent->last ? &parent->last->next : &parent->first;
    *link = root;
    parent->last = root;
    parent->count++;
}

Field *field_add(Field *parent, const char *key, FieldKind kind) {
    Field *field = allocate(1, sizeof *field);
    field->kind = kind;
    field_adopt(parent, key, field);
    return field;
}

Field *field_add_copy(Field *parent, const char *key, const Field *field) {
    Field *copy = field_add(parent, key, field->kind);
    copy->number = field->number;
    copy->text = field->text ? copy_of(field->text) : NULL;
    FOR_EACH_FIELD(child, field) {
        field_add_copy(copy, child->key, child);
    }
    return copy;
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

Field *field_add_number_or_null(Field *parent, const char *key, bool known, double number) {
    return known ? field_add_number(parent, key, number) : field_add(parent, key, FIELD_NULL);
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
    const char *digits = text_printf(TEXT(LANG_EN, TEXT_WORD), "%llu", (unsigned long long)number);
    return field_add_text(parent, key, digits);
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

Field *field_without(Field *group, const char *key) {
    group->last = NULL;
    for (Field **link = &group->first; *link;) {
        Field *child = *link;
        if (child->key && strcmp(child->key, key) == 0) {
            *link = child->next;
            group->count--;
            field_free(child);
        } else {
            group->last = child;
            link = &child->next;
        }
    }
    return group;
}

Field *field_ensure(Field *group, const char *key, FieldKind kind) {
    for (Field *child = group->first; child; child = child->next)
        if (child->kind == kind && child->key && strcmp(child->key, key) == 0) return child;
    return field_add(field_without(group, key), key, kind);
}

const Field *field_find(const Field *group, const char *key) {
    if (!group) return NULL;
    FOR_EACH_FIELD(child, group) {
        if (child->key && strcmp(child->key, key) == 0) return child;
    }
    return NULL;
}

const char *field_find_text(const Field *group, const char *key) {
    const Field *field = field_find(group, key);
    return field && field->text ? field->text : "";
}

double field_find_number(const Field *group, const char *key) {
    const Field *field = field_find(group, key);
    return field ? field->number : 0;
}
