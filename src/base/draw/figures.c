#include "base/draw/figures.h"

#include "base/text/utf8.h"

#include <math.h>

Point pose_point(Pose pose, double x, double y) {
    double along = pose.radius * cos(pose.angle);
    double across = pose.radius * sin(pose.angle);
    return point_moved(pose.centre, x * along - y * across, x * across + y * along);
}

static int place_points(Point placed[MAX_FIGURE_POINTS], const Point points[], int count, Pose pose) {
    count = min_int(count, MAX_FIGURE_POINTS);
    for (int i = 0; i < count; i++) placed[i] = pose_point(pose, points[i].x, points[i].y);
    return count;
}

void figure_polygon(Scene *scene, const Point points[], int count, Pose pose, Paint paint) {
    Point placed[MAX_FIGURE_POINTS];
    scene_polygon(scene, placed, place_points(placed, points, count, pose), paint);
}

void figure_line(Scene *scene, const Point points[], int count, Pose pose, Paint paint) {
    Point placed[MAX_FIGURE_POINTS];
    scene_line(scene, placed, place_points(placed, points, count, pose), paint);
}

void figure_segment(Scene *scene, Point from, Point to, Paint paint) {
    scene_line(scene, (Point[]){from, to}, 2, paint);
}

void figure_dots(Scene *scene, Point from, Point to, double radius, Paint paint) {
    double length = point_distance(to, from), pitch = 5 * radius;
    for (int i = 1; i * pitch <= length; i++)
        scene_circle(scene, point_between(from, to, i * pitch / length), radius, paint);
}

void figure_oval(Scene *scene, Pose pose, double girth, Paint paint) {
    Point points[20];
    for (int i = 0; i < COUNT(points); i++) {
        points[i] = point_on_circle((double)i / COUNT(points), 1);
        points[i].y *= girth;
    }
    figure_polygon(scene, points, COUNT(points), pose, paint);
}

void figure_star(Scene *scene, Pose pose, int rays, double waist, Paint paint) {
    Point points[MAX_FIGURE_POINTS];
    int count = min_int(2 * rays, COUNT(points));
    for (int i = 0; i < count; i++) points[i] = point_on_circle((double)i / count - 0.25, i % 2 ? waist : 1);
    figure_polygon(scene, points, count, pose, paint);
}

void figure_chevron(Scene *scene, Pose pose, Paint paint) {
    figure_line(scene, (Point[]){{-0.5, -1}, {0.5, 0}, {-0.5, 1}}, 3, pose, paint);
}

void figure_arrow(Scene *scene, Pose pose, Paint paint) {
    figure_line(scene, (Point[]){{-1, 0}, {1, 0}, {0.2, -0.8}, {1, 0}, {0.2, 0.8}}, 5, pose, paint);
}

void figure_cross(Scene *scene, Pose pose, Paint paint) {
    figure_line(scene, (Point[]){{-1, -1}, {1, 1}, {0, 0}, {1, -1}, {-1, 1}}, 5, pose, paint);
}

static const double LABEL_TYPE_SHARE = 0.58;

Box figure_label_box(Point centre, const char *text, double size) {
    const double letter_width = 0.58;
    double height = size / LABEL_TYPE_SHARE;
    return box_around(centre, height + letter_width * size * utf8_length(text), height);
}

void figure_label(Scene *scene, Box box, const char *text, Ink paper, Ink ink) {
    scene_box(scene, box_moved(box, 0, box.height / 12), box.height, faded(filled(INK_BLACK), 0.75));
    scene_box(scene, box, box.height, filled(paper));
    scene_text(scene, box_inset(box, box.height / 3, 0), text,
               (TextStyle){.ink = ink, .size = box.height * LABEL_TYPE_SHARE, .bold = true});
}

void figure_key(Scene *scene, Point centre, const char *key, double size) {
    Box cap = box_around(centre, 1.35 * size, 1.35 * size);
    scene_box(scene, cap, size / 3.5, outlined(INK_NIGHT, INK_WHITE, size / 10));
    scene_text(scene, cap, key, (TextStyle){.ink = INK_WHITE, .size = size, .bold = true});
}

/* How far the turtle reaches along a ray of length 1 from its centre. Its shell, head, legs and tail are
 * overlapping circles, so this is where the ray leaves the last of them. */
static double turtle_reach(Point ray) {
    static const struct {
        double x, y, radius;
    } parts[] = {{0, 0, 0.72},       {0.86, 0, 0.3},      {0.5, 0.66, 0.24}, {0.5, -0.66, 0.24},
                 {-0.56, 0.6, 0.23}, {-0.56, -0.6, 0.23}, {-0.8, 0, 0.13}};
    double reach = 0;
    for (int i = 0; i < COUNT(parts); i++) {
        double along = parts[i].x * ray.x + parts[i].y * ray.y;
        double aside = parts[i].x * ray.y - parts[i].y * ray.x;
        if (fabs(aside) <= parts[i].radius)
            reach = fmax(reach, along + sqrt(parts[i].radius * parts[i].radius - aside * aside));
    }
    return reach;
}

/* Painting an outline takes longer the more points it has, and a small turtle looks the same with fewer. */
static void trace_turtle(Scene *scene, Pose pose, Paint paint) {
    const double small = 12;
    Point points[MAX_FIGURE_POINTS];
    int count = pose.radius < small ? COUNT(points) / 3 : COUNT(points);
    for (int i = 0; i < count; i++) {
        Point ray = point_on_circle((double)i / count, 1);
        double reach = turtle_reach(ray);
        points[i] = (Point){reach * ray.x, reach * ray.y};
    }
    figure_polygon(scene, points, count, pose, paint);
}

enum { TURTLE, CIRCLE, SQUARE, TRIANGLE };

void figure_silhouette(Scene *scene, int player, Pose pose, Paint paint) {
    static const Point triangle[] = {{0, -1}, {0.98, 0.72}, {-0.98, 0.72}};
    double side = 1.54 * pose.radius;
    switch (player) {
    case TURTLE: trace_turtle(scene, pose, paint); break;
    case CIRCLE: scene_circle(scene, pose.centre, 0.86 * pose.radius, paint); break;
    case SQUARE: scene_box(scene, box_around(pose.centre, side, side), side / 8, paint); break;
    default: figure_polygon(scene, triangle, COUNT(triangle), (Pose){pose.centre, pose.radius, 0}, paint);
    }
}

void figure_piece_posed(Scene *scene, int player, Pose pose) {
    Ink plain = ink_player(player);
    Ink deep = ink_player_deep(player);
    double edge = pose.radius / 9;
    Pose shadow = {point_moved(pose.centre, 0, 1.4 * edge), pose.radius, pose.angle};
    Paint sheen = faded(stroked(INK_WHITE, 0.8 * edge), 0.35);
    figure_silhouette(scene, player, shadow, faded(stroked(INK_BLACK, 3.6 * edge), 0.7));
    figure_silhouette(scene, player, pose, stroked(INK_WHITE, 3.2 * edge));
    figure_silhouette(scene, player, pose, outlined(player == TURTLE ? deep : plain, deep, edge));
    if (player == TURTLE) {
        scene_circle(scene, pose.centre, 0.68 * pose.radius, filled(plain));
        for (int side = -1; side <= 1; side += 2)
            scene_circle(scene, pose_point(pose, 0.96, 0.13 * side), 0.6 * edge, filled(INK_WHITE));
        figure_star(scene, (Pose){pose.centre, 0.45 * pose.radius, pose.angle + M_PI_2}, 3, 1, sheen);
    } else {
        figure_silhouette(scene, player, (Pose){pose.centre, 0.58 * pose.radius, 0}, sheen);
    }
}

void figure_piece(Scene *scene, int player, Point centre, double radius) {
    figure_piece_posed(scene, player, (Pose){centre, radius, -M_PI_2});
}
