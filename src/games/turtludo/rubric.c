/* How a program for TurtLudo is marked. */
#include "engine/rubric.h"

#include "games/turtludo/columns.h"
#include "games/turtludo/turtludo.h"

enum { PLAYERS = CRITERION_RUNS + 1, FAIR_DIE, TURNS, MOVEMENT, SIX, CAPTURE, GOAL, WINNER, BOARD, CRITERIA };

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

/* The last four kinds have one situation for each colour. */
enum {
    PASSES_TURN,
    AFTER_SIX,
    CAPTURED_BY_SIX,
    JUMPS,
    MOVES,
    CAPTURED = MOVES + 4,
    OVERSHOOTS = CAPTURED + 4,
    WINS = OVERSHOOTS + 4,
    CAPTURES = WINS + 4,
    SITUATIONS = CAPTURES + 4
};

#define BY_COLOUR(criterion, times, red, blue, yellow, green)                        \
    {criterion, times, red}, {criterion, times, blue}, {criterion, times, yellow}, { \
        criterion, times, green                                                      \
    }

static const Situation situations[SITUATIONS] = {
    {TURNS, 100, N_("a turn that passes")},
    {SIX, 20, N_("a move after a 6")},
    {CAPTURE, 2, N_("a capture with a 6")},
    {CAPTURE, 20, N_("a piece that jumps over another")},
    BY_COLOUR(MOVEMENT, 100, N_("red's moves"), N_("blue's moves"), N_("yellow's moves"),
              N_("green's moves")),
    BY_COLOUR(CAPTURE, 2, N_("red being captured"), N_("blue being captured"), N_("yellow being captured"),
              N_("green being captured")),
    BY_COLOUR(GOAL, 2, N_("red rolling past the goal"), N_("blue rolling past the goal"),
              N_("yellow rolling past the goal"), N_("green rolling past the goal")),
    BY_COLOUR(WINNER, 1, N_("red named as the winner"), N_("blue named as the winner"),
              N_("yellow named as the winner"), N_("green named as the winner")),
    BY_COLOUR(CAPTURE, 2, N_("a capture by red"), N_("a capture by blue"), N_("a capture by yellow"),
              N_("a capture by green")),
};

static bool jumps(const Played *move, int from, int to) {
    const LudoRules *rules = move->rules;
    const LudoState *before = move->before;
    for (int other = 0; other < rules->players; other++) {
        int step = before->step[other];
        if (other == move->player || step < 1 || step > LUDO_RING) continue;
        for (int passed = from + 1; passed < min_int(to, LUDO_RING + 1); passed++)
            if (ludo_ring_cell(move->player, passed) == ludo_ring_cell(other, step)) return true;
    }
    return false;
}

/* A capture shows in the log only when its victim next moves, which nearly always follows. */
static unsigned shows(const Case *right) {
    const Played *move = &right->move;
    if (right->kind == CASE_RESULT) return BIT(WINS + move->player);
    const LudoRules *rules = move->rules;
    int from = ((const LudoState *)move->before)->step[move->player], face = move->events->list[0].value;
    unsigned shown = BIT(MOVES + move->player);
    if (right->previous) shown |= right->previous->cell[DIE] == DIE_FACES ? BIT(AFTER_SIX) : BIT(PASSES_TURN);
    if (right->displaced) shown |= BIT(CAPTURED + move->player);
    if (from + face > rules->goal) shown |= BIT(OVERSHOOTS + move->player);
    if (jumps(move, from, from + face)) shown |= BIT(JUMPS);
    if (events_find(move->events, LUDO_CAPTURED))
        shown |= BIT(CAPTURES + move->player) | (face == DIE_FACES ? BIT(CAPTURED_BY_SIX) : 0);
    return shown;
}

static unsigned excused(const void *prepared, bool lenient) {
    enum { EVERY_COLOUR = 15 };
    (void)lenient;
    const LudoRules *rules = prepared;
    return rules->captures ? 0 : BIT(CAPTURED_BY_SIX) | EVERY_COLOUR << CAPTURED | EVERY_COLOUR << CAPTURES;
}

/* The step that a row names, by its number or its place; or -1. */
static int logged_step(const Case *wrong) {
    const double *cell = wrong->logged->cell;
    if (cell[POSITION] != CELL_LEFT_OUT)
        return cell_is_between(cell[POSITION], 0, LUDO_CENTRE) ? (int)cell[POSITION] : -1;
    for (int step = 0; step < LUDO_STEPS; step++) {
        LudoPlace place = ludo_place(wrong->move.player, step);
        if (place.x * LUDO_CELL_UNITS == cell[X] && place.y * LUDO_CELL_UNITS == cell[Y]) return step;
    }
    return -1;
}

/* The assignment's picture is lost, so the track, its length and the first step from the start are all ours.
 */
static Blame blame_place(const Case *wrong) {
    const LudoRules *rules = wrong->move.rules;
    int from = ((const LudoState *)wrong->move.before)->step[wrong->move.player];
    int face = wrong->move.events->list[0].value, logged = logged_step(wrong);
    if (wrong->displaced && logged != from + face) return (Blame){CAPTURE};
    if (from > 0 && logged == face) return (Blame){CAPTURE};
    if (from + face > rules->goal) return (Blame){GOAL, logged != from && logged != rules->goal};
    bool by_place = wrong->column != POSITION;
    return (Blame){MOVEMENT, by_place || from == 0 || from + face > LUDO_RING - 2 * DIE_FACES};
}

static Blame blame(const Case *wrong) {
    if (wrong->kind == CASE_EARLY_END) return (Blame){GOAL, true};
    if (wrong->kind == CASE_AFTER_END) return (Blame){WINNER, true};
    if (wrong->kind == CASE_RESULT) return (Blame){WINNER};
    if (wrong->column == DIE) return (Blame){FAIR_DIE};
    if (wrong->column != COLUMN_PLAYER) return blame_place(wrong);
    return (Blame){wrong->previous && wrong->previous->cell[DIE] == DIE_FACES ? SIX : TURNS};
}

/* The rules make the move, from wherever it must have begun in order to end where the row says. */
static bool follow(const Case *wrong, void *position) {
    const LudoRules *rules = wrong->move.rules;
    LudoState *state = position;
    int player = wrong->move.player;
    *state = *(const LudoState *)wrong->move.before;
    if (wrong->column == COLUMN_PLAYER) {
        state->turn = (int)wrong->logged->cell[COLUMN_PLAYER] - 1;
        return true;
    }
    int step = logged_step(wrong);
    if (step < 0 || step > rules->goal) return false;
    if (step > 0) {
        state->step[player] = (uint8_t)(step - 1);
        ludo_mechanics.apply(rules, state, 0, NULL);
    }
    state->step[player] = (uint8_t)step;
    state->cell[player] = rules->cell[player][step];
    if (!state->won)
        state->turn = rules->turn_after[player][wrong->logged->cell[DIE] == DIE_FACES ? DIE_FACES - 1 : 0];
    return true;
}

static Point start_of(int player) {
    LudoPlace place = ludo_place(player, 0);
    return (Point){place.x * LUDO_CELL_UNITS, place.y * LUDO_CELL_UNITS};
}

static const Misreading misreadings[] = {{LUDO_OVERSHOOT, GOAL, NOT_OURS},
                                         {LUDO_SIX, SIX, NOT_OURS},
                                         {LUDO_CAPTURE, CAPTURE, NOT_OURS},
                                         {LUDO_GOAL, GOAL, 0, 1}};

const Rubric ludo_rubric = {
    .criteria = criteria,
    .criterion_count = CRITERIA,
    .fewest_games = 36,
    .most_games = 300,
    .players_criterion = PLAYERS,
    .chance_criterion = FAIR_DIE,
    .choice_criterion = NO_CRITERION,
    .result_criterion = WINNER,
    .numbering_criterion = MOVEMENT,
    .situations = situations,
    .situation_count = SITUATIONS,
    .shows = shows,
    .excused = excused,
    .blame = blame,
    .follow = follow,
    .misreadings = misreadings,
    .misreading_count = COUNT(misreadings),
    .start_of = start_of,
    .cell_units = LUDO_CELL_UNITS,
    .inputs = N_("First the number of players: 2, 3 or 4. Sometimes a wrong number, such as 1 or 5, comes "
                 "before it. Then the letter l for each roll."),
    .line_in_c = N_("printf(\"@recreo %d %d %d\\n\", player, die, position);"),
};
