/* A running game's save as JSON. It keeps the text of the actions that it has already written, and formats
 * only the new ones. So saving a move costs little at any length. */
#pragma once

#include "engine/match.h"

/* It starts as zeros, and serves one game. */
typedef struct {
    int count;
    HistoryEntry *entries;
    Text lines; /* one for each entry, as they stand in the list */
} SaveText;

/* What json_from_fields gives for the match's save. The caller frees it. */
char *save_text_write(SaveText *text, const Match *match);

void save_text_free(SaveText *text);
