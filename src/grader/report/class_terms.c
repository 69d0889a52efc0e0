#include "grader/report/class_terms.h"

const char *class_terms_add_options(Text *text, const Terms *terms) {
    const Variant *variant = &terms->variant;
    for (int i = 0; i < MAX_OPTIONS; i++) {
        if (!variant->given[i]) continue;
        text_add(text_then(text, " "), "--rule ");
        change_add(text, variant->game, (Change){i, variant->value[i]});
    }
    if (terms->lenient) text_add(text_then(text, " "), "--lenient");
    if (terms->strict) text_add(text_then(text, " "), "--strict");
    return text->chars;
}

void class_terms_write(Field *class_fields, const Terms *terms) {
    const Variant *variant = &terms->variant;
    field_without(field_without(class_fields, "rules"), "marking");
    for (int i = 0; i < MAX_OPTIONS; i++) {
        if (!variant->given[i]) continue;
        const Option *option = &variant->game->options[i];
        field_add_text(field_ensure(class_fields, "rules", FIELD_GROUP), option->key,
                       option_add_value(TEXT(LANG_EN, TEXT_WORD), option, variant->value[i]));
    }
    if (terms->lenient || terms->strict)
        field_add_text(class_fields, "marking", terms->lenient ? "lenient" : "strict");
}

bool class_terms_read(Terms *terms, const Field *class_fields, Text *error) {
    const Field *rules = field_find(class_fields, "rules");
    const char *marking = field_find_text(class_fields, "marking");
    terms->lenient = strcmp(marking, "lenient") == 0;
    terms->strict = strcmp(marking, "strict") == 0;
    terms->variant = variant_default(terms->variant.game);
    for (const Field *rule = rules && rules->kind == FIELD_GROUP ? rules->first : NULL; rule;
         rule = rule->next)
        if (!variant_set(&terms->variant, rule->key, rule->text, error)) return false;
    return variant_settle(&terms->variant, error);
}
