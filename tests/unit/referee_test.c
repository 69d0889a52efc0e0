/* The referee against the engine: what a game exports is legal, and what is then altered is caught. */
#include "support/games.h"

#include "judge/log/log.h"
#include "judge/log/move.h"
#include "judge/log/reader.h"
#include "judge/log/writer.h"
#include "judge/referee/referee.h"

#include <string.h>

enum { SETUPS = 150 };

static Verdict check(Variant variant, const char *text) {
    Referee referee = {.variant = variant, .players_given = variant.game != NULL, .has_commands = true};
    Verdict verdict;
    referee_check(&referee, "log.txt", text, strlen(text), &verdict);
    referee_free(&referee);
    return verdict;
}

static void expect_export(const Match *match, VerdictKind kind, int moves) {
    char *csv = log_write_csv(match);
    Verdict verdict = check(match->setup.variant, csv);
    if (verdict.kind != kind || verdict.moves != moves) fail_msg("%s\n%s", verdict.message, csv);
    if (kind == VERDICT_OK) assert_int_equal(verdict.winner, match_winner(match));
    free(csv);
}

TEST(an_exported_game_is_ok_and_any_start_of_it_unfinished) {
    for (const Game *const *game = every_game(); *game; game++) {
        for (uint64_t number = 0; number < SETUPS && (*game)->log; number++) {
            Match *match = new_match(random_setup(*game, number));
            play_to_end(match);
            expect_export(match, VERDICT_OK, match->moves);
            int half = match->moves / 2;
            match_seek(match, match_length_after(match, half));
            expect_export(match, half > 0 ? VERDICT_UNFINISHED : VERDICT_UNREADABLE, half);
        }
    }
}

TEST(a_move_under_way_is_not_exported) {
    Match *match = new_match(setup_of("tesoros", "", 1));
    for (int step = 0; step < 3; step++) play_step(match);
    assert_int_equal(match->moves, 2);
    expect_export(match, VERDICT_UNFINISHED, 1);
}

TEST(a_game_that_the_clock_ended_is_ok) {
    Match *match = new_match(setup_of("bola9", "", 1));
    for (int step = 0; step < 5; step++) play_step(match);
    match_apply(match, ACTION_TIME_UP);
    expect_export(match, VERDICT_OK, 5);
}

/* The log as far as one row, in which one cell is changed. The caller frees it. */
static char *altered(const char *csv, const Log *log, int index, int column, int change) {
    size_t kept = (size_t)(log->sources[index].offset);
    Text text = {.chars = allocate(kept + TEXT_LINE, 1), .capacity = kept + TEXT_LINE};
    text_add_part(&text, csv, kept);
    for (int i = 0; i < log->game->log->column_count; i++) {
        double cell = log_row(log, index).row.cell[i];
        if (cell >= -CELL_LARGEST) move_add_cell(&text, log->game, i, cell + (i == column ? change : 0));
        text_add(&text, i < log->game->log->column_count - 1 ? "," : "\n");
    }
    return text.chars;
}

static void expect_caught(const Match *match, const char *csv, const Log *log, int index, int column) {
    for (int change = -1; change <= 1; change += 2) {
        char *text = altered(csv, log, index, column, change);
        Verdict verdict = check(match->setup.variant, text);
        if (verdict.line != index + 2 || verdict.moves != index) fail_msg("%s\n%s", verdict.message, text);
        free(text);
    }
}

/* With every column given, one changed result is never another legal move: paying also changes the wealth. */
TEST(a_changed_result_is_caught_at_its_line) {
    const char *const *results =
        WORDS("player", "position", "x", "y", "picked", "wealth", "pocketed", "ball");
    for (const Game *const *game = every_game(); *game; game++) {
        for (uint64_t number = 0; number < SETUPS && (*game)->log; number++) {
            Match *match = new_match(random_setup(*game, number));
            play_to_end(match);
            char *csv = log_write_csv(match);
            Log log;
            assert_true(log_read(&log, *game, csv, false, TEXT(LANG_EN, TEXT_LINE)));
            int index = chance_pick(chance_mix(number), log.count);
            /* A first player changed to 0 is a log that counts from 0. */
            for (int column = index == 0; column < (*game)->log->column_count; column++)
                if (word_find((*game)->log->columns[column].names[LANG_EN], results) >= 0)
                    expect_caught(match, csv, &log, index, column);
            log_free(&log);
            free(csv);
        }
    }
}

TEST(a_log_tells_its_game) {
    for (const char *const *id = WORDS("turtludo", "tesoros", "bola9"); *id; id++) {
        Match *match = new_match(setup_of(*id, "", 1));
        play_to_end(match);
        char *csv = log_write_csv(match);
        assert_ptr_equal(check((Variant){0}, csv).game, match_game(match));
        free(csv);
    }
    assert_string_equal(check((Variant){0}, "@recreo 1 1 21 5 left 4 19 0\n").game->id, "bola9");
    assert_string_equal(check((Variant){0}, "@recreo 1 3 5 -1 0\n").game->id, "tesoros");
    assert_string_equal(check((Variant){0}, "@recreo 1 3 5\n").game->id, "turtludo");
    assert_contains(check((Variant){0}, "@recreo 1 21\n").message, "do not show which game");
    assert_contains(check((Variant){0}, "Hello").message, "no moves of any game");
}

TEST(a_log_may_pass_the_move_limit_unless_it_was_given) {
    Match *match = new_match(setup_of("bola9", "max_moves=2000 bounces=1", 2));
    while (match->moves < 300) play_step(match);
    Variant usual = setup_of("bola9", "bounces=1", 0).variant;
    Variant given = setup_of("bola9", "bounces=1 max_moves=300", 0).variant;
    char *at_limit = log_write_csv(match);
    play_step(match);
    char *past_limit = log_write_csv(match);
    assert_int_equal(check(usual, at_limit).kind, VERDICT_OK);
    assert_int_equal(check(usual, past_limit).kind, VERDICT_UNFINISHED);
    assert_int_equal(check(given, past_limit).line, 302);
    free(at_limit);
    free(past_limit);
}

static void expect_legal_with(const char *rules, const char *csv, const char *expected) {
    Verdict verdict = check(setup_of("turtludo", rules, 0).variant, csv);
    assert_string_equal(changes_add(TEXT(LANG_EN, TEXT_LINE), verdict.game, &verdict.legal_with, ""),
                        expected);
}

TEST(the_fewest_changes_that_make_a_log_legal_are_found) {
    Match *match = new_match(setup_of("turtludo", "six=pass goal=centre players=2", 5));
    play_to_end(match);
    char *csv = log_write_csv(match);
    expect_legal_with("", csv, "six=pass goal=centre");
    expect_legal_with("six=pass", csv, "goal=centre");
    free(csv);
}
