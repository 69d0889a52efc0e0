/* The rule roll=two in words. */
#include "games/two_dice.h"

void two_dice_tell(const Frame *frame, const Event *event, int low_kind, Text *text) {
    int low = events_find(frame->events, low_kind + TAKE_LOW)->value;
    int high = events_find(frame->events, low_kind + TAKE_HIGH)->value;
    bool you = frame->is_you[event->player];
    /* Both dice are told in one sentence, at the second one's event. */
    if (event->kind == low_kind + TAKE_HIGH && you) say(text, "You roll a %d and a %d.", low, high);
    if (event->kind == low_kind + TAKE_HIGH && !you)
        say(text, "%s rolls a %d and a %d.", frame->names[event->player], low, high);
    if (event->kind == low_kind + TWO_DICE && low != high)
        say(text, you ? "You take the %d." : N_("Takes the %d."), event->value);
}

void two_dice_ask(const Frame *frame, TwoDice dice, const char *low_leads, const char *high_leads,
                  Text *text) {
    int low = dice.face[TAKE_LOW], high = dice.face[TAKE_HIGH];
    Text *question = TEXT(text->lang, TEXT_LINE);
    say(question, "take the %d (%s) or the %d (%s)?", low, low_leads, high, high_leads);
    frame_address(frame, frame->next.player, question->chars, text);
    if (frame->input == INPUT_LINES) say(text_then(text, " "), "Type %d or %d.", low, high);
}

const char *two_dice_label(int face, Lang lang) {
    static const char *const labels[DIE_FACES] = {N_("Take 1"), N_("Take 2"), N_("Take 3"),
                                                  N_("Take 4"), N_("Take 5"), N_("Take 6")};
    assert(face >= 1 && face <= DIE_FACES);
    return tr(lang, labels[face - 1]);
}

void two_dice_say_how(bool two_dice, Input input, Text *text) {
    if (two_dice)
        say(text, input == INPUT_TOUCH ? "Tap Roll, and take one of two dice."
                                       : N_("Press L, and take one of two dice."));
    else
        say(text, input == INPUT_TOUCH ? "Tap Roll to throw the die." : N_("Press L to roll the die."));
}

void two_dice_say_rule(const char *ours, Text *text) {
    say(text,
        "\nEvery move begins with two dice%s. Take one, and the move goes on as if only that one had been "
        "rolled. Equal dice leave nothing to choose.\n",
        ours);
}

void two_dice_say_details(Text *text) {
    say(text,
        "\nThe program shows both dice and asks which to take. A log has only the die that was taken.\n");
}
