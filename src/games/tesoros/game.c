/* Acumula-Tesoros' options and choices, and the Game that joins its parts. */
#include "games/tesoros/look.h"

static const Option options[TESOROS_OPTIONS] = {
    [TESOROS_OVERSHOOT] = {"overshoot", N_("Past the end"),
                           N_("Whether a roll past the end loses the move, or bounces back."),
                           WORDS("stay", "bounce"), WORDS(N_("Stay put"), N_("Bounce back"))},
    [TESOROS_PICKUP] = {"pickup", N_("Picking up"),
                        N_("Where items can be taken: on a cell that nobody has visited; the same, but not "
                           "after a retreat; or anywhere."),
                        WORDS("fresh", "forward", "any"),
                        WORDS(N_("New cells"), N_("Only forward"), N_("Any cell"))},
    [TESOROS_RETREAT_FROM] =
        {"retreat_from", N_("Retreat from"),
         N_("Whether a retreat is counted from the target, or from where the move began."),
         WORDS("target", "origin"), WORDS(N_("The target"), N_("The origin"))},
    [TESOROS_HALVES] = {"halves", N_("Weapons / 2"),
                        N_("Whether weapons / 2 keeps its half, or is rounded down."), WORDS("real", "floor"),
                        WORDS(N_("Exact"), N_("Rounded down"))},
    [TESOROS_LENGTH] = {"length", N_("Cells"), N_("Cells in the corridor."), .low = 20,
                        .high = TESOROS_LONGEST, .usual = 50, .nudge = 5},
    [TESOROS_ITEMS] = {"items", N_("Items"),
                       N_("Items of each kind: at most a third of the cells after the first."),
                       .high = (TESOROS_LONGEST - 1) / ITEM_KINDS, .usual = 8},
    [TESOROS_SETBACK] = {"setback", N_("Setback"), N_("Cells lost in a retreat."), .low = 1, .high = 100,
                         .usual = 10},
    [TESOROS_MAX_MOVES] = {"max_moves", N_("Move limit"),
                           N_("Moves after which wealth decides, lost ones included."), .low = 1,
                           .high = 10000, .usual = 1000, .nudge = 100, .role = ROLE_MOVE_LIMIT},
    [TESOROS_ROLL] = TWO_DICE_OPTION,
};

static int ceiling(const Variant *variant, int option) {
    return option == TESOROS_ITEMS ? (variant->value[TESOROS_LENGTH] - 1) / ITEM_KINDS : options[option].high;
}

static const Choice choices[TESOROS_CHOICES] = {
    [TESOROS_PAY] = {"pay", N_("Pay"), N_("Y"), NULL, WORDS("y", "s", "yes", "sí"), {'y', 's'}},
    [TESOROS_RETREAT] = {"retreat", N_("Retreat"), N_("N"), NULL, WORDS("n", "n", "no"), {'n'}},
    [TESOROS_ANSWERS + TAKE_LOW] = TAKE_LOW_CHOICE,
    [TESOROS_ANSWERS + TAKE_HIGH] = TAKE_HIGH_CHOICE,
};

static unsigned choices_asked(const Variant *variant) {
    return BIT(variant->value[TESOROS_ROLL] ? TESOROS_CHOICES : TESOROS_ANSWERS) - 1;
}

extern const Rubric tesoros_rubric;

const Game tesoros_game = {
    .id = "tesoros",
    .title = "Acumula-Tesoros",
    .min_players = TESOROS_PLAYERS,
    .max_players = TESOROS_PLAYERS,
    .rolls_dice = true,
    .options = options,
    .option_count = TESOROS_OPTIONS,
    .ceiling = ceiling,
    .choices = choices,
    .choice_count = TESOROS_CHOICES,
    .choices_asked = choices_asked,
    .mechanics = &tesoros_mechanics,
    .story = &tesoros_story,
    .look = &(const Look){.duration = tesoros_duration,
                          .grid = tesoros_grid,
                          .scene = tesoros_scene,
                          .sounds = tesoros_sounds},
    .log = &tesoros_log,
    .rubric = RUBRIC(tesoros_rubric),
    .why_unsolved =
        N_("Its position includes which cells each player has visited and which items are left: far "
           "too many positions to go through."),
};
