/* The cards that lie over a game. */
#include "ui/picture/lettering.h"
#include "ui/window/parts.h"

#include <math.h>

enum { PADDING = 30, TITLE_HEIGHT = 40, CARD_BUTTONS = 4 };

/* A click anywhere on it closes the card. */
static void dim_background(Scene *scene) {
    Box whole = {0, 0, scene->width, scene->height};
    scene_box(scene, whole, 0, faded(filled(INK_BLACK), 0.3));
    scene->target_count = 0;
    scene_target(scene, whole, CLICK_CLOSE);
}

/* Returns the room inside. */
static Box draw_closable(Scene *scene, Point centre, double width, double height) {
    Box card = box_around(centre, width, height);
    Point corner = {card.x + card.width - PADDING, card.y + PADDING};
    Box shadow = box_moved(box_inset(card, -5, -5), 0, 5);
    scene_box(scene, shadow, 26, faded(filled(INK_BLACK), 0.7));
    scene_box(scene, card, 22, outlined(INK_CARD, INK_EDGE, 1));
    scene_circle(scene, corner, 17, filled(INK_PAGE));
    figure_cross(scene, (Pose){corner, 5.5, 0}, stroked(INK_TEXT, 2.4));
    scene_target(scene, card, CLICK_CLOSE);
    return box_inset(card, PADDING, PADDING - 6);
}

static void draw_help(Scene *scene, const Card *card) {
    enum { KEYS_WIDTH = 340, KEY_PITCH = 32 };
    dim_background(scene);
    Point middle = {scene->width / 2, scene->height / 2};
    Box inside = draw_closable(scene, middle, fmin(1000, scene->width - 40), fmin(620, scene->height - 40));
    scene_text(scene, cut_top(&inside, TITLE_HEIGHT, GAP), card->title, bold_type(INK_TEXT, 26));
    Box keys = cut_right(&inside, KEYS_WIDTH, PADDING);
    scene_box(scene, keys, CORNER, filled(INK_PAGE));
    keys = box_inset(keys, GAP + 2, GAP);
    double pitch = fmin(KEY_PITCH, keys.height / max_int(1, card->keys.count));

    for (const KeyHelp *help = card->keys.keys; help < card->keys.keys + card->keys.count; help++) {
        Box row = cut_top(&keys, pitch, 0);
        Box cap = cut_left(&row, KEY_SIZE, GAP);
        widget_key(scene, box_centre(cap), help->key, INK_DUSK, INK_WHITE);
        scene_text(scene, row, help->meaning, plain_type(INK_TEXT, 14));
    }
    scene_text(scene, cut_bottom(&inside, 20, GAP), card->footnote, plain_type(INK_MUTED, 14));
    widget_paragraphs(scene, inside, card->body, plain_type(INK_TEXT, 16));
}

/* The first verb's stands out. Returns how many the panel has. */
static int list_buttons(const Panel *panel, const Verb verbs[CARD_BUTTONS], double size,
                        WindowButton found[]) {
    int count = 0;
    for (int i = 0; i < CARD_BUTTONS; i++) {
        WindowButton style = {.size = size, .strong = i == 0};
        count += buttons_for_verb(panel, verbs[i], style, found + count);
    }
    return count;
}

static void draw_pause(WindowView *view) {
    enum { WIDTH = 340, TABLE_WIDTH = 480, BUTTON_HEIGHT = 52 };
    const Panel *panel = &view->panel;
    Scene *scene = &view->scene;
    WindowButton buttons[CARD_BUTTONS];
    int count = list_buttons(panel, (Verb[]){DO_PAUSE, DO_RESIGN, DO_MENU, DO_QUIT}, 17, buttons);

    dim_background(scene);
    const Card *card = &panel->card;
    Text *words = TEXT(LANG_EN, TEXT_PARAGRAPH);
    TextStyle type = plain_type(INK_TEXT, 15);
    double width = WIDTH;
    double words_height = 0;
    if (card->link) text_printf(words, "%s\n", card->link);
    if (*text_add(words, card->body)) {
        width = TABLE_WIDTH;
        words_height = widget_paragraphs_height(words->chars, type, width - 2 * PADDING) + GAP;
    }
    double height = 2 * PADDING + TITLE_HEIGHT + words_height + count * (BUTTON_HEIGHT + GAP);
    Box inside = draw_closable(scene, (Point){scene->width / 2, scene->height / 2}, width, height);
    scene_text(scene, cut_top(&inside, TITLE_HEIGHT, GAP + 4), card->title, bold_type(INK_TEXT, 26));
    if (words->length > 0) widget_paragraphs(scene, cut_top(&inside, words_height, 0), words->chars, type);
    for (int i = 0; i < count; i++) button_draw(view, cut_top(&inside, BUTTON_HEIGHT, GAP), buttons[i]);
}

/* Scattered by the golden angle, which never lines up. */
static void draw_confetti(Scene *scene, Box box) {
    enum { PIECES = 26 };
    const double golden_angle = 2.39996;
    for (int i = 0; i < PIECES; i++) {
        double away = 0.3 + 0.7 * i / PIECES;
        double side = i % 2 ? 0.5 : -0.5;
        double angle = i * golden_angle;
        Point at = point_moved(box_centre(box), side * away * box.width, sin(angle) * box.height / 2);
        Ink ink = ink_player(i / 2 % MAX_PLAYERS);
        figure_line(scene, (Point[]){{-1, 0}, {1, 0}}, 2, (Pose){at, 4, angle}, stroked(ink, 5));
    }
}

/* The winner on a medal; after a draw, everyone side by side. */
static void draw_podium(Scene *scene, Box box, const Panel *panel) {
    Point centre = box_centre(box);
    if (panel->prompted == NOBODY) {
        for (int player = 0; player < panel->player_count; player++) {
            int offset = 40 * (2 * player + 1 - panel->player_count);
            figure_piece(scene, player, point_moved(centre, offset, 0), 28);
        }
        return;
    }
    if (panel->card.celebrates) draw_confetti(scene, box_inset(box, 36, 10));
    figure_star(scene, (Pose){centre, box.height / 2, 0}, 16, 0.86, outlined(INK_GOLD, INK_GOLD, 3));
    figure_piece(scene, panel->prompted, centre, 0.28 * box.height);
}

static void draw_report(WindowView *view, Box board) {
    enum { WIDTH = 560, PODIUM_HEIGHT = 96, BUTTON_HEIGHT = 46, INSET = 8 };
    const Panel *panel = &view->panel;
    Scene *scene = &view->scene;
    TextStyle heading = aligned(bold_type(INK_TEXT, 24), ALIGN_CENTRE);
    TextStyle body = aligned(plain_type(INK_TEXT, 15), ALIGN_CENTRE);
    TextStyle bold = aligned(bold_type(INK_TEXT, 14), ALIGN_CENTRE);
    Text *players = TEXT(LANG_EN, MAX_PLAYERS * 2 * TEXT_LINE);
    Text *tallies = TEXT(LANG_EN, TEXT_PARAGRAPH);
    const Report *report = &panel->card.report;
    for (int player = 0; player < report->count; player++)
        text_printf(players, "%s\n%s\n", report->players[player].summary, report->players[player].detail);
    text_add(tallies, panel->score);
    if (panel->card.record[0]) text_add(text_then(tallies, "\n"), panel->card.record);

    double width = fmin(WIDTH, board.width - 2 * GAP);
    double room = width - 2 * PADDING;
    double tallies_height = 0;
    if (tallies->length > 0)
        tallies_height = widget_paragraphs_height(tallies->chars, bold, room - 2 * INSET) + 2 * INSET;
    double title_height = lettering_height(panel->card.title, heading, room);
    double players_height = widget_paragraphs_height(players->chars, body, room);
    double rest = 2 * PADDING + title_height + players_height + tallies_height + BUTTON_HEIGHT + 4 * GAP;
    double podium = fmin(PODIUM_HEIGHT, fmax(PODIUM_HEIGHT / 2.0, board.height - rest));
    Box inside = draw_closable(scene, box_centre(board), width, fmin(rest + podium, board.height));
    draw_podium(scene, cut_top(&inside, podium, GAP), panel);
    widget_lines(scene, &inside, panel->card.title, heading);
    WindowButton buttons[CARD_BUTTONS];
    int count = list_buttons(panel, (Verb[CARD_BUTTONS]){DO_AGAIN, DO_REPLAY, DO_REVIEW}, 15, buttons);
    buttons_draw_row(view, cut_bottom(&inside, BUTTON_HEIGHT, GAP), buttons, count);
    if (tallies_height > 0) {
        Box box = cut_bottom(&inside, tallies_height, GAP);
        scene_box(scene, box, INSET, filled(INK_PAGE));
        widget_paragraphs(scene, box_inset(box, INSET, INSET), tallies->chars, bold);
    }
    widget_paragraphs(scene, inside, players->chars, body);
}

void part_card(WindowView *view, Box board) {
    const Panel *panel = &view->panel;
    if (panel->card.kind == CARD_HELP) draw_help(&view->scene, &panel->card);
    if (panel->card.kind == CARD_PAUSE) draw_pause(view);
    if (panel->card.kind == CARD_REPORT && !view->report_closed) draw_report(view, board);
}
