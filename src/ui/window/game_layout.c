/* Where the parts of a game's screen go. The board is as large as it can be, with the rest beside it, or
 * above and below it, and the tools at the foot. */
#include "ui/window/parts.h"

#include <math.h>

enum { MARGIN = 16, HEADING_HEIGHT = 54, TOOLS_HEIGHT = 36, LEADING_HEIGHT = 52 };
enum { LEAST_SIDE_WIDTH = 328, MOST_SIDE_WIDTH = 480, STRIP_HEIGHT = 112, LEAST_MOVES_WIDTH = 186 };

/* The leading buttons carry the game on. They stand out beside the story, in this order. The rest are
 * tools. */
static const Verb leading[] = {DO_ACT, DO_BACK, DO_FORWARD, DO_AGAIN, DO_MENU};

static bool has_menu_among_tools(const Panel *panel) {
    return panel->replaying || panel->card.kind == CARD_LOBBY;
}

static bool leads(const Panel *panel, Verb verb) {
    if (verb == DO_MENU && (has_menu_among_tools(panel) || panel->card.kind == CARD_PAUSE)) return false;
    for (int i = 0; i < COUNT(leading); i++)
        if (leading[i] == verb) return true;
    return false;
}

static int list_leading(const Panel *panel, WindowButton buttons[MAX_BUTTONS]) {
    int count = 0;
    for (int i = 0; i < COUNT(leading); i++) {
        WindowButton style = {.size = 16, .strong = leading[i] != DO_MENU && leading[i] != DO_BACK};
        if (leads(panel, leading[i])) count += buttons_for_verb(panel, leading[i], style, buttons + count);
    }
    if (count == 1) buttons[0].size = 21;
    return count;
}

/* In a square of four, a diagonal arrow goes in the corner that it points to. */
static int place_in_grid(const WindowButton *button, int index, int count, int columns) {
    static const char *const corners[] = {"↖", "↗", "↙", "↘"};
    for (int corner = 0; corner < COUNT(corners) && count == COUNT(corners) && columns == 2; corner++)
        if (strcmp(button->label, corners[corner]) == 0) return corner;
    return index;
}

static void draw_grid(WindowView *view, Box box, const WindowButton buttons[], int count, int columns) {
    enum { BUTTON_GAP = 10 };
    int rows = (count + columns - 1) / columns;
    double pitch = (box.height + BUTTON_GAP) / rows;
    for (int i = 0; i < count; i++) {
        int place = place_in_grid(&buttons[i], i, count, columns);
        int line = place / columns;
        Box row = {box.x, box.y + line * pitch, box.width, pitch - BUTTON_GAP};
        button_draw(view, column_of(row, place % columns, columns, BUTTON_GAP), buttons[i]);
    }
}

static void draw_tools(WindowView *view, Box row, const Session *session) {
    const Panel *panel = &view->panel;
    WindowButton tools[MAX_BUTTONS];
    int count = 0;
    for (Verb verb = DO_ACT; verb < VERB_COUNT; verb++) {
        if (leads(panel, verb) || (verb == DO_MENU && !has_menu_among_tools(panel))) continue;
        if (verb == DO_RESIGN) continue; /* it is on the pause's card */
        bool at_mistake =
            session->replay && (session->replay->at_mistake || session_phase(session) == PHASE_REVIEW);
        WindowButton style = {
            .size = 14, .strong = (verb == DO_MISTAKE && at_mistake) || verb == DO_SIT || verb == DO_END};
        int found = buttons_for_verb(panel, verb, style, tools + count);
        if (found && verb == DO_MUTE) {
            tools[count].label = NULL;
            tools[count].icon = session->preferences.muted ? ICON_SILENCE : ICON_SOUND;
        }
        count += found;
    }
    buttons_draw_row(view, row, tools, count);
}

static double width_in(const Scene *board, double width, double height) {
    return fmin(width, height * board->width / board->height);
}

static void draw_players(Scene *scene, Box *side, const Panel *panel) {
    enum { ROOMY_HEIGHT = 56, PLAYER_GAP = 9 };
    double share = floor(side->height / 3 / panel->player_count) - PLAYER_GAP;
    double height = fmin(fmax(share, PLAYER_HEIGHT), ROOMY_HEIGHT);
    if (panel->players[0].standing.count > 1) height += FACTS_HEIGHT;
    for (int player = 0; player < panel->player_count; player++)
        part_player(scene, cut_top(side, height, PLAYER_GAP), panel, player);
}

/* The story has a steady share, so that the moves hold still, and takes more only when it must. */
static void draw_moves_and_story(WindowView *view, Box box, Lang lang) {
    enum { STEADY_HEIGHT = 140 };
    const Panel *panel = &view->panel;
    if (panel->move_count > 0) {
        double needed = part_story_height(panel, box.width);
        double most = box.height - GAP - LEAST_MOVES_HEIGHT;
        double height = fmin(fmax(needed, STEADY_HEIGHT), most);
        /* A hint that is too small to read is of no use, and it lasts for only one move. */
        bool takes_all = panel->message.kind == MESSAGE_NOTICE && needed > most;
        if (!takes_all) part_moves(view, cut_top(&box, box.height - GAP - height, GAP), lang);
    }
    part_story(&view->scene, box, panel);
}

/* This and the next return the board's room. */
static Box arrange_beside(WindowView *view, Box page, Lang lang) {
    const Panel *panel = &view->panel;
    double board = width_in(&view->board, page.width - LEAST_SIDE_WIDTH - MARGIN, page.height);
    page = box_around(box_centre(page), fmin(page.width, board + MARGIN + MOST_SIDE_WIDTH), page.height);
    Box room = cut_left(&page, board, MARGIN);
    part_heading(&view->scene, cut_top(&page, HEADING_HEIGHT, GAP - 4), panel);
    draw_players(&view->scene, &page, panel);
    part_tallies(&view->scene, &page, panel);
    WindowButton buttons[MAX_BUTTONS];
    int count = list_leading(panel, buttons);
    if (count > 0) draw_grid(view, cut_bottom(&page, LEADING_HEIGHT, GAP), buttons, count, count);
    draw_moves_and_story(view, page, lang);
    return room;
}

static double height_between(Box page) {
    return page.height - HEADING_HEIGHT - STRIP_HEIGHT - 2 * GAP;
}

static Box arrange_around(WindowView *view, Box page, Lang lang) {
    enum { HEADING_WIDTH = 250, BUTTONS_WIDTH = 200, MOST_MOVES_WIDTH = 300 };
    const Panel *panel = &view->panel;
    double board = width_in(&view->board, page.width - LEAST_MOVES_WIDTH - GAP, height_between(page));
    double spare = height_between(page) - board * view->board.height / view->board.width;
    page = box_around(box_centre(page), fmin(page.width, board + GAP + MOST_MOVES_WIDTH), page.height);
    Box top = cut_top(&page, HEADING_HEIGHT, GAP);
    part_heading(&view->scene, cut_left(&top, HEADING_WIDTH, MARGIN), panel);
    for (int player = 0; player < panel->player_count; player++)
        part_player(&view->scene, column_of(top, player, panel->player_count, GAP), panel, player);

    Box strip = cut_bottom(&page, STRIP_HEIGHT + fmin(spare, STRIP_HEIGHT / 3.0), GAP);
    Box room = cut_left(&page, board, GAP);
    part_moves(view, page, lang);
    WindowButton buttons[MAX_BUTTONS];
    int count = list_leading(panel, buttons);
    if (count > 0) {
        Box corner = cut_right(&strip, fmax(BUTTONS_WIDTH, page.width), GAP);
        draw_grid(view, corner, buttons, count, (count + 1) / 2);
    }
    part_tallies(&view->scene, &strip, panel);
    part_story(&view->scene, strip, panel);
    return room;
}

static Box draw_play(WindowView *view, Box page, Lang lang) {
    double beside = width_in(&view->board, page.width - LEAST_SIDE_WIDTH - MARGIN, page.height);
    double around = width_in(&view->board, page.width - LEAST_MOVES_WIDTH - GAP, height_between(page));
    bool is_long = view->board.width > 1.5 * view->board.height;
    bool goes_around = is_long && around > beside;
    Box room = goes_around ? arrange_around(view, page, lang) : arrange_beside(view, page, lang);
    scene_embed(&view->scene, &view->board, room);
    return room;
}

static void write_review_title(Text *title, const Card *card) {
    const ReviewScreen *screen = card->review;
    text_printf(title, " - %s - ", tr(title->lang, "Review"));
    if (screen && screen->review.mistake_count > 0)
        review_screen_add_mistake(title, screen, screen->selected,
                                  &(Frame){.lang = title->lang, .drawn = true});
    else
        text_add(title, card->body);
}

static void write_title(WindowView *view, Lang lang) {
    const Panel *panel = &view->panel;
    bool held = panel->card.kind == CARD_HELP || panel->card.kind == CARD_PAUSE;
    Text *title = TEXT_IN(lang, view->title);
    text_printf(title, "Recreo - %s", panel->title);
    if (panel->card.kind == CARD_REVIEW) {
        write_review_title(title, &panel->card);
        return;
    }
    /* A question is spoken once it can be answered. */
    if (held ? !panel->resign_is_debouncing : !panel->debouncing)
        text_printf(title, " - %s", held ? panel->card.title : panel->prompt);
    if (panel->move[0]) text_printf(title, " - %s", panel->move);
    if (panel->card.kind == CARD_LOBBY) text_printf(title, " - %s", panel->card.title);
}

void lay_out_game(WindowView *view, Point size, const Session *session) {
    Frame frame;
    panel_build(session, &frame, &view->panel);
    view->theme = session->preferences.theme;
    write_title(view, frame.lang);

    scene_start(&view->scene, size.x, size.y);
    Box page = box_inset((Box){0, 0, size.x, size.y}, MARGIN, MARGIN - 2);
    double width = fmin(page.width, 2 * page.height);
    double height = fmin(page.height, page.width * 0.8);
    page = box_around(box_centre(page), width, height);
    draw_tools(view, cut_bottom(&page, TOOLS_HEIGHT, GAP + 2), session);
    if (view->panel.card.kind == CARD_REVIEW) {
        part_review(view, page, session);
        return;
    }
    if (view->panel.card.kind == CARD_LOBBY) {
        part_lobby(view, page);
        return;
    }
    match_game(&session->match)->look->scene(&frame, &view->board);
    if (view->panel.replaying) view->board.target_count = 0; /* a past choice is only shown */
    Box board = draw_play(view, page, frame.lang);
    part_card(view, board);
}
