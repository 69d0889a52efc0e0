/* What every game's scene promises to the front ends that paint it. */
#include "base/draw/dice.h"
#include "base/draw/difference.h"
#include "base/draw/figures.h"
#include "base/text/utf8.h"
#include "engine/view/frame.h"
#include "games/bola9/ball_places.h"
#include "games/bola9/look.h"
#include "games/tesoros/look.h"
#include "games/turtludo/board.h"
#include "games/turtludo/look.h"
#include "support/games.h"

#include <math.h>
#include <string.h>

static Scene scene, other;

static bool lies_within(Box box, const Scene *whole) {
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= whole->width &&
           box.y + box.height <= whole->height;
}

static bool shows_text(const char *text) {
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++)
        if (shape->kind == SHAPE_TEXT && strcmp(scene.characters + shape->first, text) == 0) return true;
    return false;
}

static void check_scene(const Game *game, const Frame *frame) {
    game->look->scene(frame, &scene);
    assert_false(scene.overflowed);
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++) {
        Box reach = scene_reach(&scene, shape);
        assert_true(isfinite(reach.x + reach.y + reach.width + reach.height));
        assert_false(shape->type.wraps);
    }
    if (!frame->asking) assert_int_equal(scene.target_count, 0);
    for (const Target *target = scene.targets; target < scene.targets + scene.target_count; target++) {
        assert_true(lies_within(target->box, &scene));
        if (frame->next.kind == STEP_DIE)
            assert_int_equal(target->action, NO_ACTION);
        else
            assert_in_range(target->action, 0, frame->next.outcomes - 1);
    }
}

static void check_move(const Match *match, bool upright) {
    Frame frame;
    frame_of_match(match, LANG_ES, &frame);
    frame.upright = upright;
    frame.asking = frame.next.kind == STEP_DIE || frame.next.kind == STEP_CHOICE;
    frame.hint = frame.next.kind == STEP_CHOICE ? 0 : NO_ACTION;
    check_scene(match_game(match), &frame);
    frame.asking = false;
    frame.moving = true;
    for (int i = frame.events->count - 1; i >= 0; i--) {
        frame.progress[i] = 0.4;
        check_scene(match_game(match), &frame);
        frame.progress[i] = 0;
    }
}

TEST(every_moment_of_every_game_fits_a_scene) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 6; number++) {
            Match *match = new_match(random_setup(*game, number));
            while (!match_is_over(match) && match->moves < 80) {
                play_step(match);
                check_move(match, number % 2);
            }
        }
}

static Frame question_in(const Match *match, Lang lang) {
    Frame frame;
    frame_of_match(match, lang, &frame);
    frame.asking = true;
    return frame;
}

static bool play_to_a_choice(Match *match) {
    while (!match_is_over(match) && match->moves < 60) {
        play_step(match);
        if (match_next_step(match).kind == STEP_CHOICE) return true;
    }
    return false;
}

static bool grids_differ(const Grid *a, const Grid *b) {
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++) {
            GridCell first = a->cells[y][x], second = b->cells[y][x];
            if (first.character != second.character || first.pen.paper != second.pen.paper) return true;
        }
    return false;
}

static void check_hints(const Look *look, Frame frame) {
    static Grid plain, hinted;
    Box area;
    frame.room = (GridSize){GRID_PLAIN_WIDTH, GRID_PLAIN_HEIGHT};
    look->scene(&frame, &other);
    look->grid(&frame, &plain);
    for (frame.hint = 0; frame.hint < frame.next.outcomes; frame.hint++) {
        look->scene(&frame, &scene);
        look->grid(&frame, &hinted);
        assert_true(scene_difference(&scene, &other, &area) && grids_differ(&plain, &hinted));
    }
}

TEST(every_hint_shows_on_every_board) {
    for (const Game *const *game = every_game(); *game; game++) {
        int questions = 0;
        for (uint64_t number = 0; number < 8; number++)
            for (Match *match = new_match(random_setup(*game, number)); play_to_a_choice(match); questions++)
                check_hints((*game)->look, question_in(match, LANG_EN));
        assert_true(questions > 0);
    }
}

/* The grid's own asserts hold it to its room. */
static void check_grid(const Look *look, Frame frame, GridSize room) {
    static Grid grid;
    frame.room = room;
    look->grid(&frame, &grid);
    for (int y = 0; y < grid.height; y++)
        for (const GridCell *cell = grid.cells[y]; cell < grid.cells[y] + grid.width; cell++)
            assert_true(cell->character == '?' || utf8_to_ascii(cell->character) != '?');
}

TEST(a_grid_fits_any_room_and_can_be_shown_in_ascii) {
    for (const Game *const *game = every_game(); *game; game++)
        for (int number = 0; number < 60; number++) {
            Match *match = new_match(random_setup(*game, (uint64_t)number));
            GridSize room = {GRID_MAX_WIDTH - number * 7 % 109, GRID_MAX_HEIGHT - number * 5 % 32};
            bool asking = play_to_a_choice(match);
            Frame frame = question_in(match, number % 2 ? LANG_ES : LANG_EN);
            frame.asking = asking;
            frame.practice = number % 3 == 0;
            check_grid((*game)->look, frame, room);
        }
}

static int action_at(Point point) {
    const Target *target = scene_target_at(&scene, point);
    assert_non_null(target);
    return target->action;
}

static int count_targets_of(int action) {
    int count = 0;
    for (const Target *target = scene.targets; target < scene.targets + scene.target_count; target++)
        count += target->action == action && action_at(box_centre(target->box)) == action;
    return count;
}

TEST(a_die_is_taken_by_touching_it_or_its_cell_or_its_label) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        bool ludo = seed % 2;
        Match *match = new_match(ludo ? setup_of("turtludo", "roll=two players=4", seed)
                                      : setup_of("tesoros", "roll=two", seed));
        while (play_to_a_choice(match)) {
            Frame frame = question_in(match, LANG_ES);
            frame.upright = seed % 4 < 2;
            frame.least_type = frame.upright ? 20 : 0;
            match_game(match)->look->scene(&frame, &scene);
            for (int die = 0; die < TWO_DICE; die++)
                assert_int_equal(count_targets_of(die),
                                 book_face_taken(&match->book, &match->state, die) ? 3 : 2);
            if (!ludo || ludo_offered_preview(&frame, 0).to == ludo_offered_preview(&frame, 1).to) continue;
            for (int die = 0; die < TWO_DICE; die++)
                assert_int_equal(
                    action_at(ludo_point(frame.next.player, ludo_offered_preview(&frame, die).to)), die);
        }
    }
}

static int count_lines_of(int points) {
    int count = 0;
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++)
        count += shape->kind == SHAPE_LINE && shape->count == points;
    return count;
}

TEST(the_table_gives_the_bounces_and_in_practice_every_aim_whole) {
    Setup setup = setup_of("bola9", "boost=1 bounces=5", 1);
    assert_true(
        setup_set_layout(&setup, "57,4 1,10 45,13 4,14 50,18 55,7 44,7 28,9 50,3", TEXT(LANG_EN, TEXT_LINE)));
    Match *match = new_match(setup);
    Frame frame = question_in(match, LANG_EN);
    int misses = 0;
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        misses += !bola_aim_of(&frame, direction).pockets;
    bola_scene(&frame, &scene);
    assert_true(shows_text("5 bounces") && !shows_text("Player 1") && misses > 0);
    assert_int_equal(count_lines_of(6), 0);
    frame.practice = true;
    bola_scene(&frame, &scene);
    assert_true(count_lines_of(6) >= misses);
}

static void check_aims(bool upright) {
    assert_int_equal(scene.target_count, BOLA_DIRECTIONS);
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        Box box = scene.targets[direction].box;
        Box opposite = scene.targets[(direction + 2) % BOLA_DIRECTIONS].box;
        int turned = (direction + upright) % BOLA_DIRECTIONS;
        assert_int_equal(scene.targets[direction].action, direction);
        assert_true(lies_within(box, &scene) && box.width > 44 && box.height > 44);
        assert_true((box.x - opposite.x) * bola_dx(turned) > 0 && (box.y - opposite.y) * bola_dy(turned) > 0);
        for (int earlier = 0; earlier < direction; earlier++)
            assert_false(box_overlaps(box, scene.targets[earlier].box));
    }
}

TEST(the_four_aims_surround_the_ball_wherever_it_lies) {
    Match *match = new_match(setup_of("bola9", "", 1));
    Frame frame;
    frame_of_match(match, LANG_EN, &frame);
    frame.asking = true;
    for (int cell = 0; cell < BOLA_CELLS; cell++) {
        ((BolaState *)&match->state)->at = cell;
        for (int upright = 0; upright <= 1; upright++) {
            frame.upright = upright;
            bola_scene(&frame, &scene);
            check_aims(upright);
        }
    }
}

static void check_ball_places(const Frame *frame) {
    PoolTable table = bola_table(frame->upright);
    BallPlace places[BOLA_BALLS];
    Box mouths[BOLA_POCKETS];
    bola_place_balls(&table, frame, places);
    bola_mouths(&table, frame->rules, mouths);
    for (const BallPlace *place = places; place < places + BOLA_BALLS; place++) {
        for (const BallPlace *earlier = places; earlier < place; earlier++)
            assert_true(hypot(place->centre.x - earlier->centre.x, place->centre.y - earlier->centre.y) >=
                        place->radius + earlier->radius);
        for (int i = 0; i < BOLA_POCKETS; i++)
            assert_false(
                box_overlaps(box_around(place->centre, 1.4 * place->radius, 1.4 * place->radius), mouths[i]));
    }
}

TEST(no_ball_hides_another_or_looks_pocketed) {
    Setup setup = setup_of("bola9", "", 1);
    assert_true(
        setup_set_layout(&setup, "5,5 68,1 67,1 68,2 67,2 66,1 34,1 35,1 1,18", TEXT(LANG_EN, TEXT_LINE)));
    Match *match = new_match(setup);
    ((BolaState *)&match->state)->at = bola_cell(69, 1);
    Frame frame;
    frame_of_match(match, LANG_EN, &frame);
    frame.asking = true;
    for (int i = 0; i < 4; i++) {
        frame.upright = i % 2;
        frame.least_type = i < 2 ? 0 : 34;
        check_ball_places(&frame);
    }
    Grid grid;
    Text *rows = TEXT(LANG_EN, TEXT_PAGE);
    bola_grid(&frame, &grid);
    for (int y = 0; y < grid.height; y++) grid_add_row(&grid, y, rows);
    for (int ball = '1'; ball <= '9'; ball++) {
        assert_non_null(strchr(rows->chars, ball));
        assert_int_equal(strspn(strchr(rows->chars, ball), "123456789"), 1);
    }
}

static int count_faded(void) {
    int count = 0;
    for (int i = 0; i < scene.shape_count; i++) count += scene.shapes[i].paint.fade > 0.75;
    return count;
}

TEST(items_show_their_worth_and_fade_once_nobody_can_take_them) {
    for (int any = 0; any <= 1; any++) {
        Match *match = new_match(setup_of("tesoros", any ? "pickup=any halves=floor" : "", 1));
        Frame frame;
        frame_of_match(match, LANG_EN, &frame);
        tesoros_scene(&frame, &scene);
        assert_true(shows_text(any ? "weapons +100/2" : "weapons +50") && shows_text("provisions +0.5") &&
                    shows_text("treasures +1"));
        int before = count_faded();
        memset(((TesorosState *)&match->state)->visitors, 1, TESOROS_LONGEST);
        tesoros_scene(&frame, &scene);
        assert_int_equal(count_faded() > before, !any);
    }
}

TEST(no_label_stays_on_the_corridor_after_its_move) {
    Match *match = new_match(setup_of("tesoros", "", 1));
    while (!events_find(&match->events, TESOROS_RETREATED)) play_step(match);
    Frame frame;
    frame_of_match(match, LANG_EN, &frame);
    for (int moving = 0; moving <= 1; moving++) {
        frame.moving = moving;
        tesoros_scene(&frame, &scene);
        assert_int_equal(shows_text("Go back!"), moving);
    }
}

TEST(a_small_corridor_numbers_fewer_cells_and_no_smaller) {
    Frame frame;
    frame_of_match(new_match(setup_of("tesoros", "length=100", 1)), LANG_EN, &frame);
    frame.least_type = 26;
    tesoros_scene(&frame, &scene);
    assert_true(shows_text("95") && !shows_text("94"));
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++)
        if (shape->kind == SHAPE_TEXT && strcmp(scene.characters + shape->first, "95") == 0)
            assert_true(shape->type.size >= 26);
}

static void show_after_rolls(const char *rules, const char *faces, bool still) {
    Match *match = new_match(setup_of("turtludo", rules, 1));
    Frame frame;
    for (; *faces; faces++) match_apply(match, *faces - '1');
    frame_of_match(match, LANG_EN, &frame);
    frame.still = still;
    ludo_scene(&frame, &scene);
}

TEST(a_capture_a_bounce_and_a_six_stay_marked_except_in_a_picture) {
    show_after_rolls("players=3", "66311", false);
    assert_true(shows_text("Captured!") && !shows_text("Bounced!") && !shows_text("Roll again!"));
    show_after_rolls("", "66666666666", false);
    assert_true(shows_text("Bounced!") && shows_text("Roll again!") && !shows_text("Captured!"));
    show_after_rolls("", "66666666666", true);
    assert_int_equal(scene.character_count, 0);
}

TEST(pieces_that_share_a_cell_stand_apart) {
    show_after_rolls("players=3 capture=off", "66311", true);
    Point cell = ludo_point(2, 1);
    int found = 0;
    for (const Shape *shape = scene.shapes; shape < scene.shapes + scene.shape_count; shape++) {
        Point centre = box_centre(shape->box);
        double away = hypot(centre.x - cell.x, centre.y - cell.y);
        if (shape->kind != SHAPE_BOX || away > LUDO_CELL_UNITS / 2.0) continue;
        if (shape->paint.fill != ink_player(0) && shape->paint.fill != ink_player(2)) continue;
        assert_true(away > shape->box.width / 2);
        found++;
    }
    assert_int_equal(found, 2);
}

TEST(a_die_shows_as_many_pips_as_its_face) {
    for (int face = 0; face <= DIE_FACES; face++) {
        int pips = 0;
        scene_start(&scene, 100, 100);
        figure_die(&scene, face, (Point){50, 50}, 60, 1);
        for (int i = 0; i < scene.shape_count; i++) pips += scene.shapes[i].kind == SHAPE_BOX;
        assert_int_equal(pips, face);
    }
}

static void draw_dots(Scene *into, double x) {
    scene_start(into, 300, 100);
    scene_circle(into, (Point){10, 50}, 5, filled(INK_RED));
    scene_circle(into, (Point){x, 50}, 5, filled(INK_BLUE));
    scene_circle(into, (Point){290, 50}, 5, filled(INK_RED));
}

TEST(two_scenes_differ_only_where_a_shape_was_and_is) {
    Box area;
    draw_dots(&scene, 100);
    draw_dots(&other, 100);
    assert_false(scene_difference(&scene, &other, &area));
    draw_dots(&other, 150);
    assert_true(scene_difference(&scene, &other, &area));
    assert_in_range(area.x, 90, 95);
    assert_in_range(area.x + area.width, 155, 160);
}
