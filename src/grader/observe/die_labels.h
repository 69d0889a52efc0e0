/* Which of the numbers that a program prints look like a die. */
#pragma once

#include "grader/observe/record.h"

typedef struct {
    uint32_t label;
    bool is_usual_die; /* it has shown every face from 1 to 6, and no other */
} DieLabel;

enum { MAX_DIE_LABELS = 4 };

typedef struct {
    int count;
    DieLabel list[MAX_DIE_LABELS]; /* the commonest first */
} DieLabels;

DieLabels die_labels_find(const Game *game, Record *const records[], int count);
