/* A fault in a program for TurtLudo, in words for its author. */
#include "games/turtludo/rubric_parts.h"

static const char *colour_of(int player, Lang lang) {
    return tr(lang, ludo_story.colours[player]);
}

static void tell_stop_of_captor(const Case *wrong, const Row *captor, Text *text) {
    say(text, "%s stopped on its step %d,", colour_of((int)captor->cell[COLUMN_PLAYER] - 1, text->lang),
        ludo_logged_step(wrong, captor));
    text_add(text, " ");
}

static void tell_undue_capture(const Case *wrong, const Blame *blame, Text *text) {
    const LudoRules *rules = wrong->move.rules;
    const char *victim = colour_of(wrong->move.player, text->lang);
    int step = ludo_step_before(wrong);
    if (!blame->cause) {
        say(text, "your program had sent %s home from its step %d since its last move.", victim, step);
    } else {
        tell_stop_of_captor(wrong, blame->cause, text);
        say(text, "and your program sent %s home from its own step %d.", victim, step);
    }
    text_add(text, " ");
    if (!rules->captures)
        say(text, "In this game pieces may share a cell, so %s must stay.", victim);
    else if (blame->cause)
        say(text, "Those are different cells, so there is no capture, and %s must stay.", victim);
    else
        say(text, "No piece had stopped on that cell, so there is no capture, and %s must stay.", victim);
}

static void tell_missed_capture(const Case *wrong, const Blame *blame, Text *text) {
    const char *victim = colour_of(wrong->move.player, text->lang);
    int last = ludo_last_logged_step(wrong), number = wrong->earlier_count + 1;
    if (blame->cause) tell_stop_of_captor(wrong, blame->cause, text);
    if (!blame->cause)
        say(text, "another piece had stopped where %s stood, and your program did not send it to its start.",
            victim);
    else if (blame->kind == CAPTURE_MISSED)
        say(text, "and your program left %s on the same cell, its own step %d: move %d goes on from there.",
            victim, last, number);
    else
        say(text, "where %s stood, and your program did not send it to its start: move %d ends elsewhere.",
            victim, number);
    say(text_then(text, " "), "That is a capture, so %s must go back to step 0.", victim);
}

static void tell_rule_of_travel(const Case *wrong, Text *text) {
    const LudoRules *rules = wrong->move.rules;
    int to = ((const LudoState *)wrong->move.after)->step[wrong->move.player];
    if (events_find(wrong->move.events, LUDO_BOUNCED))
        say(text, "The goal is step %d, and what is left of the roll must be walked backwards, to step %d.",
            rules->goal, to);
    else if (events_find(wrong->move.events, LUDO_STAYED))
        say(text, "The goal is step %d, and a roll past it must leave the piece on step %d.", rules->goal,
            to);
    else if (to > LUDO_RING)
        say(text, "It must advance to step %d, since the goal is step %d.", to, rules->goal);
    else
        say(text, "It must advance to step %d.", to);
}

static void tell_travel(const Case *wrong, const Blame *blame, Text *text) {
    const double *logged = wrong->logged->cell, *expected = wrong->expected->cell;
    const char *mover = colour_of(wrong->move.player, text->lang);
    say(text, "%s rolled a %d on its step %d,", mover, ludo_face_rolled(wrong),
        ludo_step_before(wrong) > 0 ? ludo_last_logged_step(wrong) : 0);
    if (blame->kind == WRONG_PLACE || logged[POSITION] == CELL_LEFT_OUT)
        say(text_then(text, " "), "and your program put it at (%g, %g).", logged[X], logged[Y]);
    else
        say(text_then(text, " "), "and your program moved it to step %g.", logged[POSITION]);
    tell_rule_of_travel(wrong, text_then(text, " "));
    if (blame->kind == WRONG_PLACE || logged[POSITION] == CELL_LEFT_OUT)
        say(text_then(text, " "), "That step lies at (%g, %g).", expected[X], expected[Y]);
}

void ludo_tell(const Case *wrong, const Blame *blame, Text *text) {
    const LudoRules *rules = wrong->move.rules;
    if (wrong->kind == CASE_RESULT) {
        say(text, "It is %s that reached the goal.", colour_of(wrong->move.player, text->lang));
    } else if (wrong->kind != CASE_MOVE) {
        say(text, "A game must end when a piece stops on step %d, and only then.", rules->goal);
    } else if (blame->kind == CAPTURE_UNDUE) {
        tell_undue_capture(wrong, blame, text);
    } else if (blame->kind == CAPTURE_MISSED || blame->kind == CAPTURE_MISPLACED) {
        tell_missed_capture(wrong, blame, text);
    } else {
        tell_travel(wrong, blame, text);
        if (blame->kind == CAPTOR_SENT_HOME)
            say(text_then(text, " "),
                "In a capture, it is the piece that was there first that must go home.");
    }
}
