/* How long the window takes to lay out and paint a frame at its usual size, while computers play each game.
 */
#include "games/catalogue.h"
#include "ui/picture/canvas.h"
#include "ui/window/layout.h"

#include <stdio.h>
#include <time.h>

enum { FRAMES = 600, TARGET_MS = 8 };

/* The processor's time, which other programs running do not add to. */
static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int by_time(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void begin(Session *session, const Game *game) {
    Setup setup;
    setup_start(&setup, game, 1);
    setup.variant.players = game->max_players;
    setup = form_finish(&(Form){setup, WATCHING, SEAT_CPU}, setup.seed);
    match_start(&session->match, &setup);
    session_begin(session, (Preferences){LANG_EN, SPEED_FAST, INPUT_KEYS}, 0);
}

/* In play the canvas paints what has changed; `whole` makes it paint everything, as after a resize. */
static void measure(const Game *game, bool whole) {
    Session *session = allocate(1, sizeof *session);
    WindowView *view = allocate(1, sizeof *view);
    Canvas canvas = {0};
    double times[FRAMES];
    int frames = 0;
    begin(session, game);
    for (Effects effects = {0}; frames < FRAMES && effects.wait != FOREVER;) {
        effects = session_tick(session, session->now + effects.wait);
        if (!effects.redraw) continue;
        if (whole) canvas_free(&canvas);
        double start = now_ms();
        lay_out_game(view, (Point){USUAL_WIDTH, USUAL_HEIGHT}, session);
        canvas_show(&canvas, &view->scene, view->theme, USUAL_WIDTH, USUAL_HEIGHT);
        times[frames++] = now_ms() - start;
    }
    qsort(times, (size_t)frames, sizeof *times, by_time);
    printf("%-9s %-8s median %5.2f ms, 95th percentile %5.2f ms: %.2f of the target, %d ms\n", game->id,
           whole ? "whole" : "in play", times[frames / 2], times[frames * 95 / 100],
           times[frames * 95 / 100] / TARGET_MS, TARGET_MS);
    canvas_free(&canvas);
    session_end(session);
    free(view);
    match_release(&session->match);
    free(session);
}

int main(void) {
    printf("A frame of %d x %d pixels\n", USUAL_WIDTH, USUAL_HEIGHT);
    for (int i = 0; games[i]; i++) {
        measure(games[i], false);
        measure(games[i], true);
    }
    return 0;
}
