/* What happens on the board: the pieces, the die, and marks that stay to show what the last move did. */
#include "games/turtludo/board.h"

#include "base/draw/offers.h"

#include <math.h>

enum { PIECE_RADIUS = 16, DIE_SIZE = 62, PAIRED_DIE_SIZE = 54 };

/* Sizes of type. A caption that would have to be larger still would hide the track, and is left out. */
enum { USUAL_CAPTION = 12, LARGEST_CAPTION = 21 };

static void draw_footsteps(Scene *scene, const Event *event, double progress) {
    Paint paint = outlined(ink_player(event->player), INK_WHITE, 2);
    for (int i = 0; i < progress * (event->to - event->from); i++)
        scene_circle(scene, ludo_point(event->player, event->from + i), 5.5, paint);
}

static void draw_bounce(Scene *scene, const Event *event, double progress) {
    Point goal = ludo_point(event->player, event->from);
    figure_star(scene, (Pose){goal, 22 * fmin(1, 4 * progress), 0}, 8, 0.6,
                outlined(INK_WHITE, INK_NIGHT, 2));
    for (int i = 0; i < progress * (event->from - event->to); i++) {
        int step = event->from - i;
        Pose back = {ludo_point(event->player, step), 8, ludo_heading(event->player, step - 1) + M_PI};
        if (i > 0) scene_circle(scene, back.centre, 14, filled(INK_WHITE));
        figure_arrow(scene, back, stroked(INK_NIGHT, 3.2));
    }
}

static void draw_capture(Scene *scene, const Event *event, double progress) {
    Point cell = ludo_point(event->player, event->from);
    Point start = ludo_point(event->player, event->to);
    figure_dots(scene, cell, point_between(cell, start, progress), 3.4,
                outlined(ink_player_deep(event->player), INK_WHITE, 1.5));
    figure_star(scene, (Pose){cell, 30 * fmin(1, 5 * progress) + 12 * sin(M_PI * progress), 0}, 10, 0.7,
                outlined(INK_GOLD, INK_ORANGE, 2));
}

static void draw_marks(Scene *scene, const Frame *frame) {
    for (int i = 0; i < frame_events_begun(frame); i++) {
        const Event *event = &frame->events->list[i];
        double progress = frame->progress[i];
        if (event->kind == LUDO_ADVANCED) draw_footsteps(scene, event, progress);
        if (event->kind == LUDO_BOUNCED) draw_bounce(scene, event, progress);
        if (event->kind == LUDO_CAPTURED) draw_capture(scene, event, progress);
        if (event->kind == LUDO_WON)
            figure_star(scene, (Pose){ludo_point(event->player, event->to), 36 * progress, M_PI * progress},
                        12, 0.72, outlined(INK_GOLD, INK_WHITE, 2));
    }
}

static Box caption_box(int player, bool above) {
    Box base = ludo_base(player);
    return (Box){base.x + 12, above ? base.y + 12 : base.y + base.height - 39, base.width - 24, 27};
}

/* Bad news goes above the die, over the name, and good news below it, since one move can bring both. */
static void draw_captions(Scene *scene, const Frame *frame) {
    static const char *const news[] = {[LUDO_BOUNCED] = N_("Bounced!"),
                                       [LUDO_STAYED] = N_("Too far!"),
                                       [LUDO_CAPTURED] = N_("Captured!"),
                                       [LUDO_ROLLS_AGAIN] = N_("Roll again!"),
                                       [LUDO_WON] = N_("Winner!")};
    for (int i = 0; i < frame_events_begun(frame); i++) {
        const Event *event = &frame->events->list[i];
        bool bad = event->kind < LUDO_ROLLS_AGAIN;
        if (!news[event->kind] || frame->least_type > LARGEST_CAPTION) continue;
        const char *words = tr(frame->lang, news[event->kind]);
        Box box = caption_box(event->player, bad);
        if (frame->least_type > USUAL_CAPTION)
            box = figure_label_box(box_centre(box), words, frame->least_type);
        box.x = fmin(fmax(box.x, 0), scene->width - box.width);
        figure_label(scene, box, words, bad ? INK_NIGHT : INK_WHITE, bad ? INK_WHITE : INK_NIGHT);
    }
}

static void draw_base(Scene *scene, const Frame *frame, int player) {
    Box base = ludo_base(player);
    bool playing = !frame->still && player < frame->players;
    Dice dice = playing ? ludo_dice(frame, player) : (Dice){0};
    bool is_next = frame->next.kind != STEP_OVER && frame->next.player == player;
    bool active = dice.count > 0 && (frame->moving || is_next);
    if (active) scene_box(scene, box_inset(base, 6, 6), 6, stroked(INK_WHITE, 5));
    if (playing)
        scene_text(scene, box_inset(caption_box(player, true), 8, 1), frame->names[player],
                   (TextStyle){.ink = ink_on_player(player), .size = 16, .bold = true});
    double die_size = dice.count == 1 ? DIE_SIZE : PAIRED_DIE_SIZE;
    if (dice.count > 0)
        dice_draw_row(scene, &dice, base, die_size, 0.15, frame_offers_choice(frame));
    else
        figure_silhouette(scene, player, (Pose){box_centre(base), 29, -M_PI_2},
                          faded(stroked(INK_WHITE, 4), 0.4));
    if (active && frame->asking && frame->next.kind == STEP_DIE) scene_target(scene, base, NO_ACTION);
}

static bool rests_on(const Frame *frame, int player, Point cell) {
    LudoMotion motion = ludo_motion(frame, player);
    Point own = ludo_point(player, motion.from);
    return motion.from == motion.to && own.x == cell.x && own.y == cell.y;
}

/* Pieces that share a cell stand round its middle, smaller. */
static Pose make_room(const Frame *frame, int player, Pose pose) {
    int sharing = 0, rank = 0;
    for (int other = 0; other < frame->players; other++) {
        if (other == player) rank = sharing;
        sharing += rests_on(frame, other, pose.centre);
    }
    if (sharing < 2) return pose;
    Pose ring = {pose.centre, sharing == 2 ? 12 : 14, 2 * M_PI * rank / sharing - 3 * M_PI_4};
    return (Pose){pose_point(ring, 1, 0), sharing == 2 ? 12 : 10, pose.angle};
}

static Pose pose_of(const Frame *frame, int player) {
    LudoMotion motion = ludo_motion(frame, player);
    Point from = ludo_point(player, motion.from);
    Point to = ludo_point(player, motion.to);
    if (motion.from == motion.to)
        return make_room(frame, player, (Pose){from, PIECE_RADIUS, ludo_heading(player, motion.from)});
    double lift = (motion.to == 0 ? 0.8 : 0.2) * sin(M_PI * motion.progress);
    return (Pose){point_between(from, to, motion.progress), PIECE_RADIUS * (1 + lift),
                  atan2(to.y - from.y, to.x - from.x)};
}

static Box cell_box(int player, int step) {
    return box_around(ludo_point(player, step), LUDO_CELL_UNITS - 4, LUDO_CELL_UNITS - 4);
}

/* A ghost of the piece where each die leads; or, under a piece that it would capture, a burst. */
static void draw_ghosts(Scene *scene, const Frame *frame) {
    int player = frame->next.player;
    for (int die = 0; die < TWO_DICE; die++) {
        LudoPreview preview = ludo_offered_preview(frame, die);
        Pose pose = {ludo_point(player, preview.to), 13, ludo_heading(player, preview.to)};
        scene_box(scene, cell_box(player, preview.to), 6, filled(INK_WHITE));
        if (preview.captured == NOBODY)
            figure_silhouette(scene, player, pose,
                              outlined(ink_player_soft(player), ink_player(player), 1.5));
        else
            figure_star(scene, (Pose){pose.centre, 34, 0}, 10, 0.7, outlined(INK_GOLD, INK_ORANGE, 2));
    }
}

static void draw_offers(Scene *scene, const Frame *frame) {
    int player = frame->next.player;
    Dice dice = ludo_dice(frame, player);
    Offers offers = {.hint = frame->hint, .least_type = frame->least_type};
    for (int die = 0; die < TWO_DICE; die++) {
        LudoPreview preview = ludo_offered_preview(frame, die);
        offers.list[die] = (Offer){cell_box(player, preview.to), dice.list[die].face, dice.list[die].key,
                                   ludo_preview_note(frame, preview), preview.overshoots};
    }
    offers.dice = ludo_base(player);
    /* A label on the track would pass for a cell. */
    Point middle = {scene->width / 2, scene->height / 2};
    offers_keep_off(&offers, box_around(middle, scene->width, 3 * LUDO_CELL_UNITS));
    offers_keep_off(&offers, box_around(middle, 3 * LUDO_CELL_UNITS, scene->height));
    for (int other = 0; other < frame->players; other++)
        offers_keep_off(&offers, cell_box(other, ludo_motion(frame, other).from));
    offers_draw(scene, &offers);
}

void ludo_scene(const Frame *frame, Scene *scene) {
    ludo_draw_board(scene, frame);
    for (int player = 0; player < MAX_PLAYERS; player++) draw_base(scene, frame, player);
    if (!frame->still) {
        draw_marks(scene, frame);
        draw_captions(scene, frame);
    }
    if (frame_offers_choice(frame)) draw_ghosts(scene, frame);
    /* The mover comes last, and so passes over the others. */
    int mover = frame->events->count > 0 ? frame->events->list[0].player : 0;
    for (int i = 1; i <= frame->players; i++) {
        int player = (mover + i) % frame->players;
        figure_piece_posed(scene, player, pose_of(frame, player));
    }
    if (frame_offers_choice(frame)) draw_offers(scene, frame);
}
