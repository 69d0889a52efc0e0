#include "games/bola9/bola9.h"

ASSERT_FITS_ENGINE(BolaRules, BolaState);

bool bola_is_pocket(const BolaRules *rules, int cell) {
    int x = bola_x(cell), y = bola_y(cell), width = rules->pocket_width, side = (BOLA_WIDTH - width) / 2;
    if (y != 0 && y != BOLA_HEIGHT - 1) return false;
    return x < width || x >= BOLA_WIDTH - width || (x >= side && x < side + width);
}

static int room_ahead(int at, int heading, int size) {
    return heading > 0 ? size - 1 - at : at;
}

/* Pockets lie on the cushions, so a ball can only enter one at the end of a straight stretch. */
int bola_trace(const BolaRules *rules, int cell, int direction, Events *events) {
    int dx = bola_dx(direction), dy = bola_dy(direction);
    for (int bounces = 0; bounces < rules->bounces; bounces++) {
        int across = room_ahead(bola_x(cell), dx, BOLA_WIDTH),
            down = room_ahead(bola_y(cell), dy, BOLA_HEIGHT);
        int stretch = min_int(across, down), from = cell;
        cell += stretch * bola_cell(dx, dy);
        events_add(events, (Event){BOLA_TRAVELLED, NOBODY, from, cell, stretch});
        if (bola_is_pocket(rules, cell)) break;
        if (across == stretch) dx = -dx;
        if (down == stretch) dy = -dy;
    }
    return cell;
}

static void prepare(const Variant *variant, void *prepared) {
    BolaRules *rules = prepared;
    rules->bounces = variant->value[BOLA_BOUNCES];
    rules->pocket_width = variant->value[BOLA_POCKET];
    rules->max_moves = variant->value[BOLA_MAX_MOVES];
    rules->seconds = variant->value[BOLA_TIME];
    rules->shot_seconds = variant->value[BOLA_SHOT_TIME];
    rules->ninth_wins = variant->value[BOLA_WIN] != 0;
    for (int cell = 0; cell < BOLA_CELLS; cell++) {
        rules->pocketing[cell] = 0;
        for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
            int end = bola_trace(rules, cell, direction, NULL);
            rules->end[cell][direction] = (uint16_t)end;
            rules->pocketing[cell] |= (uint8_t)(bola_is_pocket(rules, end) << direction);
        }
    }
}

static void start(const void *rules, void *state) {
    (void)rules;
    *(BolaState *)state = (BolaState){0};
}

static ALWAYS_INLINE Step next_step(const void *prepared, const void *position) {
    const BolaRules *rules = prepared;
    const BolaState *state = position;
    if (state->placed < BOLA_BALLS) return (Step){STEP_LAYOUT, state->turn, BOLA_INNER_CELLS, false};
    bool over = state->ball == BOLA_BALLS || state->moves >= rules->max_moves;
    return (Step){over ? STEP_OVER : STEP_CHOICE, state->turn, BOLA_DIRECTIONS, true};
}

int bola_layout_action(int x, int y) {
    if (x < 1 || x > BOLA_WIDTH - 2 || y < 1 || y > BOLA_HEIGHT - 2) return NO_ACTION;
    return (y - 1) * BOLA_INNER_WIDTH + x - 1;
}

static ALWAYS_INLINE void place_ball(BolaState *state, int action) {
    int cell = bola_cell(1 + action % BOLA_INNER_WIDTH, 1 + action / BOLA_INNER_WIDTH);
    for (int ball = 0; ball < state->placed; ball++)
        if (state->rack[ball] == cell) return;
    state->rack[state->placed++] = (uint16_t)cell;
    state->at = state->rack[state->ball];
}

static ALWAYS_INLINE void shoot(const BolaRules *rules, BolaState *state, int direction, Events *events) {
    int player = state->turn, from = state->at, end = rules->end[from][direction];
    bool pocketed = bola_pockets(rules, from, direction);
    if (events) {
        events_add(events, (Event){BOLA_SHOT, player, from, from, direction});
        bola_trace(rules, from, direction, events);
        events_add(events, (Event){pocketed ? BOLA_POCKETED : BOLA_STOPPED, player, end, end, state->ball});
    }
    /* Written always and counted only when pocketed, since a branch on that cannot be predicted. */
    state->balls[player][state->pocketed[player]] = (uint8_t)state->ball;
    state->pocketed[player] += pocketed;
    state->misses[player] += !pocketed;
    state->ball += pocketed;
    int next = state->rack[state->ball];
    state->at = pocketed ? next : end;
    state->turn = 1 - player;
    state->moves++;
}

static ALWAYS_INLINE void apply(const void *rules, void *position, int action, Events *events) {
    BolaState *state = position;
    if (state->placed < BOLA_BALLS)
        place_ball(state, action);
    else
        shoot(rules, state, action, events);
}

int bola_winner(const BolaRules *rules, int lead, int ninth_pocketed_by) {
    if (rules->ninth_wins && ninth_pocketed_by != NOBODY) return ninth_pocketed_by;
    return leader_of(lead);
}

static int winner(const void *rules, const void *position) {
    const BolaState *state = position;
    return bola_winner(rules, state->pocketed[0] - state->pocketed[1],
                       state->ball == BOLA_BALLS ? 1 - state->turn : NOBODY);
}

static Step play_out(const void *rules, void *position, Playout *playout) {
    BolaState state = *(BolaState *)position;
    Step step = playout_run(rules, &state, playout, next_step, apply, bola_cpu);
    *(BolaState *)position = state;
    return step;
}

const Mechanics bola_mechanics = {prepare, start,    next_step, apply,
                                  winner,  bola_cpu, play_out,  sizeof(BolaState)};
