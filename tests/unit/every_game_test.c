/* What every game must do, under any rules. */
#include "support/games.h"

#include "base/text/utf8.h"
#include "base/text/wrap.h"
#include "engine/view/narrate.h"
#include "play/session/handout.h"

#include <string.h>

static void check_step(const Match *match) {
    Step step = match_next_step(match);
    assert_in_range(step.player, 0, match->setup.variant.players - 1);
    assert_true(step.outcomes >= 2);
    if (step.kind == STEP_DIE) assert_int_equal(step.outcomes, DIE_FACES);
    for (int action = 0; step.kind == STEP_CHOICE && action < step.outcomes; action++)
        assert_true(variant_choices(&match->setup.variant) & BIT(step.first_choice + action));
    assert_true(match->length < MAX_HISTORY - 1);
}

static void check_views(const Match *match, Lang lang, double progress) {
    const Game *game = match_game(match);
    Frame frame;
    Grid grid;
    frame_of_match(match, lang, &frame);
    frame.moving = progress < 1;
    frame.asking = !frame.moving && frame.next.kind != STEP_OVER;
    if (match->events.count > 0) frame.progress[match->events.count - 1] = progress;
    game->look->grid(&frame, &grid);
    assert_in_range(grid.focus_row, 0, grid.height - 1);
    if (grid.framed) assert_int_equal(game->max_players, 2);
    for (int player = 0; player < frame.players; player++) {
        Standing standing = {0};
        game->story->standing(&frame, player, &standing);
        assert_in_range(standing.count, 1, MAX_FACTS);
    }
    Text *story = TEXT(lang, TEXT_PARAGRAPH);
    narrate_events(game, &frame, 0, story);
    if (match->events.count > 0 && !frame.moving)
        assert_contains(story->chars, frame.names[match->events.list[0].player]);
}

TEST(random_play_is_sound_and_ends) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 150; number++) {
            Match *match = new_match(random_setup(*game, number));
            while (!match_is_over(match)) {
                check_step(match);
                if (match->moves < 12) check_views(match, (Lang)(number % 2), match->length % 3 ? 1 : 0.4);
                play_step(match);
            }
            check_views(match, LANG_ES, 1);
            assert_in_range(match_winner(match) + 1, 0, match->setup.variant.players);
            int limit = variant_value_of(&match->setup.variant, ROLE_MOVE_LIMIT);
            assert_in_range(match->moves, 1, limit ? limit : MAX_HISTORY);
        }
}

TEST(the_fast_loop_plays_the_same_game) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 150; number++) {
            Match *match = new_match(random_setup(*game, number));
            play_to_end(match);
            State state = book_start(&match->book);
            Playout playout = {.chance = chance_start(match->setup.seed, 0)};
            memcpy(playout.seats, match->setup.seats, sizeof playout.seats);
            assert_int_equal((*game)->mechanics->playout(match->book.rules, &state, &playout).kind,
                             STEP_OVER);
            assert_int_equal(playout.moves, match->moves);
            assert_memory_equal(&state, &match->state, sizeof state);
            assert_memory_equal(&playout.chance, &match->chance, sizeof playout.chance);
        }
}

TEST(going_back_and_playing_on_changes_nothing) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 40; number++) {
            Match *match = new_match(random_setup(*game, number));
            play_to_end(match);
            State end = match->state;
            int length = match->length;
            match_seek(match, match_length_after(match, match->moves / 2));
            assert_true(match->length < length);
            play_to_end(match);
            assert_int_equal(match->length, length);
            assert_memory_equal(&match->state, &end, sizeof end);
        }
}

TEST(a_move_fits_the_list_of_moves) {
    enum { WIDEST = 32 };
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 100 && (*game)->story->brief; number++)
            for (Match *match = new_match(random_setup(*game, number)); !match_is_over(match);) {
                play_step(match);
                if (!match_is_over(match) && !match_next_step(match).opens_move) continue;
                Frame frame;
                frame_of_match(match, (Lang)(number % 2), &frame);
                Text *brief = TEXT(frame.lang, TEXT_LINE);
                (*game)->story->brief(&frame, brief);
                if (brief->length == 0 || utf8_width(brief->chars) > WIDEST) fail_msg("'%s'", brief->chars);
            }
}

TEST(the_opening_is_three_lines_that_fit) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 60; number++) {
            Text *text = TEXT((Lang)(number % 2), TEXT_PARAGRAPH);
            (*game)->story->intro(new_match(random_setup(*game, number))->book.rules, (Input)(number % 3),
                                  text);
            assert_int_equal(wrap_count_lines(text->chars, 74), 3);
        }
}

TEST(the_handout_is_whole_and_shows_each_option) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 30; number++) {
            Setup setup = random_setup(*game, number);
            Text *text = TEXT((Lang)(number % 2), TEXT_PAGE);
            handout_write(&setup.variant, text);
            assert_true(text->length < TEXT_PAGE / 2);
            for (int i = 0; i < (*game)->option_count; i++) {
                Text *setting = TEXT(LANG_EN, TEXT_WORD);
                text_printf(setting, "%s=", (*game)->options[i].key);
                assert_contains(text->chars,
                                option_add_value(setting, &(*game)->options[i], setup.variant.value[i]));
            }
        }
}
