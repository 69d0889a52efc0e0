/* The board, with the players and the story beside it and the tools below. */
#include "picture/lettering.h"
#include "ui/window/widgets.h"

#include <math.h>

enum { SIDE_WIDTH = 328, HEADING_HEIGHT = 54, PADDING = 16 };
enum { PLAYER_HEIGHT = 54, ROOMY_PLAYER_HEIGHT = 72, FACTS_HEIGHT = 30 };

/* Those that carry the game on stand out, beside the board. */
static bool leads(const Panel *panel, Verb verb) {
    if (verb == DO_MENU) return panel->card.kind != CARD_PAUSE;
    return verb == DO_ACT || verb == DO_FORWARD || verb == DO_BACK || verb == DO_AGAIN;
}

static void draw_leading_buttons(WindowView *view, Box *side) {
    const Panel *panel = &view->panel;
    int indexes[MAX_BUTTONS], count = 0;
    for (int i = 0; i < panel->button_count; i++)
        if (leads(panel, panel->buttons[i].command.verb)) indexes[count++] = i;
    if (count == 0) return;
    Box row = cut_bottom(side, 56, GAP + 2);
    for (int i = 0; i < count; i++) {
        Verb verb = panel->buttons[indexes[i]].command.verb;
        int column = verb == DO_FORWARD || verb == DO_BACK ? count - 1 - i : i;
        widget_button(
            view, column_of(row, column, count, GAP - 2),
            pushable_of(panel, indexes[i], count == 1 ? 21 : 16, verb != DO_MENU && verb != DO_BACK));
    }
}

/* Each is as wide as its label, and they share what is left over. */
static void draw_tools(WindowView *view, Box row) {
    enum { TOOL_GAP = 8, MOST_SPARE = 44 };
    const Panel *panel = &view->panel;
    Pushable tools[MAX_BUTTONS];
    int count = 0;
    double spare = row.width + TOOL_GAP;
    for (int i = 0; i < panel->button_count; i++) {
        if (panel->buttons[i].command.verb == DO_MENU || leads(panel, panel->buttons[i].command.verb))
            continue;
        tools[count] = pushable_of(panel, i, row.width < 1000 ? 12 : 14, false);
        spare -= widget_button_width(tools[count++]) + TOOL_GAP;
    }
    double share = fmin(spare / max_int(count, 1), MOST_SPARE);
    cut_left(&row, spare - share * count, 0);
    for (int i = 0; i < count; i++)
        widget_button(view, cut_left(&row, widget_button_width(tools[i]) + share, TOOL_GAP), tools[i]);
}

static void draw_heading(Scene *scene, Box box, const Panel *panel) {
    Text *details = TEXT(LANG_EN, TEXT_LINE);
    text_add(details, panel->move);
    text_add(text_then(details, " · "), panel->seed);
    scene_text(scene, cut_bottom(&box, 18, 0), details->chars, plain_type(INK_MUTED, 13));
    if (panel->clock[0])
        figure_label(scene, cut_right(&box, 88, GAP), panel->clock,
                     panel->clock_is_low ? INK_ALERT : INK_NIGHT, INK_WHITE);
    scene_text(scene, box, panel->title, bold_type(INK_TEXT, 28));
}

static void draw_facts(Scene *scene, Box box, const Standing *standing) {
    Text *facts = TEXT(LANG_EN, TEXT_LINE);
    for (int i = 1; i < standing->count; i++)
        text_printf(text_then(facts, "  ·  "), "%s: %s", standing->facts[i].label, standing->facts[i].value);
    scene_box(scene, (Box){box.x, box.y, box.width, 1}, 0, filled(INK_EDGE));
    scene_text(scene, box, facts->chars, plain_type(INK_MUTED, 13));
}

static void draw_player(Scene *scene, Box *side, const Panel *panel, int player, double height) {
    const PlayerPanel *shown = &panel->players[player];
    const Standing *standing = &shown->standing;
    Box card = cut_top(side, height + (standing->count > 1 ? FACTS_HEIGHT : 0), GAP);
    widget_card(scene, card, shown->active ? ink_player(player) : INK_NONE);
    Box inside = box_inset(card, PADDING - 2, 0);
    if (standing->count > 1) draw_facts(scene, cut_bottom(&inside, FACTS_HEIGHT + 2, -2), standing);
    inside = box_around(box_centre(inside), inside.width, 42);
    figure_piece(scene, player, box_centre(cut_left(&inside, 32, GAP)), 14);
    if (standing->count > 0) {
        Box score = cut_right(&inside, 78, 4);
        scene_text(scene, cut_bottom(&score, 15, 0), standing->facts[0].label,
                   aligned(plain_type(INK_MUTED, 12), ALIGN_RIGHT));
        scene_text(scene, score, standing->facts[0].value, aligned(bold_type(INK_TEXT, 22), ALIGN_RIGHT));
    }
    Text *notes = TEXT(LANG_EN, TEXT_LINE);
    text_add(notes, shown->level);
    if (shown->odds[0]) text_printf(text_then(notes, " · "), "%s (%s)", shown->odds, panel->odds_kind);
    if (notes->length > 0)
        scene_text(scene, cut_bottom(&inside, 18, 0), notes->chars, plain_type(INK_MUTED, 13));
    scene_text(scene, inside, shown->name, bold_type(INK_TEXT, 16));
}

static void draw_notice(Scene *scene, Box *box, const char *notice, Ink paper, Type type) {
    enum { INSET = 10 };
    double height = fmin(lettering_height(notice, type, box->width - 2 * INSET) + 2 * INSET, box->height);
    Box slip = cut_bottom(box, height, INSET);
    scene_box(scene, slip, INSET, filled(paper));
    widget_paragraphs(scene, box_inset(slip, INSET, INSET), notice, type);
}

static void draw_story(Scene *scene, Box card, const Panel *panel) {
    Box inside = box_inset(card, PADDING, PADDING - 2);
    widget_card(scene, card, INK_NONE);
    widget_lines(scene, &inside, panel->prompt, bold_type(INK_TEXT, card.height < 230 ? 15 : 19));
    if (panel->countdown[0])
        draw_notice(scene, &inside, panel->countdown, INK_ALERT,
                    aligned(bold_type(INK_WHITE, 18), ALIGN_CENTRE));
    if (panel->clock_note[0] && panel->message.kind != MESSAGE_OPENING)
        draw_notice(scene, &inside, panel->clock_note, INK_PAGE,
                    aligned(bold_type(INK_MUTED, 15), ALIGN_CENTRE));
    if (panel->message.kind == MESSAGE_NOTICE)
        draw_notice(scene, &inside, panel->message.text, INK_YELLOW_SOFT, plain_type(INK_TEXT, 15));
    else
        widget_paragraphs(scene, inside, panel->message.text, plain_type(INK_MUTED, 16));
}

static void write_title(WindowView *view) {
    const Panel *panel = &view->panel;
    bool held = panel->card.kind == CARD_HELP || panel->card.kind == CARD_PAUSE;
    Text *title = TEXT_IN(LANG_EN, view->title);
    text_printf(title, "Recreo - %s", panel->title);
    /* A question is spoken once it can be answered. */
    if (held || !panel->guarded) text_printf(title, " - %s", held ? panel->card.title : panel->prompt);
    if (panel->move[0]) text_printf(title, " - %s", panel->move);
}

void lay_out_game(WindowView *view, Point size, const Session *session) {
    const Panel *panel = &view->panel;
    Scene *scene = &view->scene;
    Frame frame;
    session_frame(session, &frame);
    panel_build(session, &frame, &view->panel);
    match_game(&session->match)->look->scene(&frame, &view->board);
    write_title(view);

    scene_start(scene, size.x, size.y);
    Box page = box_inset((Box){0, 0, size.x, size.y}, PAGE_MARGIN, PAGE_MARGIN - 4);
    page =
        box_around(box_centre(page), fmin(page.width, 2 * page.height), fmin(page.height, page.width * 0.8));
    draw_tools(view, cut_bottom(&page, 40, PAGE_MARGIN - 4));
    Box side = cut_right(&page, SIDE_WIDTH, PAGE_MARGIN);
    scene_embed(scene, &view->board, page);

    draw_heading(scene, cut_top(&side, HEADING_HEIGHT, GAP), panel);
    double height =
        fmin(fmax(floor(side.height / 3 / panel->player_count) - 20, PLAYER_HEIGHT), ROOMY_PLAYER_HEIGHT);
    for (int player = 0; player < panel->player_count; player++)
        draw_player(scene, &side, panel, player, height);
    if (panel->tie_odds[0])
        scene_text(scene, cut_top(&side, 16, GAP), panel->tie_odds,
                   aligned(plain_type(INK_MUTED, 14), ALIGN_CENTRE));
    draw_leading_buttons(view, &side);
    draw_story(scene, side, panel);
    lay_out_card(view, page);
}
