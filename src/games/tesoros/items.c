#include "games/tesoros/items.h"

#include <math.h>

static void draw_sword(Scene *scene, Pose pose) {
    static const Point blade[] = {{1.3, 0}, {0.92, 0.24}, {-0.45, 0.24}, {-0.45, -0.24}, {0.92, -0.24}};
    static const Point shine[] = {{1.2, 0}, {-0.45, 0}, {-0.45, -0.19}, {0.9, -0.19}};
    static const Point guard[] = {{-0.4, -0.55}, {-0.4, 0.55}, {-0.62, 0.55}, {-0.62, -0.55}};
    double edge = pose.radius / 12;
    pose.angle = -M_PI_4;
    figure_line(scene, (Point[]){{-0.5, 0}, {-1.08, 0}}, 2, pose, stroked(INK_WOOD_DEEP, 3.6 * edge));
    figure_polygon(scene, blade, COUNT(blade), pose, outlined(INK_STEEL, INK_NIGHT, edge));
    figure_polygon(scene, shine, COUNT(shine), pose, faded(filled(INK_WHITE), 0.3));
    figure_polygon(scene, guard, COUNT(guard), pose, outlined(INK_GOLD, INK_WOOD_DEEP, edge));
}

static void draw_drumstick(Scene *scene, Pose pose) {
    Paint bone = outlined(INK_WHITE, INK_WOOD_DEEP, pose.radius / 12);
    pose.angle = -M_PI_4;
    for (int side = -1; side <= 1; side += 2)
        scene_circle(scene, pose_point(pose, -0.95, 0.17 * side), 0.21 * pose.radius, bone);
    figure_polygon(scene, (Point[]){{0, -0.14}, {-0.85, -0.14}, {-0.85, 0.14}, {0, 0.14}}, 4, pose, bone);
    scene_circle(scene, pose_point(pose, -0.87, 0), 0.12 * pose.radius, filled(INK_WHITE));
    figure_oval(scene, (Pose){pose_point(pose, 0.3, 0), 0.78 * pose.radius, pose.angle}, 0.76,
                outlined(INK_ORANGE, INK_WOOD_DEEP, bone.width));
    figure_oval(scene, (Pose){pose_point(pose, 0.42, -0.27), 0.3 * pose.radius, pose.angle}, 0.4,
                faded(filled(INK_WHITE), 0.45));
}

static void draw_gem(Scene *scene, Pose pose) {
    static const Point gem[] = {{-0.55, -0.72}, {0.55, -0.72}, {0.98, -0.18}, {0, 0.92}, {-0.98, -0.18}};
    static const Point crown[] = {{-0.53, -0.68}, {0.53, -0.68}, {0.92, -0.18}, {-0.92, -0.18}};
    static const Point facet[] = {{0, -0.68}, {0.4, -0.18}, {0, 0.84}, {-0.4, -0.18}};
    figure_polygon(scene, gem, COUNT(gem), pose, outlined(INK_PURPLE, INK_NIGHT, pose.radius / 12));
    figure_polygon(scene, crown, COUNT(crown), pose, faded(filled(INK_WHITE), 0.62));
    figure_polygon(scene, facet, COUNT(facet), pose, faded(filled(INK_WHITE), 0.68));
}

void tesoros_draw_item(Scene *scene, Item item, Point centre, double radius) {
    Pose pose = {centre, radius, 0};
    if (item == ITEM_WEAPON) draw_sword(scene, pose);
    if (item == ITEM_PROVISION) draw_drumstick(scene, pose);
    if (item == ITEM_TREASURE) draw_gem(scene, pose);
}

/* The turtle leaves a paw, and the other player a pair of shoes. */
void tesoros_draw_footprints(Scene *scene, int player, Point centre, double radius, Ink ink) {
    Pose pose = {centre, radius, 0};
    if (player == 0) {
        figure_oval(scene, (Pose){pose_point(pose, 0, 0.4), 0.6 * radius, 0}, 0.8, filled(ink));
        for (int toe = -1; toe <= 1; toe++)
            scene_circle(scene, pose_point(pose, 0.66 * toe, toe ? -0.3 : -0.58), 0.28 * radius, filled(ink));
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        Pose shoe = {pose_point(pose, 0.46 * side, 0.16 * side - 0.3), 0.55 * radius, M_PI_2 + 0.12 * side};
        figure_oval(scene, shoe, 0.6, filled(ink));
        scene_circle(scene, pose_point(shoe, 1.6, 0), 0.24 * radius, filled(ink));
    }
}
