/* Members that a reader cannot do without. */
#pragma once

#include "base/data/field.h"
#include "base/text/text.h"

/* NULL, and the error says why, unless the group has such a member of this kind. */
static inline const Field *member_need(const Field *group, const char *key, FieldKind kind, Text *error) {
    const Field *field = field_find(group, key);
    if (field && field->kind == kind) return field;
    if (field)
        say(error, "Its '%s' holds the wrong kind of value.", key);
    else
        say(error, "It has no '%s'.", key);
    return NULL;
}
