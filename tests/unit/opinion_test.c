/* Hints, odds and reviews are one opinion, in every game, at every level and either way up. */
#include "support/numbers.h"

#include "games/catalogue.h"
#include "games/turtludo/turtludo.h"
#include "play/menu/form.h"
#include "support/playing.h"

/* Agreement must not depend on the estimates being good. */
static const Effort little = {400, 16000};

enum { MOST_MOVES = 12, MOST_ACTIONS = 512 };

/* What the screen said when the person was asked, by the match's length then. */
typedef struct {
    bool asked, called_equal;
    int hinted;
    Odds odds;
    char labels[MAX_CHOICES][TEXT_WORD];
} Seen;

static Seen seen[MOST_ACTIONS];

static void give(Verb verb, int action) {
    session_command(&session, (Command){verb, action}, now);
}

/* The hint quotes the chance that is beside the player's name. With best play it may give the margin instead.
 */
static void expect_hint_to_quote_odds(const char *hint, int player) {
    const char *shown = panel()->players[player].odds;
    if (strstr(hint, "With best play") && !strchr(hint, '%')) {
        assert_string_equal(shown, strstr(hint, "you win") ? "100.0 %" : "0.0 %");
        return;
    }
    const char *figures =
        strstr(hint, strstr(hint, "With best play") ? "With best play" : "Your chance with it");
    assert_non_null(figures);
    assert_true(text_starts_with(figures + strcspn(figures, "<>0123456789"), shown));
}

static const Seen *take_hint(void) {
    Frame frame;
    Seen *here = &seen[match->length];
    give(DO_HINT, NO_ACTION);
    session_frame(&session, &frame);
    *here = (Seen){true, strstr(session.ui.notice, "as good.") != NULL, frame.hint, session.odds};
    for (int action = 0; action < frame.next.outcomes; action++)
        text_add(TEXT_IN(LANG_EN, here->labels[action]),
                 frame_choice_label(match_game(match), &frame, action));
    assert_contains(session.ui.notice, here->labels[here->hinted]);
    expect_hint_to_quote_odds(session.ui.notice, frame.next.player);
    return here;
}

/* The person follows about half of the hints. */
static void play_a_while(Setup setup, bool upright) {
    memset(seen, 0, sizeof seen);
    begin_setup(setup, SPEED_INSTANT);
    session.preferences.upright = upright;
    session_advisor(&session)->effort = little;
    give(DO_ODDS, NO_ACTION);
    for (settle(); !match_is_over(match) && match->moves < MOST_MOVES; settle()) {
        Step step = match_next_step(match);
        int action = NO_ACTION;
        if (step.kind == STEP_CHOICE)
            action = (take_hint()->hinted + chance_pick(match_random_bits(match), 2)) % step.outcomes;
        give(DO_ACT, action);
    }
}

static void expect_mistake_as_seen(const Mistake *mistake, int index) {
    const Seen *then = &seen[mistake->length];
    if (!then->asked) return; /* the computer's */
    assert_int_equal(mistake->judgement.best, then->hinted);
    assert_int_not_equal(mistake->played, then->hinted);
    assert_false(then->called_equal);
    give(DO_MISTAKE, index);
    const char *words = text_printf(TEXT(LANG_EN, TEXT_LINE), ": %s. Better: %s (",
                                    then->labels[mistake->played], then->labels[then->hinted]);
    assert_contains(panel()->message.text, words);
}

/* Returns how many mistakes the person made. */
static int expect_review_as_seen(void) {
    replay_begin(&session);
    ReviewScreen *screen = &session.replay->screen;
    /* A table's players do not know its seed until the end, so the figures must not depend on it. */
    screen->whole.setup.seed++;
    while (!review_screen_is_ready(screen)) review_screen_work(screen);
    const Review *review = &screen->review;
    for (int move = 0; move < review->moves; move++) {
        const Seen *then = &seen[match_length_after(&screen->whole, move)];
        if (then->asked)
            assert_memory_equal(review->chances[move].win, then->odds.win, sizeof then->odds.win);
    }
    int own = 0;
    for (int i = 0; i < review->mistake_count; i++) {
        expect_mistake_as_seen(&review->mistakes[i], i);
        own += seen[review->mistakes[i].length].asked;
    }
    return own;
}

/* The cases are numbered, so that each game meets every level, either way up, and in both its versions. */
static Setup setup_for_case(const Game *game, int number) {
    Setup setup;
    setup_start(&setup, game, (uint64_t)number);
    form_set_style(&setup.variant, number / SEAT_COUNT % 3 ? STYLE_LIVELY : STYLE_CLASSIC);
    if (number >= 2 * SEAT_COUNT) setup.variant.players = game->max_players;
    for (int player = 1; player < MAX_PLAYERS; player++) setup.seats[player] = (Seat)(number % SEAT_COUNT);
    return setup;
}

TEST(a_review_finds_what_the_hints_and_the_odds_said) {
    for (const Game *const *game = games; *game; game++) {
        int mistakes[2] = {0};
        for (int number = 0; number < 3 * SEAT_COUNT; number++)
            for (int upright = 0; upright <= 1; upright++) {
                play_a_while(setup_for_case(*game, number), upright);
                mistakes[upright] += expect_review_as_seen();
            }
        assert_true(mistakes[0] > 0);
        assert_int_equal(mistakes[0], mistakes[1]);
    }
    session_end(&session);
}

TEST(a_hint_counts_on_the_real_rival) {
    static const char *const chances[] = {
        [SEAT_RANDOM] = "93.7 %", [SEAT_CPU] = "61.6 %", [SEAT_BEST] = "62.0 %"};
    for (Seat level = SEAT_RANDOM; level < SEAT_COUNT; level++) {
        Setup setup = setup_of("turtludo", "roll=two", 7);
        setup.seats[1] = level;
        begin_setup(setup, SPEED_INSTANT);
        press('l'), press('h');
        assert_contains(session.ui.notice, chances[level]);
    }
    session_end(&session);
}

TEST(a_hint_leaves_out_whoever_has_resigned_as_the_odds_do) {
    begin_setup(setup_of("turtludo", "roll=two players=3", 7), SPEED_INSTANT);
    match_apply(&session.match, action_of_resigning(2));
    press('l'), press('o'), press('h');
    assert_near(session.odds.win[0] + session.odds.win[1], 1, 1e-9);
    expect_hint_to_quote_odds(session.ui.notice, 0);
    session_end(&session);
}

TEST(choices_that_end_alike_are_called_equal) {
    Setup setup = setup_of("turtludo", "roll=two overshoot=stay capture=off six=pass", 1);
    begin_setup(setup, SPEED_INSTANT);
    /* In the arrow, a piece needs one exact roll wherever it stands. */
    LudoState *state = (LudoState *)&session.match.state;
    state->step[0] = 57;
    state->dice = (TwoDice){{1, 2}};
    settle();
    press('h');
    assert_contains(session.ui.notice, "The other is as good.");
    session_end(&session);
}
