/* A printed line, parted into what stays the same from game to game and what may name a player: its numbers,
 * the game's colours, and the names that the grader gave. No other word means anything here. */
#pragma once

#include "grader/observe/tokens.h"

typedef enum { SLOT_NUMBER, SLOT_COLOUR, SLOT_NAME } SlotKind;

typedef struct {
    SlotKind kind;
    int value;        /* the number, or -1 unless it is small and whole; the player; or the name's index */
    uint32_t context; /* a hash of the line before it, and of the next word */
    uint32_t title;   /* the word just before it, by token_word_hash; or 0 */
} Slot;

enum { MAX_SLOTS = 8 };

typedef struct {
    uint32_t
        hash; /* the same for lines that differ only in their slots, or in the length of a list of them */
    bool is_blank;
    int slot_count;
    Slot slots[MAX_SLOTS];
} LineShape;

LineShape line_shape_of(const Game *game, Span line);
