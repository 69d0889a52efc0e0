/* Scenes, handed to the page's canvas a shape at a time. */
#include "base/draw/figures.h"
#include "games/catalogue.h"
#include "ui/web/bridge.h"

IMPORT(trace_box)(const Box *box, double radius);
IMPORT(trace_path)(const Point *points, int count, bool closed);
IMPORT(fill)(uint32_t rgb, double fade);
IMPORT(stroke)(uint32_t rgb, double fade, double width);
IMPORT(text)
(const char *text, const Box *box, uint32_t rgb, double fade, double size, bool bold, Align align);

static Scene scene;

static void reply_outline(void) {
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_number(reply, "width", scene.width);
    field_add_number(reply, "height", scene.height);
    Field *targets = field_add(reply, "targets", FIELD_LIST);
    for (const Target *target = scene.targets; target < scene.targets + scene.target_count; target++) {
        Field *field = field_add(targets, NULL, FIELD_GROUP);
        field_add_number(field, "action", target->action);
        field_add_numbers(field, "box",
                          (double[]){target->box.x, target->box.y, target->box.width, target->box.height}, 4);
    }
    bridge_reply(reply);
}

/* Each of these four composes a scene for `paint`, and replies with its size and its targets. */
EXPORT(compose_board, (bool upright, double least_type)) {
    Frame frame;
    session_frame(&page_session, &frame);
    frame.upright = upright;
    frame.least_type = least_type;
    match_game(&page_session.match)->look->scene(&frame, &scene);
    reply_outline();
}

EXPORT(compose_chart, (double width, double height)) {
    review_screen_chart(&page_session.replay->screen, page_preferences.lang, width, height, &scene);
    reply_outline();
}

EXPORT(compose_preview, (int game)) {
    Match *match = match_new();
    Setup setup;
    Frame frame;
    setup_start(&setup, games[game], 1);
    setup.variant.players = games[game]->max_players;
    match_start(match, &setup);
    frame_of_match(match, page_preferences.lang, &frame);
    games[game]->look->scene(&frame, &scene);
    match_free(match);
    reply_outline();
}

EXPORT(compose_piece, (int player)) {
    scene_start(&scene, 48, 48);
    figure_piece(&scene, player, (Point){24, 24}, 18);
    reply_outline();
}

EXPORT(paint, (Theme theme)) {
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++) {
        TextStyle type = shape->type;
        Paint ink = shape->paint;
        if (shape->kind == SHAPE_TEXT)
            host_text(scene.characters + shape->first, &shape->box, ink_rgb(type.ink, theme), type.fade,
                      type.size, type.bold, type.align);
        else if (shape->kind == SHAPE_BOX)
            host_trace_box(&shape->box, shape->radius);
        else
            host_trace_path(scene.points + shape->first, shape->count, shape->kind == SHAPE_POLYGON);
        if (ink.fill != INK_NONE) host_fill(ink_rgb(ink.fill, theme), ink.fade);
        if (ink.stroke != INK_NONE) host_stroke(ink_rgb(ink.stroke, theme), ink.fade, ink.width);
    }
}

/* The colours that the style sheet uses, by its names for them. */
EXPORT(palette, (Theme theme)) {
    static const struct {
        const char *name;
        Ink ink;
    } inks[] = {{"page", INK_PAGE},           {"card", INK_CARD},     {"edge", INK_EDGE},
                {"text", INK_TEXT},           {"muted", INK_MUTED},   {"accent", INK_ACCENT},
                {"on-accent", INK_ON_ACCENT}, {"alert", INK_ALERT},   {"gold", INK_GOLD},
                {"black", INK_BLACK},         {"player-0", INK_RED},  {"player-1", INK_BLUE},
                {"player-2", INK_YELLOW},     {"player-3", INK_GREEN}};
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    for (int i = 0; i < COUNT(inks); i++) field_add_number(reply, inks[i].name, ink_rgb(inks[i].ink, theme));
    bridge_reply(reply);
}
