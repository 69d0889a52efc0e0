/* What the JSON of `simulate`, `solve` and `review` has in common. */
#pragma once

#include "engine/field.h"
#include "engine/setup.h"

/* A result that names its game and rules. */
Field *results_start(const Rules *rules);

/* As text, since not every reader of JSON keeps 64 bits of a number. */
void results_add_wide_number(Field *results, const char *key, uint64_t number);

void results_add_seats(Field *results, const Setup *setup);
