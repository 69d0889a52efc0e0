/* Everything around the board, in words: the prompt, the players, the clock, the buttons, the moves and
 * any card. It is built afresh from the session for each picture, and each front end only lays it out. It
 * points into the session, so it is valid only until that changes. */
#pragma once

#include "play/session/card.h"

typedef struct {
    char name[2 * TEXT_WORD], short_name[2 * TEXT_WORD]; /* with their colour, and without */
    const char *level; /* a computer's, if it has choices; at a table, how a person is; else "" */
    bool is_absent;    /* the computer plays for them, or soon may: even a small screen must show `level` */
    bool active;       /* it is their turn, or they have won */
    int number;        /* on their piece */
    Standing standing;
    char odds[TEXT_WORD]; /* "52 %", or "" */
} PlayerPanel;

/* The one thing that there is to read beside the prompt. A notice is a hint or a warning; it comes before the
 * opening lines, and they come before the story of the last move. */
typedef enum { MESSAGE_STORY, MESSAGE_OPENING, MESSAGE_NOTICE } MessageKind;

typedef struct {
    MessageKind kind;
    char text[TEXT_PARAGRAPH];
} Message;

typedef struct {
    const char *title;
    char move[TEXT_WORD], seed[TEXT_WORD];
    char prompt[TEXT_LINE]; /* whose turn it is and what to do; or who won */
    int prompted;           /* the player that it speaks of, or NOBODY */
    Message message;
    char status[TEXT_PARAGRAPH / 2]; /* of a table; or "". The message begins with it */
    bool replaying;                  /* then the prompt counts the moves */
    char clock[TEXT_WORD];           /* "2:41", or "" */
    char countdown[TEXT_WORD];       /* in a turn's last seconds */
    bool clock_is_low;               /* in the game's last seconds */
    const char *clock_note;          /* that it is not running; or "" */
    bool debouncing;                 /* the prompt is too new to be answered */
    bool resign_is_debouncing;       /* so is the question whether to resign */
    char tie_odds[TEXT_WORD];        /* "Draw: 4 %", or "" */
    const char *odds_kind;           /* "exact", "estimated", "best play" or "" */
    const char *choosing;            /* what choices that have symbols do, in a word; or "" */
    int player_count, button_count;
    PlayerPanel players[MAX_PLAYERS];
    Button buttons[MAX_BUTTONS];
    char score[2 * TEXT_LINE]; /* the games won, from the first rematch on; or "" */
    /* The latest moves that have been seen to their end, the oldest first. The last `fresh_moves` have been
     * made since the last by whoever is asked now, or by any person. */
    int move_count, fresh_moves;
    const MoveLine *moves[LISTED_MOVES];
    /* The last `round_moves` are those and the player's own turn before them. Once the story has passed on to
     * someone else, `own_turn` tells that turn in brief, and `round` all of them. Otherwise both are "". */
    int round_moves;
    char own_turn[TEXT_LINE], round[TEXT_PARAGRAPH / 2];
    Card card;
} Panel;

/* It also fills in the frame, from which the board is drawn. */
void panel_build(const Session *session, Frame *frame, Panel *panel);

/* The lines that say how to play, and what the clock allows. */
void panel_add_opening(const Session *session, const Frame *frame, Text *text);

/* "Ana: rolled 6, to step 9; rolled 2, to step 11." It takes the run of one player's moves that begins at
 * `first` and stops before `end`, and returns the index after it. */
int panel_add_turn(Text *text, const Panel *panel, int first, int end);
