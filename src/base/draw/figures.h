/* Figures that several scenes share, such as stars, arrows, labels and the players' pieces. Each is made of a
 * scene's own shapes, so no painter needs to know it. A figure is designed about (0,0) with a radius of 1,
 * and a Pose then moves, scales and turns it. Angles are in radians, clockwise from east. */
#pragma once

#include "base/draw/scene.h"

typedef struct {
    Point centre;
    double radius, angle;
} Pose;

enum { MAX_FIGURE_POINTS = 96 };

/* Where a point of the figure lies in the scene. */
Point pose_point(Pose pose, double x, double y);

void figure_polygon(Scene *scene, const Point points[], int count, Pose pose, Paint paint);
void figure_line(Scene *scene, const Point points[], int count, Pose pose, Paint paint);
void figure_segment(Scene *scene, Point from, Point to, Paint paint);
void figure_dots(Scene *scene, Point from, Point to, double radius, Paint paint);

/* An oval's `girth` is its width over its length. A star's `waist` is its radius between two rays, over that
 * at their tips. */
void figure_oval(Scene *scene, Pose pose, double girth, Paint paint);
void figure_star(Scene *scene, Pose pose, int rays, double waist, Paint paint);
void figure_chevron(Scene *scene, Pose pose, Paint paint);
void figure_arrow(Scene *scene, Pose pose, Paint paint);
void figure_cross(Scene *scene, Pose pose, Paint paint);

/* A pill's box that has room for the words in type of this size. */
Box figure_label_box(Point centre, const char *text, double size);

/* A few words on a pill that fills the box. */
void figure_label(Scene *scene, Box box, const char *text, Ink paper, Ink ink);

/* A key cap, with its one character in type of this size. */
void figure_key(Scene *scene, Point centre, const char *key, double size);

/* A player's piece: a turtle, circle, square or triangle, edged so that it shows on any colour. Its centre is
 * the player's plain colour. Only the turtle turns with a pose's angle. A silhouette is the outline alone. */
void figure_piece(Scene *scene, int player, Point centre, double radius);
void figure_piece_posed(Scene *scene, int player, Pose pose);
void figure_silhouette(Scene *scene, int player, Pose pose, Paint paint);
