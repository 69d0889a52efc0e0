/* A program is first run as this machine has its language. Before it loses a point that the student's own
 * computer could explain, it is run as there too, and the better mark stands. */
#pragma once

#include "grader/exam/grade.h"
#include "grader/run/start.h"

typedef struct {
    Grade grade; /* not yet added up */
    StartResult start;
    ErrorKind error; /* of what kept it from being judged, once started */
} Opinion;

typedef enum {
    DOUBT_NONE,
    DOUBT_SLIGHT,  /* another compiler is asked if it is here; if not, the mark stands */
    DOUBT_FOREIGN, /* it cannot run as it was tried */
    DOUBT_HABIT    /* it ran, and has a habit that could explain what it lost */
} Doubt;

Doubt second_opinion_doubt(const Opinion *first, const Program *program, const Kit *kit, const Terms *terms);

bool second_opinion_stands(const Opinion *first, const Opinion *second, Doubt doubt, const Terms *terms);

/* For when none can be had: nothing stays failed, and `runs` gives the advice. */
void second_opinion_withhold(Grade *grade, Doubt doubt, const Text *advice);
