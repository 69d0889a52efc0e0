/* What the JSON of `simulate`, `solve` and `review` has in common. */
#pragma once

#include "base/data/field.h"
#include "engine/setup.h"

/* A result that names its game and variant. */
Field *results_start(const Variant *variant);

void results_add_seats(Field *results, const Setup *setup);
