#include "play/session/hint.h"

#include "analysis/caption.h"

static void add_reason(const Game *game, const Frame *frame, int action, Text *text) {
    Text *reason = TEXT(text->lang, TEXT_PARAGRAPH);
    if (game->story->advise) game->story->advise(frame, action, reason);
    if (reason->length > 0) text_add(text_then(text, " "), reason->chars);
}

static int second_best(const ChoiceValues *judgement, int choices) {
    int second = judgement->best == 0 ? 1 : 0;
    for (int action = 0; action < choices; action++)
        if (action != judgement->best && judgement->value[action] > judgement->value[second]) second = action;
    return second;
}

static const char *add_choice(Text *text, const Game *game, const Frame *frame, int action) {
    const Choice *choice = step_choice(game, frame->next, action);
    text_add(text, frame_choice_label(game, frame, action));
    return frame->input == INPUT_KEYS ? text_printf(text, " (%s)", tr(text->lang, choice->key)) : text->chars;
}

static void add_chances(Text *text, const Odds *odds, int player) {
    const double noticeable = 0.01;
    const char *win = caption_add_chance(TEXT(text->lang, TEXT_WORD), odds, odds->win[player]);
    const char *tie = caption_add_chance(TEXT(text->lang, TEXT_WORD), odds, odds->tie);
    if (odds->tie < noticeable)
        text_add(text, win);
    else
        say(text, "%s (draw: %s)", win, tie);
}

static void add_outlook(Text *text, const Match *match, const Advice *advice) {
    const ChoiceValues *values = &advice->values;
    Text *outlook = TEXT(text->lang, TEXT_LINE);
    if (opinion_is_of_best_play(&match->book, match->setup.seats)) {
        match_game(match)->solver->say_value(match->book.rules, values->value[values->best], outlook);
        say(text, "With best play, %s.", outlook->chars);
    } else {
        add_chances(outlook, &advice->after[values->best], match_next_step(match).player);
        say(text, "Your chance with it: %s.", outlook->chars);
    }
}

/* Names the choices that are as good. If there are none, it gives the chance with the next best. */
static void add_comparison(Text *text, const Match *match, const Frame *frame, const Advice *advice) {
    const ChoiceValues *values = &advice->values;
    int choices = frame->next.outcomes, equals = 0;
    Text *words = TEXT(text->lang, TEXT_LINE);
    for (int action = 0; action < choices; action++) {
        if (action == values->best || !choice_is_as_good(values, action)) continue;
        add_choice(text_then(words, ", "), match_game(match), frame, action);
        equals++;
    }
    if (equals == choices - 1) {
        say_count(text_then(text, " "), "The other is as good.", "The others are as good.", equals);
    } else if (equals > 0) {
        say(text_then(text, " "), "As good: %s.", words->chars);
    } else if (!opinion_is_of_best_play(&match->book, match->setup.seats)) {
        add_chances(words, &advice->after[second_best(values, choices)], frame->next.player);
        say(text_then(text, " "), "Next best: %s.", words->chars);
    }
}

int hint_give(Advisor *advisor, const Match *match, const Frame *frame, Text *text) {
    const Game *game = match_game(match);
    if (frame->next.kind != STEP_CHOICE) {
        say(text, "Hint: there is nothing to choose, so just roll.");
        add_reason(game, frame, NO_ACTION, text);
        return NO_ACTION;
    }
    Advice advice = opinion_advice(advisor, moment_of(match));
    int best = advice.values.best;
    say(text, "Hint: %s.", add_choice(TEXT(text->lang, TEXT_LINE), game, frame, best));
    add_reason(game, frame, best, text);
    add_outlook(text_then(text, " "), match, &advice);
    add_comparison(text, match, frame, &advice);
    return best;
}
