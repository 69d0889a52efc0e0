#include "games/tesoros/corridor.h"

#include <math.h>

Corridor tesoros_fit_corridor(int length, Box room, bool upright) {
    int columns = (int)ceil(sqrt(length * (upright ? 1.1 : 2)));
    int rows = (length + columns - 1) / columns;
    double pitch = room.width / columns;
    double row_pitch = pitch * (upright ? 1.22 : 1.24);
    room.height = (rows - 1) * row_pitch + pitch;
    return (Corridor){room, length, columns, pitch, row_pitch};
}

static Point centre_of(const Corridor *corridor, int cell) {
    int row = (cell - 1) / corridor->columns;
    int along = (cell - 1) % corridor->columns;
    int column = row % 2 ? corridor->columns - 1 - along : along;
    return (Point){corridor->box.x + (column + 0.5) * corridor->pitch,
                   corridor->box.y + corridor->pitch / 2 + row * corridor->row_pitch};
}

Point tesoros_point(const Corridor *corridor, double cell) {
    return point_between(centre_of(corridor, (int)cell), centre_of(corridor, (int)cell + 1),
                         cell - floor(cell));
}

Box tesoros_tile(const Corridor *corridor, int cell) {
    return box_around(centre_of(corridor, cell), 0.9 * corridor->pitch, 0.9 * corridor->pitch);
}

/* One strip to a row, and a passage down at each bend. */
static void draw_floor(Scene *scene, const Corridor *corridor) {
    double pitch = corridor->pitch;
    double wall = -pitch / 22;
    for (int first = 1; first <= corridor->length; first += corridor->columns) {
        int last = min_int(first + corridor->columns - 1, corridor->length);
        Box strip = box_union(tesoros_tile(corridor, first), tesoros_tile(corridor, last));
        scene_box(scene, box_inset(strip, wall, wall), pitch / 6, filled(INK_STONE));
        if (last == corridor->length) break;
        Box bend = box_union(tesoros_tile(corridor, last), tesoros_tile(corridor, last + 1));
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

/* A cell has the colour of whoever has visited it, or half of each. */
static void draw_paving(Scene *scene, Box tile, unsigned visitors, bool last) {
    double rounding = tile.width / 7;
    int first_visitor = visitors & BIT(0) ? 0 : 1;
    Ink ink = visitors ? ink_player_soft(first_visitor) : INK_IVORY;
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
    const char *number = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", cell);
    scene_text(
        scene, box, number,
        (TextStyle){.ink = large ? INK_BLACK : INK_GREY, .size = size, .bold = true, .align = ALIGN_LEFT});
    return large;
}

static void draw_cell(Scene *scene, const Corridor *corridor, const Frame *frame, Item item, int cell) {
    const TesorosState *state = frame_state(frame);
    Box tile = tesoros_tile(corridor, cell);
    Pose pose = {box_centre(tile), tile.width / 2, 0};
    bool last = cell == corridor->length;
    bool occupied = state->cell[0] == cell || state->cell[1] == cell;
    draw_paving(scene, tile, state->visitors[cell], last);
    bool numbered = !last || frame->least_type < tile.width / 3; /* a large number would hide the flag */
    bool crowded = numbered && draw_number(scene, tile, cell, frame->least_type);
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
    return (Item)tesoros_shown(frame)->item[cell];
}

void tesoros_draw_corridor(Scene *scene, const Corridor *corridor, const Frame *frame) {
    draw_floor(scene, corridor);
    for (int cell = 1; cell <= corridor->length; cell++)
        draw_cell(scene, corridor, frame, item_seen_on(frame, cell), cell);
}
