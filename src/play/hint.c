#include "play/hint.h"

static void add_advice(const Game *game, const Frame *frame, int action, Text *text) {
    Text *advice = TEXT(text->lang, TEXT_PARAGRAPH);
    if (game->story->advise) game->story->advise(frame, action, advice);
    if (advice->length > 0) text_add(text_then(text, " "), advice->chars);
}

static double second_best(const Judgement *judgement, int choices) {
    double value = 0;
    for (int action = 0; action < choices; action++)
        if (action != judgement->best && judgement->value[action] > value) value = judgement->value[action];
    return value;
}

int hint_give(Advisor *advisor, const Match *match, const Frame *frame, Text *text) {
    const Game *game = match_game(match);
    if (frame->next.kind != STEP_CHOICE) {
        say(text, "Hint: there is nothing to choose, so just roll.");
        add_advice(game, frame, NO_ACTION, text);
        return NO_ACTION;
    }
    Judgement judgement = advisor_judge(advisor, &match->state, match_random_bits(match));
    double value = judgement.value[judgement.best];
    const Choice *choice = &game->choices[judgement.best];
    if (choice->symbol && frame->input == INPUT_TOUCH)
        say(text, "Hint: the one that is marked.");
    else
        say(text, "Hint: %s.", tr(text->lang, choice->label));
    add_advice(game, frame, judgement.best, text);
    if (judgement.exact) {
        Text *outcome = TEXT(text->lang, TEXT_LINE);
        game->solver->say_value(frame->rules, value, outcome);
        say(text_then(text, " "), "With perfect play, %s.", outcome->chars);
    } else if (value - second_best(&judgement, frame->next.outcomes) < 0.01 + judgement.noise) {
        say(text_then(text, " "), "In trial games it made little difference.");
    } else {
        say(text_then(text, " "), "In trial games that won %.0f %% of the time, against %.0f %% otherwise.",
            100 * value, 100 * second_best(&judgement, frame->next.outcomes));
    }
    return judgement.best;
}
