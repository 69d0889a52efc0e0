#include "games/tesoros/corridor.h"

#include <math.h>

Winding tesoros_wind(int length, Box room, bool upright) {
    int columns = (int)ceil(sqrt(length * (upright ? 1.1 : 2))), rows = (length + columns - 1) / columns;
    double pitch = room.width / columns, row_pitch = pitch * (upright ? 1.22 : 1.24);
    room.height = (rows - 1) * row_pitch + pitch;
    return (Winding){room, length, columns, pitch, row_pitch};
}

static Point centre_of(const Winding *winding, int cell) {
    int row = (cell - 1) / winding->columns, along = (cell - 1) % winding->columns;
    int column = row % 2 ? winding->columns - 1 - along : along;
    return (Point){winding->box.x + (column + 0.5) * winding->pitch,
                   winding->box.y + winding->pitch / 2 + row * winding->row_pitch};
}

Point tesoros_point(const Winding *winding, double cell) {
    return point_between(centre_of(winding, (int)cell), centre_of(winding, (int)cell + 1),
                         cell - floor(cell));
}

Box tesoros_tile(const Winding *winding, int cell) {
    return box_around(centre_of(winding, cell), 0.9 * winding->pitch, 0.9 * winding->pitch);
}

/* One strip to a row, and a passage down at each bend. */
static void draw_floor(Scene *scene, const Winding *winding) {
    double pitch = winding->pitch, wall = -pitch / 22;
    for (int first = 1; first <= winding->length; first += winding->columns) {
        int last = min_int(first + winding->columns - 1, winding->length);
        Box strip = box_union(tesoros_tile(winding, first), tesoros_tile(winding, last));
        scene_box(scene, box_inset(strip, wall, wall), pitch / 6, filled(INK_STONE));
        if (last == winding->length) break;
        Box bend = box_union(tesoros_tile(winding, last), tesoros_tile(winding, last + 1));
        scene_box(scene, box_inset(bend, wall, wall), pitch / 6, filled(INK_STONE));
        figure_chevron(scene, (Pose){box_centre(bend), pitch / 9, M_PI_2}, stroked(INK_WHITE, pitch / 22));
    }
}

static void draw_flag(Scene *scene, Pose pose) {
    const double square = 0.5;
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        Point corner = pose_point(pose, -0.65 + square * column, -0.95 + 0.8 * square * row);
        scene_box(scene, (Box){corner.x, corner.y, square * pose.radius, 0.8 * square * pose.radius}, 0,
                  filled(i % 2 ? INK_WHITE : INK_NIGHT));
    }
    figure_line(scene, (Point[]){{-0.68, -0.95}, {-0.68, 1}}, 2, pose, stroked(INK_NIGHT, pose.radius / 7));
}

static void draw_paving(Scene *scene, Box tile, unsigned visitors, bool last) {
    double rounding = tile.width / 7;
    Ink ink = visitors ? ink_player_soft(!(visitors & 1)) : INK_IVORY;
    if (last) ink = INK_GOLD;
    scene_box(scene, tile, rounding, filled(ink));
    if (last || visitors != (1U << TESOROS_PLAYERS) - 1) return;
    Box half = {box_centre(tile).x, tile.y, tile.width / 2, tile.height};
    scene_box(scene, half, rounding, filled(ink_player_soft(1)));
    half.width = rounding;
    scene_box(scene, half, 0, filled(ink_player_soft(1)));
}

/* Where the numbers must be large for their cells, only every fifth has one. Returns whether this one is
 * large. */
static bool draw_number(Scene *scene, Box tile, int cell, double least_type) {
    const double usual = 0.22, roomy = 0.32, margin = 0.06;
    double size = fmax(usual * tile.width, least_type);
    bool large = size > roomy * tile.width;
    if (large && cell % 5 != 0) return false;
    Box box = {tile.x + margin * tile.width, tile.y + margin * tile.width, 2.2 * size, size};
    scene_text(scene, box, text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", cell),
               (Type){.ink = large ? INK_BLACK : INK_GREY, .size = size, .bold = true, .align = ALIGN_LEFT});
    return large;
}

static void draw_cell(Scene *scene, const Winding *winding, const Frame *frame, Item item, int cell) {
    const TesorosState *state = frame_state(frame);
    Box tile = tesoros_tile(winding, cell);
    Pose pose = {box_centre(tile), tile.width / 2, 0};
    bool last = cell == winding->length, occupied = state->cell[0] == cell || state->cell[1] == cell;
    draw_paving(scene, tile, state->visitors[cell], last);
    bool crowded =
        (!last || frame->least_type < tile.width / 3) && draw_number(scene, tile, cell, frame->least_type);
    if (last) draw_flag(scene, (Pose){pose_point(pose, item ? -0.4 : 0.08, 0.24), 0.55 * pose.radius, 0});
    int first_of_item = scene->shape_count;
    if (crowded)
        tesoros_draw_item(scene, item, pose_point(pose, 0.3, 0.55), 0.4 * pose.radius);
    else if (occupied || last)
        tesoros_draw_item(scene, item, pose_point(pose, 0.56, -0.56), 0.36 * pose.radius);
    else
        tesoros_draw_item(scene, item, pose_point(pose, 0.14, 0.16), 0.56 * pose.radius);
    if (item != ITEM_NONE && !tesoros_is_within_reach(frame, cell))
        scene_fade_from(scene, first_of_item, 0.78);
    for (int player = 0; player < TESOROS_PLAYERS; player++)
        if (state->visitors[cell] >> player & 1)
            tesoros_draw_footprints(scene, player, pose_point(pose, player ? 0.66 : -0.66, 0.66),
                                    0.25 * pose.radius, ink_player_deep(player));
}

/* An item that is being picked up has left its cell. */
static Item item_seen_on(const Frame *frame, int cell) {
    const Event *picked = events_find(frame->events, TESOROS_PICKED);
    if (picked && picked->to == cell && frame_progress(frame, picked) > 0) return ITEM_NONE;
    return (Item)((const TesorosState *)frame_state(frame))->item[cell];
}

void tesoros_draw_corridor(Scene *scene, const Winding *winding, const Frame *frame) {
    draw_floor(scene, winding);
    for (int cell = 1; cell <= winding->length; cell++)
        draw_cell(scene, winding, frame, item_seen_on(frame, cell), cell);
}
