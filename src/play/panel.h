/* Everything around the board, in words. Each front end only lays it out. */
#pragma once

#include "play/controls.h"

typedef struct {
    char name[2 * TEXT_WORD];
    const char *level; /* of a computer that has choices to make; else "" */
    bool active;       /* it is their turn, or they have won */
    Standing standing;
    char odds[TEXT_WORD]; /* "52 %", or "" */
} PlayerPanel;

/* Only the help and the pause hold the game up. */
typedef enum { CARD_NONE, CARD_INTRO, CARD_HELP, CARD_PAUSE, CARD_REPORT } CardKind;

typedef struct {
    CardKind kind;
    char title[TEXT_LINE];
    char body[TEXT_PAGE / 2];
} Card;

typedef struct {
    const char *title;
    char move[TEXT_WORD], seed[TEXT_WORD];
    char prompt[TEXT_LINE];         /* whose turn it is and what to do; or who won */
    int prompted;                   /* the player that it speaks of, or NOBODY */
    char story[TEXT_PARAGRAPH / 2]; /* the last move */
    const char *notice;             /* a hint or a warning, or "" */
    char clock[TEXT_WORD];          /* "2:41", or "" */
    char countdown[TEXT_WORD];      /* in a turn's last seconds */
    const char *odds_kind;          /* "exact", "estimated" or "" */
    const char *choosing;           /* what choices that have symbols do, in a word; or "" */
    int player_count, button_count;
    PlayerPanel players[MAX_PLAYERS];
    Button buttons[MAX_BUTTONS];
    Card card;
} Panel;

void panel_build(const Session *session, const Frame *frame, Panel *panel);
