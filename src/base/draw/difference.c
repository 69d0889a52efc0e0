#include "base/draw/difference.h"

static bool same_box(Box a, Box b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static bool same_paint(Paint a, Paint b) {
    return a.fill == b.fill && a.stroke == b.stroke && a.width == b.width && a.fade == b.fade;
}

static bool same_type(TextStyle a, TextStyle b) {
    return a.ink == b.ink && a.size == b.size && a.bold == b.bold && a.wraps == b.wraps &&
           a.align == b.align && a.fade == b.fade;
}

static bool same_shape(const Scene *one, const Shape *a, const Scene *other, const Shape *b) {
    if (a->kind != b->kind || a->count != b->count || a->radius != b->radius || !same_box(a->box, b->box) ||
        !same_paint(a->paint, b->paint) || !same_type(a->type, b->type))
        return false;
    if (a->kind == SHAPE_TEXT) return strcmp(one->characters + a->first, other->characters + b->first) == 0;
    for (int i = 0; i < a->count; i++) {
        Point p = one->points[a->first + i];
        Point q = other->points[b->first + i];
        if (p.x != q.x || p.y != q.y) return false;
    }
    return true;
}

/* The box around all that differs so far, if there is `any`. */
typedef struct {
    bool any;
    Box area;
} Damage;

static void add_damage(Damage *damage, const Scene *scene, int first, int end) {
    for (int i = first; i < end; i++) {
        Box reach = scene_reach(scene, &scene->shapes[i]);
        *damage = (Damage){true, damage->any ? box_union(damage->area, reach) : reach};
    }
}

/* Each shape of the new scene is paired with the next equal one of the old, and every shape that is left
 * unpaired is damage. Pairs keep their order. So wherever no damage reaches, the same shapes lie on each
 * other in the same way. */
bool scene_difference(const Scene *before, const Scene *after, Box *area) {
    Damage damage = {0};
    int unpaired = 0;
    for (int i = 0; i < after->shape_count; i++) {
        int twin = unpaired;
        while (twin < before->shape_count &&
               !same_shape(before, &before->shapes[twin], after, &after->shapes[i]))
            twin++;
        if (twin == before->shape_count) {
            add_damage(&damage, after, i, i + 1);
            continue;
        }
        add_damage(&damage, before, unpaired, twin);
        unpaired = twin + 1;
    }
    add_damage(&damage, before, unpaired, before->shape_count);
    *area = damage.area;
    return damage.any;
}
