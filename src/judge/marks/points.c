#include "judge/marks/points.h"

enum { USUAL_POINTS = 5, MOST_POINTS = 1000 };

Points points_default(const Rubric *rubric) {
    Points points = {{0}};
    for (int i = CRITERION_RUNS + 1; i < rubric->criterion_count; i++)
        if (rubric->criteria[i].marking == MARKED_BY_PLAY) points.of[i] = USUAL_POINTS;
    return points;
}

bool points_set(Points *points, const Rubric *rubric, const char *typed, Text *error) {
    const char *equals = strchr(typed, '='), *ids[MAX_CRITERIA + 1] = {0};
    if (!equals) return refuse(error, "--points takes ID=N, as in --points %s=10.", rubric->criteria[1].id);
    for (int i = 0; i < rubric->criterion_count; i++) ids[i] = rubric->criteria[i].id;
    int criterion = word_choose(text_add_part(TEXT(LANG_EN, TEXT_WORD), typed, (size_t)(equals - typed)), ids,
                                "--points", error);
    if (criterion < 0) return false;
    if (rubric->criteria[criterion].marking != MARKED_BY_PLAY)
        return refuse(error, "'%s' is for you to mark, so it has no points here.", ids[criterion]);
    double number = 0;
    if (!decimal_parse(equals + 1, &number) || number > MOST_POINTS)
        return refuse(error, "The points of '%s' must be a number from 0 to %d, not '%s'.", ids[criterion],
                      MOST_POINTS, SAFE(equals + 1));
    points->of[criterion] = number;
    return true;
}

double points_total(const Points *points) {
    double total = 0;
    for (int i = 0; i < MAX_CRITERIA; i++) total += points->of[i];
    return total;
}
