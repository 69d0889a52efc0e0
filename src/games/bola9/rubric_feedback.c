/* A fault in a program for Bola 9, in words for its author. */
#include "games/bola9/rubric_given.h"

static void tell_start(const Case *wrong, const Blame *blame, Text *text) {
    const double *logged = wrong->logged->cell, *expected = wrong->expected->cell;
    if (blame->kind == LEFT_THE_TABLE) {
        say(text, "your program left the ball at (%g,%g). It must stay on the table, from (0,0) to (%d,%d).",
            logged[FROM_X], logged[FROM_Y], BOLA_WIDTH - 1, BOLA_HEIGHT - 1);
        return;
    }
    say(text, "your program shot ball %g from (%g,%g).", logged[BALL], logged[FROM_X], logged[FROM_Y]);
    text_add(text, " ");
    if (wrong->misfit)
        text_add(text, wrong->misfit);
    else if (blame->kind == WRONG_BALL)
        say(text, "It must shoot the lowest ball on the table, which is ball %g.", expected[BALL]);
    else
        say(text, "That ball had stopped at (%g,%g), and must be shot from there.", expected[FROM_X],
            expected[FROM_Y]);
}

static const char *add_path(Text *text, const Events *events) {
    for (int i = 0; i < events->count - 1; i++) {
        int cell = events->list[i].to;
        text_printf(text_then(text, " → "), "(%d,%d)", bola_x(cell), bola_y(cell));
    }
    return text->chars;
}

static void tell_rule_of_path(const Case *wrong, const Blame *blame, Text *text) {
    const Events *events = wrong->move.events;
    const char *path = add_path(TEXT(text->lang, TEXT_LINE), events);
    int direction = events->list[0].value;
    if (blame->kind == WRONG_DIAGONAL)
        say(text_then(text, " "), "That key must set the ball off with x %+d and y %+d at each step.",
            bola_dx(direction), bola_dy(direction));
    if (events_find(events, BOLA_POCKETED))
        say(text_then(text, " "), "It must go %s, and drop there, since that cell is a pocket.", path);
    else
        say(text_then(text, " "), "It must go %s, where there is no pocket, and stop there, on bounce %d.",
            path, bola_bounces(wrong->move.rules, wrong->move.before));
    if (events->list[1].from == events->list[1].to)
        say(text_then(text, " "), "A shot into the cushion that it touches is a bounce too.");
}

static void tell_path(const Case *wrong, const Blame *blame, Text *text) {
    const double *logged = wrong->logged->cell;
    const char *key = bola_choices[wrong->move.events->list[0].value].words[text->lang];
    say(text, "the shot from (%g,%g) was '%s',", logged[FROM_X], logged[FROM_Y], key);
    if (logged[POCKETED] == 1)
        say(text_then(text, " "), "and your program pocketed the ball at (%g,%g).", logged[X], logged[Y]);
    else
        say(text_then(text, " "), "and your program left the ball at (%g,%g).", logged[X], logged[Y]);
    tell_rule_of_path(wrong, blame, text);
}

void bola_tell(const Case *wrong, const Blame *blame, Text *text) {
    const BolaRules *rules = wrong->move.rules;
    const int *pocketed = ((const BolaState *)wrong->move.after)->pocketed;
    if (wrong->kind == CASE_RESULT && rules->ninth_wins)
        say(text, "Whoever pockets ball 9 must win.");
    else if (wrong->kind == CASE_RESULT)
        say(text, "Player 1 pocketed %d and player 2 pocketed %d. Whoever has more balls must win.",
            pocketed[0], pocketed[1]);
    else if (wrong->report_fault == REPORT_HAS_ONLY_SCORES)
        say(text, "your program's last words give only the pocketed balls. They must also say how many were "
                  "not pocketed.");
    else if (wrong->report_fault == REPORT_HAS_ODD_FAILURES)
        say(text,
            "the balls not pocketed, in your program's last words, are neither each player's misses nor the "
            "balls that they lack. Player 1 pocketed %d and player 2 pocketed %d.",
            pocketed[0], pocketed[1]);
    else if (wrong->kind == CASE_REPORT)
        say(text,
            "your program's last words do not say how many balls each player pocketed. Player 1 pocketed %d "
            "and player 2 pocketed %d.",
            pocketed[0], pocketed[1]);
    else if (wrong->kind != CASE_MOVE)
        say(text, "A game must end when ball 9 has been pocketed.");
    else if (wrong->column < DIRECTION)
        tell_start(wrong, blame, text);
    else if (bola_given(wrong))
        given_tell_path(wrong, blame, text);
    else
        tell_path(wrong, blame, text);
}
