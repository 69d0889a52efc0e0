/* The bags and the die above the corridor, a key below it, and the move on top of it all. */
#include "base/draw/offers.h"
#include "games/tesoros/answers.h"
#include "games/tesoros/corridor.h"

#include <math.h>

enum { WIDE = 820, NARROW = 560, MARGIN = 22, BAG_HEIGHT = 92, DIE_ROOM = 92, KEY_HEIGHT = 44 };

static Box dice_box(const Scene *scene, const Frame *frame) {
    bool two = ((const TesorosRules *)frame->rules)->two_dice && !frame->still;
    return box_around((Point){scene->width / 2, MARGIN + BAG_HEIGHT / 2.0},
                      two ? TWO_DICE * FINGER_UNITS : DIE_ROOM, BAG_HEIGHT);
}

static Box bag_box(const Scene *scene, const Frame *frame, int player) {
    Box dice = dice_box(scene, frame);
    return (Box){player ? dice.x + dice.width : MARGIN, MARGIN, dice.x - MARGIN, BAG_HEIGHT};
}

static Box pouch_box(Box bag, Item item) {
    bag = box_inset(bag, 7, 8);
    double width = bag.width / ITEM_KINDS;
    return box_inset((Box){bag.x + (item - 1) * width, bag.y + bag.height - 40, width, 40}, 2, 0);
}

static Point pouch_mouth(Box pouch) {
    return point_moved(box_centre(pouch), -fmin(14, pouch.width / 5), 0);
}

/* A player's name, mood and items. Each kind of item has a pouch, and the one that their mood would fill is
 * lit. */
static void draw_bag(Scene *scene, const Frame *frame, int player) {
    enum { NAME_ROOM = 140 };
    const TesorosState *state = frame_state(frame);
    Box bag = bag_box(scene, frame, player);
    Box line = {bag.x + 42, bag.y + 9, bag.width - 54, 28};
    int mover = frame->moving ? frame->events->list[0].player : frame->next.player;
    bool active = !frame->still && player == mover && (frame->moving || frame->next.kind != STEP_OVER);
    double mood_width = line.width * (frame->upright ? 0.52 : 0.42);
    bool named = line.width > NAME_ROOM; /* else the piece says whose it is */
    if (!named) mood_width = line.width;
    scene_box(scene, bag, 14, outlined(INK_DUSK, active ? INK_GOLD : INK_NONE, 3));
    figure_piece(scene, player, (Point){bag.x + 23, box_centre(line).y}, 11);
    if (named)
        scene_text(scene, (Box){line.x, line.y, line.width - mood_width - 6, line.height},
                   frame->names[player],
                   (TextStyle){.ink = INK_WHITE, .size = 18, .bold = true, .align = ALIGN_LEFT});
    if (state->mood[player] != MOOD_NONE)
        scene_text(scene, (Box){line.x + line.width - mood_width, line.y, mood_width, line.height},
                   tesoros_mood_name((Mood)state->mood[player], frame->lang),
                   (TextStyle){.ink = INK_GOLD, .size = 17, .bold = true, .align = ALIGN_RIGHT});
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        Box pouch = pouch_box(bag, item);
        bool lit = state->mood[player] == tesoros_mood_that_takes(item);
        scene_box(scene, pouch, 9, filled(lit ? INK_YELLOW_SOFT : INK_IVORY));
        tesoros_draw_item(scene, item, pouch_mouth(pouch), fmin(14, pouch.width / 4.6));
        Box beside =
            box_around(point_moved(box_centre(pouch), fmin(16, pouch.width / 4), 0), pouch.width / 2, 40);
        const char *count = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", state->bag[player].count[item]);
        scene_text(scene, beside, count, (TextStyle){.ink = INK_BLACK, .size = 21, .bold = true});
    }
}

static void draw_dice(Scene *scene, const Frame *frame) {
    const TesorosState *state = frame->after;
    Dice dice = tesoros_dice(frame);
    Box box = dice_box(scene, frame);
    bool are_offered = frame->asking && two_dice_are_offered(state->dice);
    dice_draw_row(scene, &dice, box, dice.count == 1 ? 60 : 54, 0.12, are_offered);
    if (frame->asking && frame->next.kind == STEP_DIE) scene_target(scene, box, NO_ACTION);
}

/* Each item with its worth and the mood that takes it; then what footprints mean. Where the type must be
 * large, the items' names and the footprints are left out. */
static void draw_key(Scene *scene, const Frame *frame) {
    enum { USUAL_TYPE = 15, FOOTPRINTS_WIDTH = 130 };
    TextStyle type = {.ink = INK_CHALK,
                      .size = fmax(frame->upright ? 19 : USUAL_TYPE, frame->least_type),
                      .align = ALIGN_LEFT};
    bool roomy = type.size <= USUAL_TYPE;
    double width = (scene->width - 2 * MARGIN - (roomy ? FOOTPRINTS_WIDTH : 0)) / ITEM_KINDS;
    bool two_lines = 2 * type.size <= KEY_HEIGHT + 12;
    Point at = {MARGIN + 16, scene->height - KEY_HEIGHT / 2.0 - 8};
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        Text *worth = TEXT(frame->lang, TEXT_WORD);
        if (roomy) text_printf(worth, "%s ", tesoros_item_name(item, frame->lang));
        tesoros_add_worth(worth, frame->rules, item);
        scene_circle(scene, at, 15, filled(INK_IVORY));
        tesoros_draw_item(scene, item, at, 10.5);
        Box line = {at.x + 22, at.y - (two_lines ? 1.05 : 0.5) * type.size,
                    width - (item == ITEM_KINDS && !roomy ? 18 : 40), type.size};
        scene_text(scene, line, worth->chars,
                   (TextStyle){.ink = INK_GOLD, .size = type.size, .bold = true, .align = ALIGN_LEFT});
        if (two_lines)
            scene_text(scene, box_moved(line, 0, 1.05 * type.size),
                       tesoros_mood_name(tesoros_mood_that_takes(item), frame->lang), type);
        at.x += width;
    }
    if (!roomy) return;
    for (int player = 0; player < TESOROS_PLAYERS; player++)
        tesoros_draw_footprints(scene, player, point_moved(at, 22 * player - 4, 0), 9,
                                ink_player_soft(player));
    scene_text(scene, (Box){at.x + 36, at.y - 12, 78, 24}, tr(frame->lang, "visited"), type);
}

/* Above a cell or below it, and never off the board. */
static void draw_bubble(Scene *scene, const Frame *frame, Box tile, bool above, const char *text, Ink paper) {
    enum { USUAL_TYPE = 16, MARGIN_KEPT = 6 };
    Box bubble = figure_label_box(box_centre(tile), text, fmax(USUAL_TYPE, frame->least_type));
    bubble.x = fmin(fmax(bubble.x, MARGIN_KEPT), scene->width - bubble.width - MARGIN_KEPT);
    bubble.y = fmin(above ? tile.y - bubble.height + 1 : tile.y + tile.height - 1,
                    scene->height - bubble.height - 1);
    figure_label(scene, bubble, text, paper, paper == INK_RED_DEEP ? INK_WHITE : INK_BLACK);
}

static void draw_ring(Scene *scene, Box tile, Ink ink) {
    scene_box(scene, box_inset(tile, -1, -1), tile.width / 6, stroked(ink, 5));
}

static void draw_retreat(Scene *scene, const Corridor *corridor, const Event *event, double progress) {
    for (int i = 0; i < progress * (event->from - event->to); i++) {
        int cell = event->from - i;
        Point from = tesoros_point(corridor, cell);
        Point to = tesoros_point(corridor, cell - 1);
        Pose pose = {point_between(from, to, 0.5), corridor->pitch / 13, atan2(to.y - from.y, to.x - from.x)};
        scene_circle(scene, pose.centre, 2 * pose.radius, outlined(INK_RED_DEEP, INK_WHITE, 1.5));
        figure_chevron(scene, pose, stroked(INK_WHITE, pose.radius / 2));
    }
}

static void draw_under_pieces(Scene *scene, const Corridor *corridor, const Event *event, double progress) {
    Box tile = tesoros_tile(corridor, event->to);
    if (event->kind == TESOROS_BLOCKED) draw_ring(scene, tile, INK_RED);
    if (event->kind == TESOROS_RETREATED) draw_retreat(scene, corridor, event, progress);
    if (event->kind == TESOROS_ARRIVED) draw_ring(scene, tile, INK_GOLD);
}

static void draw_over_pieces(Scene *scene, const Corridor *corridor, const Frame *frame, int index) {
    const Event *event = &frame->events->list[index];
    double progress = frame->progress[index];
    double size = corridor->pitch * (0.22 + 0.3 * sin(M_PI * progress));
    Box tile = tesoros_tile(corridor, event->to);
    if (event->kind == TESOROS_LOST_MOVE)
        draw_bubble(scene, frame, tile, true, tr(frame->lang, "Too far!"), INK_RED_DEEP);
    if (event->kind == TESOROS_RETREATED)
        draw_bubble(scene, frame, tesoros_tile(corridor, event->from), false, tr(frame->lang, "Go back!"),
                    INK_RED_DEEP);
    if (event->kind == TESOROS_ARRIVED)
        draw_bubble(scene, frame, tile, true, tesoros_mood_name((Mood)event->value, frame->lang), INK_GOLD);
    if (progress >= 1 || (event->kind != TESOROS_PICKED && event->kind != TESOROS_PAID)) return;
    /* An item flies into its pouch, or a treasure out of it. */
    bool paid = event->kind == TESOROS_PAID;
    Item item = paid ? ITEM_TREASURE : (Item)event->value;
    Point pouch = pouch_mouth(pouch_box(bag_box(scene, frame, event->player), item));
    Point at = point_between(box_centre(tile), pouch, paid ? 1 - progress : progress * progress);
    figure_star(scene, (Pose){at, 1.6 * size, progress}, 10, 0.74, filled(INK_GOLD));
    tesoros_draw_item(scene, item, at, size);
}

/* A ghost of the piece where each answer leads, unless an item lies there; and the way back from a rival's
 * cell. */
static void draw_ghosts(Scene *scene, const Corridor *corridor, const Frame *frame) {
    int player = frame->next.player;
    for (int action = 0; action < OFFERS; action++) {
        TesorosAnswer answer = tesoros_answer(frame, action);
        Pose pose = {tesoros_point(corridor, answer.retreat_to ? answer.retreat_to : answer.cell),
                     0.2 * corridor->pitch, -M_PI_2};
        if (answer.retreat_to)
            figure_dots(scene, tesoros_point(corridor, answer.cell), pose.centre, 3,
                        outlined(INK_RED_DEEP, INK_WHITE, 1.2));
        if (answer.item == ITEM_NONE)
            figure_silhouette(scene, player, pose, faded(outlined(INK_WHITE, ink_player(player), 2.5), 0.15));
    }
}

static void draw_question(Scene *scene, const Corridor *corridor, const Frame *frame) {
    TesorosAnswer answers[OFFERS];
    Offers offers = {.hint = frame->hint, .least_type = frame->least_type, .dice = dice_box(scene, frame)};
    for (int action = 0; action < OFFERS; action++) {
        const TesorosAnswer *answer = &answers[action];
        answers[action] = tesoros_answer(frame, action);
        offers.list[action] = (Offer){tesoros_tile(corridor, answer->cell), answer->face, answer->key,
                                      answer->note, answer->harms};
    }
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        offers_keep_off(&offers, tesoros_tile(corridor, (int)tesoros_seen_at(frame, player)));
        offers_keep_off(&offers, bag_box(scene, frame, player));
    }
    offers_draw(scene, &offers);
}

/* Pieces step aside as they near each other, so that both always show. */
static void draw_pieces(Scene *scene, const Corridor *corridor, const Frame *frame) {
    const double cells[] = {tesoros_seen_at(frame, 0), tesoros_seen_at(frame, 1)};
    double crowding = fmax(0, 1 - fabs(cells[0] - cells[1])), pitch = corridor->pitch;
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        double hop = sin(M_PI * (cells[player] - floor(cells[player])));
        Point at = point_moved(tesoros_point(corridor, cells[player]),
                               (player - 0.5) * 0.44 * pitch * crowding, pitch * (0.06 - 0.14 * hop));
        figure_piece(scene, player, at, pitch * (0.27 - 0.07 * crowding));
    }
}

void tesoros_scene(const Frame *frame, Scene *scene) {
    const TesorosRules *rules = frame->rules;
    double width = frame->upright ? NARROW : WIDE;
    Box room = {MARGIN, 2 * MARGIN + BAG_HEIGHT, width - 2 * MARGIN, 0};
    Corridor corridor = tesoros_fit_corridor(rules->length, room, frame->upright);
    scene_start(scene, width, ceil(room.y + corridor.box.height + KEY_HEIGHT + 16));
    scene_box(scene, (Box){0, 0, width, scene->height}, frame->still ? 0 : 18, filled(INK_NIGHT));
    for (int player = 0; player < TESOROS_PLAYERS; player++) draw_bag(scene, frame, player);
    if (!frame->still) draw_dice(scene, frame);
    draw_key(scene, frame);
    tesoros_draw_corridor(scene, &corridor, frame);

    int begun = frame->still ? 0 : frame_events_begun(frame);
    for (int i = 0; i < begun; i++)
        draw_under_pieces(scene, &corridor, &frame->events->list[i], frame->progress[i]);
    if (frame_offers_choice(frame)) draw_ghosts(scene, &corridor, frame);
    draw_pieces(scene, &corridor, frame);
    /* Labels go with the move, or they would hide the cells ahead. */
    for (int i = 0; frame->moving && i < begun; i++) draw_over_pieces(scene, &corridor, frame, i);
    if (frame_offers_choice(frame)) draw_question(scene, &corridor, frame);
}
