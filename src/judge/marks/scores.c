#include "judge/marks/scores.h"

#include <math.h>

/* In a tie, one number may be said of both. */
double scores_error(const Closing *closing, const double scores[SCORED_PLAYERS]) {
    bool is_taken[MAX_CLOSING_NUMBERS] = {0};
    double worst = 0;
    for (int player = 0; player < SCORED_PLAYERS; player++) {
        double least = INFINITY;
        int nearest = 0;
        for (int i = 0; i < closing->count; i++) {
            if (is_taken[i] || fabs(closing->numbers[i] - scores[player]) >= least) continue;
            least = fabs(closing->numbers[i] - scores[player]);
            nearest = i;
        }
        is_taken[nearest] = scores[0] != scores[1];
        worst = fmax(worst, least);
    }
    return worst;
}

/* A program may round a score. */
static bool is_about(double number, double score) {
    return fabs(number - score) <= 0.5;
}

/* A list of a player's pieces may hold any small number. */
static bool is_count(const Closing *closing, const OwnedNumber *number) {
    bool is_listed =
        number->place >= 2 ||
        (number->place == 1 && number + 1 < closing->owned + closing->owned_count && number[1].place == 2);
    return !is_listed && !number->is_negated;
}

static bool is_given(const Closing *closing, int player, double score) {
    for (const OwnedNumber *number = closing->owned; number < closing->owned + closing->owned_count; number++)
        if (number->player == player && is_count(closing, number) && is_about(number->value, score))
            return true;
    return false;
}

/* A count may follow a list, with no word between. */
static bool may_be_given(const Closing *closing, int player, double score) {
    const OwnedNumber *end = closing->owned + closing->owned_count;
    for (const OwnedNumber *number = closing->owned; number < end; number++) {
        bool ends_list = number + 1 == end || number[1].place == 0;
        if (number->player == player && ends_list && !number->is_negated && is_about(number->value, score))
            return true;
    }
    return is_given(closing, player, score);
}

/* Whether both players have these words, and always with that number. */
static bool is_given_to_both(const Closing *closing, const OwnedNumber *wanted) {
    unsigned players = 0;
    for (const OwnedNumber *number = closing->owned; number < closing->owned + closing->owned_count;
         number++) {
        if (number->wording != wanted->wording || number->is_negated) continue;
        if (number->value != wanted->value) return false;
        players |= BIT(number->player);
    }
    return count_bits(players) == SCORED_PLAYERS;
}

/* The first player's number in the last such pair; or NULL. */
static const OwnedNumber *find_pair(const Closing *closing, const double scores[SCORED_PLAYERS]) {
    const OwnedNumber *end = closing->owned + closing->owned_count, *found = NULL;
    for (const OwnedNumber *first = closing->owned; first < end; first++) {
        if (first->player != 0 || !is_about(first->value, scores[0]) || !is_count(closing, first)) continue;
        for (const OwnedNumber *second = closing->owned; second < end; second++)
            if (second->player == 1 && is_about(second->value, scores[1]) && is_count(closing, second) &&
                second->wording == first->wording)
                found = first;
    }
    return found;
}

bool scores_are_paired(const Closing *closing, const double scores[SCORED_PLAYERS]) {
    return find_pair(closing, scores) != NULL;
}

/* Only what follows the last right pair counts. A scoreboard from before the last point may show a tie. */
static bool repeats_a_score(const Closing *closing, const double scores[SCORED_PLAYERS]) {
    const OwnedNumber *pair = find_pair(closing, scores);
    for (const OwnedNumber *number = pair ? pair : closing->owned;
         number < closing->owned + closing->owned_count; number++) {
        double own = scores[number->player];
        if (is_count(closing, number) && !is_about(number->value, own) && number->value != own - 1 &&
            is_about(number->value, scores[1 - number->player]) && is_given_to_both(closing, number))
            return true;
    }
    return false;
}

ReportFault scores_check_owners(const Closing *closing, const double scores[SCORED_PLAYERS],
                                bool wants_failures) {
    if (fabs(scores[0] - scores[1]) < 1) return REPORT_SOUND;
    bool has_own[] = {is_given(closing, 0, scores[0]), is_given(closing, 1, scores[1])};
    if (!closing->owners_may_be_crossed && !may_be_given(closing, 0, scores[0]) &&
        !may_be_given(closing, 1, scores[1]) && is_given(closing, 0, scores[1]) &&
        is_given(closing, 1, scores[0]))
        return REPORT_SWAPS_SCORES;
    if (repeats_a_score(closing, scores)) return REPORT_REPEATS_SCORE;
    bool has_more = closing->unowned_count > 0;
    for (const OwnedNumber *number = closing->owned; number < closing->owned + closing->owned_count; number++)
        has_more |= !is_about(number->value, scores[number->player]);
    return wants_failures && has_own[0] && has_own[1] && !has_more ? REPORT_HAS_ONLY_SCORES : REPORT_SOUND;
}

bool scores_find_failures(const Closing *closing, double failures[SCORED_PLAYERS]) {
    int found[SCORED_PLAYERS] = {0};
    for (const OwnedNumber *number = closing->owned; number < closing->owned + closing->owned_count;
         number++) {
        if (!number->is_negated) continue;
        failures[number->player] = number->value;
        found[number->player]++;
    }
    return found[0] == 1 && found[1] == 1;
}
