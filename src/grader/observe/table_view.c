#include "grader/observe/table_view.h"

#include <ctype.h>

/* A pocket may interrupt a side. */
enum { SHORTEST_SIDE = 10, LONGEST_GAP = 4, NARROWEST = 30, TALLEST = 38 };

/* The lowest long run of one character in a column. */
typedef struct {
    uint32_t glyph; /* 0 if there is none */
    int top, bottom;
} Upright;

static bool is_digit(uint32_t glyph) {
    return glyph >= '0' && glyph <= '9';
}

static bool is_letter(uint32_t glyph) {
    return glyph < 0x80 && isalpha((int)glyph);
}

static Upright find_upright(const ScreenCells *screen, int column, int rows) {
    for (int bottom = rows - 1; bottom >= SHORTEST_SIDE - 1; bottom--) {
        Upright run = {screen->cells[bottom][column], bottom, bottom};
        if (run.glyph == ' ' || is_digit(run.glyph)) continue;
        int count = 1;
        for (int row = bottom - 1; row >= 0 && run.top - row <= LONGEST_GAP + 1; row--) {
            if (screen->cells[row][column] != run.glyph) continue;
            run.top = row;
            count++;
        }
        if (count >= SHORTEST_SIDE && 3 * count > 2 * (bottom - run.top)) return run;
    }
    return (Upright){0};
}

/* A felt of dots makes an upright of every column, or of every other. */
static bool is_side(const Upright uprights[], int column) {
    enum { NEARBY = 10, MOST_ALIKE = 3 };
    int alike = 0;
    for (int other = max_int(column - NEARBY, 0); other <= min_int(column + NEARBY, SCREEN_COLUMNS - 1);
         other++)
        alike += other != column && uprights[other].glyph == uprights[column].glyph;
    return uprights[column].glyph && alike <= MOST_ALIKE;
}

/* The two that are most nearly as far apart as they should be; the inner ones, of a thick frame. */
static bool find_sides(const Upright uprights[], int width, int *left, int *right) {
    int sides[SCREEN_COLUMNS], count = 0, least = SCREEN_COLUMNS;
    for (int column = 0; column < SCREEN_COLUMNS; column++)
        if (uprights[column].glyph && is_side(uprights, column)) sides[count++] = column;
    for (int i = 0; i + 1 < count; i++) {
        int inside = sides[i + 1] - sides[i] - 1;
        if (inside < NARROWEST || abs(inside - width) >= least) continue;
        least = abs(inside - width);
        *left = sides[i];
        *right = sides[i + 1];
    }
    return least < SCREEN_COLUMNS;
}

/* The commonest character of a row, other than `except`. It looks only among a few, spread along it. */
static uint32_t commonest(const uint32_t cells[], int width, uint32_t except, int *times) {
    enum { TRIED = 7 };
    uint32_t best = ' ';
    *times = 0;
    for (int i = 1; i <= TRIED; i++) {
        uint32_t glyph = cells[(i * width / (TRIED + 1)) ^ (i % 2)];
        if (glyph == except || (glyph == best && *times > 0)) continue;
        int count = 0;
        for (int x = 0; x < width; x++) count += cells[x] == glyph;
        if (count > *times) best = glyph;
        *times = max_int(*times, count);
    }
    return best;
}

static uint32_t find_felt(const ScreenCells *screen, const TableView *view, int bottom) {
    uint32_t felt = ' ';
    int votes = 0, times = 0;
    for (int row = bottom - SHORTEST_SIDE + 1; row < bottom; row++) {
        uint32_t glyph = commonest(screen->cells[row] + view->corner.x, view->size.x, 0, &times);
        if (votes == 0) felt = glyph;
        votes += glyph == felt ? 1 : -1;
    }
    return felt;
}

static bool find_ends(const ScreenCells *screen, Upright side, TableView *view) {
    int below = -1, times = 0;
    for (int row = min_int(side.bottom + LONGEST_GAP, SCREEN_ROWS - 1);
         row >= max_int(side.top - LONGEST_GAP, 0); row--) {
        commonest(screen->cells[row] + view->corner.x, view->size.x, view->felt, &times);
        if (5 * times < 2 * view->size.x) continue;
        view->corner.y = row + 1;
        view->size.y = below - row - 1;
        if (view->size.y >= SHORTEST_SIDE && view->size.y <= TALLEST) return true;
        below = row;
    }
    return false;
}

static int count_rows_in_use(const ScreenCells *screen) {
    for (int row = SCREEN_ROWS - 1; row >= 0; row--) {
        uint32_t differences = 0;
        for (int column = 0; column < SCREEN_COLUMNS; column++)
            differences |= screen->cells[row][column] ^ ' ';
        if (differences) return row + 1;
    }
    return 0;
}

static bool find_frame(const ScreenCells *screen, const ScreenWatching *watching, TableView *view) {
    Upright uprights[SCREEN_COLUMNS];
    int rows = count_rows_in_use(screen), left = 0, right = 0;
    for (int column = 0; column < SCREEN_COLUMNS; column++)
        uprights[column] = find_upright(screen, column, rows);
    if (!find_sides(uprights, watching->size.x, &left, &right)) return false;
    Upright side = uprights[uprights[left].bottom < uprights[right].bottom ? left : right];
    view->corner.x = left + 1;
    view->size.x = right - left - 1;
    view->felt = find_felt(screen, view, side.bottom);
    return find_ends(screen, side, view);
}

static uint32_t glyph_at(const TableView *view, const ScreenCells *screen, Spot cell) {
    return screen->cells[view->corner.y + cell.y][view->corner.x + cell.x];
}

static bool is_on_frame(const TableView *view, Spot cell) {
    return cell.x < 0 || cell.y < 0 || cell.x >= view->size.x || cell.y >= view->size.y;
}

/* A digit, or one of Unicode's circled ones. */
static int piece_of(uint32_t glyph) {
    static const uint32_t ones[] = {'1', 0x2460, 0x2776, 0x2780, 0x278A};
    for (int i = 0; i < COUNT(ones); i++)
        if (glyph >= ones[i] && glyph < ones[i] + MAX_PIECES) return (int)(glyph - ones[i]);
    return -1;
}

static bool has_word(const uint32_t cells[], int first, int end) {
    for (int x = max_int(first, 0); x + 2 < min_int(end, SCREEN_COLUMNS); x++)
        if (is_letter(cells[x]) && is_letter(cells[x + 1]) && is_letter(cells[x + 2]) &&
            cells[x] != cells[x + 1] && cells[x + 1] != cells[x + 2])
            return true;
    return false;
}

static bool is_in_a_message(const TableView *view, const ScreenCells *screen, Spot cell) {
    enum { NEARBY = 8 };
    int x = view->corner.x + cell.x, end = view->corner.x + view->size.x;
    return has_word(screen->cells[view->corner.y + cell.y], max_int(x - NEARBY, view->corner.x),
                    min_int(x + NEARBY, end));
}

/* Of two places, the piece is in the one inside the frame, and then in the new one. */
static void note_piece(TableView *view, const TableView *last, int piece, Spot cell) {
    if ((view->labels & BIT(piece)) && spot_equal(view->label_at[piece], cell)) return;
    if (view->pieces & BIT(piece)) {
        Spot other = view->at[piece];
        bool other_wins = is_on_frame(view, cell) || spot_equal(cell, last->at[piece]);
        if (is_on_frame(view, cell) != is_on_frame(view, other)) {
            other_wins = is_on_frame(view, cell);
            view->labels |= BIT(piece);
            view->label_at[piece] = other_wins ? cell : other;
        }
        if (other_wins) return;
    }
    view->pieces |= BIT(piece);
    view->at[piece] = cell;
}

TableView table_view_read(const ScreenCells *screen, const ScreenWatching *watching, const TableView *last) {
    TableView view = *last;
    view.pieces = 0;
    view.is_found = find_frame(screen, watching, &view);
    for (Spot cell = {-1, -1}; view.is_found && cell.y <= view.size.y; cell.y++) {
        for (cell.x = -1; cell.x <= view.size.x; cell.x++) {
            uint32_t glyph = glyph_at(&view, screen, cell);
            int piece = glyph == view.felt ? -1 : piece_of(glyph);
            if (piece >= 0 && !is_in_a_message(&view, screen, cell)) note_piece(&view, last, piece, cell);
        }
    }
    return view;
}

static bool is_line_drawing(uint32_t glyph) {
    return glyph >= 0x2500 && glyph < 0x2580;
}

/* Whether it stands out from its side of the frame, or from the felt near that. */
static bool stands_out(const TableView *view, const ScreenCells *screen, Spot cell) {
    enum { FURTHEST_ACROSS = 4, FURTHEST_DOWN = 3 };
    uint32_t glyph = glyph_at(view, screen, cell);
    if (piece_of(glyph) >= 0 || is_line_drawing(glyph)) return false;
    int across = min_int(cell.x, view->size.x - 1 - cell.x),
        down = min_int(cell.y, view->size.y - 1 - cell.y), times = 0;
    if (down < 0)
        return glyph !=
               commonest(screen->cells[view->corner.y + cell.y] + view->corner.x, view->size.x, 0, &times);
    if (across >= 0) return glyph != view->felt && (across < FURTHEST_ACROSS || down < FURTHEST_DOWN);
    for (int y = 0; y < view->size.y; y++) times += glyph_at(view, screen, (Spot){cell.x, y}) == glyph;
    return 2 * times < view->size.y;
}

static bool is_corner(const TableView *view, Spot cell) {
    return (cell.x < 0 || cell.x == view->size.x) && (cell.y < 0 || cell.y == view->size.y);
}

/* Holes are alike, and are spread round the table. A frame's corners stand out too, so those are holes only
 * if they look like others, or could be no corners. */
static bool is_a_holes_glyph(const TableView *view, const ScreenCells *screen, const Spot cells[], int count,
                             uint32_t glyph) {
    enum { MOST_CELLS = 100 };
    unsigned regions = 0;
    int times = 0;
    bool is_elsewhere = false;
    for (const Spot *cell = cells; cell < cells + count; cell++) {
        if (glyph_at(view, screen, *cell) != glyph) continue;
        regions |= BIT((2 * cell->y >= view->size.y ? 3 : 0) + clamp_int(3 * cell->x / view->size.x, 0, 2));
        is_elsewhere |= !is_corner(view, *cell);
        times++;
    }
    bool may_be_corner = glyph < 0x80 && strchr(" +/\\.,'`*#|", (int)glyph);
    return count_bits(regions) >= 2 && times <= MOST_CELLS && (is_elsewhere || !may_be_corner);
}

void table_view_lay_out(const TableView *view, const ScreenCells *screen, SeenLayout *layout) {
    *layout = (SeenLayout){view->size};
    for (int piece = 0; piece < MAX_PIECES; piece++)
        if (view->pieces & BIT(piece)) layout->things[layout->count++] = (Thing){piece + 1, view->at[piece]};
    Spot *cells = allocate((size_t)(view->size.x + 2) * (size_t)(view->size.y + 2), sizeof *cells);
    int count = 0;
    for (Spot cell = {-1, -1}; cell.y <= view->size.y; cell.y++)
        for (cell.x = -1; cell.x <= view->size.x; cell.x++)
            if (stands_out(view, screen, cell)) cells[count++] = cell;
    for (int i = 0; i < count && layout->count < MAX_THINGS; i++)
        if (is_a_holes_glyph(view, screen, cells, count, glyph_at(view, screen, cells[i])))
            layout->things[layout->count++] = (Thing){THING_HOLE, cells[i]};
    free(cells);
}

void table_view_add_words(Text *text, const TableView *view, const ScreenCells *screen, int row) {
    const uint32_t *cells = screen->cells[row];
    int first = view->corner.x - 1, end = view->corner.x + view->size.x + 1, y = row - view->corner.y;
    bool has_table = view->is_found && y >= -1 && y <= view->size.y && !has_word(cells, first, end);
    bool is_blank = true, follows_space = false;
    for (int x = 0; x < SCREEN_COLUMNS; x++) {
        bool is_space = glyph_is_space(cells[x]) || (has_table && x >= first && x < end);
        if (!is_space && follows_space && !is_blank) text_add(text, " ");
        if (!is_space) text_add_character(text, cells[x]);
        is_blank &= is_space;
        follows_space = is_space;
    }
    if (!is_blank) text_add(text, "\n");
}
