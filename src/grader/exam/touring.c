#include "grader/exam/touring.h"

/* A fault that came only once may have been misread, so it is brought about again. */
enum { TOURS_IN_DOUBT = 3 };

/* A program whose dice cannot be chosen would never get to the end. */
enum { MOST_GAMES = 20 };

bool touring_is_due(const Touring *touring, const Tour *tour, unsigned failed, bool has_doubts) {
    return tour && !(failed & tour->needless_after) && touring->finished < (has_doubts ? TOURS_IN_DOUBT : 1);
}

bool touring_note_game(Touring *touring, const Tour *tour, const void *rules) {
    if (++touring->games < MOST_GAMES && !tour->is_over(rules, &touring->visited)) return false;
    *touring = (Touring){touring->finished + 1};
    return true;
}
