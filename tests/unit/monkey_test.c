/* A seeded monkey at the controller: any key, tap, wait, reload or change of language, in any order. */
#include "support/games.h"

#include "games/catalogue.h"
#include "save/save.h"
#include "support/playing.h"

enum { GAMES_EACH = 24, DEEDS = 400 };

static uint64_t monkey;

/* What a front end would have kept, had it saved whenever it was told to. */
static Field *kept;

static int pick(int count) {
    return chance_pick(chance_mix(++monkey), count);
}

static void keep(void) {
    field_free(kept);
    kept = save_write(session_match_to_save(&session));
}

static void reload(void) {
    session_end(&session);
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    if (!save_read(kept, &session.match, error)) fail_msg("%s", error->chars);
    session_begin(&session, session.preferences, now);
}

static Command any_command(void) {
    static const Key keys[] = {'l', 'l', ' ',          'y',      'n',        'u',        'r',        'h',
                               'p', '?', '+',          '-',      'm',        'x',        'e',        'v',
                               'a', '3', PRESS_ESCAPE, PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT};
    const Panel *shown = panel();
    if (pick(2)) return command_for_key(&session, keys[pick(COUNT(keys))]);
    return shown->buttons[pick(4) ? 0 : pick(shown->button_count)].command;
}

static void give(Command command) {
    int length = session_match_to_save(&session)->length;
    bool was_asking = session_allows(&session, DO_ACT), was_debouncing = session_is_debouncing(&session);
    bool was_warned = session.ui.resigning, was_decided = match_is_decided(match);
    Effects effects = session_command(&session, command, now);
    if (effects.save) keep();
    if (session.replay) {
        assert_false(effects.save);
        return;
    }
    if (match->length < length) assert_int_equal(command.verb, DO_UNDO);
    if (match->length > length)
        assert_true(command.verb == DO_REDO || (command.verb == DO_ACT && was_asking) ||
                    (command.verb == DO_RESIGN && was_warned) || (command.verb == DO_END && was_decided));
    if (was_debouncing) assert_int_not_equal(effects.leave, LEAVE_TO_REMATCH);
    /* Whatever has just appeared in place of a roll cannot be answered yet. */
    if (match->length > length && (match_is_over(match) || !match_next_step(match).opens_move))
        assert_false(session_allows(&session, DO_ACT) || session_allows(&session, DO_AGAIN));
}

static void wait_a_while(void) {
    static const Millis waits[] = {16, 200, 700, 3000, 25000};
    int length = match->length, used = match->clock.game;
    bool stands = session.ui.unattended || session.ui.paused || session.ui.helping || session.ui.hidden;
    if (pass(waits[pick(COUNT(waits))]).save) keep();
    assert_true(match->length >= length);
    if (stands) assert_int_equal(match->clock.game, used);
}

static void do_anything(void) {
    const Match *game = session_match_to_save(&session);
    int deed = pick(40), length = game->length;
    State state = game->state;
    if (deed < 20) give(any_command());
    if (deed >= 20 && deed < 35) wait_a_while();
    if (deed < 35) return;
    if (deed == 35) reload();
    if (deed == 36) session_lose_focus(&session, now);
    if (deed == 37 || session.ui.hidden) session_hide(&session, !session.ui.hidden, now);
    if (deed >= 38)
        session_prefer(&session, (Preferences){(Lang)pick(LANG_COUNT), session.preferences.speed,
                                               pick(2) ? INPUT_KEYS : INPUT_TOUCH, pick(2)});
    game = session_match_to_save(&session);
    assert_int_equal(game->length, length);
    assert_memory_equal(&game->state, &state, sizeof state);
}

static void expect_whole(const char *words) {
    static const char *const marks[] = {"…", "%s", "%d", "(null)", "\xEF\xBF\xBD"};
    assert_true(utf8_is_valid(words));
    for (int i = 0; i < COUNT(marks); i++)
        if (strstr(words, marks[i])) fail_msg("%s", words);
}

static void check_words(void) {
    const Panel *shown = panel();
    Lang lang = session.preferences.lang;
    assert_true(shown->prompt[0]);
    expect_whole(shown->prompt);
    expect_whole(shown->message.text);
    expect_whole(card_add_lines(TEXT(lang, TEXT_PAGE), &shown->card));
    for (int i = 0; i < shown->move_count; i++) {
        assert_true(shown->moves[i]->text[0]);
        assert_int_equal(shown->moves[i]->number, shown->moves[0]->number + i);
        expect_whole(shown->moves[i]->text);
    }
    assert_null(strstr(shown->message.text, lang == LANG_ES ? "Hint" : "Pista"));
    for (const Button *button = shown->buttons; button < shown->buttons + shown->button_count; button++) {
        assert_true(button->label[0] && button->key[0]);
        expect_whole(button->label);
    }
}

TEST(no_move_is_lost_and_no_label_is_garbled) {
    int ends = 0;
    for (const Game *const *game = games; *game; game++)
        for (uint64_t number = 0; number < GAMES_EACH; number++) {
            Setup setup = random_setup(*game, number);
            for (int player = 0; player <= (int)(number % 2); player++) setup.seats[player] = SEAT_HUMAN;
            begin_setup(setup, (Speed)(number % SPEED_COUNT));
            keep();
            for (int deed = 0; deed < DEEDS; deed++) {
                session_advisor(&session)->effort = (Effort){20, 2000};
                do_anything();
                assert_int_equal(field_find(kept, "actions")->count, session_match_to_save(&session)->length);
                check_words();
            }
            ends += match_is_over(match);
        }
    session_end(&session);
    assert_true(ends > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_move_is_lost_and_no_label_is_garbled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
