/* Seeing a game's whole corridor, of which play shows only a part.
 *
 * The game is played again, up to the first call of the function that shows a cell's item, or picks it up.
 * That function is then called for every cell, with the program's own collection. */
#pragma once

#include "grader/observe/items.h"

typedef struct {
    const ItemReading *reading;
    const ProbePlan *plan;
    const Game *game;
    int length;     /* of the corridor */
    int first_note; /* of the calls that were asked for; 0 until then */
} CorridorProbe;

/* The answer to the call that is the record's last note. */
const char *corridor_probe_answer(CorridorProbe *probe, const Record *record, Text *answer);

/* From the record of that second game. NULL if it cannot be told; otherwise the caller frees it. */
SeenLayout *corridor_probe_read(const CorridorProbe *probe, const Record *record);
