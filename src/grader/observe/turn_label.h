/* Finding where a program says whose turn it is, by comparison.
 *
 * A label is a spot in the words around a move, known by the words beside it. The one that names the mover is
 * there at most moves, holds no more different things than there are players, and changes by some rule. That
 * need not be the game's rule, or no wrong turn could be seen. */
#pragma once

#include "grader/observe/tokens.h"

/* The words before one move, and those after it has begun. */
typedef struct {
    Span before, after;
    int game;
    bool is_special; /* the move before it was of a kind that may change the order, such as a 6 */
    bool repeats;    /* and by the rules, the same player moves again */
} TurnSample;

typedef enum { LAST_BEFORE, FIRST_BEFORE, FIRST_AFTER, LABEL_SPOTS } LabelSpot;

typedef struct {
    uint32_t key; /* 0 if none was found */
    LabelSpot spot;
    int first_number; /* that the first player has, if they are numbered */
    uint32_t title;   /* and then the word before their number, by token_word_hash */
    int word_count;
    uint32_t words[MAX_PLAYERS]; /* or else the program's own names for them, in order */
    bool may_be_crossed;         /* it may name whoever does not move */
} TurnLabel;

enum { MOST_TURN_SAMPLES = 240 };

TurnLabel turn_label_learn(const Game *game, const TurnSample samples[], int count);

bool turn_label_is_same(const TurnLabel *a, const TurnLabel *b);

/* The player, from 0; or NOBODY if the label is not there. */
int turn_label_read(const TurnLabel *label, const Game *game, Span before, Span after);

/* The player for whom this is surely the program's own name; or NOBODY. */
int turn_label_own_name(const TurnLabel *label, const Token *token);

/* The player whom a word of any line names as the label does; or NOBODY. */
int turn_label_mention(const TurnLabel *label, const Game *game, const LineWords *words, int i);
