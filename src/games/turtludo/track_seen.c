#include "games/turtludo/track_seen.h"

#include "games/turtludo/columns.h"
#include "games/turtludo/track_guess.h"

#include <math.h>

enum { ACROSS = 2 * LUDO_REACH + 1, FEWEST_VOTES = 2 };

_Static_assert(sizeof(SeenTrack) <= sizeof(GivenBoard), "the board is too small");

typedef struct {
    uint16_t at[LUDO_MOST_STEPS][ACROSS][ACROSS];
    int total[LUDO_MOST_STEPS];
} Votes;

static Point in_units(LudoPlace place) {
    return (Point){place.x * LUDO_CELL_UNITS, place.y * LUDO_CELL_UNITS};
}

Point track_start_of(int player) {
    return in_units(ludo_place(player, 0));
}

int track_step_at(int player, Point place) {
    for (int step = 0; step < LUDO_STEPS;) {
        Point here = in_units(ludo_place(player, step));
        if (point_equal(here, place)) return step;
        /* Each step goes one cell, so none of the next few can be there either. */
        double cells_away = (fabs(here.x - place.x) + fabs(here.y - place.y)) / LUDO_CELL_UNITS;
        step += (int)fmax(1, fmin(cells_away, LUDO_STEPS));
    }
    return -1;
}

/* Three turns of a player's own undo one. */
static void vote(Votes *votes, int player, int step, Point seen) {
    if (step >= LUDO_MOST_STEPS) return;
    votes->total[step]++;
    int x = (int)seen.x / LUDO_CELL_UNITS, y = (int)seen.y / LUDO_CELL_UNITS;
    if (max_int(abs(x), abs(y)) > LUDO_REACH) return;
    LudoPlace place = ludo_turned(ludo_turned(ludo_turned((LudoPlace){x, y}, player), player), player);
    uint16_t *count = &votes->at[step][place.x + LUDO_REACH][place.y + LUDO_REACH];
    if (*count < UINT16_MAX) ++*count;
}

/* A piece that has bounced has gone further than any track, so it votes no more. */
static void count_game(const SeenGame *game, int die_offset, Votes *votes) {
    int steps[MAX_PLAYERS] = {0};
    for (int i = 0; i < game->count; i++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            Point after = game->places[i + 1].of[player];
            if (point_equal(after, track_start_of(player))) steps[player] = 0;
            if (point_equal(after, track_start_of(player)) || point_equal(after, game->places[i].of[player]))
                continue;
            steps[player] += clamp_int((int)game->moves[i].row.cell[DIE] + die_offset, 0, LUDO_MOST_STEPS);
            vote(votes, player, steps[player], after);
        }
    }
}

/* A program that prints its places may not say who was captured. But a piece that stands where its die
 * would take it from the start has begun again. */
static void count_printed_game(const SeenGame *game, Votes *votes) {
    int steps[MAX_PLAYERS] = {0};
    for (const PlayedMove *move = game->moves; move < game->moves + game->count; move++) {
        const double *cell = move->row.cell;
        if (!cell_is_between(cell[COLUMN_PLAYER] - game->first_player, 0, MAX_PLAYERS - 1) ||
            !cell_is_between(cell[DIE], 1, DIE_FACES))
            continue;
        int player = (int)cell[COLUMN_PLAYER] - game->first_player, die = (int)cell[DIE];
        Point place = {cell[X], cell[Y]};
        if (track_step_at(player, place) == die) steps[player] = 0;
        steps[player] += die;
        if (cell[X] != CELL_LEFT_OUT) vote(votes, player, steps[player], place);
    }
}

static bool find_majority(const Votes *votes, int step, LudoPlace *place) {
    for (int x = 0; x < ACROSS; x++) {
        for (int y = 0; y < ACROSS; y++) {
            int count = votes->at[step][x][y];
            *place = (LudoPlace){x - LUDO_REACH, y - LUDO_REACH};
            if (count >= FEWEST_VOTES && 5 * count > 3 * votes->total[step]) return true;
        }
    }
    return false;
}

/* Few pieces stop on the arrow, so once one is on it or at its foot, it leads to the head. */
static bool follow_majority(const Votes *votes, SeenTrack *track) {
    track->places[0] = ludo_place(0, 0);
    for (int step = 1; step < LUDO_MOST_STEPS - 1; step++) {
        LudoPlace last = track->places[step - 1], *place = &track->places[step];
        if (last.y == 0 && last.x < 0 && step - 1 > LUDO_END_OF_THE_LAP)
            *place = (LudoPlace){last.x + 1, 0};
        else if (!find_majority(votes, step, place) ||
                 max_int(abs(place->x - last.x), abs(place->y - last.y)) != 1)
            return false;
        track->steps = step;
        if (place->x != -1 || place->y != 0) continue;
        /* The cross's middle may count as one cell. */
        LudoPlace seen;
        if (find_majority(votes, step, &seen) && seen.x == 0 && seen.y == 0) *place = seen;
        return true;
    }
    return false;
}

/* As in a program that always plays the same game: pieces go past this step, and hardly any stops on it. */
static bool is_always_jumped(const Votes *votes, int step) {
    enum { MANY_VOTES = 12 };
    int further = 0;
    for (int next = step + 1; next < min_int(step + DIE_FACES, LUDO_MOST_STEPS); next++)
        further += votes->total[next];
    return votes->total[step] < FEWEST_VOTES && further >= MANY_VOTES;
}

static bool goes_round_anticlockwise(const SeenTrack *track) {
    static const LudoPlace ends[] = {{0, -LUDO_REACH}, {LUDO_REACH, 0}, {0, LUDO_REACH}};
    int reached = 0;
    for (int step = 1; step <= track->steps && reached < COUNT(ends); step++)
        reached += track->places[step].x == ends[reached].x && track->places[step].y == ends[reached].y;
    return reached == COUNT(ends);
}

/* Only an inner corner may be cut. */
static bool keeps_to_the_cross(const SeenTrack *track) {
    for (int step = 1; step <= track->steps; step++) {
        LudoPlace place = track->places[step], last = track->places[step - 1];
        bool is_diagonal = place.x != last.x && place.y != last.y;
        if (min_int(abs(place.x), abs(place.y)) > 1) return false;
        if (is_diagonal && abs(place.x) + abs(place.y) != 3) return false;
    }
    return true;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is a fit_board, which other games write through */
bool track_fit(const SeenGame games[], int count, GivenBoard *board, int meaning[MAX_CHOICES]) {
    (void)meaning;
    SeenTrack *track = (SeenTrack *)board->bytes;
    if (track_guess(games, count, track)) return true;
    Votes *votes = allocate(1, sizeof *votes);
    bool has_places = false, is_found = false, has_gap = false;
    for (int die_offset = 0; die_offset <= 1 && !is_found; die_offset++) {
        memset(votes, 0, sizeof *votes);
        for (const SeenGame *game = games; game < games + count; game++) {
            if (game->read_from == READ_FROM_TEXT) count_printed_game(game, votes);
            if (game->places) count_game(game, die_offset, votes);
        }
        has_places = votes->total[1] + votes->total[DIE_FACES - 1] > 0;
        track->steps = 0;
        is_found = follow_majority(votes, track) && goes_round_anticlockwise(track);
        if (die_offset == 0) has_gap = is_always_jumped(votes, track->steps + 1);
    }
    free(votes);
    track->is_in_doubt = is_found ? !keeps_to_the_cross(track) : has_gap;
    if (!is_found || track->is_in_doubt) track->steps = 0;
    return has_places;
}

void track_use(void *prepared, const GivenBoard *board) {
    LudoRules *rules = prepared;
    const SeenTrack *track = (const SeenTrack *)board->bytes;
    rules->is_track_known = !track->is_in_doubt;
    rules->is_track_guessed = track->is_in_doubt && track->steps > 0;
    if (track->steps == 0) return;
    rules->goal += track->steps - LUDO_ARROW_HEAD;
    rules->track_length = track->steps + 2;
    for (int step = 0; step < rules->track_length; step++) {
        rules->track[step] = step <= track->steps ? track->places[step] : (LudoPlace){0, 0};
        for (int player = 0; player < MAX_PLAYERS; player++) {
            LudoPlace place = ludo_turned(rules->track[step], player);
            int cell = (place.y + LUDO_REACH) * ACROSS + place.x + LUDO_REACH;
            rules->cell[player][step] = (uint8_t)(rules->captures ? cell : player);
        }
    }
}

typedef struct {
    int misplaced[MAX_PLAYERS];
    Point stood[MAX_PLAYERS];
    int games, never_left;
    int spares, spares_printed;
    int sent_home, left_standing; /* captured pieces */
} CanvasCounts;

static bool shares_its_cell(const Places *places, int player) {
    for (int other = 0; other < MAX_PLAYERS; other++)
        if (other != player && point_equal(places->of[other], places->of[player])) return true;
    return false;
}

/* A piece was left standing if another stopped on it, and its next move set out from its start all the same.
 */
static void count_captures(const LudoRules *rules, const SeenGame *game, const Row rows[], int player,
                           CanvasCounts *counts) {
    bool was_landed_on = false;
    for (int i = 0; i < game->count; i++) {
        Point before = game->places[i].of[player], after = game->places[i + 1].of[player];
        if (point_equal(before, after)) {
            was_landed_on |= shares_its_cell(&game->places[i + 1], player);
            continue;
        }
        counts->sent_home += point_equal(after, track_start_of(player));
        if (was_landed_on && cell_is_between(rows[i].cell[DIE], 1, DIE_FACES))
            counts->left_standing +=
                point_equal(after, in_units(ludo_turned(rules->track[(int)rows[i].cell[DIE]], player)));
        was_landed_on = false;
    }
}

void track_gather(const void *prepared, const SeenGame *game, const Row rows[], void *pool) {
    CanvasCounts *counts = pool;
    counts->games++;
    /* A smaller number that is printed may be a player's. */
    for (int i = 0; i < game->count; i++) {
        if (game->moves[i].spare_face <= MAX_PLAYERS || game->moves[i].spare_face == rows[i].cell[DIE])
            continue;
        counts->spares++;
        counts->spares_printed += game->moves[i].prints_only_spare;
    }
    counts->never_left += game->pieces_stand_still;
    for (int player = 0; game->places && player < MAX_PLAYERS; player++) {
        count_captures(prepared, game, rows, player, counts);
        if (point_equal(game->places[0].of[player], track_start_of(player))) continue;
        counts->misplaced[player]++;
        counts->stood[player] = game->places[0].of[player];
    }
}

Finding track_conclude(const void *prepared, const void *pool, Text *why) {
    enum { ENOUGH_GAMES = 4, ENOUGH_MOVES = 30 };
    const LudoRules *rules = prepared;
    const CanvasCounts *counts = pool;
    if (counts->spares_printed >= ENOUGH_MOVES && 2 * counts->spares_printed > counts->spares) {
        say(why, "In %d moves, it rolled twice: it printed one roll, and moved by the other.",
            counts->spares_printed);
        return FINDING_FAILS;
    }
    if (counts->never_left >= ENOUGH_GAMES && 2 * counts->never_left > counts->games) {
        say(why,
            "In %d games, its pieces were drawn on their starts and never moved. Each move must be shown on "
            "the board.",
            counts->never_left);
        return FINDING_FAILS;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (counts->misplaced[player] < ENOUGH_GAMES) continue;
        Point stood = counts->stood[player], start = track_start_of(player);
        say(why, "Player %d began at (%g, %g), and must begin at (%g, %g).", player + 1, stood.x, stood.y,
            start.x, start.y);
        return FINDING_FAILS;
    }
    if (rules->track_length != LUDO_STEPS)
        say(why, "Its own reading, which the assignment allows: %s",
            say(TEXT(why->lang, TEXT_LINE), "Its track has %d steps up to the arrow's head.",
                rules->track_length - 2));
    return FINDING_HOLDS;
}

Finding track_conclude_captures(const void *pool, Text *why) {
    enum { ENOUGH_CAPTURES = 6 };
    const CanvasCounts *counts = pool;
    if (counts->left_standing < ENOUGH_CAPTURES || counts->left_standing < counts->sent_home)
        return FINDING_HOLDS;
    say(why,
        "%d captured pieces stayed where they were until their next move. A captured piece must be shown on "
        "its start.",
        counts->left_standing);
    return FINDING_FAILS;
}
