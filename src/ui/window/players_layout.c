/* How the game stands: its heading, the players, and the moves so far. */
#include "ui/window/parts.h"

enum { PADDING = 14 };

void part_heading(Scene *scene, Box box, const Panel *panel) {
    Text *details = TEXT(LANG_EN, TEXT_LINE);
    text_add(details, panel->move);
    text_add(text_then(details, " · "), panel->seed);
    scene_text(scene, cut_bottom(&box, 18, 0), details->chars, plain_type(INK_MUTED, 13));
    Ink clock_paper = panel->clock_is_low ? INK_RED : INK_DUSK;
    if (panel->clock[0]) figure_label(scene, cut_right(&box, 88, GAP), panel->clock, clock_paper, INK_WHITE);
    scene_text(scene, box, panel->title, bold_type(INK_TEXT, 28));
}

static const char *add_facts(Text *text, const Standing *standing) {
    for (int i = 1; i < standing->count; i++)
        text_printf(text_then(text, " · "), "%s: %s", standing->facts[i].label, standing->facts[i].value);
    return text->chars;
}

static void draw_score(Scene *scene, Box box, const Fact *score) {
    scene_text(scene, cut_bottom(&box, 15, 0), score->label, aligned(plain_type(INK_MUTED, 12), ALIGN_RIGHT));
    scene_text(scene, box, score->value, aligned(bold_type(INK_TEXT, 22), ALIGN_RIGHT));
}

void part_player(Scene *scene, Box card, const Panel *panel, int player) {
    const PlayerPanel *shown = &panel->players[player];
    const Standing *standing = &shown->standing;
    Text *notes = TEXT(LANG_EN, 2 * TEXT_LINE);
    text_add(notes, shown->level);
    if (shown->odds[0]) text_printf(text_then(notes, " · "), "%s (%s)", shown->odds, panel->odds_kind);

    widget_card(scene, card, shown->active ? ink_player(player) : INK_NONE);
    Box inside = box_inset(card, PADDING, 0);
    if (standing->count > 1 && card.height >= PLAYER_HEIGHT + FACTS_HEIGHT) {
        Box facts = cut_bottom(&inside, FACTS_HEIGHT, 0);
        scene_box(scene, (Box){facts.x, facts.y, facts.width, 1}, 0, filled(INK_EDGE));
        const char *words = add_facts(TEXT(LANG_EN, TEXT_LINE), standing);
        scene_text(scene, facts, words, plain_type(INK_MUTED, 13));
    } else {
        add_facts(notes, standing);
    }
    inside = box_around(box_centre(inside), inside.width, 40);
    Box piece = cut_left(&inside, 30, GAP - 2);
    figure_piece(scene, player, box_centre(piece), 14);
    if (standing->count > 0) draw_score(scene, cut_right(&inside, 72, 4), &standing->facts[0]);
    if (notes->length > 0)
        scene_text(scene, cut_bottom(&inside, 18, 0), notes->chars, plain_type(INK_MUTED, 13));
    scene_text(scene, inside, shown->name, bold_type(INK_TEXT, 16));
}

void part_tallies(Scene *scene, Box *box, const Panel *panel) {
    Text *tallies = TEXT(LANG_EN, sizeof panel->score + sizeof panel->tie_odds);
    text_add(tallies, panel->score);
    if (panel->tie_odds[0]) text_add(text_then(tallies, "   "), panel->tie_odds);
    widget_lines(scene, box, tallies->chars, aligned(bold_type(INK_TEXT, 13), ALIGN_CENTRE));
}

static void draw_move(Scene *scene, Box row, const Panel *panel, const MoveLine *move, bool fresh) {
    enum { NUMBER_WIDTH = 24, ROW_WITH_NAME = 340, NAME_WIDTH = 120 };
    TextStyle type = fresh ? bold_type(INK_TEXT, 13) : plain_type(INK_MUTED, 13);
    bool has_name = row.width >= ROW_WITH_NAME;
    if (fresh) scene_box(scene, box_inset(row, 0, 1), 6, faded(filled(ink_player(move->player)), 0.82));
    const char *number = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", move->number);
    Box number_box = cut_left(&row, NUMBER_WIDTH, 5);
    scene_text(scene, number_box, number, aligned(plain_type(INK_MUTED, 11), ALIGN_RIGHT));
    Box piece = cut_left(&row, 18, 5);
    figure_piece(scene, move->player, box_centre(piece), 7.5);
    if (has_name)
        scene_text(scene, cut_left(&row, NAME_WIDTH, 8), panel->players[move->player].short_name, type);
    scene_text(scene, box_inset(row, 1, 0), move->text, type);
}

void part_moves(WindowView *view, Box card, Lang lang) {
    enum { PITCH = 22, INSET = 8 };
    const Panel *panel = &view->panel;
    int count = panel->move_count;
    widget_card(&view->scene, card, INK_NONE);
    Box list = box_inset(card, INSET, INSET);
    if (count == 0) {
        scene_text(&view->scene, list, tr(lang, "No moves yet"),
                   aligned(plain_type(INK_MUTED, 13), ALIGN_CENTRE));
        return;
    }
    ListShape shape = {count, PITCH, .index = count - 1, .number = panel->moves[count - 1]->number};
    int end = widget_list(view, &list, &view->moves, shape);
    int first_fresh = count - panel->fresh_moves;
    for (int i = view->moves.first; i < end; i++)
        draw_move(&view->scene, cut_top(&list, PITCH, 0), panel, panel->moves[i], i >= first_fresh);
}
