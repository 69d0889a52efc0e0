/* The rule roll=two, in both dice games. */
#include "support/numbers.h"

#include "analysis/simulation.h"
#include "engine/view/frame.h"
#include "games/tesoros/tesoros.h"
#include "games/turtludo/turtludo.h"
#include "judge/log/writer.h"
#include "judge/referee/referee.h"
#include "os/threads.h"

static const char *const dice_games[] = {"turtludo", "tesoros"};

static Match *ludo_at(int red, int blue) {
    Match *match = new_match(setup_of("turtludo", "roll=two", 1));
    LudoState *state = (LudoState *)&match->state;
    for (int player = 0; player < 2; player++) {
        state->step[player] = (uint8_t)(player ? blue : red);
        state->cell[player] = ((const LudoRules *)match->book.rules)->cell[player][state->step[player]];
    }
    return match;
}

/* Player 1 is on 45. Ahead lie provisions, a treasure, a weapon, a cell of the rival's, an empty one, and the
 * wall. */
static Match *tesoros_near_the_end(void) {
    Match *match = new_match(setup_of("tesoros", "roll=two", 1));
    TesorosState *state = (TesorosState *)&match->state;
    memcpy(&state->item[46], (uint8_t[]){ITEM_PROVISION, ITEM_TREASURE, ITEM_WEAPON, ITEM_WEAPON, ITEM_NONE},
           5);
    state->cell[0] = 45;
    state->visitors[49] = BIT(1);
    return match;
}

static Match *rolled(Match *match, int first, int second) {
    match_apply(match, first - 1);
    match_apply(match, second - 1);
    return match;
}

static int face_for(Match *match, Seat seat) {
    Advisor advisor = {.book = &match->book};
    int action = advisor_choose(&advisor, &match->state, seat, 1);
    advisor_free_tables(&advisor);
    return book_face_taken(&match->book, &match->state, action);
}

static const char *question(Text *text, const Match *match) {
    Frame frame;
    frame_of_match(match, text->lang, &frame);
    frame.input = INPUT_LINES;
    match_game(match)->story->ask(&frame, text);
    return text->chars;
}

TEST(equal_dice_ask_nothing_and_only_a_six_that_is_taken_repeats) {
    Step step = match_next_step(rolled(ludo_at(0, 0), 4, 4));
    assert_true(step.opens_move && step.player == 1);
    for (int action = TAKE_LOW; action < TWO_DICE; action++) {
        Match *match = rolled(ludo_at(0, 0), 6, 2);
        assert_string_equal(step_choice(match_game(match), match_next_step(match), action)->id,
                            action == TAKE_LOW ? "low" : "high");
        match_apply(match, action);
        assert_int_equal(((const LudoState *)&match->state)->step[0], action == TAKE_LOW ? 2 : 6);
        assert_int_equal(match_next_step(match).player, action == TAKE_LOW ? 1 : 0);
        assert_int_equal(match->moves, 1);
    }
}

TEST(the_dice_are_the_seeds_next_two_and_the_game_goes_on_as_with_the_one_taken) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        Match *match = new_match(setup_of(dice_games[seed % 2], "roll=two", seed));
        Variant one_die = setup_of(dice_games[seed % 2], "", seed).variant;
        Rulebook classic;
        book_prepare(&classic, &one_die);
        Chance chance = chance_start(seed, 0);
        for (State twin = match->state; !match_is_over(match);) {
            bool rolls = match_next_step(match).opens_move;
            play_step(match);
            int action = match->history[match->length - 1].action;
            if (rolls) {
                int first = chance_outcome(&chance, STEP_DIE, DIE_FACES),
                    second = chance_outcome(&chance, STEP_DIE, DIE_FACES);
                play_step(match);
                if (first != second) play_step(match);
                bool low = match->history[match->length - 1].action == TAKE_LOW;
                action = low ? min_int(first, second) : max_int(first, second);
            }
            book_apply(&classic, &twin, action, NULL);
            assert_memory_equal(&twin, &match->state, sizeof twin);
        }
    }
}

TEST(in_turtludo_cpu_wins_or_else_captures_or_else_goes_further) {
    assert_int_equal(face_for(rolled(ludo_at(60, 0), 2, 6), SEAT_CPU), 2);
    assert_int_equal(face_for(rolled(ludo_at(27, 1), 6, 2), SEAT_CPU), 2);
    assert_int_equal(face_for(rolled(ludo_at(27, 1), 1, 3), SEAT_CPU), 3);
}

TEST(in_tesoros_cpu_ranks_the_targets) {
    static const int best_first[DIE_FACES] = {3, 2, 1, 5, 4, 6};
    for (int better = 0; better < DIE_FACES; better++)
        for (int worse = better + 1; worse < DIE_FACES; worse++)
            assert_int_equal(
                face_for(rolled(tesoros_near_the_end(), best_first[worse], best_first[better]), SEAT_CPU),
                best_first[better]);
}

TEST(the_question_says_where_each_die_leads) {
    assert_contains(question(TEXT(LANG_EN, TEXT_LINE), rolled(ludo_at(27, 1), 5, 2)),
                    "take the 2 (to step 29, captures blue) or the 5 (to step 32)? Type 2 or 5.");
    assert_contains(question(TEXT(LANG_EN, TEXT_LINE), rolled(ludo_at(60, 1), 5, 2)),
                    "the 2 (to the goal) or the 5 (bounce to 59)?");
    assert_contains(question(TEXT(LANG_EN, TEXT_LINE), rolled(tesoros_near_the_end(), 3, 4)),
                    "the 3 (to 48, a weapon) or the 4 (back to 39)?");
    assert_contains(question(TEXT(LANG_EN, TEXT_LINE), rolled(tesoros_near_the_end(), 5, 6)),
                    "the 5 (to 50) or the 6 (move lost)?");
}

static Odds odds_now(Advisor *advisor, const State *state, Seat first, Seat second) {
    Odds odds = advisor_odds(advisor, state, (Seat[]){first, second}, 1, 1);
    assert_true(odds.exact);
    return odds;
}

TEST(the_reference_odds) {
    Match *match = ludo_at(0, 0);
    Advisor advisor = {.book = &match->book};
    assert_near(odds_now(&advisor, &match->state, SEAT_BEST, SEAT_BEST).win[0], 0.542077038, 1e-9);
    assert_near(odds_now(&advisor, &match->state, SEAT_CPU, SEAT_CPU).win[0], 0.540742692, 1e-9);
    /* Either of two dice, at random, is one fair die. */
    Odds one_die = odds_now(&advisor, &match->state, SEAT_RANDOM, SEAT_RANDOM);
    assert_near(one_die.win[0], 0.528650755, 1e-9);
    assert_near(one_die.moves, 37.810570, 1e-6);
    advisor_free_tables(&advisor);
}

TEST(exact_odds_agree_with_play_under_any_rules) {
    enum { GAMES = 20000 };
    static const char *const rules[] = {"roll=two six=pass goal=centre",
                                        "roll=two overshoot=stay capture=off"};
    for (int i = 0; i < COUNT(rules); i++) {
        Setup setup = setup_of("turtludo", rules[i], 3);
        setup.seats[i] = SEAT_BEST;
        setup.seats[1 - i] = i ? SEAT_RANDOM : SEAT_CPU;
        Simulation *simulation = simulation_new(&setup, 0, threads_as_workers(1));
        simulation_play(simulation, GAMES);
        State start = book_start(&simulation->book);
        Odds odds = odds_now(&simulation->advisors[0], &start, setup.seats[0], setup.seats[1]);
        assert_near((double)simulation->total.wins[0] / GAMES, odds.win[0], 4 * sqrt(0.25 / GAMES));
        assert_near(tally_mean_moves(&simulation->total), odds.moves,
                    4 * tally_mean_error(&simulation->total));
        simulation_free(simulation);
    }
}

TEST(inside_a_move_the_odds_are_those_of_what_may_follow) {
    Match *match = new_match(setup_of("turtludo", "roll=two", 4));
    Advisor advisor = {.book = &match->book};
    for (; !match_is_over(match); play_step(match)) {
        Step step = match_next_step(match);
        double mean = 0, best = 0;
        for (int action = 0; action < step.outcomes; action++) {
            State next = match->state;
            book_apply(&match->book, &next, action, NULL);
            double chance = odds_now(&advisor, &next, SEAT_BEST, SEAT_BEST).win[step.player];
            if (step.kind == STEP_CHOICE)
                assert_near(advisor_judge(&advisor, &match->state, 1).value[action], chance, 1e-9);
            mean += chance / step.outcomes;
            best = fmax(best, chance);
        }
        assert_near(odds_now(&advisor, &match->state, SEAT_BEST, SEAT_BEST).win[step.player],
                    step.kind == STEP_CHOICE ? best : mean, 1e-9);
    }
    advisor_free_tables(&advisor);
}

TEST(three_players_are_estimated) {
    Match *match = rolled(new_match(setup_of("turtludo", "roll=two players=3", 1)), 1, 6);
    Advisor advisor = {.book = &match->book};
    assert_false(advisor_odds(&advisor, &match->state, match->setup.seats, 1, 1).exact);
    assert_false(advisor_judge(&advisor, &match->state, 1).exact);
    assert_int_equal(face_for(match, SEAT_BEST), 6);
}

static Verdict check(const char *rules, const char *log) {
    Referee referee = {.variant = setup_of("turtludo", rules, 0).variant};
    Verdict verdict;
    referee_check(&referee, "log.txt", log, strlen(log), &verdict);
    referee_free(&referee);
    return verdict;
}

TEST(a_log_has_the_die_taken_and_the_referee_says_nothing_of_the_other) {
    Match *match = rolled(ludo_at(0, 0), 2, 5);
    match_apply(match, TAKE_LOW);
    play_to_end(match);
    char *csv = log_write_csv(match);
    assert_contains(csv, "y\n1,2,2,");
    for (const char *const *rules = WORDS("", "roll=two"); *rules; rules++) {
        Verdict verdict = check(*rules, csv);
        assert_int_equal(verdict.kind, VERDICT_OK);
        for (int i = 0; i < verdict.untested.count; i++)
            assert_int_not_equal(verdict.untested.list[i].option, LUDO_ROLL);
        verdict = check(*rules, "@recreo 1 3 4\n");
        assert_int_equal(verdict.kind, VERDICT_ILLEGAL);
        assert_int_equal(verdict.legal_with.count, 0);
        assert_contains(verdict.message, "rolls a 3. It moves from step 0 to 3.");
    }
    free(csv);
}
