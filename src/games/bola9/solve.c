/* Bola 9's Solver: it chooses among the values that solve_values.h works out, and puts them into words. */
#include "games/bola9/solve_values.h"

static void *build_tables(const void *rules, const void *state) {
    return bola_solve_values(rules, state);
}

static BolaState after_shot(const BolaRules *rules, BolaState state, int direction) {
    bola_mechanics.apply(rules, &state, direction, NULL);
    return state;
}

static int shot_value(const BolaValues *values, const BolaRules *rules, const BolaState *state,
                      int direction) {
    BolaState next = after_shot(rules, *state, direction);
    return -bola_value(values, rules, &next);
}

/* Ranks shots of equal value. One that pockets comes first. After it comes the one that leaves the rival the
 * most ways to go wrong. */
static int appeal(const BolaValues *values, const BolaRules *rules, const BolaState *state, int direction) {
    BolaState next = after_shot(rules, *state, direction);
    if (next.ball > state->ball) return BOLA_DIRECTIONS;
    if (bola_mechanics.next_step(rules, &next).kind == STEP_OVER) return 0;
    int value = bola_value(values, rules, &next), traps = 0;
    for (int reply = 0; reply < BOLA_DIRECTIONS; reply++)
        traps += shot_value(values, rules, &next, reply) < value;
    return traps;
}

static void judge(const void *values, const void *rules, const void *state, ChoiceValues *judgement) {
    int best_value = bola_value(values, rules, state), best_appeal = -1;
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        int value = shot_value(values, rules, state, direction);
        judgement->value[direction] = value;
        int its_appeal = value == best_value ? appeal(values, rules, state, direction) : -1;
        if (its_appeal <= best_appeal) continue;
        best_appeal = its_appeal;
        judgement->best = direction;
    }
}

static void say_value(const void *prepared, double value, Text *text) {
    const BolaRules *rules = prepared;
    if (value == 0)
        say(text, "it is a draw");
    else if (rules->ninth_wins)
        text_add(text, value > 0 ? tr(text->lang, "you win") : tr(text->lang, "you lose"));
    else if (value > 0)
        say(text, "you win by %d", (int)value);
    else
        say(text, "you lose by %d", (int)-value);
}

static void say_cost(const void *prepared, double best, double played, Text *text) {
    const BolaRules *rules = prepared;
    int balls = (int)(best - played);
    if (!rules->ninth_wins)
        say_count(text, "%d ball of final lead", "%d balls of final lead", balls, balls);
    else if (played == 0)
        say(text, "a win became a draw");
    else if (best == 0)
        say(text, "a draw became a loss");
    else
        say(text, "a win became a loss");
}

static void say_first_shot(const BolaRules *rules, const BolaState *state, const ChoiceValues *judgement,
                           int direction, Text *text) {
    const Choice *choice = &bola_choices[direction];
    int end = rules->end[state->at][direction];
    Text *path = TEXT(text->lang, TEXT_WORD);
    Text *outcome = TEXT(text->lang, TEXT_WORD);
    if (bola_pockets(rules, state->at, direction))
        say(path, "pockets at (%d,%d)", bola_x(end), bola_y(end));
    else
        say(path, "stops at (%d,%d)", bola_x(end), bola_y(end));
    say_value(rules, judgement->value[direction], outcome);
    if (judgement->value[direction] == judgement->value[judgement->best]) say(outcome, " (best)");
    text_printf(text, "%s ", choice->symbol);
    text_add_padded(text, tr(text->lang, choice->label), 12);
    text_add_padded(text, path->chars, 22);
    text_printf(text, "%s\n", outcome->chars);
}

static bool report(const void *rules, const void *state, Workers workers, Text *text, Field *fields,
                   Text *error) {
    (void)workers;
    (void)error;
    ChoiceValues judgement = {.exact = true};
    BolaValues *values = bola_solve_values(rules, state);
    judge(values, rules, state, &judgement);
    free(values);

    Text *rack = TEXT(text->lang, TEXT_LINE);
    bola_rack.write(state, rack);
    field_add_text(fields, bola_rack.name, rack->chars);
    say(text, "Rack: %s\n\nYou shoot first, and both play perfectly after that:\n", rack->chars);
    Field *shots = field_add(fields, "shots", FIELD_GROUP);
    Field *best = field_add(fields, "best", FIELD_LIST);
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        const char *id = bola_choices[direction].id;
        field_add_number(shots, id, judgement.value[direction]);
        if (judgement.value[direction] == judgement.value[judgement.best]) field_add_text(best, NULL, id);
        say_first_shot(rules, state, &judgement, direction, text);
    }
    return true;
}

const Solver bola_solver = {.build_tables = build_tables,
                            .judge = judge,
                            .say_value = say_value,
                            .say_cost = say_cost,
                            .report = report};
