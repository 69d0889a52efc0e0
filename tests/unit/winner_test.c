/* Reading the winner in a program's own words, by comparison over many games. */
#include "support/games.h"

#include "grader/observe/winner.h"

enum { GAMES = 60, UNNAMED = -9, DOUBTED = -8 };

#define TEN(lines) lines lines lines lines lines lines lines lines lines lines

/* In a template, W is the winner's number, L the loser's, A that of whoever moved last, and N any small
 * number. C is the winner's colour, G the name that they were given, and S a word of the program's own for
 * them. Z is the winner's number counted from 0, and D a drawing of it. X and Y are a line that comes if the
 * first or the second wins. */
static void fill_in(Text *text, const char *template, int winner, int last_mover, Chance *chance) {
    static const char *const drawings[] = {" #\n##\n #", "##\n #\n###"};
    for (const char *at = template; *at; at++) {
        int any = chance_outcome(chance, STEP_DIE, 4);
        const char *letters = "WLANZ", *letter = strchr(letters, *at);
        const int numbers[] = {winner + 1, 2 - winner, last_mover + 1, any, winner};
        if (letter) text_printf(text, "%d", numbers[letter - letters]);
        if (*at == (winner ? 'Y' : 'X')) text_add(text, "campeona\n");
        if (*at == 'D') text_add(text, drawings[winner]);
        if (*at == 'C') text_add(text, winner ? "AZÚL" : "roja");
        if (*at == 'G') text_add(text, given_names[winner + 1]);
        if (*at == 'S') text_add(text, winner ? "segundo" : "primero");
        if (!strchr("WLANZCDGSXY", *at)) text_add_part(text, at, 1);
    }
}

/* Says what every game was read as: "winner", "loser", "last", "nobody", "doubt"; or "mixed". */
static const char *read_as(const char *each_move, const char *ending) {
    Endings *endings = allocate(1, sizeof *endings);
    endings->game = setup_of("turtludo", "", 1).variant.game;
    PlayedGame games[GAMES];
    PlayedMove moves[GAMES][2];
    int winners[GAMES];
    Chance chance = chance_start(1, 0);
    for (int i = 0; i < GAMES; i++) {
        int last_mover = chance_outcome(&chance, STEP_SPIN, 2);
        winners[i] = chance_outcome(&chance, STEP_SPIN, 2);
        Text *output = TEXT(LANG_EN, 4 * TEXT_PARAGRAPH);
        fill_in(output, each_move, 1 - winners[i], 1 - last_mover, &chance);
        moves[i][0] = (PlayedMove){.text_end = output->length};
        moves[i][1] = (PlayedMove){{{last_mover + 1}}};
        fill_in(output, each_move, winners[i], last_mover, &chance);
        fill_in(output, ending, winners[i], last_mover, &chance);
        games[i] = (PlayedGame){i + 1, 2, 1, .count = 2, .moves = moves[i]};
        endings_add(endings, &games[i], (Span){output->chars, output->chars + output->length});
    }
    winner_read(endings, games, winners);
    endings_clear(endings);
    free(endings);

    static const char *const readings[] = {"winner", "loser", "last", "nobody", "doubt"};
    for (int reading = 0; reading < COUNT(readings); reading++) {
        bool fits = true;
        for (int i = 0; i < GAMES; i++) {
            const double expected[] = {winners[i] + 1, 2 - winners[i], moves[i][1].row.cell[COLUMN_PLAYER],
                                       UNNAMED, DOUBTED};
            double named = games[i].result.row.cell[COLUMN_PLAYER];
            if (games[i].source == RESULT_UNSEEN) named = UNNAMED;
            if (games[i].source == RESULT_IN_DOUBT) named = DOUBTED;
            fits &= named == expected[reading];
        }
        if (fits) return readings[reading];
    }
    return "mixed";
}

TEST(whatever_changes_with_the_winner_names_it) {
    static const char *const endings[] = {
        "gana el jugador W\n",
        "blim W zas\n",
        "jW con N.5 puntos\n",
        "gana la ficha C\n",
        "bravo, G\n",
        "gana el S\n",
        "ganador\nD\n",
        "llega el jugador A\npierde el jugador L\ngana el jugador W\n",
        "puesto: jugador W\npuesto: jugador L\n",
        "el ganador es:\njugador W\n",
        "puesto: W\npuesto: L\nllega el A\ngana el W\n",
        "gana el jugador W\n" TEN(TEN("tiro N\n")),
        "ficha 1\npuntos N\nXficha 2\npuntos N\nY",
    };
    for (int i = 0; i < COUNT(endings); i++)
        assert_string_equal(read_as("jugador A\njugador A gana turno extra\n", endings[i]), "winner");
}

TEST(a_place_that_changes_with_something_else_is_read_as_it_stands) {
    assert_string_equal(read_as("", "gana el jugador A\n"), "last");
    assert_string_equal(read_as("", "gana el jugador L\n"), "loser");
    assert_string_equal(read_as("va ganando el jugador W\n", "gana el jugador L\n"), "loser");
}

TEST(a_line_that_looks_like_a_wrong_announcement_casts_doubt_on_a_right_one) {
    assert_string_equal(read_as("", "llega el W\ngana el Z\n"), "doubt");
    assert_string_equal(read_as("", "puesto: W\npuesto: L\ngana el A\n"), "doubt");
}

TEST(an_ordinary_line_or_one_that_never_changes_names_nobody) {
    assert_string_equal(read_as("gana el jugador W\n", ""), "nobody");
    assert_string_equal(read_as("", "gana el jugador 1\n"), "nobody");
    assert_string_equal(read_as("", "ganador\n###\n # \n"), "nobody");
    assert_string_equal(read_as("", "llega el A\ngana el jugador 1\n"), "nobody");
    assert_string_equal(read_as("", "jugador 1: N0\njugador 2: N0\nfin\n"), "nobody");
}
