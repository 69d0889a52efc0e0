#include "base/draw/scene.h"

#include <math.h>

void scene_start(Scene *scene, double width, double height) {
    scene->width = width;
    scene->height = height;
    scene->shape_count = scene->point_count = scene->character_count = scene->target_count = 0;
    scene->overflowed = false;
}

/* Returns `room`, and notes in the scene that something was left out if it is false. */
static bool has_room(Scene *scene, bool room) {
    scene->overflowed |= !room;
    return room;
}

static void add_shape(Scene *scene, Shape shape) {
    if (has_room(scene, scene->shape_count < MAX_SHAPES)) scene->shapes[scene->shape_count++] = shape;
}

void scene_box(Scene *scene, Box box, double radius, Paint paint) {
    radius = fmin(radius, fmin(box.width, box.height) / 2);
    add_shape(scene, (Shape){.kind = SHAPE_BOX, .box = box, .radius = radius, .paint = paint});
}

void scene_circle(Scene *scene, Point centre, double radius, Paint paint) {
    scene_box(scene, box_around(centre, 2 * radius, 2 * radius), radius, paint);
}

static void add_path(Scene *scene, ShapeKind kind, const Point points[], int count, Paint paint) {
    if (!has_room(scene, scene->point_count + count <= MAX_POINTS)) return;
    memcpy(scene->points + scene->point_count, points, (size_t)count * sizeof *points);
    add_shape(scene, (Shape){.kind = kind, .first = scene->point_count, .count = count, .paint = paint});
    scene->point_count += count;
}

void scene_polygon(Scene *scene, const Point points[], int count, Paint paint) {
    add_path(scene, SHAPE_POLYGON, points, count, paint);
}

void scene_line(Scene *scene, const Point points[], int count, Paint paint) {
    add_path(scene, SHAPE_LINE, points, count, paint);
}

void scene_text(Scene *scene, Box box, const char *text, TextStyle type) {
    int length = (int)strlen(text);
    if (length == 0 || !has_room(scene, scene->character_count + length < MAX_SCENE_CHARACTERS)) return;
    memcpy(scene->characters + scene->character_count, text, (size_t)length + 1);
    Shape shape = {
        .kind = SHAPE_TEXT, .box = box, .first = scene->character_count, .count = length, .type = type};
    add_shape(scene, shape);
    scene->character_count += length + 1;
}

void scene_target(Scene *scene, Box box, int action) {
    if (has_room(scene, scene->target_count < MAX_TARGETS))
        scene->targets[scene->target_count++] = (Target){box, action};
}

void scene_fade_from(Scene *scene, int first, double fade) {
    for (Shape *shape = scene->shapes + first; shape < scene->shapes + scene->shape_count; shape++) {
        shape->paint.fade += (1 - shape->paint.fade) * fade;
        shape->type.fade += (1 - shape->type.fade) * fade;
    }
}

static Box placed(Box box, Point origin, double scale) {
    return (Box){origin.x + box.x * scale, origin.y + box.y * scale, box.width * scale, box.height * scale};
}

void scene_embed(Scene *scene, const Scene *part, Box box) {
    double scale = fmin(box.width / part->width, box.height / part->height);
    Point origin = point_moved(box_centre(box), -part->width * scale / 2, -part->height * scale / 2);
    scene->overflowed |= part->overflowed;
    for (int i = 0; i < part->shape_count; i++) {
        Shape shape = part->shapes[i];
        int first_point = scene->point_count;
        shape.paint.width *= scale;
        shape.type.size *= scale;
        if (shape.kind == SHAPE_BOX)
            scene_box(scene, placed(shape.box, origin, scale), shape.radius * scale, shape.paint);
        else if (shape.kind == SHAPE_TEXT)
            scene_text(scene, placed(shape.box, origin, scale), part->characters + shape.first, shape.type);
        else
            add_path(scene, shape.kind, part->points + shape.first, shape.count, shape.paint);
        for (Point *point = scene->points + first_point; point < scene->points + scene->point_count; point++)
            *point = point_moved(origin, point->x * scale, point->y * scale);
    }
    for (int i = 0; i < part->target_count; i++)
        scene_target(scene, placed(part->targets[i].box, origin, scale), part->targets[i].action);
}

const Target *scene_target_at(const Scene *scene, Point point) {
    for (int i = scene->target_count - 1; i >= 0; i--) {
        Box box = scene->targets[i].box;
        bool within_width = point.x >= box.x && point.x < box.x + box.width;
        bool within_height = point.y >= box.y && point.y < box.y + box.height;
        if (within_width && within_height) return &scene->targets[i];
    }
    return NULL;
}

Box scene_reach(const Scene *scene, const Shape *shape) {
    /* Accents and tails may leave a text's box. */
    if (shape->kind == SHAPE_TEXT) return box_inset(shape->box, -shape->type.size / 2, -shape->type.size / 2);
    Box box = shape->box;
    for (int i = 0; i < shape->count; i++) {
        Box dot = box_around(scene->points[shape->first + i], 0, 0);
        box = i == 0 ? dot : box_union(box, dot);
    }
    double margin = shape->paint.width / 2 + 1;
    return box_inset(box, -margin, -margin);
}
