#include "grader/final/scheme.h"

Scheme scheme_read(const Field *class_fields, const Rubric *rubric) {
    const Field *scale = field_find(class_fields, "scale");
    Scheme scheme = {rubric};
    scheme.scale = (Scale){field_find_number(scale, "lowest"), field_find_number(scale, "highest"),
                           field_find_number(scale, "pass"), field_find_number(scale, "pass_percent")};
    for (int i = 0; i < rubric->criterion_count; i++) {
        const Field *worth = field_find(field_find(class_fields, "points"), rubric->criteria[i].id);
        if (!worth) continue;
        scheme.worth.of[i] = worth->number;
        scheme.chosen |= BIT(i);
    }
    return scheme;
}

void scheme_write(const Scheme *scheme, Field *class_fields) {
    field_without(class_fields, "points");
    for (int i = 0; i < scheme->rubric->criterion_count; i++)
        if (scheme->chosen & BIT(i))
            field_add_number(field_ensure(class_fields, "points", FIELD_GROUP),
                             scheme->rubric->criteria[i].id, scheme->worth.of[i]);

    field_without(class_fields, "scale");
    if (!scale_is_set(&scheme->scale)) return;
    Field *scale = field_add(class_fields, "scale", FIELD_GROUP);
    field_add_number(scale, "lowest", scheme->scale.lowest);
    field_add_number(scale, "highest", scheme->scale.highest);
    if (scheme->scale.pass_percent == 0) return;
    field_add_number(scale, "pass", scheme->scale.pass);
    field_add_number(scale, "pass_percent", scheme->scale.pass_percent);
}

bool scheme_set_worth(Scheme *scheme, const char *typed, Text *error) {
    double worth = 0;
    int criterion = points_parse(scheme->rubric, typed, &worth, error);
    if (criterion == NO_CRITERION) return false;
    scheme->worth.of[criterion] = worth;
    scheme->chosen |= BIT(criterion);
    return true;
}

bool scheme_set_scale(Scheme *scheme, const char *scale, const char *pass, Text *error) {
    return (!scale || scale_parse(&scheme->scale, scale, error)) &&
           (!pass || scale_parse_pass(&scheme->scale, pass, error));
}
