/* A save opens as the game that was saved, and a damaged one is refused with its cause. */
#include "support/games.h"

#include "base/text/words.h"
#include "games/catalogue.h"
#include "play/deal/dealer.h"
#include "save/save.h"
#include "store/json.h"
#include "store/load.h"
#include "store/save_text.h"

#include <string.h>

static Match loaded;

static char *json_of(const Match *match) {
    Field *save = save_write(match);
    char *json = json_from_fields(save, false);
    field_free(save);
    return json;
}

static bool load(const char *json, size_t size, Text *error) {
    Bytes bytes = {memcpy(allocate(size + 1, 1), json, size), size};
    bool opened = load_bytes(&bytes, &loaded, error);
    free(bytes.data);
    return opened;
}

/* A game waits for a roll or a choice, and never for the second die or a state, so only then is it saved. */
static bool waits(const Match *match) {
    return next_step_is_for(match, ~0U);
}

static void play_some(Match *match, int moves) {
    while (!match_is_over(match) && (match->moves < moves || !waits(match))) play_step(match);
}

TEST(a_loaded_game_is_the_same_and_goes_on_the_same) {
    for (int game = 0; games[game]; game++)
        for (uint64_t number = 0; number < 100; number++) {
            Setup setup = random_setup(games[game], number);
            Text *error = TEXT(LANG_EN, TEXT_LINE);
            setup_set_name(&setup, 1, "李明 \"\\ ñ", error);
            if (number % 3 == 0 && games[game]->rolls_dice) setup_add_die(&setup, "6", error);
            if (number % 3 == 0 && games[game]->layout)
                setup_set_layout(&setup, "1,1 2,2 3,3 4,4 5,5 6,6 7,7 8,8 68,18", error);
            Match *match = new_match(setup);
            play_some(match, (int)number);
            char *json = json_of(match);
            load(json, strlen(json), error);
            assert_string_equal(error->chars, "");
            char *again = json_of(&loaded);
            assert_string_equal(json, again);
            free(json);
            free(again);

            play_to_end(match);
            play_to_end(&loaded);
            assert_int_equal(loaded.length, match->length);
            assert_memory_equal(&loaded.state, &match->state, sizeof(State));
        }
}

TEST(a_save_keeps_both_dice_or_neither) {
    for (const char *const *id = WORDS("turtludo", "tesoros"); *id; id++) {
        Setup setup = setup_of(*id, "roll=two", 1);
        Text *error = TEXT(LANG_EN, TEXT_LINE);
        assert_true(setup_add_die(&setup, "5", error) && setup_add_die(&setup, "2", error));
        Match *match = new_match(setup);
        play_step(match);
        char *halfway = json_of(match);
        assert_false(load(halfway, strlen(halfway), error));
        assert_contains(error->chars, "middle of a move");
        free(halfway);

        Dealer dealer;
        dealer_begin(&dealer, new_match(setup));
        assert_true(dealer_answer(&dealer, NO_ACTION));
        char *asking = json_of(dealer.match);
        assert_true(load(asking, strlen(asking), error));
        assert_int_equal(book_face_taken(&loaded.book, &loaded.state, 0), 2);
        assert_int_equal(book_face_taken(&loaded.book, &loaded.state, 1), 5);
        free(asking);
        dealer_end(&dealer);
    }
}

TEST(the_clock_and_its_running_out_are_kept) {
    Match *match = new_match(setup_of("bola9", "time=9", 1));
    play_some(match, 5);
    match->clock = (Clock){9000, 1234};
    match_apply(match, ACTION_TIME_UP);
    char *json = json_of(match);
    assert_true(load(json, strlen(json), TEXT(LANG_EN, TEXT_LINE)));
    assert_true(loaded.timed_out);
    assert_int_equal(loaded.clock.turn, 1234);
    free(json);
}

TEST(every_cut_of_a_save_is_refused_as_cut) {
    Match *match = new_match(setup_of("turtludo", "", 1));
    play_some(match, 5);
    char *json = json_of(match);
    for (size_t size = 0; size < strlen(json) - 1; size++) {
        Text *error = TEXT(LANG_EN, TEXT_LINE);
        assert_false(load(json, size, error));
        assert_contains(error->chars, size ? "cut short" : "empty");
    }
    free(json);
}

TEST(an_altered_save_is_refused_with_its_cause) {
    static const char sound[] =
        "{\"format\":\"recreo\",\"version\":1,\"game\":\"tesoros\",\"rules\":{\"overshoot\":\"stay\","
        "\"pickup\":\"fresh\","
        "\"retreat_from\":\"target\",\"halves\":\"real\",\"length\":50,\"items\":0,\"setback\":10,\"max_"
        "moves\":1},"
        "\"seats\":[\"human\",\"cpu\"],\"names\":[\"Ana\",\"\"],\"seed\":\"1\",\"dice\":[4],\"layout\":\"\","
        "\"clock\":{\"game_ms\":0,\"turn_ms\":0},\"actions\":[\"die 4\",\"state 1\"]}";
    static const char *const changes[][3] = {
        {"\"recreo\"", "\"other\"", "not a Recreo save"},
        {"\"version\":1", "\"version\":2", "newer Recreo"},
        {"\"version\":1", "\"version\":0", "no format version"},
        {"\"version\":1", "\"version\":\"1\"", "wrong kind"},
        {"\"version\":1", "\"version\":1,\"version\":1", "same key twice"},
        {"tesoros", "chess", "'chess'"},
        {"\"length\":50", "\"length\":5", "'length'"},
        {"\"length\":50", "\"length\":50.5", "'50.5'"},
        {"\"items\":0", "\"items\":30", "'items'"},
        {"\"cpu\"", "\"cpu\",\"cpu\"", "for 2 players"},
        {"\"cpu\"", "true", "A seat"},
        {"\"Ana\",", "", "name for each seat"},
        {"\"Ana\"", "7", "'names'"},
        {"Ana", "\\u001b[2J", "control"},
        {"\"seed\":\"1\"", "\"seed\":\"-1\"", "The seed"},
        {"\"dice\":[4],", "", "no 'dice'"},
        {"[4]", "[7]", "A roll"},
        {"\"layout\":\"\"", "\"layout\":\"1,1\"", "no layout"},
        {"\"game_ms\":0", "\"game_ms\":5", "clock"},
        {"die 4", "die 5", "altered: action 1"},
        {"\"die 4\"", "null", "altered"},
        {"\"die 4\"", "\"time up\"", "altered"},
        {",\"state 1\"", "", "middle of a move"},
        {"\"]}", "\",\"die 1\"]}", "after the end"},
        {"\"seed\":", "\"seed\"", "not valid JSON"},
        {"{\"format\"", "player,die{\"format\"", "not a Recreo save"},
    };
    assert_true(load(sound, strlen(sound), TEXT(LANG_EN, TEXT_LINE)));
    for (int i = 0; i < COUNT(changes); i++) {
        const char *at = strstr(sound, changes[i][0]);
        Text *json = TEXT(LANG_EN, TEXT_PARAGRAPH), *error = TEXT(LANG_EN, TEXT_LINE);
        text_printf(json, "%.*s%s%s", (int)(at - sound), sound, changes[i][1], at + strlen(changes[i][0]));
        assert_false(load(json->chars, json->length, error));
        assert_contains(error->chars, changes[i][2]);
    }
}

/* As when an option is added to a game: no earlier save names it. */
TEST(an_option_that_a_save_lacks_has_its_default) {
    for (int game = 0; games[game]; game++) {
        Match *match = new_match(setup_of(games[game]->id, "", 4));
        play_to_end(match);
        char *json = json_of(match), *rules = strchr(strstr(json, "\"rules\""), '{') + 1;
        memset(rules, ' ', strcspn(rules, "}"));
        assert_true(load(json, strlen(json), TEXT(LANG_EN, TEXT_LINE)));
        assert_true(variant_equal(&loaded.setup.variant, &match->setup.variant));
        assert_memory_equal(&loaded.state, &match->state, sizeof(State));
        free(json);
    }
}

TEST(a_save_that_is_worded_bit_by_bit_is_the_same_as_one_worded_whole) {
    for (uint64_t number = 0; number < 9; number++) {
        Setup setup = random_setup(every_game()[number % 3], number);
        assert_true(setup_set_name(&setup, 0, "[\"Ñu\"],", TEXT(LANG_EN, TEXT_LINE)));
        Match *game = new_match(setup);
        SaveText text = {0};
        for (uint64_t deed = 0; deed < 60 && !match_is_over(game); deed++) {
            char *pieced = save_text_write(&text, game);
            Field *save = save_write(game);
            char *whole = json_from_fields(save, false);
            assert_string_equal(pieced, whole);
            free(pieced);
            free(whole);
            field_free(save);
            int pick = chance_pick(chance_mix(100 * number + deed), 8);
            if (pick < 2) match_seek(game, max_int(0, game->length - 5 * pick));
            for (; pick > 0 && !match_is_over(game); pick -= 3)
                match_apply(game, (int)deed % match_next_step(game).outcomes);
        }
        save_text_free(&text);
    }
}
