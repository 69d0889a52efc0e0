/* The two answers to a question, each marked on the cell where it would leave the piece. An answer gets a
 * ring on its cell, and a label that a line joins to it. Each label is tried at several places around its
 * cell, and stays where it hides least. The rings and the labels are all targets. */
#pragma once

#include "base/draw/scene.h"

enum { OFFERS = 2 };

/* The side of a target that a finger can hit, when some 600 units fill a phone's width. */
enum { FINGER_UNITS = 80 };

typedef struct {
    Box cell;
    int face;         /* of the die that leads there; or 0 */
    const char *key;  /* may be NULL */
    const char *note; /* what would happen there; may be "" */
    bool harms;       /* it is bad for the player, and is drawn in red */
} Offer;

/* An offer's index is its action. */
typedef struct {
    Offer list[OFFERS];
    int hint;          /* the better one, or a negative number */
    double least_type; /* as in a Frame */
    Box dice;          /* where the dice are; they are targets too, so no label may cover them */
    /* What the labels keep off, if they can. */
    int kept_count;
    Box kept[6];
} Offers;

static inline void offers_keep_off(Offers *offers, Box box) {
    assert(offers->kept_count < COUNT(offers->kept));
    offers->kept[offers->kept_count++] = box;
}

void offers_draw(Scene *scene, const Offers *offers);
