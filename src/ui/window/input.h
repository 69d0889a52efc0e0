/* SDL's events, as the few gestures that the games need. A signal that ends the program arrives as
 * GESTURE_CLOSE. */
#pragma once

#include "play/session/session.h"

typedef enum {
    GESTURE_NONE, /* time has passed, or the pointer has moved */
    GESTURE_KEY,
    GESTURE_CLICK,
    GESTURE_WHEEL,
    GESTURE_WINDOW,  /* it was resized, hidden or uncovered */
    GESTURE_UNFOCUS, /* another window has taken the keyboard */
    GESTURE_CLOSE    /* by the user or by a signal */
} GestureKind;

typedef struct {
    GestureKind kind;
    Key key;
    bool repeated; /* the key is being held down */
    Key command;   /* the key; for a letter of another alphabet, the Latin one in its place */
    int notches;   /* by which the wheel has turned, downward */
} Gesture;

void input_open(void);
void input_close(void);

/* Sleeps until there is a gesture, or the time passes. */
Gesture input_wait(Millis timeout);
