/* TurtLudo in words: its Story, which engine/appearance.h describes. The rules' sentences, and their map of
 * the track, are made from the game's own tables. A move's come from its events. Each has a second form,
 * which calls a lone player "you". */
#include "games/turtludo/turtludo.h"

static const char *const colours[MAX_PLAYERS] = {N_("red"), N_("blue"), N_("yellow"), N_("green")};

static void intro(const void *prepared, Input input, Text *text) {
    const LudoRules *rules = prepared;
    say(text, "Go round the cross and up your arrow. The first on the ★ wins.\n");
    two_dice_say_how(rules->two_dice, input, text);
    if (rules->six_repeats) say(text_then(text, " "), "A 6 rolls again.");
    text_add(text, "\n");
    if (rules->captures)
        say(text, "Land on another piece, and it goes all the way back to its start!\n");
    else
        say(text, "You need the exact roll to finish!\n");
}

static void numbered_rules(const void *prepared, const char *ours, Text *text) {
    const LudoRules *rules = prepared;
    say(text, "Two to four players have a piece each: 1 is red, 2 blue, 3 yellow and 4 green. They take "
              "turns in that order.\n\n");
    say(text,
        "1. Move as many steps as the die shows, anticlockwise. Any roll leaves the start, step 0%s. "
        "Steps 1 to 56 are the ring that everyone shares; then comes your own arrow, and the goal is step "
        "%d%s.\n",
        ours, rules->goal, ours);
    if (rules->bounces)
        say(text, "2. What a roll has left over at the goal is walked backwards: from %d, a 5 ends on %d.\n",
            rules->goal - 2, rules->goal - 3);
    else
        say(text, "2. A roll that would go past the goal moves nothing.\n");
    if (rules->captures)
        say(text, "3. End your move on another piece, and it returns to step 0. Jumping over it does "
                  "nothing, and no cell of the ring is safe.\n");
    else
        say(text, "3. Pieces may share a cell; nobody is sent back.\n");
    if (rules->six_repeats)
        say(text, "4. Every 6 earns another roll, however many come.\n");
    else
        say(text, "4. The turn passes after every roll, a 6 included.\n");
    say(text, "5. The first to end a move exactly on the goal wins at once, even with a 6. The winner is "
              "named by number and colour.\n");
    if (rules->two_dice) two_dice_say_rule(ours, text);
}

static void add_track(const LudoRules *rules, Text *text) {
    /* Each cell holds its step plus one, so that 0 means off the track. */
    int steps[2 * LUDO_REACH + 1][2 * LUDO_REACH + 1] = {{0}};
    for (int step = 0; step <= rules->goal; step++) {
        LudoPlace place = ludo_place(0, step);
        steps[LUDO_REACH - place.y][LUDO_REACH + place.x] = step + 1;
    }
    text_printf(text, "  y \\ x %-22d%-19d%d\n", -LUDO_REACH * LUDO_CELL_UNITS, 0,
                LUDO_REACH * LUDO_CELL_UNITS);
    for (int row = 0; row < COUNT(steps); row++) {
        text_printf(text, "  %5d ", (LUDO_REACH - row) * LUDO_CELL_UNITS);
        for (int column = 0; column < COUNT(steps); column++) {
            if (steps[row][column] == 0)
                text_add(text, "  .");
            else
                text_printf(text, "%3d", steps[row][column] - 1);
        }
        text_add(text, "\n");
    }
}

static void add_coordinates(Text *text, int player, int step) {
    LudoPlace place = ludo_place(player, step);
    text_printf(text, "(%d,%d)", place.x * LUDO_CELL_UNITS, place.y * LUDO_CELL_UNITS);
}

static void details(const void *prepared, Text *text) {
    static const char *const pieces[MAX_PLAYERS] = {N_("turtle"), N_("circle"), N_("square"), N_("triangle")};
    const LudoRules *rules = prepared;
    say(text, "The program asks how many play until the answer is 2, 3 or 4, and shows the board before the "
              "first roll. A player rolls by typing L. The board measures 620 by 620 units, in cells of 40, "
              "with (0,0) in the middle and y upward. These are red's steps (ours); turn them about the "
              "centre for the other colours.\n\n");
    add_track(rules, text);
    text_add(text, "\n");
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Text *start = TEXT(LANG_EN, TEXT_WORD);
        Text *goal = TEXT(LANG_EN, TEXT_WORD);
        add_coordinates(start, player, 0);
        add_coordinates(goal, player, rules->goal);
        say(text, "- Player %d, %s, %s: start %s, goal %s. Its step 1 is red's step %d.\n", player + 1,
            tr(text->lang, colours[player]), tr(text->lang, pieces[player]), start->chars, goal->chars,
            ludo_ring_cell(player, 1));
    }
    if (rules->two_dice) two_dice_say_details(text);
}

static void tell(const Frame *frame, const Event *event, Text *text) {
    const char *name = frame->names[event->player];
    bool you = frame->is_you[event->player];
    switch (event->kind) {
    case LUDO_ROLLED: frame_tell_roll(frame, event->player, event->value, text); break;
    case LUDO_ROLLED_LOW:
    case LUDO_ROLLED_HIGH:
    case LUDO_TOOK: two_dice_tell(frame, event, LUDO_ROLLED_LOW, text); break;
    case LUDO_ADVANCED:
        if (events_find(frame->events, LUDO_BOUNCED))
            say(text, you ? "From step %d you go past the goal." : N_("From step %d it goes past the goal."),
                event->from);
        else
            say(text, you ? "You move from step %d to %d." : N_("It moves from step %d to %d."), event->from,
                event->to);
        break;
    case LUDO_BOUNCED:
        say(text, you ? "You bounce back to %d." : N_("It bounces back to %d."), event->to);
        break;
    case LUDO_STAYED:
        say(text,
            you ? "That is past the goal, so you stay on step %d."
                : N_("That is past the goal, so it stays on step %d."),
            event->from);
        break;
    case LUDO_CAPTURED:
        if (you)
            say(text, "It lands on you, and you go back to the start!");
        else
            say(text, "A capture! %s goes back to the start.", name);
        break;
    case LUDO_ROLLS_AGAIN: say(text, you ? "A 6: you roll again!" : N_("A 6 rolls again!")); break;
    default: say(text, you ? "You reach the goal!" : N_("That is the goal!")); break;
    }
}

/* Where a die takes a piece, in a few words. */
static const char *add_lead(Text *text, LudoPreview preview, const LudoRules *rules) {
    if (preview.wins) return say(text, "to the goal");
    if (preview.overshoots) return say(text, rules->bounces ? "bounce to %d" : N_("stay on %d"), preview.to);
    say(text, "to step %d", preview.to);
    if (preview.captured != NOBODY)
        say(text_then(text, ", "), "captures %s", tr(text->lang, colours[preview.captured]));
    return text->chars;
}

static void brief(const Frame *frame, Text *text) {
    const LudoRules *rules = frame->rules;
    const Event *die = events_find(frame->events, rules->two_dice ? LUDO_TOOK : LUDO_ROLLED);
    if (!die) return;
    say(text, "rolled %d", die->value);
    LudoPreview preview = ludo_preview(rules, frame->before, die->value);
    if (preview.captured != NOBODY)
        say(text_then(text, ", "), "captured %s", tr(text->lang, colours[preview.captured]));
    else
        add_lead(text_then(text, ", "), preview, rules);
}

static void ask(const Frame *frame, Text *text) {
    const LudoState *state = frame->after;
    Text *leads[TWO_DICE] = {TEXT(text->lang, TEXT_WORD), TEXT(text->lang, TEXT_WORD)};
    for (int die = TAKE_LOW; die < TWO_DICE; die++)
        add_lead(leads[die], ludo_preview(frame->rules, state, state->dice.face[die]), frame->rules);
    two_dice_ask(frame, state->dice, leads[TAKE_LOW]->chars, leads[TAKE_HIGH]->chars, text);
}

static const char *die_as_seen(const Frame *frame, int action) {
    return two_dice_label(((const LudoState *)frame->after)->dice.face[action], frame->lang);
}

static void advise_before_roll(const Frame *frame, Text *text) {
    for (int face = 1; face <= DIE_FACES; face++) {
        LudoPreview preview = ludo_preview(frame->rules, frame->after, face);
        if (preview.captured != NOBODY)
            say(text_then(text, " "), "%s goes back to the start if you roll a %d.",
                frame->names[preview.captured], face);
        if (preview.wins) say(text_then(text, " "), "A %d would win.", face);
    }
}

/* Whether a rival could capture the mover's piece with one roll, once this die is taken. */
static bool is_exposed(const LudoRules *rules, LudoState state, int action) {
    int player = state.turn;
    ludo_mechanics.apply(rules, &state, action, NULL);
    for (state.turn = 0; state.turn < rules->players; state.turn++)
        for (int face = 1; face <= DIE_FACES; face++)
            if (ludo_preview(rules, &state, face).captured == player) return true;
    return false;
}

static void advise_die(const Frame *frame, int action, Text *text) {
    const LudoState *state = frame->after;
    int other_action = action == TAKE_LOW ? TAKE_HIGH : TAKE_LOW;
    LudoPreview preview = ludo_preview(frame->rules, state, state->dice.face[action]);
    LudoPreview other = ludo_preview(frame->rules, state, state->dice.face[other_action]);
    if (preview.wins)
        say(text, "It reaches the goal.");
    else if (preview.captured != NOBODY)
        say(text, "It sends %s back to the start.", tr(text->lang, colours[preview.captured]));
    else if (preview.repeats)
        say(text, "It earns another roll.");
    else if (is_exposed(frame->rules, *state, other_action) && !is_exposed(frame->rules, *state, action))
        say(text, "The other die leaves you within a rival's reach.");
    else if (preview.to > other.to)
        say(text, "It goes further.");
}

static void advise(const Frame *frame, int action, Text *text) {
    if (action == NO_ACTION)
        advise_before_roll(frame, text);
    else
        advise_die(frame, action, text);
}

static void standing(const Frame *frame, int player, Standing *standing) {
    const LudoRules *rules = frame->rules;
    int step = ludo_motion(frame, player).from;
    text_printf(STANDING_ADD(standing, frame->lang, "Steps left"), "%d", rules->goal - step);
}

static void report(const Frame *frame, int player, Text *text, Text *detail) {
    (void)detail;
    const LudoRules *rules = frame->rules;
    int step = ((const LudoState *)frame->after)->step[player];
    int left = rules->goal - step;
    if (left == 0)
        say(text, "reached the goal.");
    else
        say_count(text, "on step %d, with %d step left.", "on step %d, with %d steps left.", left, step,
                  left);
}

const Story ludo_story = {
    .pitch = N_("Race round the cross, and send your rivals home."),
    .colours = colours,
    .lively = N_("Roll two dice, and take the one you like."),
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
    .choice_as_seen = die_as_seen,
};
