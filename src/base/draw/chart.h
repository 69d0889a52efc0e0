/* Charts, as scenes: a page with a title, and axes to draw bars and lines against. The caller draws the data
 * itself, at the places that chart_point gives. */
#pragma once

#include "base/draw/scene.h"

enum { CHART_WIDTH = 1000, CHART_MARGIN = 48, CHART_TOP = 116 };

/* Whole numbers run across, and a share from 0 to `top` runs up, labelled in per cent. */
typedef struct {
    Box box;
    int left, right;
    double top;
} Axes;

/* The page below CHART_TOP is free. */
void chart_start(Scene *scene, double height, const char *title, const char *subtitle);

void chart_label(Scene *scene, Box box, const char *text, Align align);
void chart_heading(Scene *scene, double y, const char *text);

/* Their labels lie outside the box, to its left and below it. */
void chart_axes(Scene *scene, const Axes *axes, const char *across);

/* Where a value lies in the scene. */
Point chart_point(const Axes *axes, double x, double share);

/* A share a little above this one that makes a good top for an axis. */
double chart_round_top(double share);
