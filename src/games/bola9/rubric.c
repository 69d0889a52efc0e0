/* How a program for Bola 9 is marked. */
#include "engine/rubric.h"

#include "games/bola9/bola9.h"
#include "games/bola9/columns.h"
#include "games/bola9/shots_seen.h"

enum {
    RACK = CRITERION_RUNS + 1,
    ORDER,
    TURNS,
    DIRECTIONS,
    BOUNCES,
    POCKETS,
    WINNER,
    TABLE,
    CLOCK,
    CRITERIA
};

static const Criterion criteria[CRITERIA] = {
    RUNS_CRITERION,
    {"rack", N_("The start"), N_("The nine balls start on different random cells, off the edge."),
     N_("The balls do not start on different random cells, off the edge.")},
    {"order", N_("Order"), N_("The lowest ball is shot, from where it lies."),
     N_("The wrong ball is shot, or it is shot from the wrong cell.")},
    {"turns", N_("Turns"), N_("The turn passes after every shot."), N_("The wrong player shoots.")},
    {"directions", N_("Directions"), N_("Each key sends the ball along its own diagonal."),
     N_("A key sends the ball along the wrong diagonal.")},
    {"bounces", N_("Bounces"), N_("The ball bounces off the cushions, and stops on the right bounce."),
     N_("A ball bounces wrongly, or stops on the wrong bounce.")},
    {"pockets", N_("Pockets"), N_("A ball is pocketed exactly when it enters one of the six pockets."),
     N_("A ball misses a pocket that it enters, or drops where there is none.")},
    {"winner", N_("The winner"), N_("The game ends when the table is empty, and the right winner is named."),
     N_("The game ends at the wrong time, or the winner is not named rightly.")},
    {"table", N_("The table"), N_("The table, its pockets and the balls are drawn."),
     .marking = SHOWN_SCREEN},
    {"clock", N_("The clock"), N_("The game ends when its time is up."), .marking = SHOWN_NOTHING},
};

enum {
    FIRST_SHOT,
    AFTER_MISS,
    AFTER_POCKET,
    PASSES_AFTER_MISS,
    PASSES_AFTER_POCKET,
    STOPS,
    INTO_CUSHION,
    LAST_SHOOTER_WINS,
    OTHER_WINS,
    SHOOTS,
    ENTERS = SHOOTS + BOLA_DIRECTIONS,
    SITUATIONS = ENTERS + 6
};

static const Situation situations[SITUATIONS] = {
    {RACK, 100, N_("a ball's first shot")},
    {ORDER, 50, N_("a shot after a miss")},
    {ORDER, 30, N_("a shot after a pocketed ball")},
    {TURNS, 50, N_("a shot after a miss")},
    {TURNS, 30, N_("a shot after a pocketed ball")},
    {BOUNCES, 200, N_("a miss")},
    {BOUNCES, 20, N_("a shot into the cushion that the ball touches")},
    {WINNER, 3, N_("a win for the player who shot last")},
    {WINNER, 3, N_("a win for the player who did not shoot last")},
    {DIRECTIONS, 20, N_("a shot up")},
    {DIRECTIONS, 20, N_("a shot right")},
    {DIRECTIONS, 20, N_("a shot down")},
    {DIRECTIONS, 20, N_("a shot left")},
    {POCKETS, 8, N_("the top left pocket")},
    {POCKETS, 8, N_("the top middle pocket")},
    {POCKETS, 8, N_("the top right pocket")},
    {POCKETS, 8, N_("the bottom left pocket")},
    {POCKETS, 8, N_("the bottom middle pocket")},
    {POCKETS, 8, N_("the bottom right pocket")},
};

static unsigned shows(const Case *right) {
    const Played *move = &right->move;
    if (right->kind == CASE_RESULT)
        return bola_mechanics.winner(move->rules, move->after) == move->player ? BIT(LAST_SHOOTER_WINS)
                                                                               : BIT(OTHER_WINS);
    const Event *pocketed = events_find(move->events, BOLA_POCKETED);
    unsigned shown = BIT(SHOOTS + move->events->list[0].value);
    if (!right->previous || right->previous->cell[POCKETED] == 1) shown |= BIT(FIRST_SHOT);
    if (right->previous)
        shown |= right->previous->cell[POCKETED] == 1 ? BIT(AFTER_POCKET) | BIT(PASSES_AFTER_POCKET)
                                                      : BIT(AFTER_MISS) | BIT(PASSES_AFTER_MISS);
    if (move->events->list[1].from == move->events->list[1].to) shown |= BIT(INTO_CUSHION);
    if (!pocketed) return shown | BIT(STOPS);
    return shown | BIT(ENTERS + (bola_y(pocketed->to) > 0 ? 3 : 0) + 3 * bola_x(pocketed->to) / BOLA_WIDTH);
}

static unsigned excused(const void *rules, bool lenient) {
    (void)lenient;
    return ((const BolaRules *)rules)->ninth_wins ? BIT(OTHER_WINS) : 0;
}

/* The cell on which the row says that the shot ended, or -1. */
static int logged_end(const Case *wrong) {
    const double *cell = wrong->logged->cell;
    if (!cell_is_between(cell[X], 0, BOLA_WIDTH - 1) || !cell_is_between(cell[Y], 0, BOLA_HEIGHT - 1))
        return -1;
    return bola_cell((int)cell[X], (int)cell[Y]);
}

/* The keys' diagonals and the pockets' places are ours, and the assignment only suggests how a ball bounces.
 */
static Blame blame_path(const Case *wrong) {
    const BolaRules *rules = wrong->move.rules;
    int from = wrong->move.events->list[0].from, end = logged_end(wrong);
    bool says_pocketed = wrong->logged->cell[POCKETED] == 1,
         pockets = events_find(wrong->move.events, BOLA_POCKETED) != NULL;
    if (wrong->column == POCKETED) return (Blame){POCKETS, true};
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        if (rules->end[from][direction] == end && bola_pockets(rules, from, direction) == says_pocketed)
            return (Blame){DIRECTIONS, true};
    bool in_no_pocket = says_pocketed && (end < 0 || !bola_is_pocket(rules, end));
    return (Blame){in_no_pocket || (pockets && !says_pocketed) ? POCKETS : BOUNCES, true};
}

static Blame blame(const Case *wrong) {
    if (wrong->kind != CASE_MOVE) {
        bool is_tie = bola_mechanics.winner(wrong->move.rules, wrong->move.after) == NOBODY;
        return (Blame){WINNER, wrong->kind != CASE_RESULT || is_tie};
    }
    if (wrong->column == COLUMN_PLAYER) return (Blame){TURNS};
    if (wrong->misfit) return (Blame){RACK, true};
    if (wrong->column < DIRECTION) return (Blame){ORDER};
    return wrong->column == DIRECTION ? (Blame){DIRECTIONS, true} : blame_path(wrong);
}

static bool follow(const Case *wrong, void *position) {
    const double *logged = wrong->logged->cell;
    BolaState *state = position;
    int player = wrong->move.player, end = logged_end(wrong);
    *state = *(const BolaState *)wrong->move.before;
    if (wrong->column == COLUMN_PLAYER) {
        state->turn = (int)logged[COLUMN_PLAYER] - 1;
        return true;
    }
    if (end < 0 || !cell_is_between(logged[BALL], 1, BOLA_BALLS) || state->pocketed[player] == BOLA_BALLS)
        return false;
    state->ball = (int)logged[BALL] - 1;
    /* Any cell but 0 says that this ball has been placed. */
    if (state->rack[state->ball] == 0) state->rack[state->ball] = 1;
    state->at = end;
    if (logged[POCKETED] == 1) {
        state->balls[player][state->pocketed[player]++] = (uint8_t)state->ball++;
        state->at = state->rack[state->ball];
    }
    state->turn = 1 - player;
    state->moves++;
    return true;
}

static Finding conclude(const void *rules, const void *pool, int criterion, bool lenient, Text *why) {
    if (criterion == RACK) return shots_conclude_rack(pool, why);
    return criterion == BOUNCES && lenient ? shots_conclude_bounces(rules, pool, why) : FINDING_HOLDS;
}

static const Misreading misreadings[] = {
    {BOLA_WIN, WINNER, NOT_OURS}, {BOLA_BOUNCES, BOUNCES, 3, 4}, {BOLA_POCKET, POCKETS, 2, 6}};

static const char *const choice_topics[] = {"direcci", "direction", "flecha", "arrow",
                                            "tiro",    "dispar",    "shoot",  NULL};

const Rubric bola_rubric = {
    .criteria = criteria,
    .criterion_count = CRITERIA,
    .fewest_games = 40,
    .most_games = 300,
    .players_criterion = NO_CRITERION,
    .chance_criterion = NO_CRITERION,
    .choice_criterion = DIRECTIONS,
    .result_criterion = WINNER,
    .numbering_criterion = RACK,
    .choices_are_ours = true,
    .situations = situations,
    .situation_count = SITUATIONS,
    .shows = shows,
    .excused = excused,
    .blame = blame,
    .follow = follow,
    .misreadings = misreadings,
    .misreading_count = COUNT(misreadings),
    .gather = shots_gather,
    .conclude = conclude,
    .inputs = N_("A random direction for each shot. If it reads lines, that is a word: up, right, down or "
                 "left, or the same in Spanish. If it reads keys, with getch or msvcrt or from a raw "
                 "terminal, that is an arrow key."),
    .line_in_c = N_("printf(\"@recreo %d %d %d %d %s %d %d %d\\n\", player, ball, from_x, from_y, direction, "
                    "x, y, pocketed);"),
    .choice_topics = choice_topics,
};
