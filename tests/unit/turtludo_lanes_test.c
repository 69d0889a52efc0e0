/* The vector play-out is a second copy of the classic rules. This holds it to the first. */
#include "support/games.h"

#include "games/turtludo/lanes.h"

static Batch batch;

static GameResult played_out(const Match *match, uint64_t game) {
    State state = match->state;
    Playout playout = {chance_start(batch.seed, game)};
    match->book.mechanics->playout(match->book.rules, &state, &playout);
    return (GameResult){book_winner(&match->book, &state), playout.moves};
}

static bool play_in_lanes(Vectors vectors, const Match *match) {
    memset(batch.finishes, 0, sizeof batch.finishes);
    return ludo_play_in_lanes(vectors, (const LudoRules *)match->book.rules, (const LudoState *)&match->state,
                              &batch);
}

static void expect_the_same_on_each_path(const Match *match) {
    for (Vectors vectors = VECTORS_PLAIN; vectors <= vectors_widest(); vectors++) {
        assert_true(play_in_lanes(vectors, match));
        for (int game = 0; game < batch.count; game++) {
            GameResult finish = played_out(match, batch.first + (uint64_t)game);
            assert_memory_equal(&batch.finishes[game], &finish, sizeof finish);
        }
    }
}

TEST(every_classic_rule_and_number_of_players_from_the_start_and_from_mid_game) {
    enum { READINGS = 1 << LUDO_ROLL };
    for (int number = 0; number < 3 * READINGS; number++) {
        Setup setup = setup_of("turtludo", "", (uint64_t)number);
        setup.variant.players = 2 + number / READINGS;
        for (int option = 0; option < LUDO_ROLL; option++) setup.variant.value[option] = number >> option & 1;
        Match *match = new_match(setup);
        batch = (Batch){UINT64_MAX - (uint64_t)number, UINT64_MAX - 20, 1 + number * 37 % 150};
        for (; !match_is_over(match); play_step(match))
            if (match->moves % 25 == 0) expect_the_same_on_each_path(match);
    }
}

TEST(a_whole_batch) {
    batch = (Batch){7, 0, MAX_BATCH};
    expect_the_same_on_each_path(new_match(setup_of("turtludo", "players=4", 0)));
}

/* The first roll of this game is one of those in a thousand million that chance_pick draws again. */
TEST(a_roll_that_is_drawn_again_is_left_to_the_ordinary_loop) {
    batch = (Batch){1, 690736906 - 5, 10};
    Chance chance = chance_start(batch.seed, batch.first + 5);
    assert_true((uint32_t)((chance_next(&chance, STEP_DIE) >> 32) * DIE_FACES) <
                (UINT64_C(1) << 32) % DIE_FACES);
    for (Vectors vectors = VECTORS_PLAIN; vectors <= vectors_widest(); vectors++)
        assert_false(play_in_lanes(vectors, new_match(setup_of("turtludo", "", 0))));
}

TEST(two_dice_are_left_to_it_too) {
    batch = (Batch){1, 0, 10};
    assert_false(play_in_lanes(vectors_widest(), new_match(setup_of("turtludo", "roll=two", 0))));
}
