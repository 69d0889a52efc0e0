#include "games/bola9/rubric_totals.h"

#include "games/bola9/table_seen.h"

typedef struct {
    int right, wrong;
} Obedience;

/* Whichever diagonal a key gives, "up" must go up. */
static Obedience obedience_of(const KeyVotes *key, const int along[2][2]) {
    if (key->choice == NO_ACTION) return (Obedience){0};
    const int *votes = along[key->choice == BOLA_UP || key->choice == BOLA_DOWN];
    bool is_forward = key->choice == BOLA_RIGHT || key->choice == BOLA_DOWN;
    return (Obedience){votes[is_forward], votes[!is_forward]};
}

static bool key_goes_astray(const KeyVotes *key, Text *why) {
    enum { FEWEST_ASTRAY = 4 };
    Obedience shots = obedience_of(key, key->along);
    if (shots.wrong < FEWEST_ASTRAY || 2 * shots.wrong < shots.right) return false;
    say(why, "Of %d shots with the key '%s', %d went the opposite way.", shots.right + shots.wrong,
        bola_choices[key->choice].words[why->lang], shots.wrong);
    return true;
}

/* Keys that are sometimes not heeded go wrong in few shots, since an aimed key mostly asks a ball to go on as
 * it was going. A few prove it where the ball was seen to set off. Elsewhere its way is only worked out. */
static Finding conclude_lapses(const SeenTable *table, Text *why) {
    enum { FEWEST_LAPSES = 6, SHOTS_A_LAPSE = 30 };
    Obedience all = {0}, watched = {0};
    for (const KeyVotes *key = table->keys; key < table->keys + BOLA_DIRECTIONS; key++) {
        Obedience shots = obedience_of(key, key->along), seen = obedience_of(key, key->watched);
        all = (Obedience){all.right + shots.right, all.wrong + shots.wrong};
        watched = (Obedience){watched.right + seen.right, watched.wrong + seen.wrong};
    }
    bool is_proved = watched.wrong >= FEWEST_LAPSES && SHOTS_A_LAPSE * watched.wrong >= watched.right;
    if (!is_proved && (2 * all.wrong < FEWEST_LAPSES || SHOTS_A_LAPSE * all.wrong < all.right))
        return FINDING_HOLDS;
    say(why, "Of %d shots, %d went the opposite way to their key.", all.right + all.wrong, all.wrong);
    return is_proved ? FINDING_FAILS : FINDING_WANTS_MORE;
}

/* The assignment does not say which diagonal is a key's, so this may be a slip or a choice. */
static bool keys_share_a_diagonal(const SeenTable *table, Text *why) {
    for (int key = 0; key < BOLA_DIRECTIONS; key++) {
        unsigned directions = seen_table_directions(table, key);
        for (int other = 0; other < key && count_bits(directions) == 1; other++) {
            int choices[] = {table->keys[other].choice, table->keys[key].choice};
            if (choices[0] == NO_ACTION || choices[1] == NO_ACTION ||
                seen_table_directions(table, other) != directions)
                continue;
            say(why, "The keys '%s' and '%s' send the ball along the same diagonal, so the teacher decides.",
                bola_choices[choices[0]].words[why->lang], bola_choices[choices[1]].words[why->lang]);
            return true;
        }
    }
    return false;
}

static bool goes_straight(const ShotTotals *totals) {
    enum { ENOUGH_STRAIGHT = 8 };
    return totals->straight >= ENOUGH_STRAIGHT && 4 * totals->straight >= 3 * totals->from_the_open;
}

static Finding conclude_keys(const SeenTable *table, const ShotTotals *totals, Text *why) {
    enum { ENOUGH_PRESSES = 8, ENOUGH_VOTES = 6 };
    if (goes_straight(totals)) {
        say(why, "Of %d missed shots from off the cushions, %d ended in the row or column where they began.",
            totals->from_the_open, totals->straight);
        say(text_then(why, " "), "Each key must send the ball along a diagonal.");
        return FINDING_FAILS;
    }
    int working = 0;
    for (int key = 0; key < BOLA_DIRECTIONS; key++) {
        if (key_goes_astray(&table->keys[key], why)) return FINDING_FAILS;
        working += totals->obeyed[key] > 0;
    }
    for (int key = 0; key < BOLA_DIRECTIONS && working == BOLA_DIRECTIONS - 1; key++) {
        if (totals->obeyed[key] > 0 || totals->ignored[key] < ENOUGH_PRESSES) continue;
        say(why, "The key '%s' was pressed %d times, and never shot a ball.",
            bola_choices[key].words[why->lang], totals->ignored[key]);
        return FINDING_FAILS;
    }
    for (const KeyVotes *key = table->keys; key < table->keys + BOLA_DIRECTIONS; key++) {
        const int *votes = key->along[key->choice == BOLA_UP || key->choice == BOLA_DOWN];
        if (key->choice == NO_ACTION || votes[0] + votes[1] >= ENOUGH_VOTES) continue;
        say(why, "Too few shots showed which way each key sends the ball.");
        return FINDING_WANTS_MORE;
    }
    Finding finding = conclude_lapses(table, why);
    return finding == FINDING_HOLDS && keys_share_a_diagonal(table, why) ? FINDING_WANTS_MORE : finding;
}

/* Three bounces may mean a stop on the third cushion or on the fourth, but not now one and now the other. */
static Finding conclude_stops(const SeenTable *table, Text *why) {
    enum { FEWEST = 6, FEWEST_IN_DOUBT = 2 };
    int rarer = min_int(table->early_stops, table->late_stops);
    if (rarer < FEWEST_IN_DOUBT || 6 * rarer < table->early_stops + table->late_stops) return FINDING_HOLDS;
    say(why, "%d balls stopped on their third bounce, and %d on their fourth. Every bounce must count.",
        table->early_stops, table->late_stops);
    return rarer >= FEWEST ? FINDING_FAILS : FINDING_WANTS_MORE;
}

static Finding conclude_ends(const ShotTotals *totals, Text *why) {
    enum { ENOUGH_GAMES = 24 };
    if (totals->ending_early < ENOUGH_GAMES || totals->reaching_last > 0) return FINDING_HOLDS;
    say(why, "%d games came to ball 8, and in none was ball 9 ever shot.", totals->ending_early);
    say(text_then(why, " "), "A game must end when ball 9 has been pocketed.");
    return FINDING_FAILS;
}

Finding totals_conclude(const BolaRules *rules, const ShotTotals *totals, int criterion, Text *why) {
    enum { MANY_SHOTS = 100, MANY_DROPS = 12, SHOTS_WITH_NO_DROP = 400 };
    bool drops_anywhere = totals->undue_drops >= MANY_DROPS && 6 * totals->undue_drops >= totals->drops;
    if (criterion == TURNS && totals->shots >= SHOTS_WITH_NO_DROP && totals->drops == 0 &&
        totals->named == 0) {
        say(why, "In %d shots, nothing showed whose turn it was, and nobody scored.", totals->shots);
        return FINDING_FAILS;
    }
    if (criterion != TURNS && totals->shots >= MANY_SHOTS && 20 * totals->moving < totals->shots) {
        say(why, "In %d shots, the balls hardly ever moved more than a cell.", totals->shots);
        return FINDING_FAILS;
    }
    if ((criterion == ORDER || criterion == POCKETS || criterion == WINNER) &&
        totals->shots >= SHOTS_WITH_NO_DROP && totals->drops == 0) {
        say(why, "In %d shots, no ball was ever pocketed.", totals->shots);
        return FINDING_FAILS;
    }
    if (criterion == POCKETS && drops_anywhere) {
        say(why, "Of %d pocketed balls, %d were last seen far from every pocket.", totals->drops,
            totals->undue_drops);
        return FINDING_FAILS;
    }
    if (criterion == BOUNCES && goes_straight(totals)) {
        say(why, "Its balls do not go along diagonals, so their bounces cannot be checked.");
        return FINDING_WANTS_MORE;
    }
    if (criterion == BOUNCES && totals->shots >= MANY_SHOTS && 10 * totals->drops >= 9 * totals->shots &&
        !drops_anywhere) {
        say(why, "Of %d shots, %d ended in a pocket. A ball must stop on bounce %d.", totals->shots,
            totals->drops, ASSIGNED_BOUNCES);
        return FINDING_FAILS;
    }
    if (criterion == WINNER) return conclude_ends(totals, why);
    if (criterion == BOUNCES) return conclude_stops(seen_table_of(rules), why);
    return criterion == DIRECTIONS ? conclude_keys(seen_table_of(rules), totals, why) : FINDING_HOLDS;
}
