/* Finding a framed table on a screen, with its holes and its numbered pieces.
 *
 * A frame is two long columns and two long rows, each mostly of one character, whatever that is. On a screen
 * that scrolls, the table is the lowest one. Cells count from the first one inside the frame. */
#pragma once

#include "engine/watching.h"
#include "grader/observe/emulator.h"

enum { MAX_PIECES = 9 };

typedef struct {
    bool is_found;
    Spot corner, size; /* of the inside, on the screen */
    uint32_t felt;
    unsigned pieces; /* that are seen, as a set from 0 */
    Spot at[MAX_PIECES];
    unsigned labels; /* numbers on the frame that are no pieces, since those were seen elsewhere too */
    Spot label_at[MAX_PIECES];
} TableView;

/* `last` is the latest view that found one. It settles which is the piece, where a number is there twice. */
TableView table_view_read(const ScreenCells *screen, const ScreenWatching *watching, const TableView *last);

/* The table's size, its pieces and its holes. */
void table_view_lay_out(const TableView *view, const ScreenCells *screen, SeenLayout *layout);

/* One row of the screen, without the table, unless words are written on that. */
void table_view_add_words(Text *text, const TableView *view, const ScreenCells *screen, int row);
