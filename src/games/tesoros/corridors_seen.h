/* What many games show of how a program lays its corridor out. */
#pragma once

#include "engine/rubric.h"

void corridors_gather(const void *prepared, const Row rows[], int count, void *pool);
Finding corridors_conclude(const void *prepared, const void *pool, bool lenient, Text *why);
