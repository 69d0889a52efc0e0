/* Bola 9 in words: its Story, which engine/appearance.h describes. The rules' sentences take their numbers
 * from the options. A move's come from its events: by keys and coordinates in a dialogue, and by what is seen
 * where there is a drawn table. */
#include "games/bola9/bola9.h"

static void intro(const void *prepared, Input input, Text *text) {
    static const char *const how[] = {[INPUT_KEYS] =
                                          N_("Shoot with the arrow keys, as marked around the ball.\n"),
                                      [INPUT_LINES] = N_("Shoot by typing up, right, down or left.\n"),
                                      [INPUT_TOUCH] = N_("Shoot with the four diagonal buttons.\n")};
    const BolaRules *rules = prepared;
    if (rules->ninth_wins)
        say(text, "Pocket the balls in order. Whoever pockets the 9 wins.\n");
    else
        say(text, "Pocket the balls in order. Whoever pockets more wins.\n");
    text_add(text, tr(text->lang, how[input]));
    if (rules->boost)
        say(text, "Balls move diagonally and stop on bounce %d, but misses add bounces!\n", rules->bounces);
    else
        say(text, "Balls only move diagonally, and stop on bounce %d!\n", rules->bounces);
}

static void add_clock_rules(const BolaRules *rules, const char *ours, Text *text) {
    if (rules->seconds == 0) return;
    say(text,
        "\nThe game also ends after %d seconds. The clock runs only while a person is choosing a shot%s.",
        rules->seconds, ours);
    /* With no mark, these rules are for a player. A class's programs have no undo. */
    if (*ours == '\0') say(text_then(text, " "), "Undo gives no time back.");
    if (rules->shot_seconds > 0)
        say(text_then(text, " "), "Take more than %d seconds, and a random shot is made for you%s.",
            rules->shot_seconds, ours);
    text_add(text, "\n");
}

static void add_boost_rule(const BolaRules *rules, const char *ours, Text *text) {
    if (rules->boost == 1)
        say(text, "\nEvery miss at a ball, by either player, gives the shots at it one more bounce%s.", ours);
    else
        say(text, "\nEvery %d misses at a ball, by either player, give the shots at it one more bounce%s.",
            rules->boost, ours);
    say(text_then(text, " "), "The next ball starts from %d again.\n", rules->bounces);
}

static void numbered_rules(const void *prepared, const char *ours, Text *text) {
    const BolaRules *rules = prepared;
    say(text,
        "Two players share a table with six pockets. Balls 1 to 9 start on different random cells.\n\n");
    say(text, "1. Shoot the ball with the lowest number, along one of the four diagonals.\n");
    say(text,
        "2. The ball goes a cell at a time, over any other ball%s. When its next cell is off the "
        "table it bounces: the part of its direction that would leave is reversed. A shot into the "
        "cushion that it touches counts as a bounce.\n",
        ours);
    say(text, "3. On bounce %d it stops where it is. If it enters a pocket, it is the shooter's.\n",
        rules->bounces);
    say(text, "4. The turn passes after every shot. After a miss, the rival shoots that ball from where it "
              "lies.\n");
    say(text, "5. The game ends when the table is empty, or after %d shots%s. ", rules->max_moves, ours);
    if (rules->ninth_wins) say(text, "Whoever pockets ball 9 wins. If nobody does, the count decides. ");
    say(text, "More balls win, and equal counts are a draw%s.\n", ours);
    if (rules->boost) add_boost_rule(rules, ours, text);
    add_clock_rules(rules, ours, text);
}

static void details(const void *prepared, Text *text) {
    const BolaRules *rules = prepared;
    say(text, "The table has 70 by 20 cells inside its frame: x from 0 to 69, and y from 0 to 19, downward. "
              "Balls start with x from 1 to 68 and y from 1 to 18. Players shoot with the arrow keys, each "
              "turned 45 degrees clockwise (ours): up is ↗ (+1,-1), right ↘ (+1,+1), down ↙ (-1,+1) and left "
              "↖ (-1,-1). The pockets, drawn █, are on rows 0 and 19 (ours), at x =");
    for (int x = 0; x < BOLA_WIDTH; x++)
        if (bola_is_pocket(rules, bola_cell(x, 0))) text_printf(text, x ? ", %d" : " %d", x);
    say(text, ".\n\nThe final report gives each player's pocketed balls, how many those are, how many of the "
              "nine they did not pocket, and their missed shots; then the winner.\n");
}

/* An upright table is turned a quarter clockwise, and so is each direction. */
static const char *direction_as_seen(const Frame *frame, int direction) {
    static const char *const names[BOLA_DIRECTIONS] = {N_("up and right"), N_("down and right"),
                                                       N_("down and left"), N_("up and left")};
    return tr(frame->lang, names[(direction + frame->upright) % BOLA_DIRECTIONS]);
}

static const char *pocket_as_seen(const Frame *frame, int cell) {
    static const char *const names[3][3] = {{N_("top left"), N_("top middle"), N_("top right")},
                                            {N_("middle left"), NULL, N_("middle right")},
                                            {N_("bottom left"), N_("bottom middle"), N_("bottom right")}};
    /* Which third of the table's length, and of its width, the pocket is in. */
    int along = 3 * bola_x(cell) / BOLA_WIDTH;
    int across = 3 * bola_y(cell) / BOLA_HEIGHT;
    return tr(frame->lang, frame->upright ? names[along][2 - across] : names[across][along]);
}

static void tell_shot(const Frame *frame, const Event *event, Text *text) {
    int ball = ((const BolaState *)frame->before)->ball + 1;
    const char *way =
        frame->drawn ? direction_as_seen(frame, event->value) : bola_choices[event->value].words[text->lang];
    if (frame->is_you[event->player])
        say(text, "You shoot the %d %s.", ball, way);
    else
        say(text, "%s shoots the %d %s.", frame->names[event->player], ball, way);
}

static void tell_stop(const Frame *frame, int cell, Text *text) {
    if (frame->drawn)
        say(text, "It does not drop.");
    else
        say(text, "It stops at (%d,%d).", bola_x(cell), bola_y(cell));
    int bounces = bola_bounces(frame->rules, frame->after);
    if (bounces > bola_bounces(frame->rules, frame->before))
        say(text_then(text, " "), "Shots at it now have %d bounces.", bounces);
}

static void tell_drop(const Frame *frame, int cell, Text *text) {
    if (frame->drawn)
        say(text, "Into the %s pocket!", pocket_as_seen(frame, cell));
    else
        say(text, "Pocketed at (%d,%d)!", bola_x(cell), bola_y(cell));
}

static void tell(const Frame *frame, const Event *event, Text *text) {
    if (event->kind == BOLA_SHOT) tell_shot(frame, event, text);
    if (event->kind == BOLA_STOPPED) tell_stop(frame, event->to, text);
    if (event->kind == BOLA_POCKETED) tell_drop(frame, event->to, text);
}

static void brief(const Frame *frame, Text *text) {
    const BolaState *before = frame->before;
    bool dropped = events_find(frame->events, BOLA_POCKETED);
    say(text, dropped ? "pocketed ball %d" : N_("missed ball %d"), before->ball + 1);
}

static void ask(const Frame *frame, Text *text) {
    const BolaState *state = frame->after;
    Text *order = TEXT(text->lang, TEXT_LINE);
    const BolaRules *rules = frame->rules;
    if (frame->input == INPUT_LINES && rules->boost)
        say(order, "shoot ball %d, at (%d,%d), to stop on bounce %d. Type up, right, down or left.",
            state->ball + 1, bola_x(state->at), bola_y(state->at), bola_bounces(rules, state));
    else if (frame->input == INPUT_LINES)
        say(order, "shoot ball %d, at (%d,%d). Type up, right, down or left.", state->ball + 1,
            bola_x(state->at), bola_y(state->at));
    else
        say(order, "your turn. Shoot ball %d.", state->ball + 1);
    frame_address(frame, state->turn, order->chars, text);
}

static void advise(const Frame *frame, int action, Text *text) {
    BolaState next = *(const BolaState *)frame->after;
    bola_mechanics.apply(frame->rules, &next, action, NULL);
    if (bola_pocketing(frame->rules, frame->after) & BIT(action))
        say(text, "It pockets.");
    else if (!bola_pocketing(frame->rules, &next))
        say(text, "It leaves no pocket.");
    else
        say(text, "It leaves a pocket.");
}

static const char *add_balls(Text *text, const BolaState *state, int player) {
    for (int i = 0; i < state->pocketed[player]; i++)
        text_printf(text_then(text, " "), "%d", state->balls[player][i] + 1);
    return state->pocketed[player] ? text->chars : text_add(text, "-");
}

static void standing(const Frame *frame, int player, Standing *standing) {
    const BolaState *state = frame_state(frame);
    text_printf(STANDING_ADD(standing, frame->lang, "Pocketed"), "%d", state->pocketed[player]);
    add_balls(STANDING_ADD(standing, frame->lang, "Balls"), state, player);
}

static void report(const Frame *frame, int player, Text *summary, Text *detail) {
    const BolaState *state = frame->after;
    say(summary, "pocketed %d (%s).", state->pocketed[player],
        add_balls(TEXT(summary->lang, TEXT_WORD), state, player));
    say(detail, "Not pocketed: %d. Missed shots: %d.", BOLA_BALLS - state->pocketed[player],
        state->misses[player]);
}

const Story bola_story = {
    .pitch = N_("Bank nine balls into the pockets, along the diagonals."),
    .choosing = N_("Shoot"),
    .lively = N_("Misses add bounces, so every ball drops in the end."),
    .practice = N_("No clock, and each aim is drawn all the way."),
    .says_you = true,
    .intro = intro,
    .rules = numbered_rules,
    .details = details,
    .tell = tell,
    .brief = brief,
    .ask = ask,
    .advise = advise,
    .standing = standing,
    .report = report,
    .choice_as_seen = direction_as_seen,
};
