/* TurtLudo's options and choices, and the Game that joins its parts. */
#include "games/turtludo/look.h"

static const Option options[LUDO_OPTIONS] = {
    [LUDO_OVERSHOOT] = {"overshoot", N_("Past the goal"),
                        N_("Whether a roll past the goal bounces back, or moves nothing."),
                        WORDS("bounce", "stay"), WORDS(N_("Bounce back"), N_("Stay put"))},
    [LUDO_SIX] = {"six", N_("After a 6"), N_("Whether a 6 rolls again, or the turn passes."),
                  WORDS("repeat", "pass"), WORDS(N_("Roll again"), N_("Turn passes"))},
    [LUDO_CAPTURE] = {"capture", N_("Captures"),
                      N_("Whether landing on a piece sends it back, or the two share the cell."),
                      WORDS("on", "off"), WORDS(N_("Yes"), N_("No"))},
    [LUDO_GOAL] = {"goal", N_("Goal"),
                   N_("Whether the goal is step 62, in the arrow's head, or step 63, at the centre."),
                   WORDS("arrow", "centre"), WORDS(N_("Arrow's head"), N_("Centre"))},
    [LUDO_ROLL] = TWO_DICE_OPTION,
};

static const Choice choices[TWO_DICE] = {TAKE_LOW_CHOICE, TAKE_HIGH_CHOICE};

static unsigned choices_asked(const Variant *variant) {
    return variant->value[LUDO_ROLL] ? BIT(TAKE_LOW) | BIT(TAKE_HIGH) : 0;
}

extern const Rubric ludo_rubric;

const Game turtludo_game = {
    .id = "turtludo",
    .title = "TurtLudo",
    .min_players = 2,
    .max_players = 4,
    .rolls_dice = true,
    .options = options,
    .option_count = LUDO_OPTIONS,
    .choices = choices,
    .choice_count = TWO_DICE,
    .choices_asked = choices_asked,
    .mechanics = &ludo_mechanics,
    .solver = &ludo_solver,
    .story = &ludo_story,
    .look = &(
        const Look){.duration = ludo_duration, .grid = ludo_grid, .scene = ludo_scene, .sounds = ludo_sounds},
    .log = &ludo_log,
    .rubric = RUBRIC(ludo_rubric),
};
