/* The window's screens, with no window. */
#include "games/catalogue.h"
#include "picture/canvas.h"
#include "play/menu_pages.h"
#include "support/games.h"
#include "ui/window/layout.h"

static const Point tightest = {TIGHTEST_WIDTH, TIGHTEST_HEIGHT};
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

static void begin(const Game *game, Company company) {
    Setup setup;
    setup_start(&setup, game, 2);
    setup.variant.players = game->max_players;
    setup = form_finish(&(Form){setup, company, SEAT_CPU}, setup.seed);
    match_start(&session.match, &setup);
    session_begin(&session, (Preferences){LANG_ES, SPEED_FAST, INPUT_KEYS}, 0);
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
    static Menu home, company, page;
    menu_open(&home, (Preferences){LANG_ES, SPEED_NORMAL, INPUT_KEYS}, NULL, (KeptGames){0});
    check_page(&home);
    for (int game = 0; game < games_count(); game++) {
        company = home;
        menu_activate(&company, game, +1);
        for (int item = 0; item < company.count; item++) {
            page = company;
            menu_activate(&page, item, +1);
            check_page(&page);
        }
    }
}

TEST(a_button_can_be_clicked_exactly_when_it_is_enabled) {
    for (const Game *const *game = every_game(); *game; game++) {
        begin(*game, WITH_FRIENDS);
        for (bool over = false; !over;) {
            over = match_is_over(&session.match);
            lay_out_game(&view, tightest, &session);
            assert_false(view.scene.overflowed);
            assert_int_equal(can_click(CLICK_CLOSE), over);
            for (int i = 0; i < view.panel.button_count; i++)
                assert_int_equal(can_click(CLICK_ITEM + i), view.panel.buttons[i].enabled);
            if (!over) play_step(&session.match);
        }
        session_end(&session);
    }
}

/* Cairo may round an edge's coverage differently under a clip. */
static void assert_same_pixels(const Canvas *one, const Canvas *other) {
    enum { ROUNDING = 32 };
    const unsigned char *a = cairo_image_surface_get_data(one->surface),
                        *b = cairo_image_surface_get_data(other->surface);
    int worst = 0,
        size = cairo_image_surface_get_stride(one->surface) * cairo_image_surface_get_height(one->surface);
    for (int i = 0; i < size; i++) worst = max_int(worst, abs(a[i] - b[i]));
    assert_in_range(worst, 0, ROUNDING);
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
        cmocka_unit_test(painting_only_the_changes_leaves_the_same_picture),
        cmocka_unit_test(there_is_room_for_the_most_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
