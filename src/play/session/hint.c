#include "play/session/hint.h"

static void add_advice(const Game *game, const Frame *frame, int action, Text *text) {
    Text *advice = TEXT(text->lang, TEXT_PARAGRAPH);
    if (game->story->advise) game->story->advise(frame, action, advice);
    if (advice->length > 0) text_add(text_then(text, " "), advice->chars);
}

static int second_best(const ChoiceValues *judgement, int choices) {
    int second = judgement->best == 0 ? 1 : 0;
    for (int action = 0; action < choices; action++)
        if (action != judgement->best && judgement->value[action] > judgement->value[second]) second = action;
    return second;
}

static void add_trials(const ChoiceValues *judgement, int choices, Text *text) {
    const double noticeable = 0.01;
    int best = judgement->best, other = second_best(judgement, choices);
    const double *won = judgement->won, *tied = judgement->tied;
    if (judgement->value[best] - judgement->value[other] < noticeable + judgement->noise)
        say(text, "In trial games it made little difference.");
    else if (tied[best] + tied[other] < noticeable)
        say(text, "In trial games that won %.0f %% of the time, against %.0f %% otherwise.", 100 * won[best],
            100 * won[other]);
    else
        say(text,
            "In trial games that won %.0f %% and drew %.0f %%; the other choice won %.0f %% and drew %.0f "
            "%%.",
            100 * won[best], 100 * tied[best], 100 * won[other], 100 * tied[other]);
}

static const char *add_choice(Text *text, const Game *game, const Frame *frame, int action) {
    const Choice *choice = step_choice(game, frame->next, action);
    if (!frame->drawn || !game->story->choice_as_seen) return text_add(text, tr(text->lang, choice->label));
    text_add(text, game->story->choice_as_seen(frame, action));
    return frame->input == INPUT_KEYS ? text_printf(text, " (%s)", choice->key) : text->chars;
}

int hint_give(Advisor *advisor, const Match *match, const Frame *frame, Text *text) {
    const Game *game = match_game(match);
    if (frame->next.kind != STEP_CHOICE) {
        say(text, "Hint: there is nothing to choose, so just roll.");
        add_advice(game, frame, NO_ACTION, text);
        return NO_ACTION;
    }
    ChoiceValues judgement = advisor_judge(advisor, &match->state, match_random_bits(match));
    const char *choice = add_choice(TEXT(text->lang, TEXT_LINE), game, frame, judgement.best);
    say(text, "Hint: %s.", choice);
    add_advice(game, frame, judgement.best, text);
    if (judgement.exact) {
        Text *outcome = TEXT(text->lang, TEXT_LINE);
        game->solver->say_value(frame->rules, judgement.value[judgement.best], outcome);
        say(text_then(text, " "), "With best play, %s.", outcome->chars);
    } else {
        add_trials(&judgement, frame->next.outcomes, text_then(text, " "));
    }
    return judgement.best;
}
