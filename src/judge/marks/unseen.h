/* A criterion with situations that have not been seen to go right. Either the program keeps them from coming
 * up, and it fails; or the grader has not got there, and it is untested. */
#pragma once

#include "judge/marks/evidence.h"
#include "judge/marks/mark.h"

/* Those of a criterion that have gone right too seldom, as a set. `excused` need not. */
unsigned unseen_situations(const Rubric *rubric, const Evidence *evidence, int criterion, unsigned excused);

/* Those that the failure of these criteria may hide. */
unsigned unseen_hidden_by(const Rubric *rubric, unsigned failed);

/* Fails the mark if so many games have ended with no winner named that more could change nothing. */
bool unseen_winner_is_never_named(const Judge *judge, const Evidence *evidence, Mark *mark);

/* Fails the mark if the program's own endings explain what is `lacking`, which is a sentence. Ask only when
 * every game has been played that could help. Deaths that have cost another criterion, and can be steered
 * clear of, explain nothing. */
bool unseen_is_the_programs_doing(const Judge *judge, const Rubric *rubric, const Evidence *evidence,
                                  int criterion, const char *lacking, bool deaths_are_explained, Mark *mark);

const char *unseen_add_list(Text *text, const Rubric *rubric, const Evidence *evidence, unsigned unseen);
