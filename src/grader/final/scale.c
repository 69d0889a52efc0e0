#include "grader/final/scale.h"

#include "base/text/words.h"

#include <math.h>

enum { HIGHEST_GRADE = 1000 };

/* Two numbers with that sign between them. The second may end in "%". */
static bool parse_pair(const char *typed, char sign, double *first, double *second) {
    char *copy = copy_of(typed);
    size_t length = strlen(copy);
    if (length > 0 && copy[length - 1] == '%') copy[length - 1] = '\0';
    const char **parts = word_split(copy, sign);
    bool is_pair =
        word_count(parts) == 2 && decimal_parse(parts[0], first) && decimal_parse(parts[1], second);
    free((void *)parts);
    free(copy);
    return is_pair;
}

bool scale_parse(Scale *scale, const char *typed, Text *error) {
    Scale read = {0};
    bool is_sound = word_is(typed, "none") || (parse_pair(typed, '-', &read.lowest, &read.highest) &&
                                               scale_is_set(&read) && read.highest <= HIGHEST_GRADE);
    if (!is_sound)
        return refuse(error, "A scale goes from its lowest grade to its highest, as in 1-7, and not '%s'.",
                      SAFE(typed));
    *scale = read;
    return true;
}

bool scale_parse_pass(Scale *scale, const char *typed, Text *error) {
    double pass = 0, percent = 0;
    if (!scale_is_set(scale)) return refuse(error, "A pass mark needs a scale, as in --scale 1-7.");
    if (!parse_pair(typed, '@', &pass, &percent))
        return refuse(error, "A pass mark is a grade and its percentage, as in 4@60, and not '%s'.",
                      SAFE(typed));
    if (pass <= scale->lowest || pass >= scale->highest)
        return refuse(error, "The pass mark must be above %g and below %g.", scale->lowest, scale->highest);
    if (percent <= 0 || percent >= 100)
        return refuse(error, "The pass mark's percentage must be above 0 and below 100.");
    scale->pass = pass;
    scale->pass_percent = percent;
    return true;
}

static double between(double low, double high, double share) {
    return low + (high - low) * share;
}

double scale_grade(const Scale *scale, double share) {
    double needed = scale->pass_percent / 100;
    double grade = between(scale->lowest, scale->highest, share);
    if (needed > 0 && share < needed)
        grade = between(scale->lowest, scale->pass, share / needed);
    else if (needed > 0)
        grade = between(scale->pass, scale->highest, (share - needed) / (1 - needed));
    /* 3.95 may be held as 3.9499999, and the student has earned the 4. */
    return floor(grade * 10 + 0.5 + 1e-9) / 10;
}
