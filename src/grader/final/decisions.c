#include "grader/final/decisions.h"

#include "base/data/digest.h"
#include "base/text/words.h"
#include "grader/exam/valid_text.h"

static bool is_blank(const char *text) {
    return text[strspn(text, " \t\r\n")] == '\0';
}

/* A blank text is left out. */
static void add_words(Field *group, const char *key, const char *typed) {
    char *copy = copy_of(typed);
    if (!is_blank(copy)) valid_text_add(group, key, word_trim(copy));
    free(copy);
}

/* The value is a root, or NULL. It was built first, since its words may come from what it replaces. */
static void replace(Field *group, const char *key, Field *value) {
    field_without(group, key);
    if (value && value->count > 0)
        field_adopt(group, key, value);
    else
        field_free(value);
}

static bool parse_points(const char *typed, double most, double *points) {
    Text *copy = TEXT(LANG_EN, TEXT_WORD);
    text_add(copy, typed);
    return decimal_parse(word_trim(copy->chars), points) && *points <= most;
}

bool decisions_set_points(Field *decisions, const FinalMark *mark, int criterion, const char *points,
                          const char *reason, Text *error) {
    const char *id = mark->scheme->rubric->criteria[criterion].id;
    const FinalCriterion *old = &mark->of[criterion];
    double number = 0;
    if (!is_blank(points) && !parse_points(points, old->most, &number))
        return refuse(error, "The points of '%s' must be a number from 0 to %g, not '%s'.", id, old->most,
                      SAFE(points));

    Field *decision = field_add(NULL, NULL, FIELD_GROUP);
    if (!is_blank(points)) {
        field_add_number(decision, "points", number);
        field_add_number(decision, "out_of", old->most);
    }
    add_words(decision, "reason", reason);
    if (decision->count > 0) {
        field_add_text(decision, "evidence", DIGEST_TEXT(old->evidence));
        field_add_text(decision, "status", mark_status_id(old->status));
        field_add_text(decision, "message", old->message);
    }
    Field *criteria = field_ensure(decisions, "criteria", FIELD_GROUP);
    replace(criteria, id, decision);
    if (criteria->count == 0) field_without(decisions, "criteria");
    return true;
}

void decisions_set_adjustment(Field *decisions, Adjustment adjustment, const char *reason) {
    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    if (adjustment.amount != 0) {
        field_add_number(fields, "amount", adjustment.amount);
        field_add_flag(fields, "is_percent", adjustment.is_percent);
    }
    add_words(fields, "reason", reason);
    replace(decisions, "adjustment", fields);
}

void decisions_set_comment(Field *decisions, const char *comment) {
    add_words(field_without(decisions, "comment"), "comment", comment);
}

void decisions_set_members(Field *decisions, const char *lines) {
    Field *members = field_add(field_without(decisions, "members"), "members", FIELD_LIST);
    const char **names = word_split(lines, '\n');
    for (int i = 0; names[i]; i++)
        if (word_find(names[i], names) == i) add_words(members, NULL, names[i]);
    free((void *)names);
}
