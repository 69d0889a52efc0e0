/* A picture as plain data: a list of shapes, of which the later ones lie on top. A game builds a scene and
 * never paints. Cairo, a browser's canvas and the SVG writer all paint the same scene, scaled to the room
 * that they have.
 *
 * A scene holds no pointers and has a fixed size. What does not fit in it is left out, and `overflowed` says
 * so. */
#pragma once

#include "base/draw/geometry.h"
#include "base/draw/palette.h"

typedef enum { SHAPE_BOX, SHAPE_POLYGON, SHAPE_LINE, SHAPE_TEXT } ShapeKind;
typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct {
    Ink fill, stroke;
    double width; /* of the stroke, which has round ends and corners */
    double fade;  /* 0 is solid, 1 invisible */
} Paint;

/* Text is centred in its box's height, and shrinks until it fits. */
typedef struct {
    Ink ink;
    double size;
    bool bold;
    bool wraps; /* into lines, from the top; only a window's panels use it */
    Align align;
    double fade;
} TextStyle;

typedef struct {
    ShapeKind kind;
    Box box;          /* of a box or a text */
    double radius;    /* of a box's corners: a circle is a box rounded all the way */
    int first, count; /* its part of the scene's `points`; or, for a text, of its `characters` */
    Paint paint;
    TextStyle type;
} Shape;

/* An area that stands for an action when it is clicked. Later targets lie above earlier ones. */
typedef struct {
    Box box;
    int action;
} Target;

enum { MAX_SHAPES = 4096, MAX_POINTS = 8192, MAX_SCENE_CHARACTERS = 16384, MAX_TARGETS = 64 };

typedef struct {
    double width, height;
    int shape_count, point_count, character_count, target_count;
    bool overflowed;
    Shape shapes[MAX_SHAPES];
    Point points[MAX_POINTS];
    char characters[MAX_SCENE_CHARACTERS];
    Target targets[MAX_TARGETS];
} Scene;

void scene_start(Scene *scene, double width, double height);

void scene_box(Scene *scene, Box box, double radius, Paint paint);
void scene_circle(Scene *scene, Point centre, double radius, Paint paint);
void scene_polygon(Scene *scene, const Point points[], int count, Paint paint);
void scene_line(Scene *scene, const Point points[], int count, Paint paint);
void scene_text(Scene *scene, Box box, const char *text, TextStyle type);
void scene_target(Scene *scene, Box box, int action);

/* Fades every shape from number `first` on. */
void scene_fade_from(Scene *scene, int first, double fade);

/* Copies another scene in, as large as fits the middle of `box`. */
void scene_embed(Scene *scene, const Scene *part, Box box);

/* The topmost target there, or NULL. */
const Target *scene_target_at(const Scene *scene, Point point);

/* A box outside which the shape leaves no mark. */
Box scene_reach(const Scene *scene, const Shape *shape);

static inline Paint filled(Ink ink) {
    return (Paint){.fill = ink};
}

static inline Paint stroked(Ink ink, double width) {
    return (Paint){.stroke = ink, .width = width};
}

static inline Paint outlined(Ink fill, Ink stroke, double width) {
    return (Paint){.fill = fill, .stroke = stroke, .width = width};
}

static inline Paint faded(Paint paint, double fade) {
    paint.fade = fade;
    return paint;
}
