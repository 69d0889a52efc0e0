#include "analysis/statistics.h"

#include <math.h>

/* Beyond this, each face is expected often enough for the chi-squared curve to hold. */
enum { MOST_ROLLS_TO_ENUMERATE = 40 };

Interval wilson_interval(uint64_t successes, uint64_t total) {
    double count = (double)total, hits = (double)successes, z_squared = Z_95 * Z_95;
    double middle = (hits + z_squared / 2) / (count + z_squared);
    double reach = Z_95 * sqrt(hits * (count - hits) / count + z_squared / 4) / (count + z_squared);
    return (Interval){successes == 0 ? 0 : middle - reach, successes == total ? 1 : middle + reach};
}

/* The chance that `rolls` fall on `faces` with counts whose squares add up to at least `squares`. */
static double chance_of_squares(int rolls, int faces, int squares) {
    if (squares * faces <= rolls * rolls) return 1;
    if (squares > rolls * rolls) return 0;
    double chance = 0, binomial = pow(1 - 1.0 / faces, rolls);
    for (int count = 0; count <= rolls; count++) {
        chance += binomial * chance_of_squares(rolls - count, faces - 1, squares - count * count);
        binomial *= (rolls - count) / ((count + 1.0) * (faces - 1));
    }
    return chance;
}

/* With five degrees of freedom. */
static double chi_squared_tail(double x) {
    return erfc(sqrt(x / 2)) + sqrt(2 * x / M_PI) * exp(-x / 2) * (1 + x / 3);
}

double fair_die_chance(const int counts[DIE_FACES]) {
    int rolls = 0;
    double squares = 0;
    for (int face = 0; face < DIE_FACES; face++) {
        rolls += counts[face];
        squares += (double)counts[face] * counts[face];
    }
    if (rolls <= MOST_ROLLS_TO_ENUMERATE) return chance_of_squares(rolls, DIE_FACES, (int)squares);
    return chi_squared_tail(DIE_FACES * squares / rolls - rolls);
}
