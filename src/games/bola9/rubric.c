/* How a program for Bola 9 is marked: the criteria, and the situations that each covers. */
#include "games/bola9/rubric_given.h"
#include "games/bola9/rubric_totals.h"
#include "games/bola9/table_fit.h"

static const Criterion criteria[CRITERIA] = {
    RUNS_CRITERION,
    {"rack", N_("The start"), N_("The nine balls start on different random cells, off the edge."),
     N_("The balls do not start on different random cells, off the edge."), .disturbed_by = BIT(ORDER)},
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
     N_("The game ends at the wrong time, or the winner is not named rightly."),
     .disturbed_by = BIT(ORDER) | BIT(TURNS)},
    {"table", N_("The table"), N_("The table, its pockets and the balls are drawn."),
     .marking = SHOWN_SCREEN},
    {"clock", N_("The clock"), N_("The game ends when its time is up."), .marking = SHOWN_CLOCK},
};

/* A ball that goes wrong on its way may never drop. */
#define OF_PATH (BIT(DIRECTIONS) | BIT(BOUNCES) | BIT(POCKETS))

static const Situation situations[] = {
    {RACK, 30, N_("the first shot at ball 1")},
    {RACK, 30, N_("the first shot at ball 3, or a later one"), OF_PATH},
    {ORDER, 50, N_("a shot after a miss")},
    {ORDER, 30, N_("a shot after a pocketed ball"), BIT(POCKETS)},
    {TURNS, 50, N_("a shot after a miss"), BIT(BOUNCES)},
    {TURNS, 30, N_("a shot after a pocketed ball"), OF_PATH},
    {TURNS, 30, N_("the turn coming back to player 1")},
    {BOUNCES, 200, N_("a miss")},
    {BOUNCES, 20, N_("a shot into the cushion that the ball touches"), BIT(ORDER)},
    {WINNER, 5, N_("a win for the player who shot last")},
    {WINNER, 5, N_("a win for the player who did not shoot last"), BIT(TURNS)},
    {WINNER, 5, N_("a game that goes on until the table is empty, when one player is far ahead"),
     BIT(ORDER) | BIT(TURNS) | OF_PATH},
    {BOUNCES, 20, N_("a bounce off the top cushion")},
    {BOUNCES, 20, N_("a bounce off the right cushion")},
    {BOUNCES, 20, N_("a bounce off the bottom cushion")},
    {BOUNCES, 20, N_("a bounce off the left cushion")},
    {DIRECTIONS, 20, N_("a shot up")},
    {DIRECTIONS, 20, N_("a shot right")},
    {DIRECTIONS, 20, N_("a shot down")},
    {DIRECTIONS, 20, N_("a shot left")},
    {DIRECTIONS, 12, N_("a shot up, away from any cushion")},
    {DIRECTIONS, 12, N_("a shot right, away from any cushion")},
    {DIRECTIONS, 12, N_("a shot down, away from any cushion")},
    {DIRECTIONS, 12, N_("a shot left, away from any cushion")},
    {POCKETS, 12, N_("the top left pocket")},
    {POCKETS, 20, N_("the top middle pocket")},
    {POCKETS, 12, N_("the top right pocket")},
    {POCKETS, 12, N_("the bottom left pocket")},
    {POCKETS, 20, N_("the bottom middle pocket")},
    {POCKETS, 12, N_("the bottom right pocket")},
};
_Static_assert(COUNT(situations) == SITUATIONS, "one row for each situation");

/* A game that time has ended counts too, if it was as long as many a whole one. */
static unsigned shows_of_result(const Played *move) {
    enum { FAR_AHEAD = 3, LONG_GAME = 45 };
    const BolaState *state = move->after;
    const int *pocketed = state->pocketed;
    int winner = bola_mechanics.winner(move->rules, state);
    bool is_empty = pocketed[0] + pocketed[1] == BOLA_BALLS;
    bool has_reached_last_ball = ((const BolaState *)move->before)->ball == BOLA_BALLS - 1;
    if (winner == NOBODY || (!is_empty && !has_reached_last_ball && state->moves < LONG_GAME)) return 0;
    unsigned shown = winner == move->player ? BIT(LAST_SHOOTER_WINS) : BIT(OTHER_WINS);
    bool was_decided = abs(pocketed[0] - pocketed[1]) >= FAR_AHEAD ||
                       (((const BolaRules *)move->rules)->given && winner != move->player);
    return shown | (is_empty && was_decided ? BIT(PLAYS_ON_TO_THE_END) : 0);
}

static unsigned shows_of_sequence(const Case *heard) {
    const Row *previous = case_previous_row(heard);
    if (!previous) return BIT(FIRST_BALL);
    unsigned shown = heard->move.player == 0 ? BIT(TURN_RETURNS) : 0;
    if (previous->cell[POCKETED] != 1) return shown | BIT(AFTER_MISS) | BIT(PASSES_AFTER_MISS);
    if (((const BolaState *)heard->move.before)->ball >= 2) shown |= BIT(LATER_BALL);
    return shown | BIT(AFTER_POCKET) | BIT(PASSES_AFTER_POCKET);
}

static unsigned shows_of_path(const Events *events) {
    const Event *last = &events->list[events->count - 1];
    bool pockets = last->kind == BOLA_POCKETED;
    unsigned shown = BIT(STOPS);
    if (pockets) shown = BIT(ENTERS + (bola_y(last->to) > 0 ? 3 : 0) + 3 * bola_x(last->to) / BOLA_WIDTH);
    if (!pockets && events->list[1].from == events->list[1].to) shown |= BIT(INTO_CUSHION);
    for (const Event *stretch = events->list + 1; stretch < last - pockets; stretch++) {
        int x = bola_x(stretch->to), y = bola_y(stretch->to);
        if (y == 0) shown |= BIT(REACHES + TOP_CUSHION);
        if (x == BOLA_WIDTH - 1) shown |= BIT(REACHES + RIGHT_CUSHION);
        if (y == BOLA_HEIGHT - 1) shown |= BIT(REACHES + BOTTOM_CUSHION);
        if (x == 0) shown |= BIT(REACHES + LEFT_CUSHION);
    }
    return shown;
}

/* Before its first shot, nothing says where a ball lies, and so no path can be foreseen. */
unsigned bola_shows(const Case *heard) {
    const Played *move = &heard->move;
    if (heard->kind == CASE_RESULT) return shows_of_result(move);
    /* Where nothing says who shoots, each one's count at the end shows that they took turns. */
    bool hides_player = heard->seen && heard->seen->row.cell[COLUMN_PLAYER] == CELL_LEFT_OUT;
    if (heard->kind == CASE_REPORT)
        return hides_player ? BIT(PASSES_AFTER_MISS) | BIT(PASSES_AFTER_POCKET) | BIT(TURN_RETURNS) : 0;
    if (bola_given(heard)) return given_shows(heard, shows_of_sequence(heard));
    const BolaState *before = move->before;
    int direction = move->events->list[0].value;
    bool is_placed = before->rack[before->ball] != 0;
    unsigned shown = shows_of_sequence(heard) | BIT(SHOOTS + direction);
    if (!is_placed || !bola_is_on_cushion(before->at)) shown |= BIT(SHOOTS_FROM_THE_OPEN + direction);
    return shown | (is_placed ? shows_of_path(move->events) : UNFORESEEABLE);
}

static unsigned excused(const void *prepared, bool lenient) {
    const BolaRules *rules = prepared;
    (void)lenient;
    return (rules->ninth_wins ? BIT(OTHER_WINS) : 0) | (rules->given ? given_excused(rules) : 0);
}

static Finding conclude(const void *rules, const void *pool, int criterion, bool lenient, Text *why) {
    if (criterion == RACK) return shots_conclude_rack(pool, why);
    if (((const BolaRules *)rules)->given) return totals_conclude(rules, shots_totals(pool), criterion, why);
    return criterion == BOUNCES && lenient ? shots_conclude_bounces(rules, pool, why) : FINDING_HOLDS;
}

static const Misreading misreadings[] = {{BOLA_WIN, WINNER},
                                         {BOLA_BOUNCES, BOUNCES, BIT(3) | BIT(4)},
                                         {BOLA_POCKET, POCKETS, BIT(2) | BIT(4) | BIT(6)}};

static const char *const choice_topics[] = {"direcci", "direction", "flecha", "arrow",
                                            "tiro",    "dispar",    "shoot",  NULL};

static const OpenReading readings[READINGS] = {
    [ANYONE_BEGINS] = {TURNS, N_("Either player may begin.")},
    [ROLLS_ON] = {BOUNCES, N_("The ball rolls on after its last bounce, at most to the next cushion.")},
    [SETTLES_TIES] = {WINNER, N_("With as many balls each, one player is named.")},
};

static double score(const void *rules, const void *state, int player) {
    (void)rules;
    return ((const BolaState *)state)->pocketed[player];
}

static const ScreenWatching screen_watching = {
    {BOLA_WIDTH, BOLA_HEIGHT}, BOLA_BALLS, BALL, FROM_X, X, POCKETED};

const Rubric bola_rubric = {
    .criteria = criteria,
    .criterion_count = CRITERIA,
    .fewest_games = 40,
    .fewest_if_steered = 30,
    .most_games = 600,
    .longest_game = 1000,
    .players_criterion = NO_CRITERION,
    .chance_criterion = NO_CRITERION,
    .choice_criterion = DIRECTIONS,
    .result_criterion = WINNER,
    .numbering_criterion = RACK,
    .choices_are_ours = true,
    .situations = situations,
    .situation_count = SITUATIONS,
    .shows = bola_shows,
    .excused = excused,
    .hastening = (BIT(POCKET_COUNT) - 1) << ENTERS,
    .blame = bola_blame,
    .likeness_is_chance = true,
    .follow = bola_follow,
    .tell = bola_tell,
    .misreadings = misreadings,
    .misreading_count = COUNT(misreadings),
    .readings = readings,
    .reading_count = READINGS,
    .gather = shots_gather,
    .conclude = conclude,
    .watching = {.screen = &screen_watching,
                 .fewest_games = 12,
                 .thrift = 7,
                 .fit_board = table_fit,
                 .use_board = seen_table_use,
                 .complete_row = given_complete_row,
                 .aim = given_aim,
                 .lay_out = given_lay_out,
                 .score = score,
                 .are_failures = shots_are_failures},
    .inputs = N_("A random direction for each shot. If it reads lines, that is a word: up, right, down or "
                 "left, or the same in Spanish. If it reads keys, with getch or msvcrt or from a raw "
                 "terminal, that is an arrow key."),
    .line_in_c = N_("printf(\"@recreo %d %d %d %d %s %d %d %d\\n\", player, ball, from_x, from_y, direction, "
                    "x, y, pocketed);"),
    .choice_topics = choice_topics,
};
