/* Small logs as people and programs write them, and what the referee says of each. */
#include "support/games.h"

#include "judge/referee/referee.h"

#include <string.h>

typedef struct {
    const char *text;
    int moves, line;  /* the legal moves, and the wrong line or 0 */
    const char *says; /* part of the message; may be NULL */
} LogCase;

static Verdict check(const char *game, const char *rules, const char *text, size_t size) {
    Referee referee = {.variant = setup_of(game, rules, 0).variant};
    Verdict verdict;
    referee_check(&referee, "log.txt", text, size, &verdict);
    referee_free(&referee);
    return verdict;
}

static void expect_cases(const char *game, const char *rules, const LogCase *cases) {
    for (; cases->text; cases++) {
        Verdict verdict = check(game, rules, cases->text, strlen(cases->text));
        if (verdict.moves != cases->moves || verdict.line != cases->line)
            fail_msg("%d moves, line %d: %s\n%s", verdict.moves, verdict.line, verdict.message, cases->text);
        if (cases->says) assert_contains(verdict.message, cases->says);
        assert_int_equal(verdict.kind == VERDICT_UNREADABLE, cases->moves + cases->line == 0);
    }
}

#define EXPECT(game, rules, ...) expect_cases((game), (rules), (const LogCase[]){__VA_ARGS__, {0}})

TEST(marked_lines_are_found_in_messy_output) {
    static const LogCase cases[] = {
        {"Lanza: @recreo 1 3 3\nhola\n@RECREO 2,4,4", 2},
        {"@recreo 1 3 3@recreo 2 4 4 @recreo 1 1 4\n", 3},
        {"('@recreo', 1, 3, 3)\n@recreo (2, 4, 4)\n@recreo [1, 1, 4]\n", 3},
        {"@recreo jugador=1 dado=3 posicion=3\n@recreo Jugador 2 dado: 4 pos: 4\n", 2},
        {"@recreo jugador dado posicion\n@recreo1 3 3\n", 1},
        {"\033[1;31m@recreo\033[0m \033[32m1\033[m 3 3\033[K\n\033]0;title\a@recreo 2 4 4\033(B\n", 2},
        {"@recreo 1 3 3\n    print(\"@recreo\", 2, dado, p)\n  print(f'@recreo {j}')\nNameError\n", 1},
        {"@recreo 1 3 3\n    print(\"@recreo empate\")\n cout << \"@recreo \" << j;\nana@recreo.org\n", 1},
        {"@recreo Rojo 3 (-280.00,-40.00)\n@recreo blue 1 279.99999999 -40.00001\n", 2},
        {"@recreo 1 3 -280 40\n", 0, 1, "lies at (-280,-40)"},
        {"@recreo 1 2 -280.0 -1.4e-14\n@recreo 2 2 2 280 -0.0\n", 2},
        {"@recreo 1 3 3\r@recreo 2 4 4\r\r\n@recreo 1 1 5\r\n", 2, 3},
        {"@recreo 0 3 3\n@recreo 1 3 3\n@recreo 0 1 5\n", 2, 3, "Player 0 (red) rolls"},
        {0},
    };
    expect_cases("turtludo", "", cases);
}

TEST(zero_bytes_and_huge_lines_are_passed_over) {
    enum { HUGE_LINE = 1 << 20 };
    static const char ending[] = "\0\0@recreo 1 3 3\0\n@recreo 2 4 4\n";
    char *text = allocate(HUGE_LINE + sizeof ending, 1);
    memset(text, '@', HUGE_LINE);
    memcpy(text + HUGE_LINE, ending, sizeof ending);
    assert_int_equal(check("turtludo", "", text, HUGE_LINE + sizeof ending).moves, 2);
    free(text);
}

TEST(sheets_are_read_as_people_save_them) {
    static const LogCase cases[] = {
        {"Posición\tnota\tDADO\tJugador\n3\t\t3\t1\n\n 4.0 \tx\t\"4\"\tazul\n", 2},
        {"Mi \"partida, 1\nsep=;\nplayer;die;position\n1;3,0;3\n;;\n2;4;4\nTotal;7;7\nFin\n", 2},
        {"note,player,die,position\n\"a, \"\"b\"\"\nc\",1,3,3\n\"stray,2,4,4\n,1,1,5\n", 2, 5},
        {"player,die,position\n1,3,3\n# blue, next\nplayer,die,position\n2,4,4\n", 2},
        {"| player | die | position |\n|---|---|---|\n| 1 | 3 | 3 |\n", 1},
        {"casilla,player,die,position\nA3,1,3,3\n", 1},
        {"Made for @recreo by me\nplayer,die,position\n1,3,3\n", 1},
        {"player,die,position\n1,3,3\n@recreo winner 1\n", 1, 3, "the game is not over"},
        {0},
    };
    expect_cases("turtludo", "", cases);
    EXPECT("tesoros", "", {"player,die,position,state,Ítem,wealth\n1,3,4,−2,2,100,5\n", 1});
}

TEST(impossible_and_missing_values_are_wrong) {
    static const LogCase cases[] = {
        {"@recreo 1 7 7", 0, 1, "'7' for 'die', which must be a number from 1 to 6"},
        {"@recreo 1 2.5 2.5", 0, 1, "'2.5' for 'die'"},
        {"@recreo 1 3 99999999999999999999", 0, 1, "for 'position'"},
        {"@recreo 1 3\n", 0, 1, "no 'position'"},
        {"@recreo Ana 3 3", 0, 1, "'Ana' for 'player'"},
        {"@recreo 1 3 4", 0, 1, "own start, which is step 0"},
        {"Press L: @recreo 1 3 Press L:\n", 0, 1, "for 'position'"},
        {"# @recreo 1 3 3\n# @recreo 2 3 4\n", 1, 2},
        {"@recreo 2 3 3", 0, 1, "Player 1 (red) moves now"},
        {"player,die,position\n1,3,3\n2,,4\n", 1, 3, "no 'die'"},
        {"player,die,position\n1,3,3\n,4,4\n", 1, 3, "no 'player'"},
        {"player,die,position\n1,3,3\na,b,c\n1,1,4\n", 1, 3, "'a' for 'player'"},
        {"player,die,x,y\n1,3,-280,\n", 0, 2, "no 'y'"},
        {0},
    };
    expect_cases("turtludo", "", cases);
}

TEST(what_is_no_log_of_the_game_is_unreadable) {
    EXPECT("turtludo", "", {"", .says = "empty"}, {"hola\n", .says = "no moves"},
           {"@recreo winner 1\n", .says = "no moves"}, {"player,die,position\n", .says = "no moves"},
           {"player,die,x\n1,3,3\n", .says = "lacks the column 'position'"},
           {"@recreo 1 3 4 -1 0\n", .says = "a log of Acumula-Tesoros"},
           {"player,die,position,state,item\n1,3,4,-1,0\n", .says = "a log of Acumula-Tesoros"});
    /* Counting cells from 0 does not make it a game of TurtLudo. */
    EXPECT("tesoros", "", {"player,die,position,state,item\n1,3,3,-1,0\n", 0, 2, "both start on cell 1"});
}

TEST(words_stand_for_codes) {
    EXPECT("tesoros", "", {"@recreo 1 3 4 Súper Héroe tesoro True 101,0\n@recreo 2 1 2 hambre None no\n", 2},
           {"@recreo 1 3 4 hambre armas sí\n", 0, 1, "that needs strength"},
           {"@recreo 1 3 4 0 0\n", 0, 1, "-1 (strength), -2 (hunger) or -3 (superhero)"});
    EXPECT("bola9", "", {"@recreo 1 1 10 5 Arriba 34 19 True\n@recreo 2 2 1 1 ↖ 0 0 sí\n", 2},
           {"@recreo 1 1 10 5 north 34 19 1\n", 0, 1, "up, right, down or left"});
}

TEST(a_corridor_is_learnt_from_the_rows) {
    EXPECT("tesoros", "", {"@recreo 1 3 4 -1 0\n@recreo 2 3 1 -1 2\n", 1, 2, "cell 1"},
           {"@recreo 1 1 2 -1 3\n@recreo 2 6 7 -1 0\n@recreo 1 5 1 -1 0\n@recreo 2 1 8 -1 0\n@recreo 1 1 2 "
            "-1 0\n",
            4, 5, "'item' must be 3"});
    EXPECT("tesoros", "length=20 items=6", {"@recreo 1 1 2 -1 0\n@recreo 2 2 3 -1 0\n", 1, 2, "no room"});
    EXPECT("tesoros", "items=1", {"@recreo 1 1 2 -3 3\n@recreo 2 2 3 -1 3\n", 1, 2, "only 1 of each"});
}

TEST(a_lost_move_needs_no_state) {
#define TO_19                                                                           \
    "@recreo 1 6 7 -1 0\n@recreo 2 1 2 -1 0\n@recreo 1 6 13 -1 0\n@recreo 2 1 3 -1 0\n" \
    "@recreo 1 6 19 -1 0\n@recreo 2 1 4 -1 0\n"
    EXPECT("tesoros", "length=20 items=1", {TO_19 "@recreo 1 5 19", 7}, {TO_19 "@recreo 1,5,19,,,0,100", 7},
           {TO_19 "@recreo 1 5 19 None - 0 100", 7}, {TO_19 "@recreo 1,5,19,,,0,101", 6, 7, "'wealth'"});
}

#define POCKETS "@recreo 1 1 10 5 up 34 19 1\n"

TEST(a_rack_is_learnt_from_the_rows) {
    EXPECT("bola9", "", {"@recreo 1 1 0 5 up 34 19 1\n", 0, 1, "off the edge"},
           {"@recreo 1 1 40 0 up 69 9 0\n", 0, 1, "off the edge"},
           {POCKETS "@recreo 2 2 10 5 up 34 19 1\n", 1, 2, "an earlier ball"},
           {POCKETS "@recreo 2 3 1 1 left 0 0 1\n", 1, 2, "the lowest"},
           {"@recreo 1 1 1 1 up 40 0 0\n@recreo 2 1 1 1 left 0 0 1\n", 1, 2, "lies at (40,0)"});
}

TEST(a_game_with_a_clock_ends_where_it_declares_its_result) {
    EXPECT("bola9", "", {POCKETS, 1, 0, "stops before"}, {POCKETS "@recreo ganador 1", 1, 0, "Player 1 wins"},
           {POCKETS "@recreo winner 2", 1, 2, "Player 1 wins"}, {POCKETS "@recreo empate", 1, 2, "a draw"},
           {POCKETS "@recreo 2 2 1 1 left 0 0 1\n@recreo draw", 2, 0, "is a draw"},
           {POCKETS "@recreo winner 1\n@recreo 2 2 1 1 left 0 0 1", 1, 3, "after the end"});
    EXPECT("bola9", "time=0", {POCKETS "@recreo winner 1", 1, 2, "not over"});
}

TEST(a_legal_log_says_what_it_never_showed) {
    EXPECT("tesoros", "max_moves=1", {"@recreo 1 3 4 -1 1", 1, 0, "a treasure given up, the column 'picked'"},
           {"@recreo 1 3 4 -1 1 1", 1, 0, "“Past the end: Bounce back”"});
}

static bool doubts_numbering(const char *game, const char *text) {
    Verdict verdict = check(game, "", text, strlen(text));
    assert_int_equal(verdict.kind, VERDICT_ILLEGAL);
    return strstr(verdict.message, "numbering") != NULL;
}

TEST(the_numbering_is_doubted_only_where_it_would_explain_the_log) {
    assert_true(doubts_numbering("turtludo", "@recreo 1 3 4\n@recreo 2 4 5\n@recreo 1 1 5\n"));
    assert_true(doubts_numbering("turtludo", "@recreo 1 3 3\n@recreo 2 4 32\n"));
    assert_true(doubts_numbering("bola9", "@recreo 1 1 11 6 up 35 20 1\n"));
    assert_false(doubts_numbering("turtludo", "@recreo 1 3 4\n@recreo 2 4 4\n@recreo 1 1 4\n"));
    assert_false(doubts_numbering("turtludo", "@recreo 1 3 6\n"));
    assert_false(doubts_numbering("turtludo", "@recreo 1 7 7\n"));
    assert_false(doubts_numbering("tesoros", "@recreo 1 3 4 -1 1 0\n"));
}
