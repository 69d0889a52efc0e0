/* Bola 9's rules, held to a walk of one cell at a time and to reference figures. */
#include "support/games.h"

#include "games/bola9/bola9.h"

static Match *match;
static const BolaState *state;

static const BolaRules *start(const char *rules, const char *rack) {
    Setup setup = setup_of("bola9", rules, 1);
    if (rack) assert_true(setup_set_layout(&setup, rack, TEXT(LANG_EN, TEXT_LINE)));
    match = new_match(setup);
    state = (const BolaState *)&match->state;
    return (const BolaRules *)match->book.rules;
}

/* Every ball goes into the top left pocket with `left`. */
static const char diagonal[] = "1,1 2,2 3,3 4,4 5,5 6,6 7,7 8,8 9,9";

static bool in_pocket(int x, int y, int width) {
    return (y == 0 || y == 19) &&
           (x < width || x > 69 - width || (x >= 35 - width / 2 && x < 35 + width / 2));
}

/* The rule as it is worded: a cell at a time. */
static int walk(int x, int y, int direction, int bounces, int width) {
    int dx = ((int[]){1, 1, -1, -1})[direction], dy = ((int[]){-1, 1, 1, -1})[direction];
    while (!in_pocket(x, y, width)) {
        bool side = x + dx < 0 || x + dx > 69, end = y + dy < 0 || y + dy > 19;
        if ((side || end) && --bounces == 0) break;
        dx = side ? -dx : dx;
        dy = end ? -dy : dy;
        x += dx;
        y += dy;
    }
    return bola_cell(x, y);
}

TEST(rules_2_and_3_hold_from_every_cell_in_every_direction) {
    for (int width = 2; width <= 6; width += 2)
        for (int bounces = 1; bounces <= 9; bounces++) {
            const BolaRules *rules =
                start(text_printf(TEXT(LANG_EN, TEXT_WORD), "pocket=%d bounces=%d", width, bounces), NULL);
            for (int shot = 0; shot < BOLA_CELLS * 4; shot++) {
                int cell = shot / 4, end = walk(bola_x(cell), bola_y(cell), shot % 4, bounces, width);
                if (in_pocket(bola_x(cell), bola_y(cell), width)) continue; /* no ball rests there */
                assert_int_equal(rules->end[cell][shot % 4], end);
                assert_int_equal(bola_pockets(rules, cell, shot % 4),
                                 in_pocket(bola_x(end), bola_y(end), width));
            }
        }
}

TEST(a_boosted_shot_ends_where_the_rule_says) {
    for (int width = 2; width <= 6; width += 2) {
        const BolaRules *rules =
            start(text_printf(TEXT(LANG_EN, TEXT_WORD), "pocket=%d bounces=1 boost=1", width), NULL);
        for (int shot = 0; shot < BOLA_CELLS * 4; shot++) {
            int cell = shot / 4, direction = shot % 4;
            for (int misses = 0; misses < BOLA_MOST_BOUNCES && !in_pocket(bola_x(cell), bola_y(cell), width);
                 misses += 5) {
                BolaState boosted = {.placed = BOLA_BALLS, .at = cell, .misses_at_ball = misses};
                int end = walk(bola_x(cell), bola_y(cell), direction, 1 + misses, width);
                bool pockets = in_pocket(bola_x(end), bola_y(end), width);
                assert_int_equal(bola_pocketing(rules, &boosted) >> direction & 1, pockets);
                Events events = {0};
                bola_mechanics.apply(rules, &boosted, direction, &events);
                assert_int_equal(events.list[events.count - 1].to, end);
                assert_int_equal(boosted.misses_at_ball, pockets ? 0 : misses + 1);
                assert_true(pockets || 1 + misses < BOLA_MOST_BOUNCES);
            }
        }
    }
}

TEST(every_second_miss_adds_a_bounce_until_the_ball_drops) {
    const BolaRules *rules = start("boost=2", "10,5 2,2 3,3 4,4 5,5 6,6 7,7 8,8 9,9");
    int misses = 0;
    for (; state->ball == 0; misses++) {
        assert_int_equal(bola_bounces(rules, state), 3 + misses / 2);
        int direction = BOLA_UP;
        while (direction < BOLA_LEFT && bola_pocketing(rules, state) & BIT(direction)) direction++;
        match_apply(match, direction);
    }
    assert_true(misses > 4);
    assert_int_equal(bola_bounces(rules, state), 3);
}

TEST(a_shot_of_26_bounces_always_pockets_and_reports_every_stretch) {
    const BolaRules *rules = start("bounces=1 boost=1", NULL);
    int longest = 0;
    for (int shot = 0; shot < BOLA_CELLS * 4; shot++) {
        BolaState boosted = {.placed = BOLA_BALLS, .at = shot / 4, .misses_at_ball = 25};
        assert_int_equal(bola_bounces(rules, &boosted), 26);
        Events events = {0};
        bola_mechanics.apply(rules, &boosted, shot % 4, &events);
        assert_int_equal(events.list[events.count - 1].kind, BOLA_POCKETED);
        for (int i = 1; i < events.count; i++) assert_int_equal(events.list[i].from, events.list[i - 1].to);
        longest = max_int(longest, events.count - 2);
    }
    assert_int_equal(longest, 25);

    /* With no pockets to end it early, all 26 still fit in one move's events. */
    static BolaRules no_pockets = {.bounces = 1, .boost = 1};
    BolaState boosted = {.placed = BOLA_BALLS, .at = bola_cell(10, 5), .misses_at_ball = 25};
    Events events = {0};
    bola_mechanics.apply(&no_pockets, &boosted, BOLA_UP, &events);
    assert_int_equal(events.count, 1 + 26 + 1);
}

/* Follows every line of play from every start at once, for as long as any of them can still miss. */
static int longest_run_of_misses(const BolaRules *rules) {
    bool here[BOLA_CELLS], any = true;
    for (int cell = 0; cell < BOLA_CELLS; cell++) here[cell] = !bola_is_pocket(rules, cell);
    int misses = 0;
    for (; any && misses < 1000; misses += any) {
        bool next[BOLA_CELLS] = {0};
        any = false;
        for (int shot = 0; shot < BOLA_CELLS * 4; shot++) {
            if (!here[shot / 4]) continue;
            BolaState after = {.placed = BOLA_BALLS, .at = shot / 4, .misses_at_ball = misses};
            bola_mechanics.apply(rules, &after, shot % 4, NULL);
            if (after.ball == 0) any = next[after.at] = true;
        }
        memcpy(here, next, sizeof here);
    }
    return misses;
}

TEST(with_a_boost_every_game_ends_by_itself) {
    for (int boost = 1; boost <= BOLA_SLOWEST_BOOST; boost++)
        for (int bounces = 1; bounces <= 9; bounces++)
            for (int width = 2; width <= 6; width += 2) {
                const BolaRules *rules =
                    start(text_printf(TEXT(LANG_EN, TEXT_WORD), "boost=%d bounces=%d pocket=%d", boost,
                                      bounces, width),
                          NULL);
                assert_in_range(longest_run_of_misses(rules), 0, boost * (BOLA_MOST_BOUNCES - bounces));
            }
}

TEST(the_reference_shots) {
    static const int shots[][10] = {{10, 5, 34, 19, 62, 19, 23, 0, 14, 19},
                                    {1, 1, 40, 0, 57, 19, 36, 0, 0, 0},
                                    {40, 0, 69, 9, 60, 0, 0, 2, 2, 0}};
    const BolaRules *rules = start("", NULL);
    for (int i = 0; i < COUNT(shots); i++)
        for (int direction = 0; direction < 4; direction++)
            assert_int_equal(rules->end[bola_cell(shots[i][0], shots[i][1])][direction],
                             bola_cell(shots[i][2 + 2 * direction], shots[i][3 + 2 * direction]));
}

static bool pockets_within(const BolaRules *rules, int cell, int shots) {
    for (int direction = 0; direction < 4 && shots > 0; direction++)
        if (bola_pockets(rules, cell, direction) ||
            pockets_within(rules, rules->end[cell][direction], shots - 1))
            return true;
    return false;
}

TEST(the_reference_counts) {
    const BolaRules *rules = start("", NULL);
    int direct = 0;
    for (int y = 1; y <= 18; y++)
        for (int x = 1; x <= 68; x++) {
            direct += pockets_within(rules, bola_cell(x, y), 1);
            assert_true(pockets_within(rules, bola_cell(x, y), 4));
        }
    assert_int_equal(direct, 712);
}

TEST(rule_1_the_lowest_ball_is_shot_and_passes_over_others) {
    start("", "9,9 2,2 3,3 4,4 5,5 6,6 7,7 8,8 1,1");
    match_apply(match, BOLA_LEFT);
    assert_int_equal(state->pocketed[0], 1);
    assert_int_equal(state->balls[0][0], 0);
    assert_int_equal(state->at, bola_cell(2, 2));
}

TEST(rule_4_the_turn_passes_either_way) {
    start("", diagonal);
    match_apply(match, BOLA_LEFT);
    assert_int_equal(state->turn, 1);
    start("", diagonal);
    match_apply(match, BOLA_UP);
    assert_int_equal(state->turn, 1);
    assert_int_equal(state->ball, 0);
    assert_int_equal(state->at, bola_cell(40, 0));
    assert_int_equal(state->misses[0], 1);
}

TEST(rule_5_the_count_decides) {
    start("", diagonal);
    for (int ball = 0; ball < 9; ball++) match_apply(match, BOLA_LEFT);
    assert_true(match_is_over(match));
    assert_int_equal(match_winner(match), 0);
    assert_memory_equal(state->balls[1], ((uint8_t[]){1, 3, 5, 7}), 4);

    start("max_moves=2", diagonal);
    for (int ball = 0; ball < 2; ball++) match_apply(match, BOLA_LEFT);
    assert_true(match_is_over(match));
    assert_int_equal(match_winner(match), NOBODY);
}

TEST(the_ninth_ball_can_decide) {
    assert_int_equal(bola_winner(start("win=ninth", NULL), 7, 1), 1);
    assert_int_equal(bola_winner(start("win=ninth", NULL), 2, NOBODY), 0);
    assert_int_equal(bola_winner(start("", NULL), 7, 1), 0);
}

TEST(the_cpu_pockets_when_it_can) {
    const BolaRules *rules = start("", NULL);
    BolaState probe = *state;
    for (probe.at = 0; probe.at < BOLA_CELLS; probe.at++) {
        int chosen = 0;
        for (uint64_t luck = 1; luck <= 80; luck++) chosen |= 1 << bola_cpu(rules, &probe, chance_mix(luck));
        assert_int_equal(chosen, rules->pocketing[probe.at] ? rules->pocketing[probe.at] : 15);
    }
}
