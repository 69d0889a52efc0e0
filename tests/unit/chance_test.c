/* What a seed gives never changes, and is fair. */
#include "support/games.h"

#include "games/bola9/bola9.h"
#include "games/tesoros/tesoros.h"

#include <math.h>

/* Pearson's statistic must lie within four of its standard deviations. */
static void expect_uniform(const int counts[], int size) {
    double total = 0, statistic = 0;
    for (int i = 0; i < size; i++) total += counts[i];
    for (int i = 0; i < size; i++) statistic += pow(counts[i] - total / size, 2) / (total / size);
    assert_true(total > 5.0 * size);
    assert_true(fabs(statistic - (size - 1)) < 4 * sqrt(2.0 * (size - 1)));
}

/* Worked out apart from this code, in Python's whole numbers. They must never change. */
TEST(what_a_seed_gives_is_pinned) {
    static const struct {
        uint64_t seed, game;
        StepKind stream;
        uint64_t first, second;
    } vectors[] = {
        {0, 0, STEP_LAYOUT, 0x5DB5F55F07A31351, 0x43992C087541DB86},
        {1, 0, STEP_DIE, 0xB56001F2FDBC22DD, 0xF4ED09B421906401},
        {42, 999999999999, STEP_SPIN, 0xCD81C8D1E639A9D5, 0x4E13449124C73A19},
        {UINT64_MAX, 1, STEP_CHOICE, 0x8C1E1CD7459F8D01, 0x51BA68655E4D3B0C},
    };
    for (int i = 0; i < COUNT(vectors); i++) {
        Chance chance = chance_start(vectors[i].seed, vectors[i].game);
        assert_int_equal(chance_next(&chance, vectors[i].stream), vectors[i].first);
        assert_int_equal(chance_next(&chance, vectors[i].stream), vectors[i].second);
    }
}

TEST(the_values_that_would_tilt_a_die_are_redrawn) {
    assert_int_equal(chance_pick(UINT64_C(1) << 32, 6), 0);
    assert_int_equal(chance_pick(UINT64_MAX, 6), 5);
    /* 0 is one of the four that 2^32 has over a multiple of 6. It is redrawn as SplitMix64's first number. */
    assert_int_equal(chance_pick(0, 6), chance_pick(UINT64_C(0xE220A8397B1DCDAF), 6));
    assert_int_equal(chance_pick(0, 6), 5);
}

TEST(pairs_of_rolls_are_uniform) {
    int along[36] = {0}, across[36] = {0};
    Chance chance = chance_start(7, 0);
    for (uint64_t i = 0; i < 100000; i++) {
        int first = chance_outcome(&chance, STEP_DIE, 6);
        along[6 * first + chance_outcome(&chance, STEP_DIE, 6)]++;
        Chance one = chance_start(2 * i, 0), next = chance_start(2 * i + 1, 0);
        across[6 * chance_outcome(&one, STEP_DIE, 6) + chance_outcome(&next, STEP_DIE, 6)]++;
    }
    expect_uniform(along, 36);
    expect_uniform(across, 36);
}

static State laid_out(const Rulebook *book, uint64_t seed) {
    State state = book_start(book);
    Chance chance = chance_start(seed, 0);
    for (Step step = book_next_step(book, &state); step.kind == STEP_LAYOUT;
         step = book_next_step(book, &state))
        book_apply(book, &state, chance_outcome(&chance, STEP_LAYOUT, step.outcomes), NULL);
    return state;
}

TEST(items_are_laid_out_uniformly) {
    const Rulebook *book = &new_match(setup_of("tesoros", "", 0))->book;
    int counts[4][51] = {{0}};
    for (uint64_t seed = 0; seed < 20000; seed++) {
        State state = laid_out(book, seed);
        int kinds[4] = {0};
        for (int cell = 1; cell <= 50; cell++) {
            counts[((TesorosState *)&state)->item[cell]][cell]++;
            kinds[((TesorosState *)&state)->item[cell]]++;
        }
        assert_memory_equal(kinds, ((int[]){26, 8, 8, 8}), sizeof kinds);
    }
    assert_int_equal(counts[ITEM_NONE][1], 20000);
    for (int item = 1; item <= 3; item++) expect_uniform(counts[item] + 2, 49);
}

TEST(balls_are_racked_uniformly_and_apart) {
    const Rulebook *book = &new_match(setup_of("bola9", "", 0))->book;
    static int counts[9][BOLA_INNER_CELLS];
    for (uint64_t seed = 0; seed < 20000; seed++) {
        State state = laid_out(book, seed);
        const uint16_t *rack = ((BolaState *)&state)->rack;
        for (int ball = 0; ball < 9; ball++) {
            assert_in_range(bola_x(rack[ball]), 1, 68);
            assert_in_range(bola_y(rack[ball]), 1, 18);
            counts[ball][bola_layout_action(bola_x(rack[ball]), bola_y(rack[ball]))]++;
            for (int other = 0; other < ball; other++) assert_int_not_equal(rack[ball], rack[other]);
        }
    }
    for (int ball = 0; ball < 9; ball++) expect_uniform(counts[ball], BOLA_INNER_CELLS);
}

static void first_rolls(Setup setup, int rolls[], int count) {
    Match *match = new_match(setup);
    while (match->taken[STEP_DIE] < count) {
        if (match_next_step(match).kind == STEP_DIE)
            rolls[match->taken[STEP_DIE]] = match_seeded_action(match) + 1;
        play_step(match);
    }
}

TEST(the_nth_roll_is_the_seeds_whoever_sits_and_whatever_is_forced) {
    int usual[12], other[12];
    first_rolls(setup_of("turtludo", "", 9), usual, 12);
    first_rolls(setup_of("tesoros", "", 9), other, 12);
    assert_memory_equal(usual, other, sizeof usual);

    Setup forced = setup_of("turtludo", "players=4", 9);
    for (int i = 0; i < 3; i++) assert_true(setup_add_die(&forced, "6", TEXT(LANG_EN, TEXT_LINE)));
    first_rolls(forced, other, 12);
    assert_memory_equal(other, ((int[]){6, 6, 6}), 3 * sizeof(int));
    assert_memory_equal(usual + 3, other + 3, 9 * sizeof(int));
}
