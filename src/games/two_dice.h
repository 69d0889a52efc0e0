/* The rule roll=two, which the dice games share: two dice are rolled, and the player takes one. It takes up
 * to three steps: a die, another die, and a choice if they differ. A game keeps a TwoDice in its state and
 * hands those steps over. It is given back the face that was taken, and goes on as if only that one had been
 * rolled. */
#pragma once

#include "base/text/words.h"
#include "engine/appearance.h"

enum { TAKE_LOW, TAKE_HIGH, TWO_DICE };

/* The faces that wait to be taken, the low one first; 0 for a die that has not been rolled. */
typedef struct {
    uint8_t face[TWO_DICE];
} TwoDice;

#define TWO_DICE_OPTION                                                       \
    {"roll",                                                                  \
     N_("Dice"),                                                              \
     N_("Whether a move has one die, or two of which the player takes one."), \
     WORDS("one", "two"),                                                     \
     WORDS(N_("One die"), N_("Take one of two")),                             \
     .role = ROLE_SPARE_DICE,                                                 \
     .lively = 1}
#define TAKE_LOW_CHOICE                                                                                    \
    {                                                                                                      \
        "low", N_("Take the low die"), "←", .words = WORDS("low", "menor", "bajo"), .keys = { PRESS_LEFT } \
    }
#define TAKE_HIGH_CHOICE                                                                         \
    {                                                                                            \
        "high", N_("Take the high die"), "→", .words = WORDS("high", "mayor", "alto"), .keys = { \
            PRESS_RIGHT                                                                          \
        }                                                                                        \
    }

static ALWAYS_INLINE bool two_dice_are_offered(TwoDice dice) {
    return dice.face[TAKE_HIGH] != 0;
}

/* `first_choice` is where the two stand among the game's choices. */
static ALWAYS_INLINE Step two_dice_step(TwoDice dice, int player, uint8_t first_choice) {
    if (two_dice_are_offered(dice)) return (Step){STEP_CHOICE, player, TWO_DICE, false, first_choice};
    return (Step){STEP_DIE, player, DIE_FACES, dice.face[TAKE_LOW] == 0};
}

/* Answers that step. Returns the face with which the move goes on, or 0 until one has been taken. `low` is
 * the event to report for the low die, without its face. The next two kinds of event must be those for the
 * high die and for the die that is taken. */
static ALWAYS_INLINE int two_dice_apply(TwoDice *dice, int action, Event low, Events *events) {
    int face = action + 1, first = dice->face[TAKE_LOW];
    if (first == 0) {
        dice->face[TAKE_LOW] = (uint8_t)face;
        return 0;
    }
    if (two_dice_are_offered(*dice)) {
        face = action == TAKE_LOW ? first : dice->face[TAKE_HIGH];
    } else {
        *dice = (TwoDice){{(uint8_t)min_int(first, face), (uint8_t)max_int(first, face)}};
        for (int die = TAKE_LOW; die < TWO_DICE; die++)
            events_add(events, (Event){low.kind + die, low.player, low.from, low.to, dice->face[die]});
        if (first != face) return 0;
    }
    events_add(events, (Event){low.kind + TWO_DICE, low.player, low.from, low.to, face});
    *dice = (TwoDice){{0}};
    return face;
}

/* The sentence for one of those three events; `low_kind` is the first kind. */
void two_dice_tell(const Frame *frame, const Event *event, int low_kind, Text *text);

/* The question, given a few words on where each die leads. */
void two_dice_ask(const Frame *frame, TwoDice dice, const char *low_leads, const char *high_leads,
                  Text *text);

/* "Take 3" */
const char *two_dice_label(int face, Lang lang);

/* How to roll, for a game's opening lines. */
void two_dice_say_how(bool two_dice, Input input, Text *text);

/* The rule, as a paragraph after a game's numbered ones. */
void two_dice_say_rule(const char *ours, Text *text);

/* What a class must also know. */
void two_dice_say_details(Text *text);
