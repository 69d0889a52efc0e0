/* How a program for TurtLudo is marked: the criteria, and the situations that each covers. */
#include "games/turtludo/rubric_parts.h"
#include "games/turtludo/track_seen.h"

static const Criterion criteria[CRITERIA] = {
    RUNS_CRITERION,
    {"players", N_("Players"), N_("It asks how many play, and asks again until the answer is 2, 3 or 4."),
     N_("A wrong number of players is accepted, or a right one is not.")},
    {"die", N_("The die"), N_("The die gives 1 to 6, each as often as the others."),
     N_("The die is not fair.")},
    {"turns", N_("Turns"), N_("The players take turns in order, from red."), N_("The wrong player moves.")},
    {"movement", N_("Movement"),
     N_("Each piece leaves its own start, and follows its track for as many steps as the die shows."),
     N_("A piece moves to the wrong step.")},
    {"six", N_("The six"), N_("The rule for a 6 is followed."), N_("The wrong player moves after a 6.")},
    {"capture", N_("Captures"), N_("The rule for landing on another piece is followed."),
     N_("A piece is sent home when it should stay, or stays when it should go home."),
     .depends_on = BIT(MOVEMENT) | BIT(GOAL)},
    {"goal", N_("The goal"), N_("The goal is in its place, and takes an exact roll."),
     N_("The goal is in the wrong place, or a roll past it goes wrong.")},
    {"winner", N_("The winner"), N_("The game ends when a piece reaches the goal, and the winner is named."),
     N_("The game does not end at the goal, or the winner is not named rightly."), .depends_on = BIT(GOAL)},
    {"board", N_("The board"), N_("The board is drawn, and the pieces are seen to move on it."),
     .marking = SHOWN_DRAWING},
};

/* A colour may never move in a program that gets the turns or the number of players wrong. */
#define FOR_COLOUR(criterion, times, what) {criterion, times, what, BIT(TURNS) | BIT(PLAYERS)}

static const Situation situations[] = {
    {TURNS, 100, N_("a turn that passes")},
    {TURNS, 20, N_("the turn coming back to red")},
    {SIX, 20, N_("a move after a 6")},
    {MOVEMENT, 20, N_("a piece leaving its start")},
    {MOVEMENT, 40, N_("a move on the last quarter of the ring")},
    {CAPTURE, 10, N_("a captured piece starting again")},
    {CAPTURE, 4, N_("a capture with a 6"), BIT(FAIR_DIE) | BIT(SIX)},
    {CAPTURE, 20, N_("a piece that jumps over another")},
    {GOAL, 10, N_("a roll past the goal")},
    {GOAL, 10, N_("an exact roll onto the goal")},
    {WINNER, 10, N_("the winner being named")},
    FOR_COLOUR(MOVEMENT, 100, N_("red's moves")),
    FOR_COLOUR(MOVEMENT, 100, N_("blue's moves")),
    FOR_COLOUR(MOVEMENT, 100, N_("yellow's moves")),
    FOR_COLOUR(MOVEMENT, 100, N_("green's moves")),
    FOR_COLOUR(CAPTURE, 2, N_("red being captured")),
    FOR_COLOUR(CAPTURE, 2, N_("blue being captured")),
    FOR_COLOUR(CAPTURE, 2, N_("yellow being captured")),
    FOR_COLOUR(CAPTURE, 2, N_("green being captured")),
    FOR_COLOUR(CAPTURE, 3, N_("a capture by red")),
    FOR_COLOUR(CAPTURE, 3, N_("a capture by blue")),
    FOR_COLOUR(CAPTURE, 3, N_("a capture by yellow")),
    FOR_COLOUR(CAPTURE, 3, N_("a capture by green")),
    FOR_COLOUR(GOAL, 2, N_("red rolling past the goal")),
    FOR_COLOUR(GOAL, 2, N_("blue rolling past the goal")),
    FOR_COLOUR(GOAL, 2, N_("yellow rolling past the goal")),
    FOR_COLOUR(GOAL, 2, N_("green rolling past the goal")),
    FOR_COLOUR(WINNER, 2, N_("red named as the winner")),
    FOR_COLOUR(WINNER, 2, N_("blue named as the winner")),
    FOR_COLOUR(WINNER, 2, N_("yellow named as the winner")),
    FOR_COLOUR(WINNER, 2, N_("green named as the winner")),
};
_Static_assert(COUNT(situations) == SITUATIONS, "one row for each situation");

static bool shares_cell(const LudoRules *rules, int player, int step, int other, int others_step) {
    LudoPlace own = ludo_turned(rules->track[step], player),
              others = ludo_turned(rules->track[others_step], other);
    return own.x == others.x && own.y == others.y;
}

static bool jumps(const Played *move, int from, int to) {
    const LudoRules *rules = move->rules;
    const LudoState *before = move->before;
    for (int other = 0; other < rules->players; other++) {
        int step = before->step[other];
        if (other == move->player || step < 1 || step > LUDO_RING) continue;
        for (int passed = from + 1; passed < min_int(to, LUDO_RING + 1); passed++)
            if (shares_cell(rules, move->player, passed, other, step)) return true;
    }
    return false;
}

static bool turn_has_ever_passed(const Case *heard) {
    for (const Row *row = heard->earlier; row < heard->earlier + heard->earlier_count; row++)
        if (row->cell[COLUMN_PLAYER] != heard->move.player + 1) return true;
    return false;
}

/* Moving again after a 6 shows nothing in a program whose one player always moves. */
static unsigned shows_of_turn(const Case *heard) {
    const Row *previous = case_previous_row(heard);
    if (!previous) return 0;
    if (previous->cell[DIE] == DIE_FACES) return turn_has_ever_passed(heard) ? BIT(AFTER_SIX) : 0;
    return BIT(PASSES_TURN) | (heard->move.player == 0 ? BIT(ROUND_ENDS) : 0);
}

/* A capture shows in the rows only when its victim next moves. */
unsigned ludo_shows(const Case *heard) {
    const Played *move = &heard->move;
    int player = move->player;
    if (heard->kind == CASE_RESULT) return BIT(NAMES_WINNER) | BIT(COLOUR_WINS + player);

    const LudoRules *rules = move->rules;
    int from = ludo_step_before(heard), face = ludo_face_rolled(heard), to = from + face;
    unsigned shown = shows_of_turn(heard) | BIT(COLOUR_MOVES + player);
    if (from == 0 && ludo_last_logged_step(heard) > 0)
        shown |= BIT(STARTS_AGAIN) | BIT(COLOUR_STARTS_AGAIN + player);
    else if (from == 0)
        shown |= BIT(LEAVES_START);
    if (4 * to > 3 * LUDO_RING && to <= LUDO_RING) shown |= BIT(LATE_ON_RING);
    if (to == rules->goal) shown |= BIT(ARRIVES);
    if (to > rules->goal) shown |= BIT(ROLLS_PAST_GOAL) | BIT(COLOUR_ROLLS_PAST_GOAL + player);
    if (jumps(move, from, to)) shown |= BIT(JUMPS);
    if (events_find(move->events, LUDO_CAPTURED))
        shown |= BIT(COLOUR_CAPTURES + player) | (face == DIE_FACES ? BIT(CAPTURES_WITH_SIX) : 0);
    return shown;
}

static unsigned excused(const void *prepared, bool lenient) {
    const unsigned every_colour = BIT(MAX_PLAYERS) - 1;
    const LudoRules *rules = prepared;
    (void)lenient;
    if (rules->captures) return 0;
    return BIT(STARTS_AGAIN) | BIT(CAPTURES_WITH_SIX) | every_colour << COLOUR_STARTS_AGAIN |
           every_colour << COLOUR_CAPTURES;
}

static const Misreading misreadings[] = {
    {LUDO_OVERSHOOT, GOAL}, {LUDO_SIX, SIX}, {LUDO_CAPTURE, CAPTURE}, {LUDO_GOAL, GOAL, BIT(0) | BIT(1)}};

static const OpenReading readings[READINGS] = {
    [ANYONE_BEGINS] = {TURNS, N_("Red need not begin.")},
    [BACK_BY_THE_DIE] = {GOAL, N_("A roll past the goal moves the piece back by the whole die.")},
    [BACK_BY_THE_EXCESS] =
        {GOAL, N_("A roll past the goal moves the piece back by the excess, from where it stood.")},
};

static Finding conclude(const void *rules, const void *pool, int criterion, bool lenient, Text *why) {
    (void)lenient;
    if (criterion == CAPTURE) return track_conclude_captures(pool, why);
    return criterion == MOVEMENT ? track_conclude(rules, pool, why) : FINDING_HOLDS;
}

const Rubric ludo_rubric = {
    .criteria = criteria,
    .criterion_count = CRITERIA,
    .fewest_games = 36,
    .fewest_if_steered = 22, /* which have about as many rolls as the die needs */
    .most_games = 600,
    .longest_game = 600,
    .too_few_rounds = 10,
    .players_criterion = PLAYERS,
    .chance_criterion = FAIR_DIE,
    .choice_criterion = NO_CRITERION,
    .result_criterion = WINNER,
    .numbering_criterion = MOVEMENT,
    .situations = situations,
    .situation_count = SITUATIONS,
    .shows = ludo_shows,
    .excused = excused,
    .blame = ludo_blame,
    .follow = ludo_follow,
    .tell = ludo_tell,
    .misreadings = misreadings,
    .misreading_count = COUNT(misreadings),
    .readings = readings,
    .reading_count = READINGS,
    .gather = track_gather,
    .conclude = conclude,
    .tour = &(const Tour){BIT(CAPTURE) | BIT(MOVEMENT), ludo_tour_step, ludo_tour_is_over},
    .watching = {.canvas = &(const CanvasWatching){track_start_of, LUDO_CELL_UNITS, track_step_at},
                 .text =
                     &(const TextWatching){POSITION, DIE_FACES, NO_COLUMN, NO_COLUMN, 0, NO_FUNCTION,
                                           NO_FUNCTION, NO_FUNCTION, NO_FUNCTION, NO_FUNCTION, NO_FUNCTION},
                 .colour_words = {WORDS("red", "rojo", "roja", "rojos", "rojas"), WORDS("blue", "azul"),
                                  WORDS("yellow", "amarillo", "amarilla", "amarillos", "amarillas"),
                                  WORDS("green", "verde")},
                 .fit_board = track_fit,
                 .use_board = track_use},
    .inputs = N_("First the number of players: 2, 3 or 4. Sometimes a wrong number, such as 1 or 5, comes "
                 "before it. Then the letter l for each roll."),
    .line_in_c = N_("printf(\"@recreo %d %d %d\\n\", player, die, position);"),
};
