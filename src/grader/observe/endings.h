/* What a program prints when a game ends, apart from its ordinary lines.
 *
 * A line is ordinary if lines of its shape come in the course of play too. So "Player 2 wins another turn" is
 * never taken for an ending, whatever its words. winner.h finds the winner among the lines that are left. */
#pragma once

#include "grader/observe/line_shape.h"
#include "grader/observe/turn_label.h"
#include "judge/marks/played.h"

enum { ORDINARY_SHAPES = 1 << 13, TITLES = 1 << 10 };

/* It is large: allocate it, as {0} but for its game. */
typedef struct {
    const Game *game;
    TurnLabel turns; /* if there is one */
    struct {
        uint32_t hash;
        int count;
    } ordinary[ORDINARY_SHAPES];
    struct {
        uint32_t hash;
        unsigned numbers;   /* a bit for each digit that has followed it, and one for any other number */
    } titles[TITLES];       /* the words before numbers, in the course of play */
    unsigned names_printed; /* a bit for each of the given names */
    int count;
    char **texts;       /* one for each game: what it printed from its last move on */
    uint32_t *drawings; /* for each game, a hash of its last lines that have no word or number */
} Endings;

/* Call it for every game, in order. */
void endings_add(Endings *endings, const PlayedGame *game, Span output);

/* Whether only players' numbers follow that word in the course of play, as they do "player". */
bool endings_is_players_title(const Endings *endings, uint32_t title, int first_player);

typedef struct {
    Span text;
    LineShape shape;
    bool comes_in_play;
    bool is_ordinary; /* it does, and follows no heading */
    bool is_listed;   /* the ending has other lines of its shape, as a ranking does */
} EndingLine;

enum { MAX_ENDING_LINES = 96 };

/* One game's last lines, from the first that is not ordinary. Returns how many. */
int endings_lines(const Endings *endings, int game, EndingLine lines[MAX_ENDING_LINES]);

/* It can be used again afterwards. */
void endings_clear(Endings *endings);
