/* A tree of plain values, with the same kinds as JSON has. Saves, results and messages are built and read as
 * such trees, so no JSON is parsed below the line. jansson converts them natively, and the browser's own JSON
 * does so in the page.
 *
 * A field owns its key, its text and its children. Children stay in the order in which they were added. */
#pragma once

#include "base/base.h"

typedef enum { FIELD_NULL, FIELD_FLAG, FIELD_NUMBER, FIELD_TEXT, FIELD_LIST, FIELD_GROUP } FieldKind;

typedef struct Field Field;
struct Field {
    FieldKind kind;
    char *key; /* NULL in a list, and at the root */
    char *text;
    double number;       /* a flag is 0 or 1 */
    int count;           /* of its children */
    Field *first, *last; /* its children */
    Field *next;         /* in its parent */
};

#define FOR_EACH_FIELD(child, parent) \
    for (const Field *(child) = (parent)->first; (child); (child) = (child)->next)

/* With no parent these make a root, which field_free frees with all that is under it. */
Field *field_add(Field *parent, const char *key, FieldKind kind);
Field *field_add_flag(Field *parent, const char *key, bool flag);
Field *field_add_number(Field *parent, const char *key, double number);
Field *field_add_text(Field *parent, const char *key, const char *text);
Field *field_add_numbers(Field *parent, const char *key, const double numbers[], int count);
Field *field_add_number_or_null(Field *parent, const char *key, bool known, double number);

/* As a text, since not every reader of JSON keeps 64 bits of a number. */
Field *field_add_wide_number(Field *parent, const char *key, uint64_t number);

/* Makes a root the parent's last member, which is then freed with it. */
void field_adopt(Field *parent, const char *key, Field *root);

/* The caller frees it, unless it has a parent. */
Field *field_add_copy(Field *parent, const char *key, const Field *field);

void field_free(Field *root);

/* Frees the member with this key, if there is one. Returns the group, so that another can be added to it. */
Field *field_without(Field *group, const char *key);

/* The member with this key and kind. If there is none, an empty one takes the key. */
Field *field_ensure(Field *group, const char *key, FieldKind kind);

/* NULL if there is no such member, or no group. */
const Field *field_find(const Field *group, const char *key);

/* A member's text, or "" if there is no such text. */
const char *field_find_text(const Field *group, const char *key);

/* A member's number or flag, or 0 if there is none. */
double field_find_number(const Field *group, const char *key);
