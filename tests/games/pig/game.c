/* Pig: a fourth game, whole in one file, which proves that a game needs nothing from the floors above it.
 * Roll as often as you dare. Holding banks the turn's points; a 1 loses them. */
#include "base/text/words.h"
#include "engine/log_format.h"

enum { ROLL, HOLD, CHOICES };
enum { ROLLED, LOST, HELD };

typedef struct {
    int players, target;
} PigRules;

typedef struct {
    int bank[MAX_PLAYERS], pot, turn;
    bool rolling;
} PigState;

ASSERT_FITS_ENGINE(PigRules, PigState);

static void prepare(const Variant *variant, void *rules) {
    *(PigRules *)rules = (PigRules){variant->players, variant->value[0]};
}

static void start(const void *rules, void *state) {
    (void)rules;
    *(PigState *)state = (PigState){0};
}

static int winner(const void *prepared, const void *position) {
    const PigRules *rules = prepared;
    const PigState *state = position;
    return state->bank[state->turn] + state->pot >= rules->target ? state->turn : NOBODY;
}

static Step next_step(const void *rules, const void *position) {
    const PigState *state = position;
    if (winner(rules, state) != NOBODY) return (Step){STEP_OVER, state->turn, 0, false};
    return state->rolling ? (Step){STEP_DIE, state->turn, DIE_FACES, false}
                          : (Step){STEP_CHOICE, state->turn, CHOICES, true};
}

static void end_turn(const PigRules *rules, PigState *state, int kind, Events *events) {
    events_add(events, (Event){.kind = kind, .player = state->turn, .value = state->pot});
    if (kind == HELD) state->bank[state->turn] += state->pot;
    state->pot = 0;
    state->turn = (state->turn + 1) % rules->players;
}

static void apply(const void *rules, void *position, int action, Events *events) {
    PigState *state = position;
    if (!state->rolling) {
        state->rolling = action == ROLL;
        if (action == HOLD) end_turn(rules, state, HELD, events);
        return;
    }
    state->rolling = false;
    events_add(events, (Event){.kind = ROLLED, .player = state->turn, .value = action + 1});
    if (action == 0)
        end_turn(rules, state, LOST, events);
    else
        state->pot += action + 1;
}

static int cpu(const void *rules, const void *state, uint64_t random_bits) {
    (void)rules, (void)random_bits;
    return ((const PigState *)state)->pot < 20 ? ROLL : HOLD;
}

static Step play_out(const void *rules, void *state, Playout *playout) {
    return playout_run(rules, state, playout, next_step, apply, cpu);
}

static void intro(const void *rules, Input input, Text *text) {
    (void)input;
    say(text, "Be the first to %d points.\nPress L to roll, or K to keep.\nA 1 loses the turn's points!\n",
        ((const PigRules *)rules)->target);
}

static void numbered_rules(const void *rules, const char *ours, Text *text) {
    say(text,
        "1. Roll to add to the pot, or hold to bank it.\n2. A 1 empties the pot.\n3. %d points win%s.\n",
        ((const PigRules *)rules)->target, ours);
}

static void details(const void *rules, Text *text) {
    (void)rules;
    say(text, "The pot counts towards the target.\n");
}

static void tell(const Frame *frame, const Event *event, Text *text) {
    if (event->kind == ROLLED) say(text, "%s rolls a %d.", frame->names[event->player], event->value);
    if (event->kind == LOST) say(text, "The pot is lost.");
    if (event->kind == HELD) say(text, "%s banks %d.", frame->names[event->player], event->value);
}

static void ask(const Frame *frame, Text *text) {
    say(text, "%s: roll (L) or keep (K)?", frame->names[frame->next.player]);
}

static int points(const PigState *state, int player) {
    return state->bank[player] + (player == state->turn ? state->pot : 0);
}

static void standing(const Frame *frame, int player, Standing *standing) {
    text_printf(STANDING_ADD(standing, frame->lang, "Points"), "%d", points(frame_state(frame), player));
}

static void report(const Frame *frame, int player, Text *summary, Text *detail) {
    (void)detail;
    say(summary, "%d points.", points(frame->after, player));
}

static int duration(const Event *event) {
    return event->kind == ROLLED ? 300 : 500;
}

static void sounds(const Event *event, TimedCues *heard) {
    static const Cue cues[] = {[ROLLED] = CUE_DIE, [LOST] = CUE_CAPTURE, [HELD] = CUE_PICKUP};
    timed_cues_add(heard, cues[event->kind], 0);
}

static const char *add_pot(Text *text, const Frame *frame) {
    say(text, "Pot: %d", ((const PigState *)frame_state(frame))->pot);
    return frame->hint == NO_ACTION ? text->chars
                                    : text_printf(text, "  ★ %s", frame->hint == ROLL ? "L" : "K");
}

static void draw_grid(const Frame *frame, Grid *grid) {
    grid_start(grid, 20, 3);
    grid_box(grid, 0, 0, 20, 3, (Pen){INK_BLACK, INK_WHITE, false});
    grid_write(grid, 2, 1, add_pot(TEXT(frame->lang, TEXT_WORD), frame), (Pen){.ink = INK_BLACK});
}

static void draw_scene(const Frame *frame, Scene *scene) {
    Box table = {0, 0, 300, 200};
    scene_start(scene, table.width, table.height);
    scene_box(scene, table, 16, filled(INK_FELT));
    scene_text(scene, table, add_pot(TEXT(frame->lang, TEXT_WORD), frame),
               (TextStyle){.ink = INK_WHITE, .size = 40});
    if (frame->asking && frame->next.kind == STEP_CHOICE) scene_target(scene, table, ROLL);
}

static const Column columns[] = {
    PLAYER_COLUMN, {WORDS("choice", "eleccion"), HOLDS_CHOICE}, DIE_COLUMN, {WORDS("points", "puntos")}};

static void write_row(const Played *move, Row *row) {
    row->cell[COUNT(columns) - 1] = points(move->after, move->player);
}

static const Option options[] = {
    {"target", N_("Target"), N_("Points that win."), .low = 10, .high = 100, .usual = 50}};

static const Choice choices[CHOICES] = {{"roll", N_("Roll"), "L", NULL, WORDS("l", "l"), {'l'}},
                                        {"hold", N_("Keep"), "K", NULL, WORDS("k", "k"), {'k'}}};

const Game pig_game = {
    .id = "pig",
    .title = "Pig",
    .min_players = 2,
    .max_players = 3,
    .rolls_dice = true,
    .options = options,
    .option_count = COUNT(options),
    .choices = choices,
    .choice_count = CHOICES,
    .mechanics = &(const Mechanics){.prepare = prepare,
                                    .start = start,
                                    .next_step = next_step,
                                    .apply = apply,
                                    .winner = winner,
                                    .cpu = cpu,
                                    .playout = play_out},
    .story = &(const Story){.pitch = N_("Roll as often as you dare."),
                            .intro = intro,
                            .rules = numbered_rules,
                            .details = details,
                            .tell = tell,
                            .ask = ask,
                            .standing = standing,
                            .report = report},
    .look = &(const Look){duration, draw_grid, draw_scene, sounds},
    .log = &(const LogFormat){columns, COUNT(columns), N_("print(\"@recreo\", player, choice, die, points)"),
                              N_("The choice is roll or hold; the points include the pot."), write_row},
    .why_unsolved = N_("Nobody has written its solver."),
};
