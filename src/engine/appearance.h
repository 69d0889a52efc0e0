/* How a game shows itself. Its Story puts a position and its events into words, and its Look draws them, in
 * characters and in shapes. Both are given a Frame, which is the latest move at one moment of its animation.
 *
 * What they make depends on the frame alone, and they keep nothing between calls. They never work a rule out
 * again: they show the events that the rules reported, or ask the rules. */
#pragma once

#include "base/draw/grid.h"
#include "base/draw/scene.h"
#include "base/sound/cue.h"
#include "engine/rulebook.h"

/* How the player answers, which prompts must know. */
typedef enum { INPUT_KEYS, INPUT_LINES, INPUT_TOUCH } Input;

/* The latest move, caught at one moment. */
typedef struct {
    const void *rules, *before, *after; /* the game's own structs; `before` and `after` are states */
    const Events *events;
    double progress[MAX_EVENTS]; /* of each event, from 0 to 1 */
    bool moving;                 /* some event has not been shown to its end */
    bool too_slow;               /* it was made at random, as its player's turn had run out */
    Step next;
    bool asking; /* a person is to take that step now */
    int hint;    /* the action to point out, or NO_ACTION */
    int players;
    char names[MAX_PLAYERS][2 * TEXT_WORD];
    int numbers[MAX_PLAYERS]; /* on their pieces, as in "Player 2": they follow people through rematches */
    Lang lang;
    Input input;
    bool practice;            /* show all that helps to learn, such as where each choice leads */
    bool upright;             /* the screen is taller than it is wide */
    bool still;               /* a picture to keep, with nothing that invites play */
    bool drawn;               /* the words go beside a board, and can speak of what is seen on it */
    bool is_you[MAX_PLAYERS]; /* spoken to, and not named: one unnamed person against the computer */
    double least_type;        /* the smallest size of text that can be read, in a scene's units; or 0 */
    GridSize room;            /* what a grid may fill; 0 by 0 in a dialogue, whose board shows no dice */
} Frame;

/* The position to show: a move's results appear once it has been seen. */
static inline const void *frame_state(const Frame *frame) {
    return frame->moving ? frame->before : frame->after;
}

/* Of one of the frame's own events; 0 for NULL, which is one that has not happened. */
static inline double frame_progress(const Frame *frame, const Event *event) {
    return event ? frame->progress[event - frame->events->list] : 0;
}

/* How many of its events have begun to be shown. They are shown one after another, so these are the first
 * ones. */
static inline int frame_events_begun(const Frame *frame) {
    int count = 0;
    while (count < frame->events->count && frame->progress[count] > 0) count++;
    return count;
}

/* Whether a person is being asked to choose, and not only to roll. */
static inline bool frame_offers_choice(const Frame *frame) {
    return frame->asking && frame->next.kind == STEP_CHOICE;
}

/* Adds a sentence that begins in lower case: after the player's name, or alone if they are "you". */
void frame_address(const Frame *frame, int player, const char *sentence, Text *text);

/* "Ana rolls a 4.", or "You roll a 4." */
void frame_tell_roll(const Frame *frame, int player, int face, Text *text);

enum { MAX_FACTS = 4 };

typedef struct {
    const char *label;
    char value[TEXT_WORD];
} Fact;

/* How one player stands. The first fact is the score. */
typedef struct {
    int count;
    Fact facts[MAX_FACTS];
} Standing;

static inline char *standing_add(Standing *standing, const char *label) {
    assert(standing->count < MAX_FACTS);
    standing->facts[standing->count].label = label;
    return standing->facts[standing->count++].value;
}

/* Adds a fact, and gives the text in which to write its value. */
#define STANDING_ADD(standing, language, english)                                                \
    text_clear(&(Text){standing_add((standing), tr((language), english)), .capacity = TEXT_WORD, \
                       .lang = (language)})

struct Story {
    const char *pitch;          /* one line for menus, to translate */
    const char *choosing;       /* "Shoot": what choices that have symbols do, to translate; else NULL */
    const char *const *colours; /* to translate, where players are known by colour; else NULL */
    /* To translate: what the lively rules add, and what practice is. NULL in a game without. */
    const char *lively, *practice;
    bool says_you; /* its sentences say "you" where a frame's `is_you` asks for that */
    /* Three lines: the goal, the key, the surprising rule. */
    void (*intro)(const void *rules, Input input, Text *text);
    /* The numbered rules. `ours` is written after each point that the assignment left open and Recreo
     * settles. It is a mark in a handout, and "" for a player. */
    void (*rules)(const void *rules, const char *ours, Text *text);
    /* What else a class needs in order to program them. */
    void (*details)(const void *rules, Text *text);
    /* An event as a sentence, or nothing. */
    void (*tell)(const Frame *frame, const Event *event, Text *text);
    /* A whole move in a few words, without its player, for the list of moves. If NULL, it is told in full. */
    void (*brief)(const Frame *frame, Text *text);
    /* The question at a STEP_CHOICE; NULL in a game with none. */
    void (*ask)(const Frame *frame, Text *text);
    /* What there is to say for a hint at the next step; may be NULL. */
    void (*advise)(const Frame *frame, int action, Text *text);
    void (*standing)(const Frame *frame, int player, Standing *standing);
    /* One player's part of the final report: a line, and perhaps a second. */
    void (*report)(const Frame *frame, int player, Text *summary, Text *detail);
    /* What a choice is called on a drawn board, where its label would mislead; may be NULL. */
    const char *(*choice_as_seen)(const Frame *frame, int action);
};

struct Look {
    /* Milliseconds that an event takes at normal speed. */
    int (*duration)(const Event *event);
    void (*grid)(const Frame *frame, Grid *grid);
    void (*scene)(const Frame *frame, Scene *scene);
    /* What is heard in an event, and when within its duration. May be NULL. */
    void (*sounds)(const Event *event, TimedCues *sounds);
};
