#include "analysis/statistics.h"

#include <math.h>

/* Beyond this, each face is expected often enough for the chi-squared curve to hold. */
enum { MOST_ROLLS_TO_ENUMERATE = 40 };

Interval wilson_interval(uint64_t successes, uint64_t total) {
    double count = (double)total, hits = (double)successes;
    const double z_squared = Z_95 * Z_95;
    double middle = (hits + z_squared / 2) / (count + z_squared);
    double reach = Z_95 * sqrt(hits * (count - hits) / count + z_squared / 4) / (count + z_squared);
    double low = successes == 0 ? 0 : middle - reach;
    double high = successes == total ? 1 : middle + reach;
    return (Interval){low, high};
}

/* The chance that `rolls` fall on `faces` with counts whose squares add up to at least `squares`. For a given
 * number of rolls, Pearson's measure grows with that sum. It tries each count for one face, and recurses for
 * the others. */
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

/* The area under the chi-squared curve beyond `x`. Every two degrees of freedom add one term to it. No term
 * is subtracted, so a tiny area keeps its precision. */
static double chi_squared_tail(double x, int degrees) {
    bool odd = degrees % 2 == 1;
    double tail = odd ? erfc(sqrt(x / 2)) : 0;
    double term = exp(-x / 2) * (odd ? sqrt(2 * x / M_PI) : 1);
    for (int reached = odd ? 3 : 2; reached <= degrees; reached += 2) {
        tail += term;
        term *= x / reached;
    }
    return tail;
}

double chi_squared_test(const int counts[], int outcomes) {
    assert(outcomes >= 2 && outcomes <= DIE_FACES);
    int total = 0;
    double squares = 0;
    for (int outcome = 0; outcome < outcomes; outcome++) {
        total += counts[outcome];
        squares += (double)counts[outcome] * counts[outcome];
    }
    if (total <= MOST_ROLLS_TO_ENUMERATE) return chance_of_squares(total, outcomes, (int)squares);
    double pearson = outcomes * squares / total - total;
    return chi_squared_tail(pearson, outcomes - 1);
}
