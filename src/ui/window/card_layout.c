/* The cards that lie over a game. */
#include "picture/lettering.h"
#include "ui/window/widgets.h"

#include <math.h>

enum { PADDING = 30, TITLE_HEIGHT = 40 };

/* A click anywhere on it closes the card. */
static void draw_veil(Scene *scene) {
    Box whole = {0, 0, scene->width, scene->height};
    scene_box(scene, whole, 0, faded(filled(INK_NIGHT), 0.3));
    scene->target_count = 0;
    scene_target(scene, whole, CLICK_CLOSE);
}

/* Returns the room inside. */
static Box draw_closable(Scene *scene, Box card) {
    Point corner = {card.x + card.width - PADDING, card.y + PADDING};
    scene_box(scene, box_moved(box_inset(card, -5, -5), 0, 5), 26, faded(filled(INK_BLACK), 0.7));
    scene_box(scene, card, 22, filled(INK_CARD));
    scene_circle(scene, corner, 17, filled(INK_PAGE));
    figure_cross(scene, (Pose){corner, 5.5, 0}, stroked(INK_TEXT, 2.4));
    scene_target(scene, card, CLICK_CLOSE);
    return box_inset(card, PADDING, PADDING - 6);
}

static void draw_help(Scene *scene, const Card *card) {
    enum { KEYS_WIDTH = 340, KEY_PITCH = 32 };
    draw_veil(scene);
    Box inside =
        draw_closable(scene, box_around((Point){scene->width / 2, scene->height / 2},
                                        fmin(1000, scene->width - 40), fmin(620, scene->height - 40)));
    scene_text(scene, cut_top(&inside, TITLE_HEIGHT, GAP), card->title, bold_type(INK_TEXT, 26));
    Box keys = cut_right(&inside, KEYS_WIDTH, PADDING);
    scene_box(scene, keys, CORNER, filled(INK_PAGE));
    keys = box_inset(keys, GAP + 2, GAP);

    for (const KeyHelp *help = card->keys.keys; help < card->keys.keys + card->keys.count; help++) {
        Box row = cut_top(&keys, KEY_PITCH, 0);
        widget_key(scene, box_centre(cut_left(&row, KEY_SIZE, GAP)), help->key, INK_DUSK, INK_WHITE);
        scene_text(scene, row, help->meaning, plain_type(INK_TEXT, 14));
    }
    scene_text(scene, cut_bottom(&inside, 20, GAP), card->footnote, plain_type(INK_MUTED, 14));
    widget_paragraphs(scene, inside, card->body, plain_type(INK_TEXT, 16));
}

static void draw_pause(WindowView *view) {
    static const Verb offered[] = {DO_PAUSE, DO_MENU, DO_QUIT};
    enum { WIDTH = 340, BUTTON_HEIGHT = 52 };
    const Panel *panel = &view->panel;
    Scene *scene = &view->scene;
    Pushable buttons[COUNT(offered)];
    int count = 0;
    for (int i = 0; i < COUNT(offered); i++)
        for (int index = 0; index < panel->button_count; index++)
            if (panel->buttons[index].command.verb == offered[i])
                buttons[count++] = pushable_of(panel, index, 17, i == 0);

    draw_veil(scene);
    double height = 2 * PADDING + TITLE_HEIGHT + count * (BUTTON_HEIGHT + GAP);
    Box inside =
        draw_closable(scene, box_around((Point){scene->width / 2, scene->height / 2}, WIDTH, height));
    scene_text(scene, cut_top(&inside, TITLE_HEIGHT, GAP + 4), panel->card.title, bold_type(INK_TEXT, 26));
    for (int i = 0; i < count; i++) widget_button(view, cut_top(&inside, BUTTON_HEIGHT, GAP), buttons[i]);
}

/* Scattered by the golden angle, which never lines up. */
static void draw_confetti(Scene *scene, Box box) {
    enum { PIECES = 26 };
    const double golden_angle = 2.39996;
    for (int i = 0; i < PIECES; i++) {
        double away = 0.3 + 0.7 * i / PIECES, side = i % 2 ? 0.5 : -0.5;
        Point at =
            point_moved(box_centre(box), side * away * box.width, sin(i * golden_angle) * box.height / 2);
        figure_line(scene, (Point[]){{-1, 0}, {1, 0}}, 2, (Pose){at, 4, i * golden_angle},
                    stroked(ink_player(i / 2 % MAX_PLAYERS), 5));
    }
}

/* The winner on a medal; after a draw, everyone side by side. */
static void draw_podium(Scene *scene, Box box, const Panel *panel) {
    Point centre = box_centre(box);
    if (panel->prompted == NOBODY) {
        for (int player = 0; player < panel->player_count; player++)
            figure_piece(scene, player, point_moved(centre, 40 * (2 * player + 1 - panel->player_count), 0),
                         28);
        return;
    }
    if (panel->card.celebrates) draw_confetti(scene, box_inset(box, 36, 10));
    figure_star(scene, (Pose){centre, box.height / 2, 0}, 16, 0.86, outlined(INK_GOLD, INK_GOLD, 3));
    figure_piece(scene, panel->prompted, centre, 27);
}

static const char *add_player_report(Text *text, const Report *report, int player) {
    text_add(text, report->players[player].summary);
    const char *detail = report->players[player].detail;
    return *detail ? text_printf(text, "\n%s", detail) : text->chars;
}

static void draw_report(Scene *scene, Box board, const Panel *panel) {
    enum { WIDTH = 500, PODIUM_HEIGHT = 96 };
    Type heading = aligned(bold_type(INK_TEXT, 24), ALIGN_CENTRE),
         body = aligned(plain_type(INK_TEXT, 15), ALIGN_CENTRE);
    double width = fmin(WIDTH, board.width - 2 * GAP), room = width - 2 * PADDING;
    const Report *report = &panel->card.report;
    double height = 2 * PADDING + PODIUM_HEIGHT + GAP + lettering_height(panel->card.title, heading, room);
    for (int player = 0; player < report->count; player++)
        height += GAP + lettering_height(add_player_report(TEXT(LANG_EN, 2 * TEXT_LINE), report, player),
                                         body, room);
    Box inside = draw_closable(scene, box_around(box_centre(board), width, fmin(height, board.height)));
    draw_podium(scene, cut_top(&inside, PODIUM_HEIGHT, GAP), panel);
    widget_lines(scene, &inside, panel->card.title, heading);
    for (int player = 0; player < report->count; player++)
        widget_lines(scene, &inside, add_player_report(TEXT(LANG_EN, 2 * TEXT_LINE), report, player), body);
}

void lay_out_card(WindowView *view, Box board) {
    const Panel *panel = &view->panel;
    if (panel->card.kind == CARD_HELP) draw_help(&view->scene, &panel->card);
    if (panel->card.kind == CARD_PAUSE) draw_pause(view);
    if (panel->card.kind == CARD_REPORT && !view->report_closed) draw_report(&view->scene, board, panel);
}
