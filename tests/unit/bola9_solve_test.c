/* Bola 9's solver, held to reference values and to a search of every line of play. */
#include "support/numbers.h"

#include "analysis/advisor.h"
#include "games/bola9/solve_values.h"
#include "games/catalogue.h"

static Setup any_rules(uint64_t number) {
    return random_setup(games_find("bola9", TEXT(LANG_EN, TEXT_LINE)), number);
}

static State after(const Rulebook *book, State state, int direction) {
    book_apply(book, &state, direction, NULL);
    return state;
}

static int result_for(const Rulebook *book, const State *position, int player) {
    const BolaState *state = (const BolaState *)position;
    int winner = book_winner(book, position);
    if (!book->variant.value[BOLA_WIN]) return state->pocketed[player] - state->pocketed[1 - player];
    if (winner == NOBODY) return 0;
    return winner == player ? 1 : -1;
}

/* Tries every line of play. */
static int negamax(const Rulebook *book, State state) {
    Step step = book_next_step(book, &state);
    if (step.kind == STEP_OVER) return result_for(book, &state, step.player);
    int best = -BOLA_BALLS;
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        best = max_int(best, -negamax(book, after(book, state, direction)));
    return best;
}

TEST(it_gives_the_reference_values) {
    static const struct {
        const char *rack, *rules;
        int values[BOLA_DIRECTIONS];
    } references[] = {
        {"57,4 1,10 45,13 4,14 50,18 55,7 44,7 28,9 50,3", "", {-1, 0, -1, 1}},
        {"51,9 65,8 65,11 13,13 12,10 34,14 37,12 46,5 53,5", "", {0, 0, 0, 0}},
        {"51,9 65,8 65,11 13,13 12,10 34,14 37,12 46,5 53,5", "max_moves=4", {0, -1, -1, -1}},
        {"31,1 63,6 47,7 5,12 44,13 55,8 64,2 3,11 11,8", "bounces=5", {1, 1, 1, -1}},
        {"57,4 1,10 45,13 4,14 50,18 55,7 44,7 28,9 50,3", "boost=2", {-1, -1, -1, 1}},
        {"51,9 65,8 65,11 13,13 12,10 34,14 37,12 46,5 53,5", "boost=2", {-1, -1, -1, -1}},
    };
    for (int i = 0; i < COUNT(references); i++) {
        Setup setup = setup_of("bola9", references[i].rules, 0);
        assert_true(setup_set_layout(&setup, references[i].rack, TEXT(LANG_EN, TEXT_LINE)));
        Match *match = new_match(setup);
        Advisor advisor = {.book = &match->book};
        ChoiceValues judgement = advisor_judge(&advisor, &match->state, 0);
        assert_true(judgement.exact);
        for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
            assert_near(judgement.value[direction], references[i].values[direction], 0);
        advisor_free_tables(&advisor);
    }
}

TEST(it_agrees_with_trying_every_line_near_the_shot_limit) {
    enum { DEPTH = 6 };
    int last_balls = 0;
    for (uint64_t number = 0; number < 120; number++) {
        Setup setup = any_rules(number);
        setup.variant.value[BOLA_MAX_MOVES] = 1 + (int)number % 30;
        Match *match = new_match(setup);
        const BolaRules *rules = (const BolaRules *)match->book.rules;
        const BolaState *state = (const BolaState *)&match->state;
        BolaValues *values = bola_solve_values(rules, state);
        for (; !match_is_over(match); play_step(match)) {
            if (rules->max_moves - state->moves > DEPTH) continue;
            assert_int_equal(bola_value(values, rules, state), negamax(&match->book, match->state));
            last_balls += state->ball == BOLA_BALLS - 1;
        }
        free(values);
    }
    assert_true(last_balls > 0);
}

static int ways_to_go_wrong(Advisor *advisor, State state) {
    if (book_next_step(advisor->book, &state).kind == STEP_OVER) return 0;
    ChoiceValues judgement = advisor_judge(advisor, &state, 0);
    int ways = 0;
    for (int reply = 0; reply < BOLA_DIRECTIONS; reply++)
        ways += judgement.value[reply] < judgement.value[judgement.best];
    return ways;
}

static void check_best_shot(Advisor *advisor, const State *state) {
    const Rulebook *book = advisor->book;
    const BolaRules *rules = (const BolaRules *)book->rules;
    unsigned pocketing = bola_pocketing(rules, (const BolaState *)state);
    ChoiceValues judgement = advisor_judge(advisor, state, 0);
    for (int other = 0; other < BOLA_DIRECTIONS; other++) {
        assert_true(judgement.value[other] <= judgement.value[judgement.best]);
        if (judgement.value[other] < judgement.value[judgement.best]) continue;
        if (pocketing & BIT(judgement.best)) continue;
        assert_false(pocketing & BIT(other));
        assert_true(ways_to_go_wrong(advisor, after(book, *state, other)) <=
                    ways_to_go_wrong(advisor, after(book, *state, judgement.best)));
    }
}

TEST(among_equal_shots_best_pockets_or_sets_the_most_traps) {
    for (uint64_t number = 0; number < 40; number++) {
        Match *match = new_match(any_rules(number));
        Advisor advisor = {.book = &match->book};
        for (; !match_is_over(match); play_step(match)) check_best_shot(&advisor, &match->state);
        advisor_free_tables(&advisor);
    }
}

TEST(best_never_does_worse_than_its_solved_value) {
    for (uint64_t number = 0; number < 300; number++) {
        Match *match = new_match(any_rules(number));
        Advisor advisor = {.book = &match->book};
        ChoiceValues first = advisor_judge(&advisor, &match->state, 0);
        int player = (int)number % 2, value = (int)first.value[first.best] * (1 - 2 * player);
        for (Seat rival = SEAT_RANDOM; rival <= SEAT_BEST; rival++) {
            State state = match->state;
            Playout playout = {chance_start(number, 0), {rival, rival}};
            playout.seats[player] = SEAT_BEST;
            advisor_play_out(&advisor, &state, &playout);
            int result = result_for(&match->book, &state, player);
            assert_true(rival == SEAT_BEST ? result == value : result >= value);
        }
        advisor_free_tables(&advisor);
    }
}

TEST(the_odds_are_exact_only_between_perfect_players) {
    Setup setup = setup_of("bola9", "", 0);
    setup_set_layout(&setup, "57,4 1,10 45,13 4,14 50,18 55,7 44,7 28,9 50,3", TEXT(LANG_EN, TEXT_LINE));
    Match *match = new_match(setup);
    Advisor advisor = {.book = &match->book};
    Odds perfect = advisor_odds(&advisor, &match->state, (Seat[]){SEAT_BEST, SEAT_BEST}, 0, 1);
    Odds mixed = advisor_odds(&advisor, &match->state, (Seat[]){SEAT_BEST, SEAT_HUMAN}, 0, 1);
    assert_true(perfect.exact && perfect.win[0] == 1);
    assert_true(!mixed.exact && mixed.win[0] == 1);
    advisor_free_tables(&advisor);
}

TEST(a_value_fits_the_end_of_a_hint) {
    for (int ninth = 0; ninth < 2; ninth++)
        for (Lang lang = 0; lang < LANG_COUNT; lang++)
            for (int value = -1; value <= 1; value++) {
                Text *text = TEXT(lang, TEXT_LINE);
                bola_solver.say_value(&(BolaRules){.ninth_wins = ninth}, value, text);
                assert_in_range(utf8_width(text->chars), 1, 26);
            }
}
