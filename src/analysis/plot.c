#include "analysis/plot.h"

#include "analysis/caption.h"
#include "analysis/statistics.h"
#include "base/draw/chart.h"
#include "engine/view/names.h"

enum { ROW_HEIGHT = 36, NAME_WIDTH = 210, FIGURE_WIDTH = 90, AXES_LEFT = 110, AXES_FOOT = 84 };
enum { AXES_WIDTH = CHART_WIDTH - AXES_LEFT - CHART_MARGIN, LENGTHS_HEIGHT = 260, CHANCES_HEIGHT = 400 };

/* As many as a line can show at this width. */
enum { MOST_LINE_POINTS = 800 };

static void draw_share(Scene *scene, double y, const char *name, Ink ink, uint64_t count, uint64_t games) {
    double share = (double)count / (double)games;
    Interval interval = wilson_interval(count, games);
    Box track = {CHART_MARGIN + NAME_WIDTH, y, CHART_WIDTH - 2 * CHART_MARGIN - NAME_WIDTH - FIGURE_WIDTH,
                 24};
    chart_label(scene, (Box){CHART_MARGIN, y, NAME_WIDTH - 10, track.height}, name, ALIGN_LEFT);
    scene_box(scene, track, 0, filled(INK_PAGE));
    scene_box(scene, (Box){track.x, y, share * track.width, track.height}, 0, filled(ink));

    double low = track.x + interval.low * track.width;
    double high = track.x + interval.high * track.width;
    Point whisker[] = {{low, y + 6},   {low, y + 18}, {low, y + 12},
                       {high, y + 12}, {high, y + 6}, {high, y + 18}};
    scene_line(scene, whisker, COUNT(whisker), stroked(INK_TEXT, 1.5));
    scene_text(scene, (Box){track.x + track.width, y, FIGURE_WIDTH, track.height},
               text_printf(TEXT(LANG_EN, TEXT_WORD), "%.2f %%", 100 * share),
               (TextStyle){.ink = INK_TEXT, .size = 16, .bold = true, .align = ALIGN_RIGHT});
}

static void draw_lengths(Scene *scene, double y, const Tally *tally, Lang lang) {
    Histogram bins = tally_histogram(tally, MAX_BINS);
    Axes axes = {{AXES_LEFT, y + 48, AXES_WIDTH, LENGTHS_HEIGHT},
                 bins.first - 1,
                 bins.first + bins.count * bins.width,
                 chart_round_top(bins.tallest)};
    Text *text = TEXT(lang, TEXT_LINE);
    chart_heading(scene, y, say(text, "Length of a game: %.2f moves on average", tally_mean_moves(tally)));
    say(text_clear(text), "Moves");
    if (bins.has_tail) say(text, " (the grey bar holds all the longer games)");
    chart_axes(scene, &axes, text->chars);
    for (int bin = 0; bin < bins.count; bin++) {
        double from = bins.first + bin * bins.width - 0.5;
        double gap = 0.06 * bins.width;
        Point corner = chart_point(&axes, from + gap, bins.share[bin]);
        Point foot = chart_point(&axes, from + bins.width - gap, 0);
        scene_box(scene, (Box){corner.x, corner.y, foot.x - corner.x, foot.y - corner.y}, 0,
                  filled(bins.has_tail && bin == bins.count - 1 ? INK_STEEL : INK_ACCENT));
    }
}

void plot_simulation(const Simulation *simulation, Lang lang, Scene *scene) {
    const Setup *setup = &simulation->setup;
    const Tally *tally = &simulation->total;
    int rows = setup->variant.players + (tally->ties > 0);
    int y = CHART_TOP + 40;
    int lengths_y = y + rows * ROW_HEIGHT + 20;
    const char *title = caption_add_games(TEXT(lang, TEXT_LINE), setup->variant.game, tally->games);
    chart_start(scene, lengths_y + 48 + LENGTHS_HEIGHT + AXES_FOOT, title,
                caption_add_setup(TEXT(lang, TEXT_LINE), setup));
    chart_heading(scene, CHART_TOP, say(TEXT(lang, TEXT_LINE), "Games won, with 95 %% intervals"));
    for (int player = 0; player < setup->variant.players; player++, y += ROW_HEIGHT)
        draw_share(scene, y, caption_add_seat(TEXT(lang, TEXT_LINE), setup, player), ink_player(player),
                   tally->wins[player], tally->games);
    if (tally->ties > 0) draw_share(scene, y, tr(lang, "Draws"), INK_STEEL, tally->ties, tally->games);
    draw_lengths(scene, lengths_y, tally, lang);
}

/* Each line carries its player's number, so that colour is not all that tells them apart. */
static void draw_badge(Scene *scene, Point centre, const Review *review, int player) {
    scene_circle(scene, centre, 11, outlined(ink_player(player), INK_CARD, 1.5));
    const char *number = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", review->players[player].number);
    scene_text(scene, box_around(centre, 20, 20), number,
               (TextStyle){.ink = ink_on_player(player), .size = 14, .bold = true});
}

static void draw_chances(Scene *scene, const Axes *axes, const Review *review, int player) {
    Point points[MOST_LINE_POINTS + 1];
    int last = clamp_int(review->moves, 1, MOST_LINE_POINTS);
    for (int i = 0; i <= last; i++) {
        int move = review->moves * i / last;
        points[i] = chart_point(axes, move, review->chances[move].win[player]);
    }
    scene_line(scene, points, last + 1, stroked(ink_player(player), 3));
    /* Each player's badge is at another move, so that lines which run together hide none. */
    draw_badge(scene, points[last * (4 + player) / 9], review, player);
}

static void draw_mistake(Scene *scene, Point centre) {
    scene_circle(scene, centre, 5, outlined(INK_CARD, INK_TEXT, 2));
}

static void draw_legend(Scene *scene, const Review *review, const Setup *setup, Lang lang) {
    int entries = setup->variant.players + (review->mistake_count > 0);
    double width = (double)AXES_WIDTH / max_int(entries, MAX_PLAYERS);
    for (int i = 0; i < entries; i++) {
        Point mark = {AXES_LEFT + 11 + i * width, CHART_TOP + 8};
        Text *name = TEXT(lang, TEXT_LINE);
        if (i < setup->variant.players) {
            draw_badge(scene, mark, review, i);
            name_add(name, setup, i);
        } else {
            draw_mistake(scene, mark);
            say(name, "Mistake");
        }
        chart_label(scene, (Box){mark.x + 18, mark.y - 12, width - 36, 24}, name->chars, ALIGN_LEFT);
    }
}

static Point place_of(const Axes *axes, const Review *review, const Mistake *mistake) {
    return chart_point(axes, mistake->move, review->chances[mistake->move].win[mistake->player]);
}

static Axes draw_review(Scene *scene, Box box, const Review *review, int players, Lang lang) {
    Axes axes = {box, 0, max_int(review->moves, 1), 1};
    chart_axes(scene, &axes, tr(lang, "Moves"));
    for (int player = 0; player < players; player++) draw_chances(scene, &axes, review, player);
    for (int i = 0; i < min_int(review->mistake_count, MAX_SHAPES / 2); i++)
        draw_mistake(scene, place_of(&axes, review, &review->mistakes[i]));
    return axes;
}

void plot_review(const Review *review, const Match *match, Lang lang, Scene *scene) {
    const Setup *setup = &match->setup;
    Box box = {AXES_LEFT, CHART_TOP + 48, AXES_WIDTH, CHANCES_HEIGHT};
    Text *title = TEXT(lang, TEXT_LINE);
    say(title, "%s: winning chances (%s)", match_game(match)->title, caption_exactness(review->exact, lang));
    chart_start(scene, box.y + CHANCES_HEIGHT + AXES_FOOT, title->chars,
                caption_add_setup(TEXT(lang, TEXT_LINE), setup));
    draw_legend(scene, review, setup, lang);
    draw_review(scene, box, review, setup->variant.players, lang);
}

void plot_chances(const Review *review, int players, const Mistake *marked, Lang lang, Scene *scene) {
    enum { LEFT = 58, TOP = 14, RIGHT = 16, FOOT = 58 };
    Box box = {LEFT, TOP, scene->width - LEFT - RIGHT, scene->height - TOP - FOOT};
    Axes axes = draw_review(scene, box, review, players, lang);
    if (marked) scene_circle(scene, place_of(&axes, review, marked), 9, stroked(INK_ALERT, 3));
}
