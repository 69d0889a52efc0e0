/* Points and boxes, with x to the right and y downward. Nothing here draws. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Point;

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* (x, y) is its top left corner. */
typedef struct {
    double x, y, width, height;
} Box;

static inline Point point_moved(Point point, double x, double y) {
    return (Point){point.x + x, point.y + y};
}

/* `progress` runs from 0 to 1. */
static inline Point point_between(Point from, Point to, double progress) {
    return point_moved(from, (to.x - from.x) * progress, (to.y - from.y) * progress);
}

/* On a circle about (0,0), so many whole turns clockwise from east. */
static inline Point point_on_circle(double turns, double radius) {
    return (Point){radius * cos(2 * M_PI * turns), radius * sin(2 * M_PI * turns)};
}

static inline double point_distance(Point a, Point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static inline Box box_around(Point centre, double width, double height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* The box with these opposite corners. */
static inline Box box_between(Point a, Point b) {
    return (Box){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

/* Smaller by so much on each side; larger, if that is negative. */
static inline Box box_inset(Box box, double x, double y) {
    return (Box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static inline Box box_moved(Box box, double x, double y) {
    return (Box){box.x + x, box.y + y, box.width, box.height};
}

static inline Point box_centre(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

/* The point of the box that is nearest to this one; the point itself, if it is inside. */
static inline Point box_nearest(Box box, Point point) {
    return (Point){fmin(fmax(point.x, box.x), box.x + box.width),
                   fmin(fmax(point.y, box.y), box.y + box.height)};
}

static inline bool box_overlaps(Box a, Box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* The smallest box that holds both. */
static inline Box box_union(Box a, Box b) {
    return box_between((Point){fmin(a.x, b.x), fmin(a.y, b.y)},
                       (Point){fmax(a.x + a.width, b.x + b.width), fmax(a.y + a.height, b.y + b.height)});
}
