/* What a program prints when a game ends, apart from its ordinary lines.
 *
 * A line is ordinary if lines of its shape come in the course of play too. So "Player 2 wins another turn" is
 * never taken for an ending, whatever its words. winner.h finds the winner among the lines that are left. */
#pragma once

#include "grader/observe/line_shape.h"
#include "judge/marks/played.h"

enum { ORDINARY_SHAPES = 1 << 13 };

/* It is large: allocate it, as {0} but for its game. */
typedef struct {
    const Game *game;
    struct {
        uint32_t hash;
        int count;
    } ordinary[ORDINARY_SHAPES];
    unsigned names_printed; /* a bit for each of the given names */
    int count;
    char **texts;       /* one for each game: what it printed from its last move on */
    uint32_t *drawings; /* for each game, a hash of its last lines that have no word or number */
} Endings;

/* Call it for every game, in order. */
void endings_add(Endings *endings, const PlayedGame *game, Span output);

typedef struct {
    Span text;
    LineShape shape;
    bool is_ordinary;
    bool is_listed; /* the ending has other lines of its shape, as a ranking does */
} EndingLine;

enum { MAX_ENDING_LINES = 96 };

/* One game's last lines, from the first that is not ordinary. Returns how many. */
int endings_lines(const Endings *endings, int game, EndingLine lines[MAX_ENDING_LINES]);

/* It can be used again afterwards. */
void endings_clear(Endings *endings);
