/* Which criterion a wrong row of TurtLudo counts against, and where the game stands after it. */
#include "games/turtludo/rubric_parts.h"

/* A program that has its goal in another place still has it this far along. */
enum { NEAR_THE_GOAL = LUDO_RING - DIE_FACES };

static bool is_on_ring(int step) {
    return step >= 1 && step <= LUDO_RING;
}

/* How well a rival's move explains that the mover, on this step, was sent home. */
static int likeness_to_capture(const Case *wrong, const Row *rival, int step) {
    int rival_step = ludo_logged_step(wrong, rival);
    if (!is_on_ring(rival_step) || !is_on_ring(step)) return rival_step == step ? 3 : 0;
    const LudoRules *rules = wrong->move.rules;
    int captor = clamp_int((int)rival->cell[COLUMN_PLAYER] - 1, 0, MAX_PLAYERS - 1);
    if (rules->cell[captor][rival_step] == rules->cell[wrong->move.player][step]) return 4;
    int rival_cell = ludo_ring_cell(captor, rival_step);
    int cells_past = (rival_cell - ludo_ring_cell(wrong->move.player, step) + LUDO_RING) % LUDO_RING;
    if (cells_past == 0) return 4;
    if (rival_step == step) return 3;
    return cells_past <= rival->cell[DIE] ? 2 : 0;
}

/* Of the rivals' rows since the mover's own, the one that sent it home, or should have. NULL if there are
 * none, or several of which none stands out. */
static const Row *find_captor(const Case *wrong) {
    const Row *own = case_movers_row(wrong);
    if (!own) return NULL;
    const Row *first = own + 1, *end = wrong->earlier + wrong->earlier_count;
    if (end - first == 1) return first;
    const Row *captor = NULL;
    int best = 0;
    for (const Row *rival = first; rival < end; rival++) {
        int likeness = likeness_to_capture(wrong, rival, ludo_last_logged_step(wrong));
        if (likeness <= best) continue;
        best = likeness;
        captor = rival;
    }
    return captor;
}

static int step_reached_from(const Case *wrong, int from) {
    LudoState state = *(const LudoState *)wrong->move.before;
    state.step[wrong->move.player] = (uint8_t)from;
    return ludo_preview(wrong->move.rules, &state, ludo_face_rolled(wrong)).to;
}

static bool first_move_was_right(const Case *wrong) {
    const Row *row = wrong->earlier;
    while (row->cell[COLUMN_PLAYER] != wrong->move.player + 1) row++;
    return ludo_logged_step(wrong, row) == row->cell[DIE];
}

/* The rules had sent the mover home since its last row. */
static Blame blame_after_capture(const Case *wrong) {
    int last = ludo_last_logged_step(wrong), logged = ludo_logged_step(wrong, wrong->logged);
    const Row *captor = find_captor(wrong);
    /* One that was seen to go home may only have left it the wrong way. */
    unsigned or_else = wrong->began_at_start ? BIT(MOVEMENT) : 0;
    if (logged == step_reached_from(wrong, last))
        return (Blame){CAPTURE, CAPTURE_MISSED, .unless = or_else, .cause = captor};
    bool leaves_the_track = wrong->began_at_start && logged == NO_STEP;
    if (leaves_the_track || (logged != NO_STEP && logged < last && !first_move_was_right(wrong))) {
        unsigned went_home = BIT(STARTS_AGAIN) | BIT(COLOUR_STARTS_AGAIN + wrong->move.player);
        return (Blame){MOVEMENT, leaves_the_track ? WRONG_PLACE : WRONG_STEP, .open = !leaves_the_track,
                       .still_shows = went_home};
    }
    return (Blame){CAPTURE, CAPTURE_MISPLACED, .unless = BIT(MOVEMENT), .cause = captor};
}

/* The assignment says only that the piece goes back. */
static Blame blame_overshoot(const Case *wrong, int from, int to, int logged) {
    const LudoRules *rules = wrong->move.rules;
    unsigned readings = logged == 2 * from - to ? BIT(BACK_BY_THE_DIE) : 0;
    if (logged == from - (to - rules->goal)) readings = BIT(BACK_BY_THE_EXCESS);
    if (readings && rules->bounces)
        return (Blame){GOAL, WRONG_STEP, .still_shows = ludo_shows(wrong), .is_allowed = true,
                       .readings = readings};
    bool ignores_excess = logged == from || logged == rules->goal;

    return (Blame){GOAL, WRONG_STEP, .open = !ignores_excess && !rules->is_track_known,
                   .unless = logged == to ? 0 : BIT(MOVEMENT)};
}

/* The assignment's picture is lost, so the track, its length and the first step from the start are open. */
static Blame blame_travel(const Case *wrong) {
    const LudoRules *rules = wrong->move.rules;
    int from = ludo_step_before(wrong), to = from + ludo_face_rolled(wrong);
    int logged = ludo_logged_step(wrong, wrong->logged);
    bool by_place = wrong->column != POSITION;
    if (ludo_last_logged_step(wrong) >= rules->goal)
        return (Blame){GOAL, WRONG_STEP, .open = true, .unless = BIT(WINNER), .or_else = BIT(WINNER)};
    if (to > rules->goal) return blame_overshoot(wrong, from, to, logged);
    if (to > NEAR_THE_GOAL && logged > NEAR_THE_GOAL && logged < to)
        return (Blame){GOAL, WRONG_STEP, .open = true, .unless = BIT(MOVEMENT)};
    bool is_open =
        !rules->is_track_known && logged != from && (by_place || from == 0 || to > LUDO_RING - 2 * DIE_FACES);
    return (Blame){MOVEMENT, logged == NO_STEP ? WRONG_PLACE : WRONG_STEP, .open = is_open,
                   .unless = logged == 0 ? BIT(CAPTURE) : 0};
}

static Blame blame_position(const Case *wrong) {
    int from = ludo_step_before(wrong), logged = ludo_logged_step(wrong, wrong->logged);
    bool only_the_place_is_wrong =
        wrong->column != POSITION && wrong->logged->cell[POSITION] != CELL_LEFT_OUT;
    if (only_the_place_is_wrong) return (Blame){MOVEMENT, WRONG_PLACE, .open = true};
    if (from == 0 && ludo_last_logged_step(wrong) > 0) return blame_after_capture(wrong);

    bool rivals_have_moved = case_movers_row(wrong) != case_previous_row(wrong);
    bool starts_again = from > 0 && logged == ludo_face_rolled(wrong);
    if (starts_again && rivals_have_moved)
        return (Blame){CAPTURE, CAPTURE_UNDUE, .unless = BIT(MOVEMENT), .cause = find_captor(wrong)};
    if (starts_again) return (Blame){MOVEMENT, WRONG_STEP, .unless = BIT(CAPTURE)};
    if (logged == 0 && events_find(wrong->move.events, LUDO_CAPTURED))
        return (Blame){CAPTURE, CAPTOR_SENT_HOME, .unless = from == 0 ? BIT(MOVEMENT) : 0};
    return blame_travel(wrong);
}

static Blame blame_player(const Case *wrong) {
    const LudoRules *rules = wrong->move.rules;
    const Row *previous = case_previous_row(wrong);
    if (!previous) return (Blame){TURNS, .is_allowed = true, .readings = BIT(ANYONE_BEGINS)};
    bool repeats = previous->cell[COLUMN_PLAYER] == wrong->logged->cell[COLUMN_PLAYER];
    if (previous->cell[DIE] != DIE_FACES) return (Blame){TURNS, .unless = repeats ? BIT(SIX) : 0};
    return (Blame){SIX, .unless = rules->six_repeats ? 0 : BIT(TURNS)};
}

static bool ended_near_the_goal(const Case *early_end) {
    return ludo_last_logged_step(early_end) >= NEAR_THE_GOAL;
}

static bool ended_on_the_arrow(const Case *early_end) {
    int foot = ((const LudoRules *)early_end->move.rules)->track_length - (LUDO_STEPS - LUDO_RING);
    return ludo_last_logged_step(early_end) > foot;
}

Blame ludo_blame(const Case *wrong) {
    const LudoRules *rules = wrong->move.rules;
    bool is_open = !rules->is_track_known;
    if (wrong->kind == CASE_EARLY_END && ended_near_the_goal(wrong))
        return (Blame){GOAL, .open = is_open || ended_on_the_arrow(wrong),
                       .unless = BIT(MOVEMENT) | BIT(WINNER)};
    if (wrong->kind == CASE_EARLY_END)
        return (Blame){WINNER, .open = is_open && 2 * ludo_last_logged_step(wrong) > LUDO_RING};
    if (wrong->kind == CASE_AFTER_END) return (Blame){WINNER, .open = is_open, .unless = BIT(GOAL)};
    if (wrong->kind == CASE_RESULT) return (Blame){WINNER};
    if (wrong->column == COLUMN_PLAYER) return blame_player(wrong);

    Blame blame = wrong->column == DIE ? (Blame){FAIR_DIE} : blame_position(wrong);
    /* A track that finishes the lap comes to its first cells again. */
    int furthest = max_int(ludo_step_before(wrong), ludo_last_logged_step(wrong)) + DIE_FACES;
    blame.open |= is_open && wrong->column > POSITION && furthest > LUDO_RING;
    blame.open |= blame.criterion == CAPTURE && rules->is_track_guessed;
    blame.still_shows |= ludo_shows(wrong) & (BIT(PASSES_TURN) | BIT(ROUND_ENDS) | BIT(AFTER_SIX));
    return blame;
}

static void put_piece(const LudoRules *rules, LudoState *state, int player, int step) {
    state->step[player] = (uint8_t)step;
    state->cell[player] = rules->cell[player][step];
}

static int next_player(const LudoRules *rules, int player, const Row *row) {
    return rules->turn_after[player][row->cell[DIE] == DIE_FACES ? DIE_FACES - 1 : 0];
}

/* The rules make a move of one step onto the row's step, so that it captures there. A piece that the program
 * has past the goal waits just before it. */
static Following follow_move(const Case *wrong, LudoState *state) {
    const LudoRules *rules = wrong->move.rules;
    int player = wrong->move.player, step = ludo_logged_step(wrong, wrong->logged);
    if (step < 0 && !wrong->has_no_winner) return FOLLOW_NOWHERE;
    if (step < 0) {
        /* The piece is off the track, but the turns can still be followed. */
        state->turn = next_player(rules, player, wrong->logged);
        return FOLLOW_FROM_AFTER;
    }
    if (step > rules->goal) step = rules->goal - 1;
    if (step > 0) {
        put_piece(rules, state, player, step - 1);
        ludo_mechanics.apply(rules, state, 0, NULL);
    }
    put_piece(rules, state, player, step);
    if (!state->won) state->turn = next_player(rules, player, wrong->logged);
    return FOLLOW_FROM_AFTER;
}

Following ludo_follow(const Case *wrong, const Blame *blame, void *position, Row *row) {
    const LudoRules *rules = wrong->move.rules;
    LudoState *state = position;
    int player = wrong->move.player;
    *state = *(const LudoState *)(wrong->kind == CASE_MOVE ? wrong->move.before : wrong->move.after);
    if (wrong->kind == CASE_EARLY_END) {
        state->won = true;
        state->turn = player;
        return ended_near_the_goal(wrong) ? FOLLOW_FROM_AFTER : FOLLOW_NOWHERE;
    }
    if (wrong->kind == CASE_AFTER_END) {
        put_piece(rules, state, player, rules->goal - 1);
        state->won = false;
    }
    if (wrong->kind == CASE_AFTER_END || wrong->column == COLUMN_PLAYER) {
        state->turn = (int)row->cell[COLUMN_PLAYER] - 1;
        return FOLLOW_FROM_BEFORE;
    }
    if (blame->kind == WRONG_PLACE && row->cell[POSITION] != CELL_LEFT_OUT) return FOLLOW_WITHOUT_COLUMN;
    return follow_move(wrong, state);
}
