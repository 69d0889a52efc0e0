/* What each criterion is worth. */
#pragma once

#include "engine/rubric.h"

typedef struct {
    double of[MAX_CRITERIA]; /* 0 for one that only a person can mark */
} Points;

Points points_default(const Rubric *rubric);

/* From "ID=N", where N may have decimals. */
bool points_set(Points *points, const Rubric *rubric, const char *typed, Text *error);

double points_total(const Points *points);
