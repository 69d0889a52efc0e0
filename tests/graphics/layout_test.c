/* The window's screens, with no window. */
#include "games/catalogue.h"
#include "play/menu/menu_pages.h"
#include "support/games.h"
#include "ui/picture/canvas.h"
#include "ui/picture/lettering.h"
#include "ui/window/layout.h"

#include <math.h>

static const Point tightest = {TIGHTEST_WIDTH, TIGHTEST_HEIGHT}, usual = {USUAL_WIDTH, USUAL_HEIGHT};
static WindowView view;
static Session session;

static bool can_click(int action) {
    const Scene *scene = &view.scene;
    for (const Target *target = scene->targets; target < scene->targets + scene->target_count; target++) {
        Point point = point_moved(box_centre(target->box), 1 - target->box.width / 2, 0);
        bool visible = point.x > 0 && point.x < scene->width && point.y > 0 && point.y < scene->height;
        if (visible && scene_target_at(scene, point)->action == action) return true;
    }
    return false;
}

static const Shape *find_words(const char *words) {
    const Scene *scene = &view.scene;
    for (const Shape *shape = scene->shapes + scene->shape_count - 1; shape >= scene->shapes; shape--)
        if (shape->kind == SHAPE_TEXT && strstr(scene->characters + shape->first, words)) return shape;
    return NULL;
}

/* Of the shapes before number `end`: no words leave the window, or have to shrink until they cannot be read.
 */
static void assert_legible(int end) {
    const double least_size = 8;
    const Scene *scene = &view.scene;
    assert_false(scene->overflowed);
    for (const Shape *shape = scene->shapes; shape < scene->shapes + end; shape++) {
        if (shape->kind != SHAPE_TEXT) continue;
        const char *words = scene->characters + shape->first;
        Box box = shape->box;
        TextStyle least = shape->type;
        least.size = least_size;
        bool fits = least.wraps ? lettering_height(words, least, box.width) <= box.height + 1
                                : lettering_width(words, least) <= box.width;
        bool inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= scene->width &&
                      box.y + box.height <= scene->height;
        if (!fits || !inside || shape->type.size <= least_size) fail_msg("'%s' cannot be read", words);
    }
}

static void begin_with(Setup setup, Lang lang) {
    match_start(&session.match, &setup);
    session_begin(&session, (Preferences){lang, SPEED_INSTANT, INPUT_KEYS, .graphical = true}, 0);
}

static void command(Verb verb, int action) {
    session_command(&session, (Command){verb, action}, session.now);
}

/* Lets time pass until a person can act, or nothing more will happen. */
static void settle(void) {
    Effects effects = session_tick(&session, session.now);
    while (effects.wait != FOREVER && !session_allows(&session, DO_ACT))
        effects = session_tick(&session, session.now + effects.wait);
}

/* The first choice every time, which makes many mistakes. */
static void take_step(void) {
    command(DO_ACT, match_next_step(&session.match).kind == STEP_CHOICE ? 0 : NO_ACTION);
    settle();
}

static void finish(void) {
    settle();
    while (!match_is_over(&session.match)) take_step();
}

static Setup against_computers(const char *game, const char *rules) {
    Setup setup = setup_of(game, rules, 12);
    for (int player = 1; player < setup.variant.players; player++) setup.seats[player] = SEAT_CPU;
    return setup;
}

static void begin(const Game *game, Company company) {
    Setup setup;
    setup_start(&setup, game, 2);
    setup.variant.players = game->max_players;
    setup = form_finish(&(Form){setup, company, SEAT_CPU}, setup.seed);
    match_start(&session.match, &setup);
    session_begin(&session, (Preferences){LANG_ES, SPEED_FAST, INPUT_KEYS, .graphical = true}, 0);
}

static void check_page(const Menu *menu) {
    lay_out_menu(&view, tightest, menu);
    assert_false(view.scene.overflowed);
    for (int i = 0; i < menu->count; i++) {
        assert_true(can_click(CLICK_ITEM + i));
        assert_int_equal(can_click(CLICK_LESS + i), menu->items[i].kind == ITEM_DIAL);
    }
}

TEST(every_item_of_every_page_can_be_clicked) {
    static Menu home, inner, innermost;
    static SavedGame kept[SAVED_GAMES_A_PAGE + 1] = {{.in_progress = true}};
    Field *settings = settings_new();
    Match *match = new_match(against_computers("tesoros", ""));
    play_to_end(match);
    win_record_count(settings, match);
    menu_open(&home, (Preferences){LANG_ES, SPEED_NORMAL, INPUT_KEYS, .graphical = true}, settings,
              (SavedGames){kept, COUNT(kept)});
    unsigned seen = 0;
    for (int first = 0; first < home.count; first++) {
        inner = home;
        menu_activate(&inner, first, +1);
        check_page(&inner);
        if (inner.page == PAGE_RECORD)
            assert_non_null(
                find_words(win_record_add_all(TEXT(LANG_ES, TEXT_LINE), settings, match_game(match))));
        for (int item = 0; item < inner.count && inner.page != PAGE_HOME; item++) {
            innermost = inner;
            menu_activate(&innermost, item, +1);
            check_page(&innermost);
            seen |= BIT(inner.page) | BIT(innermost.page);
            if (innermost.page != PAGE_SAVED_GAME) continue;
            menu_key(&innermost, 'd');
            check_page(&innermost);
            seen |= BIT(innermost.page);
        }
    }
    assert_int_equal(seen & (BIT(PAGE_RECORD + 1) - 1), BIT(PAGE_RECORD + 1) - 1);
    field_free(settings);
}

static void check_buttons(void) {
    for (int i = 0; i < view.panel.button_count; i++)
        if (can_click(CLICK_ITEM + i) != view.panel.buttons[i].enabled)
            fail_msg("'%s' in %s, at %g by %g", view.panel.buttons[i].label, view.title, view.scene.width,
                     view.scene.height);
}

TEST(a_button_can_be_clicked_exactly_when_it_is_enabled) {
    for (const Game *const *game = every_game(); *game; game++) {
        begin(*game, WITH_FRIENDS);
        for (bool over = false; !over;) {
            over = match_is_over(&session.match);
            lay_out_game(&view, tightest, &session);
            assert_false(view.scene.overflowed);
            assert_int_equal(can_click(CLICK_CLOSE), over);
            check_buttons();
            if (!over) play_step(&session.match);
        }
        session_end(&session);
    }
}

static void check_screen(Point size) {
    lay_out_game(&view, size, &session);
    check_buttons();
    bool has_card = view.panel.card.kind != CARD_NONE;
    if (view.panel.card.kind == CARD_REVIEW) assert_legible(view.scene.shape_count);
    if (!has_card) assert_legible(view.scene.shape_count - view.board.shape_count);
}

static void check_every_size(void) {
    const Point sizes[] = {tightest, usual, {2400, USUAL_HEIGHT}, {TIGHTEST_WIDTH, 1500}};
    for (int i = 0; i < COUNT(sizes); i++) check_screen(sizes[i]);
}

static void check_whole_game(Setup setup, Lang lang) {
    for (int player = 0; player < setup.variant.players; player++)
        assert_true(setup_set_name(&setup, player, "Maximiliano de la Fuente", TEXT(lang, TEXT_LINE)));
    begin_with(setup, lang);
    check_every_size();
    for (settle(); !match_is_over(&session.match); take_step()) check_screen(tightest);
    check_every_size();
    command(DO_REPLAY, NO_ACTION);
    command(DO_FORWARD, NO_ACTION);
    check_every_size();
    session_begin_rematch(&session, 5, session.now);
    settle();
    command(DO_ODDS, NO_ACTION);
    command(DO_HINT, NO_ACTION);
    check_every_size();
    assert_non_null(find_words(view.panel.score));
    session_end(&session);
}

TEST(long_names_can_be_read_in_every_window_and_language) {
    for (Lang lang = 0; lang < LANG_COUNT; lang++) {
        check_whole_game(against_computers("turtludo", "players=4 roll=two"), lang);
        check_whole_game(against_computers("tesoros", "roll=two"), lang);
        check_whole_game(against_computers("bola9", "boost=2"), lang);
    }
}

TEST(every_board_takes_half_of_the_window) {
    for (int game = 0; game < games_count(); game++) {
        begin(games[game], WITH_FRIENDS);
        lay_out_game(&view, usual, &session);
        const Shape *placed = &view.scene.shapes[view.scene.shape_count - view.board.shape_count];
        double scale = placed->box.width / view.board.shapes[0].box.width;
        assert_true(view.board.width * view.board.height * pow(scale, 2) >= usual.x * usual.y / 2);
        session_end(&session);
    }
}

TEST(what_three_computers_have_just_done_stands_out) {
    begin_with(against_computers("turtludo", "players=4"), LANG_EN);
    for (settle(); session.match.moves < 30;) take_step();
    lay_out_game(&view, usual, &session);
    const Panel *panel = &view.panel;
    assert_true(panel->fresh_moves >= 3);
    for (int back = 0; back <= panel->fresh_moves; back++) {
        const Shape *line = find_words(panel->moves[panel->move_count - 1 - back]->text);
        assert_non_null(line);
        assert_int_equal(line->type.bold, back < panel->fresh_moves);
    }

    assert_true(can_click(CLICK_PAGE_UP) && !can_click(CLICK_PAGE_DOWN));
    view.moves.first -= 100;
    lay_out_game(&view, usual, &session);
    assert_int_equal(view.moves.first, 0);
    take_step();
    lay_out_game(&view, usual, &session);
    assert_int_equal(view.moves.first + view.moves.rows, panel->move_count);
    session_end(&session);
}

TEST(both_dice_can_be_picked_on_the_board) {
    const char *const ids[] = {"turtludo", "tesoros"};
    for (int i = 0; i < COUNT(ids); i++) {
        begin_with(against_computers(ids[i], "roll=two"), LANG_EN);
        for (settle(); !match_is_over(&session.match); take_step()) {
            lay_out_game(&view, tightest, &session);
            bool choosing = match_next_step(&session.match).kind == STEP_CHOICE;
            assert_int_equal(can_click(0) && can_click(1), choosing);
        }
        session_end(&session);
    }
}

TEST(the_report_has_the_record) {
    begin_with(against_computers("tesoros", ""), LANG_EN);
    finish();
    session.record = (WinRecord){3, 2, 1, .is_kept = true};
    lay_out_game(&view, tightest, &session);
    assert_non_null(find_words("3 wins, 2 losses, 1 draw."));
    session_end(&session);
}

TEST(a_review_shows_its_progress_and_then_every_mistake) {
    begin_with(against_computers("bola9", "time=0"), LANG_ES);
    finish();
    command(DO_REVIEW, NO_ACTION);
    session_tick(&session, session.now);
    check_screen(tightest);
    assert_non_null(find_words(view.panel.card.body));
    assert_false(can_click(CLICK_MISTAKE));
    settle();
    check_every_size();

    int count = session.replay->screen.review.mistake_count;
    check_screen(tightest);
    assert_true(count > view.mistakes.rows);
    for (int i = 0; i < count; i++) {
        check_screen(tightest);
        assert_true(can_click(CLICK_MISTAKE + i));
        command(DO_FORWARD, NO_ACTION);
    }
    view.mistakes.first = 0;
    check_screen(tightest);
    assert_true(can_click(CLICK_MISTAKE) && can_click(CLICK_PAGE_DOWN));

    command(DO_MISTAKE, 1);
    check_every_size();
    assert_false(can_click(0) || can_click(1));
    session_end(&session);
}

TEST(a_change_of_theme_paints_everything_again) {
    Canvas canvas = {0};
    begin(games[0], WATCHING);
    for (Theme theme = THEME_LIGHT; theme <= THEME_DARK; theme++) {
        uint32_t corner = 0;
        session.preferences.theme = theme;
        lay_out_game(&view, tightest, &session);
        canvas_show(&canvas, &view.scene, view.theme, TIGHTEST_WIDTH, TIGHTEST_HEIGHT);
        memcpy(&corner, cairo_image_surface_get_data(canvas.surface), sizeof corner);
        assert_int_equal(corner & 0xFFFFFF, ink_rgb(INK_PAGE, theme));
    }
    canvas_free(&canvas);
    session_end(&session);
}

static void assert_same_pixels(const Canvas *one, const Canvas *other) {
    int size = cairo_image_surface_get_stride(one->surface) * cairo_image_surface_get_height(one->surface);
    assert_memory_equal(cairo_image_surface_get_data(one->surface),
                        cairo_image_surface_get_data(other->surface), (size_t)size);
}

TEST(painting_only_the_changes_leaves_the_same_picture) {
    for (int game = 0; game < games_count(); game++) {
        Canvas kept = {0}, fresh = {0};
        begin(games[game], WATCHING);
        for (int frame = 1; frame <= 120; frame++) {
            session_tick(&session, session.now + 60);
            lay_out_game(&view, tightest, &session);
            canvas_show(&kept, &view.scene, view.theme, TIGHTEST_WIDTH, TIGHTEST_HEIGHT);
            if (frame % 10 != 0) continue;
            assert_int_equal(
                canvas_show(&kept, &view.scene, view.theme, TIGHTEST_WIDTH, TIGHTEST_HEIGHT).width, 0);
            canvas_show(&fresh, &view.scene, view.theme, TIGHTEST_WIDTH, TIGHTEST_HEIGHT);
            assert_same_pixels(&kept, &fresh);
            canvas_free(&fresh);
        }
        canvas_free(&kept);
        session_end(&session);
    }
}

TEST(there_is_room_for_the_most_options) {
    static Menu menu;
    Game game = *games[0];
    Option options[MAX_OPTIONS];
    for (int i = 0; i < MAX_OPTIONS; i++) options[i] = game.options[0];
    game.options = options;
    game.option_count = MAX_OPTIONS;
    menu = (Menu){.form.setup.variant = variant_default(&game), .page = PAGE_RULES};
    menu_write_page(&menu);
    check_page(&menu);
    menu_key(&menu, 'c');
    assert_int_equal(menu.form.setup.variant.value[MAX_OPTIONS - 1], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_of_every_page_can_be_clicked),
        cmocka_unit_test(a_button_can_be_clicked_exactly_when_it_is_enabled),
        cmocka_unit_test(long_names_can_be_read_in_every_window_and_language),
        cmocka_unit_test(every_board_takes_half_of_the_window),
        cmocka_unit_test(what_three_computers_have_just_done_stands_out),
        cmocka_unit_test(both_dice_can_be_picked_on_the_board),
        cmocka_unit_test(the_report_has_the_record),
        cmocka_unit_test(a_review_shows_its_progress_and_then_every_mistake),
        cmocka_unit_test(a_change_of_theme_paints_everything_again),
        cmocka_unit_test(painting_only_the_changes_leaves_the_same_picture),
        cmocka_unit_test(there_is_room_for_the_most_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
