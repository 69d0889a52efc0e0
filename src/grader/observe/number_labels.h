/* The labels by which a printed number can be known again: the words before it, those around it, or its whole
 * line. No word means anything here. Which label holds the die, and which a position, is found by comparison.
 */
#pragma once

#include "grader/observe/tokens.h"

enum { LABELS_A_NUMBER = 5 };

/* None of them is 0. */
void number_labels(const LineWords *words, int index, uint32_t labels[LABELS_A_NUMBER]);
