#pragma once

#include "engine/field.h"

/* Prints a result for --json, and frees it. */
void output_json(Field *result);
