/* The options by which a report's class was marked: --rule, --lenient and --strict. The report remembers
 * them, so that a late student is marked as the others were. */
#pragma once

#include "grader/exam/grade.h"

/* As they are typed; "" if there are none. */
const char *class_terms_add_options(Text *text, const Terms *terms);

void class_terms_write(Field *class_fields, const Terms *terms);

/* Gives the terms the options that the class has. */
bool class_terms_read(Terms *terms, const Field *class_fields, Text *error);
