/* One game of a program's, played through the referee's trial a row at a time.
 *
 * Each row, right or wrong, is told to a listener as a Case. After a wrong one the rubric says where the
 * program believes the game to stand, and the hearing goes on from there, so that one fault hides no other.
 * The game may still be growing: a hearing takes up where it left off. */
#pragma once

#include "judge/marks/judge.h"

typedef struct Hearing Hearing;

/* `blame` is NULL for a row that is right. A row with several faults is told once for each. */
typedef void Listener(void *context, const Hearing *hearing, const Case *heard, const Blame *blame);

struct Hearing {
    const Judge *judge;
    const Interpretation *interpretation;
    const PlayedGame *game;
    const Rubric *rubric;
    Listener *listener; /* may be NULL */
    void *context;

    int count, capacity;
    Row *rows; /* those that have been heard */
    unsigned ignored_columns;
    unsigned blamed, blamed_in_row; /* criteria, before the case that is being told */
    int first_end;                  /* the moves after which the rules first ended the game; or 0 */
    bool is_lost;                   /* a row could not be followed, and the rest go unheard */
    bool has_ended;                 /* by the rules, or where the program takes it to */
    Trial trial;
};

/* A hearing is large: allocate it. All that it is given must outlive it. */
void hearing_start(Hearing *hearing, const Judge *judge, const Interpretation *interpretation,
                   const PlayedGame *game, Listener *listener, void *context);

/* Hears the moves that it has not heard yet. */
void hearing_catch_up(Hearing *hearing);

/* The same, and then how the game ended. */
void hearing_finish(Hearing *hearing);

void hearing_release(Hearing *hearing);

/* The step with which the next move begins; STEP_OVER if there is none, or it cannot be told. */
Step hearing_next_step(const Hearing *hearing);

/* The situations that the last of the next few moves would be a case of, if they began with these actions.
 * None, if the game would be over before it. */
unsigned hearing_foresee(const Hearing *hearing, const int actions[], int count);

/* Whether the rows from this one on are the first of another game, as when a program plays again. */
bool hearing_finds_new_game(const Hearing *hearing, int index, int rows);
