/* Acumula-Tesoros: two players gather riches along a corridor. A move is a die; then, if the rival has
 * visited the target, a choice between paying and retreating; and then a spin for the mood, which decides
 * what is picked up. The state's `phase` is the kind of step that comes next. The piece stays on its old cell
 * until that last step. */
#pragma once

#include "games/two_dice.h"

enum {
    TESOROS_OVERSHOOT,
    TESOROS_PICKUP,
    TESOROS_RETREAT_FROM,
    TESOROS_HALVES,
    TESOROS_LENGTH,
    TESOROS_ITEMS,
    TESOROS_SETBACK,
    TESOROS_MAX_MOVES,
    TESOROS_ROLL,
    TESOROS_OPTIONS
};

enum { TESOROS_PLAYERS = 2, TESOROS_LONGEST = 100 };

/* The assignment's codes. It calls a mood a state, a word that here already means a game's position. */
typedef enum { ITEM_NONE, ITEM_WEAPON, ITEM_PROVISION, ITEM_TREASURE, ITEM_KINDS = ITEM_TREASURE } Item;
typedef enum { MOOD_SUPERHERO = -3, MOOD_HUNGER, MOOD_STRENGTH, MOOD_NONE } Mood;

typedef enum { PICKUP_FRESH, PICKUP_FORWARD, PICKUP_ANY } Pickup;

/* The game's choices: the two answers to a rival's cell, and then the two dice. */
enum { TESOROS_PAY, TESOROS_RETREAT, TESOROS_ANSWERS, TESOROS_CHOICES = TESOROS_ANSWERS + TWO_DICE };

typedef struct {
    int length, items, setback, max_moves;
    Pickup pickup;
    bool bounces, retreats_from_origin, floors_halves, two_dice;
} TesorosRules;

typedef struct {
    uint8_t count[ITEM_KINDS + 1]; /* by Item */
} Bag;

/* Cells count from 1. */
typedef struct {
    StepKind phase;
    int turn, moves, placed; /* `placed` counts the items that the layout has put down */
    int heading;             /* the cell that the mover is bound for, from the roll until the arrival */
    bool retreated;          /* that cell is where a retreat leads */
    uint8_t cell[TESOROS_PLAYERS];
    int8_t mood[TESOROS_PLAYERS];
    Bag bag[TESOROS_PLAYERS];
    uint8_t item[TESOROS_LONGEST + 1];
    uint8_t visitors[TESOROS_LONGEST + 1]; /* a bit for each player */
    TwoDice dice;                          /* the phase is STEP_DIE until one is taken */
} TesorosState;

/* The kinds of event. Their `from` and `to` are cells. From TESOROS_FOUND_NOTHING on, `value` is the item
 * that lay there. */
enum {
    TESOROS_ROLLED,     /* value: the face */
    TESOROS_ROLLED_LOW, /* with two dice, these three come instead */
    TESOROS_ROLLED_HIGH,
    TESOROS_TOOK,
    TESOROS_ADVANCED,
    TESOROS_BOUNCED,
    TESOROS_LOST_MOVE, /* value: the cell that the roll would reach */
    TESOROS_BLOCKED,
    TESOROS_PAID,
    TESOROS_RETREATED,
    TESOROS_ARRIVED, /* value: the mood */
    TESOROS_FOUND_NOTHING,
    TESOROS_PICKED,
    TESOROS_WRONG_MOOD,
    TESOROS_NOT_FRESH,
    TESOROS_NOT_FORWARD
};

/* A spin's actions 0, 1 and 2 are the moods -1, -2 and -3. The mood -n picks up the item n. */
static inline Mood tesoros_mood_of(int action) {
    return (Mood)(-1 - action);
}

static inline Mood tesoros_mood_that_takes(Item item) {
    return (Mood) - (int)item;
}

/* Twice the wealth, which makes it a whole number. */
static inline int64_t tesoros_double_wealth(const TesorosRules *rules, int64_t weapons, int64_t provisions,
                                            int64_t treasures) {
    int64_t counted = rules->floors_halves ? weapons - weapons % 2 : weapons;
    return (counted + 2) * 100 + provisions + 2 * treasures;
}

static inline double tesoros_wealth(const TesorosRules *rules, Bag bag) {
    const uint8_t *count = bag.count;
    int64_t doubled =
        tesoros_double_wealth(rules, count[ITEM_WEAPON], count[ITEM_PROVISION], count[ITEM_TREASURE]);
    return (double)doubled / 2;
}

/* Where the mover would land by retreating from the cell that they are heading for. */
int tesoros_retreat_cell(const TesorosRules *rules, const TesorosState *state);

/* Where a face would take the player whose turn it is. */
typedef struct {
    int target;     /* their own cell, if the move is lost */
    int retreat_to; /* if the rival has visited the target; else 0 */
    Item item;      /* what the right mood would pick up there, if that causes no retreat */
    bool lost;
} TesorosPreview;
TesorosPreview tesoros_preview(const TesorosRules *rules, const TesorosState *state, int face);

CpuChoice tesoros_cpu;

/* The cell on which a player is seen in a frame; a fraction while they travel. */
double tesoros_seen_at(const Frame *frame, int player);

/* What one adds to a player's wealth: "+50"; or "+100/2" if only a pair counts. */
const char *tesoros_add_worth(Text *text, const TesorosRules *rules, Item item);

const char *tesoros_mood_name(Mood mood, Lang lang);
const char *tesoros_item_name(Item item, Lang lang);

extern const Mechanics tesoros_mechanics;
extern const Story tesoros_story;
extern const LogFormat tesoros_log;
extern const Game tesoros_game;
