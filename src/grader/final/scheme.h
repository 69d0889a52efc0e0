/* How a class's final marks are made: what the teacher has said that criteria are worth, and the scale. It is
 * kept in the class's own file, as "points" and "scale". */
#pragma once

#include "base/data/field.h"
#include "grader/final/scale.h"
#include "judge/marks/points.h"

typedef struct {
    const Rubric *rubric;
    Points worth;
    unsigned chosen; /* the criteria whose worth the teacher has given. The others keep the grader's */
    Scale scale;
} Scheme;

/* The fields may be NULL. */
Scheme scheme_read(const Field *class_fields, const Rubric *rubric);
void scheme_write(const Scheme *scheme, Field *class_fields);

/* From "ID=N", for any criterion. */
bool scheme_set_worth(Scheme *scheme, const char *typed, Text *error);

/* Either may be NULL, for no change. A new scale has only the pass mark that comes with it. */
bool scheme_set_scale(Scheme *scheme, const char *scale, const char *pass, Text *error);
