/* The chances as bands, one above another, with the first player's at the foot. */
#include "ui/terminal/parts.h"

#include <math.h>

enum { LABEL_WIDTH = 6, EIGHTHS = 8, MAX_BANDS = MAX_PLAYERS + 1 };

/* The texture is drawn in the band's own colour, so it shows only on a terminal with no colours. */
typedef struct {
    Ink ink;
    const char *texture;
    int top; /* in eighths of a row */
} Band;

/* At a moment between two moves. The chance of a tie lies under the last player's. */
static void find_bands(const Review *review, int players, double moment, int rows, Band bands[MAX_BANDS]) {
    static const char *const textures[MAX_PLAYERS] = {"█", "·", "░", "╱"};
    const Odds *before = &review->chances[(int)moment];
    const Odds *after = &review->chances[(int)ceil(moment)];
    double share = moment - floor(moment), sum = 0;
    for (int player = 0; player < players - 1; player++) {
        sum += before->win[player] * (1 - share) + after->win[player] * share;
        bands[player] = (Band){ink_player(player), textures[player], (int)lround(sum * rows * EIGHTHS)};
    }
    sum += before->tie * (1 - share) + after->tie * share;
    bands[players - 1] = (Band){INK_SAND, "=", (int)lround(sum * rows * EIGHTHS)};
    bands[players] = (Band){ink_player(players - 1), textures[players - 1], rows * EIGHTHS};
}

static const Band *band_at(const Band bands[], int eighth) {
    while (bands->top <= eighth) bands++;
    return bands;
}

static void draw_column(Area column, const Band bands[]) {
    static const char *const blocks[EIGHTHS] = {"", "▁", "▂", "▃", "▄", "▅", "▆", "▇"};
    for (int foot = 0; column.height > 0; foot += EIGHTHS) {
        const Band *lower = band_at(bands, foot);
        const Band *upper = band_at(bands, foot + EIGHTHS - 1);
        const char *character = lower == upper ? lower->texture : blocks[lower->top - foot];
        write_left(area_take_bottom(&column, 1), character, (Pen){lower->ink, upper->ink, false});
    }
}

static int column_of(Area plot, const Review *review, int move) {
    return plot.x + (plot.width - 1) * move / max_int(1, review->moves);
}

static void draw_mistakes(Area axis, const ReviewScreen *screen) {
    const Review *review = &screen->review;
    for (int i = 0; i < review->mistake_count; i++) {
        const Mistake *mistake = &review->mistakes[i];
        int x = column_of(axis, review, mistake->move);
        screen_write(x, axis.y, 1, "×", grid_piece_pen(mistake->player));
    }
    if (review->mistake_count > 0) {
        int x = column_of(axis, review, review->mistakes[screen->selected].move);
        screen_write(x, axis.y, 1, "▲", highlight_pen);
    }
}

static void draw_move_numbers(Area row, const Review *review) {
    enum { LEAST_APART = 8 };
    int step = 1;
    /* The step goes 1, 2, 5, 10, 20, 50 and so on, until the numbers have room. */
    for (int i = 0; step * row.width < LEAST_APART * review->moves; i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    for (int move = step; move <= review->moves; move += step) {
        const char *number = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", move);
        int x = column_of(row, review, move) + 1 - utf8_width(number);
        screen_write(x, row.y, row.width, number, plain_pen);
    }
}

void write_chances(Area area, const ReviewScreen *screen, int players) {
    const Review *review = &screen->review;
    Area labels = area_take_left(&area, LABEL_WIDTH);
    Area numbers = area_take_bottom(&area, 1);
    Area axis = area_take_bottom(&area, 1);
    /* An odd number of rows has one in the middle. */
    area_take_top(&area, area.height % 2 == 0);
    for (int half = 0; half <= 2; half++) {
        const char *label = text_printf(TEXT(LANG_EN, TEXT_WORD), "%3d %%", 100 - 50 * half);
        screen_write(labels.x, area.y + half * (area.height / 2), LABEL_WIDTH, label, plain_pen);
    }
    for (int x = 0; x < area.width; x++) {
        Band bands[MAX_BANDS];
        double moment = (double)(x * review->moves) / (area.width - 1);
        find_bands(review, players, moment, area.height, bands);
        draw_column((Area){area.x + x, area.y, 1, area.height}, bands);
    }
    write_repeated(axis, "─", plain_pen);
    draw_mistakes(axis, screen);
    draw_move_numbers(numbers, review);
}
