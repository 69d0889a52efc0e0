/* Figures that several scenes share, made of a scene's own shapes. Angles are radians, clockwise from east.
 */
#pragma once

#include "base/draw/scene.h"

/* Where a figure that is drawn about (0,0), one unit in radius, goes. */
typedef struct {
    Point centre;
    double radius, angle;
} Pose;

enum { MAX_FIGURE_POINTS = 96 };

Point pose_point(Pose pose, double x, double y);

void figure_polygon(Scene *scene, const Point points[], int count, Pose pose, Paint paint);
void figure_line(Scene *scene, const Point points[], int count, Pose pose, Paint paint);
void figure_segment(Scene *scene, Point from, Point to, Paint paint);
void figure_dots(Scene *scene, Point from, Point to, double radius, Paint paint);

/* `girth` is its width over its length. */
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

/* Turtle, circle, square or triangle, edged so that it shows on any colour. Its centre is the player's plain
 * colour. Only the turtle heeds a pose's angle. */
void figure_piece(Scene *scene, int player, Point centre, double radius);
void figure_piece_posed(Scene *scene, int player, Pose pose);
void figure_silhouette(Scene *scene, int player, Pose pose, Paint paint);

/* A die that tumbles while `progress` is under 1, and then shows `face`; 0 is one that is yet to be rolled.
 */
void figure_die(Scene *scene, int face, Point centre, double size, double progress);
