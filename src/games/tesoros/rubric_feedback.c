/* A fault in a program for Acumula-Tesoros, in words for its author. */
#include "games/tesoros/rubric_parts.h"

static const char *item_in(const Row *row, int column, Lang lang) {
    double item = row->cell[column];
    if (item == CELL_NOT_ZERO) return tr(lang, "something");
    return tesoros_item_name(cell_is_between(item, ITEM_NONE, ITEM_KINDS) ? (Item)item : ITEM_NONE, lang);
}

static void tell_rule_of_position(const Case *wrong, Text *text) {
    const TesorosRules *rules = wrong->move.rules;
    const Event *blocked = events_find(wrong->move.events, TESOROS_BLOCKED);
    int expected = (int)wrong->expected->cell[POSITION];
    TesorosState state = *(const TesorosState *)wrong->move.before;
    if (blocked) {
        state.heading = blocked->to;
        int behind = tesoros_retreat_cell(rules, &state);
        if (state.bag[wrong->move.player].count[ITEM_TREASURE] == 0)
            say(text,
                "The other player has visited cell %d, and this one has no treasure to pay, so they "
                "must retreat to cell %d.",
                blocked->to, behind);
        else
            say(text,
                "The other player has visited cell %d, so this one must pay a treasure and stay there, "
                "or retreat to cell %d.",
                blocked->to, behind);
    } else if (tesoros_happens(wrong, TESOROS_LOST_MOVE)) {
        say(text, "A roll past cell %d loses the move, so they must stay on cell %d.", rules->length,
            expected);
    } else if (tesoros_happens(wrong, TESOROS_BOUNCED)) {
        say(text, "A roll past cell %d must come back by the excess, to cell %d.", rules->length, expected);
    } else {
        say(text, "The other player has not visited cell %d, so this one must stop there.", expected);
    }
}

static void tell_position(const Case *wrong, const Blame *blame, Text *text) {
    const TesorosRules *rules = wrong->move.rules;
    int player = wrong->move.player + 1;
    if (blame->kind == LEFT_THE_CORRIDOR) {
        say(text, "your program moved player %d to cell %g. A player must stay on the cells from 1 to %d.",
            player, blame->cause->cell[POSITION], rules->length);
        return;
    }
    say(text, "player %d rolled a %d on cell %d, and your program put them on cell %g.", player,
        tesoros_face_rolled(wrong), tesoros_cell_before(wrong), wrong->logged->cell[POSITION]);
    tell_rule_of_position(wrong, text_then(text, " "));
}

static void tell_item(const Case *wrong, const Blame *blame, Text *text) {
    const char *shown = item_in(wrong->logged, ITEM, text->lang);
    int cell = (int)wrong->logged->cell[POSITION];
    if (!blame->cause) {
        say(text, "your program has %s on cell %d.", shown, cell);
        text_add(text_then(text, " "),
                 wrong->misfit ? wrong->misfit : tr(text->lang, "No item may lie on cell 1."));
        return;
    }
    say(text,
        "a player arrived on cell %d, which held %s, and after that your program has %s there, at move %d.",
        cell, item_in(blame->cause, ITEM, text->lang), shown, wrong->earlier_count + 1);
    say(text_then(text, " "), "It must hold %s: an item stays until it is picked up, and then is gone.",
        item_in(wrong->expected, ITEM, text->lang));
}

static void tell_rule_of_pickup(const Case *wrong, Text *text) {
    if (tesoros_happens(wrong, TESOROS_PICKED))
        say(text, "That state takes that item, so they must pick it up.");
    else if (tesoros_happens(wrong, TESOROS_WRONG_MOOD))
        say(text, "That state does not take that item, so it must stay.");
    else if (tesoros_happens(wrong, TESOROS_NOT_FRESH))
        say(text, "Somebody had visited that cell before, so the item must stay.");
    else if (tesoros_happens(wrong, TESOROS_NOT_FORWARD))
        say(text, "Nothing may be picked up after a retreat.");
    else
        say(text, "There is nothing to pick up there.");
}

static void tell_pickup(const Case *wrong, Text *text) {
    const Row *logged = wrong->logged;
    const Event *arrived = events_find(wrong->move.events, TESOROS_ARRIVED);
    if (!arrived) {
        say(text,
            "the roll went past the end, and your program picked up %s. A lost move must pick up nothing.",
            item_in(logged, PICKED, text->lang));
        return;
    }
    say(text,
        "player %d arrived on cell %d, which held %s, with the state %s, and your program picked up %s.",
        wrong->move.player + 1, arrived->to, item_in(wrong->expected, ITEM, text->lang),
        tesoros_mood_name((Mood)arrived->value, text->lang), item_in(logged, PICKED, text->lang));
    tell_rule_of_pickup(wrong, text_then(text, " "));
}

static void tell_wealth(const Case *wrong, const Blame *blame, Text *text) {
    int player = wrong->move.player;
    const uint8_t *bag = ((const TesorosState *)wrong->move.after)->bag[player].count;
    say(text, "your program gives player %d a wealth of %g.", player + 1, wrong->logged->cell[WEALTH]);
    if (blame->kind == WRONG_PAYMENT && tesoros_happens(wrong, TESOROS_PAID))
        say(text_then(text, " "),
            "Staying on a cell that the other player has visited must cost one treasure.");
    else if (blame->kind == WRONG_PAYMENT)
        say(text_then(text, " "), "This move must cost no treasure.");
    say(text_then(text, " "), "With weapons %d, provisions %d and treasures %d, the wealth must be %g.",
        bag[ITEM_WEAPON], bag[ITEM_PROVISION], bag[ITEM_TREASURE], wrong->expected->cell[WEALTH]);
}

static void tell_report(const Case *wrong, const Blame *blame, Text *text) {
    const Bag *bags = ((const TesorosState *)wrong->move.after)->bag;
    const Closing *closing = wrong->closing;
    say(text, "your program's last words do not give each player's wealth.");
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        const uint8_t *bag = bags[player].count;
        say(text_then(text, " "), "Player %d has weapons %d, provisions %d and treasures %d, which make %g.",
            player + 1, bag[ITEM_WEAPON], bag[ITEM_PROVISION], bag[ITEM_TREASURE],
            tesoros_wealth(wrong->move.rules, bags[player]));
    }
    if (blame->kind == WRONG_PAYMENT)
        say(text_then(text, " "),
            "Staying on a cell that the other player has visited must cost one treasure.");
    for (int i = 0; blame->kind == WRONG_BAG && i < closing->call_count; i++)
        say(text_then(text, " "), "Your program counted %d, %d and %d.", closing->calls[i][0],
            closing->calls[i][1], closing->calls[i][2]);
}

void tesoros_tell(const Case *wrong, const Blame *blame, Text *text) {
    const TesorosRules *rules = wrong->move.rules;
    const Bag *bags = ((const TesorosState *)wrong->move.after)->bag;
    if (wrong->kind == CASE_RESULT)
        say(text, "Player 1 has a wealth of %g and player 2 of %g. The richer must win, whoever arrives.",
            tesoros_wealth(rules, bags[0]), tesoros_wealth(rules, bags[1]));
    else if (wrong->kind == CASE_REPORT)
        tell_report(wrong, blame, text);
    else if (wrong->kind != CASE_MOVE)
        say(text, "A game must end when a player arrives on cell %d, and only then.", rules->length);
    else if (wrong->column == POSITION)
        tell_position(wrong, blame, text);
    else if (wrong->column == ITEM)
        tell_item(wrong, blame, text);
    else if (wrong->column == PICKED)
        tell_pickup(wrong, text);
    else
        tell_wealth(wrong, blame, text);
}
