/* Buttons, alone and in rows. A button adds its shapes to the view's scene, and a target unless it is
 * disabled. A row shares its spare width equally. If it is too narrow, it changes the buttons that it is
 * given: their type shrinks, and then labels and keys go. */
#pragma once

#include "ui/window/widgets.h"

typedef enum { ICON_NONE, ICON_SOUND, ICON_SILENCE } Icon;

typedef struct {
    const char *key, *label; /* either may be NULL */
    double size;             /* of the label */
    int action;
    bool strong, disabled, selected;
    bool key_says_it; /* so the label can go, where there is little room */
    Icon icon;        /* in place of the label */
} WindowButton;

void button_draw(WindowView *view, Box box, WindowButton button);

/* Each is as wide as its label, and they share what is left over. In a crowded row they are made smaller. */
void buttons_draw_row(WindowView *view, Box row, WindowButton buttons[], int count);

/* The panel's buttons for one verb, with the size and strength of `style`. Returns how many. */
int buttons_for_verb(const Panel *panel, Verb verb, WindowButton style, WindowButton found[]);
