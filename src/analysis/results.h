/* What the JSON of `simulate`, `solve` and `review` has in common. */
#pragma once

#include "engine/setup.h"
#include "text/field.h"

/* A result that names its game and variant. */
Field *results_start(const Variant *variant);

void results_add_seats(Field *results, const Setup *setup);
