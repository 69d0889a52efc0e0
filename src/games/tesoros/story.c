/* Acumula-Tesoros in words: its Story, which engine/appearance.h describes. The rules' sentences take their
 * numbers from the options, and a move's come from its events. Each has a second form, which calls a lone
 * player "you". */
#include "games/tesoros/tesoros.h"

#include "base/text/utf8.h"

enum { NO_BREAK_SPACE = 0xA0 };

const char *tesoros_mood_name(Mood mood, Lang lang) {
    static const char *const names[] = {"-", N_("strength"), N_("hunger"), N_("superhero")};
    return tr(lang, names[-mood]);
}

const char *tesoros_item_name(Item item, Lang lang) {
    static const char *const names[] = {N_("nothing"), N_("weapons"), N_("provisions"), N_("treasures")};
    return tr(lang, names[item]);
}

const char *tesoros_add_worth(Text *text, const TesorosRules *rules, Item item) {
    Bag empty = {{0}};
    Bag one = empty;
    Bag two = empty;
    one.count[item] = 1;
    two.count[item] = 2;
    double base = tesoros_wealth(rules, empty);
    double worth = tesoros_wealth(rules, one) - base;
    if (worth > 0) return text_printf(text, "+%g", worth);
    /* Where halves are rounded down, one weapon is worth nothing, so this gives the worth of a pair. */
    return text_printf(text, "+%g/2", tesoros_wealth(rules, two) - base);
}

static const char *one_item(int item, Lang lang) {
    static const char *const names[] = {N_("nothing"), N_("a weapon"), N_("provisions"), N_("a treasure")};
    return tr(lang, names[item]);
}

static void intro(const void *prepared, Input input, Text *text) {
    const TesorosRules *rules = prepared;
    say(text, "Gather riches up to cell %d. The richest wins, not the first to arrive.\n", rules->length);
    two_dice_say_how(rules->two_dice, input, text);
    say(text_then(text, " "), "Each item needs its own state.\n");
    say(text, "Land where your rival has been, and you go back %d or pay a treasure!\n", rules->setback);
}

static void add_movement_rules(const TesorosRules *rules, const char *ours, Text *text) {
    say(text, "1. Roll. Your target is your cell plus the roll. ");
    if (rules->bounces)
        say(text, "Past cell %d, what is left over is walked backwards.\n", rules->length);
    else
        say(text, "Past cell %d the move is lost: no arrival and no state%s.\n", rules->length, ours);
    if (rules->retreats_from_origin)
        say(text, "2. If your rival has ever visited the target, retreat to your own cell minus %d. ",
            rules->setback);
    else
        say(text, "2. If your rival has ever visited the target, retreat to the target minus %d. ",
            rules->setback);
    say(text,
        "Nobody goes below cell 1. If you hold a treasure you may pay it instead, and stay on the target; it "
        "leaves the game. One retreat never leads to another, and your own visits cause none%s.\n",
        ours);
}

static void numbered_rules(const void *prepared, const char *ours, Text *text) {
    const TesorosRules *rules = prepared;
    say(text,
        "Two players take turns along a corridor of %d cells, from cell 1. Weapons (1), provisions (2) and "
        "treasures (3), %d of each, lie in plain sight%s on different random cells from 2 onward.\n\n",
        rules->length, rules->items, ours);
    add_movement_rules(rules, ours, text);
    say(text,
        "3. Where the move ends, draw one of three equally likely states. Strength (-1) picks up a weapon, "
        "hunger (-2) provisions, and superhero (-3) a treasure; what is picked up leaves its cell. ");
    if (rules->pickup == PICKUP_FRESH)
        say(text, "The cell must be one that nobody has visited; after a retreat it counts too%s.\n", ours);
    else if (rules->pickup == PICKUP_FORWARD)
        say(text, "The cell must be one that nobody has visited, and nothing is taken after a retreat.\n");
    else
        say(text, "Any cell will do, visited or not.\n");
    say(text,
        "4. You have now visited that cell, but not a target that you retreated from%s. Cell 1 "
        "counts as visited by both.\n",
        ours);
    say(text,
        "5. The game ends with the move that arrives on cell %d, or after %d moves%s. The richer player "
        "wins, whoever arrived; equal wealth is a draw%s.\n\n",
        rules->length, rules->max_moves, ours, ours);
    say(text, "Wealth = (weapons / 2 + 1) × 100 + 0.5 × provisions + treasures\n");
    if (rules->floors_halves) say(text, "Here weapons / 2 is rounded down.\n");
    if (rules->two_dice) two_dice_say_rule(ours, text);
}

static void details(const void *rules, Text *text) {
    say(text,
        "With 3 weapons, 5 provisions and 2 treasures, wealth is %g. After each move the program shows who "
        "played, the roll, whether they advanced or retreated, their new cell and state, what lay there and "
        "what was picked up. At the end it shows the winner and the wealth of both.\n",
        tesoros_wealth(rules, (Bag){{0, 3, 5, 2}}));
    if (((const TesorosRules *)rules)->two_dice) two_dice_say_details(text);
}

static void tell_finding(const Event *event, bool you, Text *text) {
    const char *item = one_item(event->value, text->lang);
    switch (event->kind) {
    case TESOROS_FOUND_NOTHING: say(text, "There is nothing here."); break;
    case TESOROS_PICKED: say(text, you ? "You pick up %s!" : N_("Picks up %s!"), item); break;
    case TESOROS_NOT_FRESH:
        say(text,
            you ? "You cannot take %s: the cell was visited before."
                : N_("Cannot take %s: the cell was visited before."),
            item);
        break;
    case TESOROS_NOT_FORWARD:
        say(text, you ? "You cannot take %s after a retreat." : N_("Cannot take %s after a retreat."), item);
        break;
    default:
        say(text, you ? "You cannot take %s: that needs %s." : N_("Cannot take %s: that needs %s."), item,
            tesoros_mood_name(tesoros_mood_that_takes((Item)event->value), text->lang));
    }
}

static void tell(const Frame *frame, const Event *event, Text *text) {
    const TesorosRules *rules = frame->rules;
    int rival = 1 - event->player;
    bool you = frame->is_you[event->player];
    switch (event->kind) {
    case TESOROS_ROLLED: frame_tell_roll(frame, event->player, event->value, text); break;
    case TESOROS_ROLLED_LOW:
    case TESOROS_ROLLED_HIGH:
    case TESOROS_TOOK: two_dice_tell(frame, event, TESOROS_ROLLED_LOW, text); break;
    case TESOROS_ADVANCED:
        say(text, you ? "You advance from cell %d to %d." : N_("Advances from cell %d to %d."), event->from,
            event->to);
        break;
    case TESOROS_BOUNCED:
        say(text, you ? "You bounce back to cell %d." : N_("Bounces back to %d."), event->to);
        break;
    case TESOROS_LOST_MOVE:
        say(text,
            you ? "The corridor ends at %d, so you lose the move and stay on %d."
                : N_("The corridor ends at %d, so the move is lost: stays on %d."),
            rules->length, event->from);
        break;
    case TESOROS_BLOCKED:
        if (frame->is_you[rival])
            say(text, "You have been there!");
        else
            say(text, "%s has been there!", frame->names[rival]);
        break;
    case TESOROS_PAID: say(text, you ? "You pay a treasure to stay." : N_("Pays a treasure to stay.")); break;
    case TESOROS_RETREATED: say(text, you ? "You retreat to %d." : N_("Retreats to %d."), event->to); break;
    case TESOROS_ARRIVED: say(text, "State: %s.", tesoros_mood_name((Mood)event->value, text->lang)); break;
    default: tell_finding(event, you, text);
    }
}

static void brief(const Frame *frame, Text *text) {
    static const char *const gains[] = {[ITEM_WEAPON] = N_("+weapon"),
                                        [ITEM_PROVISION] = N_("+provisions"),
                                        [ITEM_TREASURE] = N_("+treasure")};
    const Events *events = frame->events;
    const TesorosRules *rules = frame->rules;
    const Event *die = events_find(events, rules->two_dice ? TESOROS_TOOK : TESOROS_ROLLED);
    const Event *arrival = events_find(events, TESOROS_ARRIVED);
    const Event *picked = events_find(events, TESOROS_PICKED);
    if (die) say(text, "rolled %d", die->value);
    if (events_find(events, TESOROS_LOST_MOVE)) say(text_then(text, ", "), "move lost");
    if (!arrival) return;
    if (events_find(events, TESOROS_PAID))
        say(text_then(text, ", "), "paid");
    else if (events_find(events, TESOROS_RETREATED))
        say(text_then(text, ", "), "back to %d", arrival->to);
    else
        say(text_then(text, ", "), "to cell %d", arrival->to);
    if (picked) text_add(text_then(text, " "), tr(text->lang, gains[picked->value]));
}

/* Where one of two dice would take the player, in a few words. */
static const char *add_lead(Text *text, const Frame *frame, int action) {
    const TesorosState *state = frame->after;
    TesorosPreview preview = tesoros_preview(frame->rules, state, state->dice.face[action]);
    if (preview.lost) return say(text, "move lost");
    if (preview.retreat_to && state->bag[state->turn].count[ITEM_TREASURE] > 0)
        return say(text, "to %d, pay or back to %d", preview.target, preview.retreat_to);
    if (preview.retreat_to) return say(text, "back to %d", preview.retreat_to);
    say(text, "to %d", preview.target);
    return preview.item ? text_add(text_then(text, ", "), one_item((int)preview.item, text->lang))
                        : text->chars;
}

static void ask_to_pay(const Frame *frame, Text *text) {
    const TesorosState *state = frame->after;
    Bag after_paying = state->bag[state->turn];
    after_paying.count[ITEM_TREASURE]--;
    Text *question = TEXT(text->lang, TEXT_LINE);
    say(question, "pay a treasure to stay on %d (wealth %g → %g)? If not, you retreat to %d.", state->heading,
        tesoros_wealth(frame->rules, state->bag[state->turn]), tesoros_wealth(frame->rules, after_paying),
        tesoros_retreat_cell(frame->rules, state));
    frame_address(frame, state->turn, question->chars, text);
    if (frame->input != INPUT_TOUCH) say(text_then(text, " "), "Press Y or N.");
}

static void ask(const Frame *frame, Text *text) {
    TwoDice dice = ((const TesorosState *)frame->after)->dice;
    if (two_dice_are_offered(dice)) {
        const char *low = add_lead(TEXT(text->lang, TEXT_WORD), frame, TAKE_LOW);
        const char *high = add_lead(TEXT(text->lang, TEXT_WORD), frame, TAKE_HIGH);
        two_dice_ask(frame, dice, low, high, text);
    } else {
        ask_to_pay(frame, text);
    }
}

static const char *choice_as_seen(const Frame *frame, int action) {
    TwoDice dice = ((const TesorosState *)frame->after)->dice;
    if (two_dice_are_offered(dice)) return two_dice_label(dice.face[action], frame->lang);
    return tr(frame->lang, tesoros_game.choices[action].label);
}

static void advise(const Frame *frame, int action, Text *text) {
    const TesorosRules *rules = frame->rules;
    const TesorosState *state = frame->after;
    if (!two_dice_are_offered(state->dice)) return;
    TesorosPreview preview = tesoros_preview(rules, state, state->dice.face[action]);
    TesorosPreview other =
        tesoros_preview(rules, state, state->dice.face[action == TAKE_LOW ? TAKE_HIGH : TAKE_LOW]);
    if (preview.lost)
        say(text, "It keeps you where you are.");
    else if (preview.target == rules->length)
        say(text, "It ends the game.");
    else if (preview.item)
        say(text, "With %s, you pick up %s there.",
            tesoros_mood_name(tesoros_mood_that_takes(preview.item), text->lang),
            one_item((int)preview.item, text->lang));
    else if (preview.retreat_to)
        say(text, "It lands where your rival has been.");
    else if (other.retreat_to)
        say(text, "The other die lands where your rival has been.");
    else if (other.lost)
        say(text, "The other die loses the move.");
}

static void standing(const Frame *frame, int player, Standing *standing) {
    const TesorosState *state = frame_state(frame);
    const uint8_t *count = state->bag[player].count;
    text_printf(STANDING_ADD(standing, frame->lang, "Wealth"), "%g",
                tesoros_wealth(frame->rules, state->bag[player]));
    text_printf(STANDING_ADD(standing, frame->lang, "Cell"), "%d",
                (int)(tesoros_seen_at(frame, player) + 0.5));
    text_add(STANDING_ADD(standing, frame->lang, "State"),
             tesoros_mood_name((Mood)state->mood[player], frame->lang));
    Text *bag = STANDING_ADD(standing, frame->lang, "Bag");
    if (frame->input == INPUT_LINES)
        for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++)
            text_printf(text_then(bag, ", "), "%s %d", tesoros_item_name(item, frame->lang), count[item]);
    else
        text_printf(bag, "†%d ♥%d ◆%d", count[ITEM_WEAPON], count[ITEM_PROVISION], count[ITEM_TREASURE]);
}

static void report(const Frame *frame, int player, Text *summary, Text *detail) {
    const TesorosRules *rules = frame->rules;
    Bag bag = ((const TesorosState *)frame->after)->bag[player];
    int weapons = bag.count[ITEM_WEAPON];
    int provisions = bag.count[ITEM_PROVISION];
    int treasures = bag.count[ITEM_TREASURE];
    say(summary, "weapons %d, provisions %d, treasures %d.", weapons, provisions, treasures);
    Text *sum = TEXT(detail->lang, TEXT_LINE);
    text_printf(sum, "(%d / 2%s + 1) × 100 + 0.5 × %d + %d", weapons,
                rules->floors_halves ? tr(detail->lang, " rounded down") : "", provisions, treasures);
    text_printf(detail, "%s = ", tr(detail->lang, "Wealth"));
    /* On a screen, a line may break before the sum or after it, and never inside. */
    for (const char *at = sum->chars; *at;) {
        uint32_t character = utf8_next(&at);
        text_add_character(detail, character == ' ' && frame->drawn ? NO_BREAK_SPACE : character);
    }
    text_printf(detail, frame->drawn ? " =\u00A0%g" : " = %g", tesoros_wealth(rules, bag));
}

const Story tesoros_story = {
    .pitch = N_("Gather riches along a corridor, and stay off your rival's tracks."),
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
    .choice_as_seen = choice_as_seen,
};
