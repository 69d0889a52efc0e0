/* What each criterion is worth. */
#pragma once

#include "engine/rubric.h"

enum { USUAL_POINTS = 5 };

typedef struct {
    double of[MAX_CRITERIA]; /* 0 for one that only a person can mark */
} Points;

Points points_default(const Rubric *rubric);

/* These two return the criterion, or NO_CRITERION. The second reads "ID=N", where N may have decimals. */
int points_choose_criterion(const Rubric *rubric, const char *id, const char *subject, Text *error);
int points_parse(const Rubric *rubric, const char *typed, double *worth, Text *error);

/* From "ID=N". It refuses a criterion that only a person can mark. */
bool points_set(Points *points, const Rubric *rubric, const char *typed, Text *error);

double points_total(const Points *points);
