#include "base/draw/offers.h"

#include "base/draw/dice.h"
#include "base/draw/figures.h"
#include "base/text/utf8.h"

#include <math.h>

enum { USUAL_TYPE = 16, LARGEST_TYPE = 24, LABEL_GAP = 9, RINGS = 3, PLACES_A_RING = 8 };

/* The widths of a label's parts, in sizes of type. */
static const double PADDING = 0.3, DIE_WIDTH = 2.1, KEY_WIDTH = 1.7, STAR_WIDTH = 1.5, LETTER_WIDTH = 0.6;
static const double MOST_NOTE_GROWTH = 1.5;

static Box box_common(Box a, Box b) {
    Point first = {fmax(a.x, b.x), fmax(a.y, b.y)};
    double width = fmax(0, fmin(a.x + a.width, b.x + b.width) - first.x);
    double height = fmax(0, fmin(a.y + a.height, b.y + b.height) - first.y);
    return (Box){first.x, first.y, width, height};
}

static double common_area(Box a, Box b) {
    Box common = box_common(a, b);
    return common.width * common.height;
}

/* The target of an answer's cell. A finger is wider than a cell, so the target is larger too. Where the two
 * targets would overlap, each moves away from the other until they only meet. */
static Box finger_box(const Scene *scene, const Offers *offers, int action) {
    Box cell = offers->list[action].cell;
    Point own = box_centre(cell);
    Point other = box_centre(offers->list[1 - action].cell);
    double side = fmax(FINGER_UNITS, cell.width);
    double across = own.x - other.x, down = own.y - other.y;
    double shift = fmax(0, side + 1 - fmax(fabs(across), fabs(down))) / 2;
    if (fabs(down) > fabs(across))
        own.y += copysign(shift, down);
    else
        own.x += copysign(shift, across == 0 ? action - 0.5 : across);
    return box_common(box_around(own, side, side), box_inset((Box){0, 0, scene->width, scene->height}, 1, 1));
}

/* On a tiny board a note outgrows the rest of its label, since words too small to read are not painted. */
static double note_width(const Offers *offers, int action) {
    const char *note = offers->list[action].note;
    double growth = fmin(fmax(1, offers->least_type / LARGEST_TYPE), MOST_NOTE_GROWTH);
    return *note ? growth * LETTER_WIDTH * (utf8_length(note) + 1) : 0;
}

/* The room that the line from a label to its cell takes. */
static Box line_box(Box label, Box cell) {
    Point end = box_nearest(cell, box_centre(label));
    return box_inset(box_between(box_nearest(label, end), end), -LABEL_GAP / 2.0, -LABEL_GAP / 2.0);
}

/* How much a label and its line would hide. Each area is weighed by how bad it is to hide it. `other` is the
 * other answer's label, which has no size until it is placed. */
static double cost_of(const Scene *scene, const Offers *offers, int action, Box label, Box other) {
    const double ban = 100;
    Box cell = offers->list[action].cell;
    Box other_cell = offers->list[1 - action].cell;
    Box line = line_box(label, cell);
    double cost =
        ban * (common_area(label, cell) + common_area(label, offers->dice) + common_area(label, other) +
               common_area(label, finger_box(scene, offers, 1 - action)));
    cost += 20 * (common_area(line, other) + common_area(line, other_cell));
    if (other.width > 0) cost += 20 * common_area(label, line_box(other, other_cell));
    for (const Box *kept = offers->kept; kept < offers->kept + offers->kept_count; kept++)
        cost += 4 * (common_area(label, *kept) + common_area(line, *kept));
    return cost;
}

/* Tries rings of places around the answer's cell, and puts its label at the one that is nearest and hides
 * least. Returns the cost of that place. */
static double place_label(const Scene *scene, const Offers *offers, int action, Box labels[OFFERS],
                          Box label) {
    static const Point ways[PLACES_A_RING] = {{0, -1},    {0, 1},    {-1, 0},   {1, 0},
                                              {-0.8, -1}, {0.8, -1}, {-0.8, 1}, {0.8, 1}};
    Box cell = offers->list[action].cell;
    double least = INFINITY;
    for (int i = 0; i < RINGS * PLACES_A_RING; i++) {
        int ring = i / PLACES_A_RING;
        Point way = ways[i % PLACES_A_RING];
        double gap = LABEL_GAP + ring * label.height;
        double across = way.x * ((cell.width + label.width) / 2 + gap);
        double down = way.y * ((cell.height + label.height) / 2 + gap);
        Box box = box_around(point_moved(box_centre(cell), across, down), label.width, label.height);
        box.x = fmin(fmax(box.x, 2), scene->width - box.width - 2);
        box.y = fmin(fmax(box.y, 2), scene->height - box.height - 2);
        double cost =
            ring * label.height * label.height + cost_of(scene, offers, action, box, labels[1 - action]);
        if (cost >= least) continue;
        least = cost;
        labels[action] = box;
    }
    return least;
}

static Box label_size(const Offers *offers, int action, double size) {
    const Offer *offer = &offers->list[action];
    double width = 2 * PADDING + (action == offers->hint) * STAR_WIDTH + (offer->face > 0) * DIE_WIDTH +
                   note_width(offers, action) + (offer->key != NULL) * KEY_WIDTH;
    return (Box){0, 0, width * size, 2.4 * size};
}

/* Whichever is placed first may take the other's only good place, so both orders are tried. */
static void place_labels(const Scene *scene, const Offers *offers, double size, Box labels[OFFERS]) {
    double least = INFINITY;
    for (int first = 0; first < OFFERS; first++) {
        Box tried[OFFERS] = {0};
        double cost = place_label(scene, offers, first, tried, label_size(offers, first, size));
        cost += place_label(scene, offers, 1 - first, tried, label_size(offers, 1 - first, size));
        if (cost >= least) continue;
        least = cost;
        for (int action = 0; action < OFFERS; action++) labels[action] = tried[action];
    }
}

static Ink ink_of(const Offers *offers, int action) {
    if (action == offers->hint) return INK_GOLD;
    return offers->list[action].harms ? INK_RED_DEEP : INK_PURPLE;
}

static void draw_ring(Scene *scene, const Offers *offers, int action, Box label) {
    Box cell = offers->list[action].cell;
    Point from = box_centre(label);
    Point to = box_nearest(cell, from);
    double width = action == offers->hint ? 7 : 4.5;
    const Paint paints[] = {stroked(action == offers->hint ? INK_NIGHT : INK_WHITE, width + 3),
                            stroked(ink_of(offers, action), width)};
    for (int i = 0; i < COUNT(paints); i++) {
        figure_segment(scene, from, to, paints[i]);
        scene_box(scene, cell, cell.width / 6, paints[i]);
    }
}

static void draw_label(Scene *scene, const Offers *offers, int action, Box label, double size) {
    const Offer *offer = &offers->list[action];
    bool hinted = action == offers->hint;
    Ink ink = hinted ? INK_NIGHT : INK_WHITE;
    scene_box(scene, label, 0.6 * size, outlined(ink_of(offers, action), ink, 2));
    Point at = {label.x + PADDING * size, box_centre(label).y};
    if (hinted)
        figure_star(scene, (Pose){point_moved(at, STAR_WIDTH * size / 2, 0), 0.7 * size, 0}, 5, 0.45,
                    filled(ink));
    at.x += hinted * STAR_WIDTH * size;
    if (offer->face)
        figure_die(scene, offer->face, point_moved(at, DIE_WIDTH * size / 2, -size / 12), 1.7 * size, 1);
    at.x += (offer->face > 0) * DIE_WIDTH * size;
    scene_text(scene, (Box){at.x, label.y, note_width(offers, action) * size, label.height}, offer->note,
               (TextStyle){.ink = ink, .size = size, .bold = true});
    at.x += note_width(offers, action) * size;
    if (offer->key) figure_key(scene, point_moved(at, KEY_WIDTH * size / 2, 0), offer->key, size);
}

void offers_draw(Scene *scene, const Offers *offers) {
    double size = fmin(fmax(USUAL_TYPE, offers->least_type), LARGEST_TYPE);
    Box labels[OFFERS] = {0};
    place_labels(scene, offers, size, labels);
    for (int action = 0; action < OFFERS; action++) {
        draw_ring(scene, offers, action, labels[action]);
        scene_target(scene, finger_box(scene, offers, action), action);
    }
    for (int action = 0; action < OFFERS; action++) {
        draw_label(scene, offers, action, labels[action], size);
        scene_target(scene, labels[action], action);
    }
}
