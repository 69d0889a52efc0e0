#include "judge/marks/points.h"

enum { MOST_POINTS = 1000 };

Points points_default(const Rubric *rubric) {
    Points points = {{0}};
    for (int i = CRITERION_RUNS + 1; i < rubric->criterion_count; i++)
        if (rubric->criteria[i].marking == MARKED_BY_PLAY) points.of[i] = USUAL_POINTS;
    return points;
}

int points_choose_criterion(const Rubric *rubric, const char *id, const char *subject, Text *error) {
    const char *ids[MAX_CRITERIA + 1] = {0};
    for (int i = 0; i < rubric->criterion_count; i++) ids[i] = rubric->criteria[i].id;
    int criterion = word_choose(id, ids, subject, error);
    return criterion < 0 ? NO_CRITERION : criterion;
}

int points_parse(const Rubric *rubric, const char *typed, double *worth, Text *error) {
    const char *equals = strchr(typed, '=');
    if (!equals) {
        say(error, "--points takes ID=N, as in --points %s=10.", rubric->criteria[1].id);
        return NO_CRITERION;
    }
    const char *id = text_add_part(TEXT(LANG_EN, TEXT_WORD), typed, (size_t)(equals - typed));
    int criterion = points_choose_criterion(rubric, id, "--points", error);
    if (criterion == NO_CRITERION || (decimal_parse(equals + 1, worth) && *worth <= MOST_POINTS))
        return criterion;
    say(error, "The points of '%s' must be a number from 0 to %d, not '%s'.", rubric->criteria[criterion].id,
        MOST_POINTS, SAFE(equals + 1));
    return NO_CRITERION;
}

bool points_set(Points *points, const Rubric *rubric, const char *typed, Text *error) {
    double worth = 0;
    int criterion = points_parse(rubric, typed, &worth, error);
    if (criterion == NO_CRITERION) return false;
    if (rubric->criteria[criterion].marking != MARKED_BY_PLAY)
        return refuse(error,
                      "'%s' is for you to mark, so it has points only in 'recreo marks', or with --report.",
                      rubric->criteria[criterion].id);
    points->of[criterion] = worth;
    return true;
}

double points_total(const Points *points) {
    double total = 0;
    for (int i = 0; i < MAX_CRITERIA; i++) total += points->of[i];
    return total;
}
