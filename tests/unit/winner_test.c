/* Reading a program's last words: the winner, by comparison over many games, and whose each score is. */
#include "support/games.h"

#include "grader/observe/closing.h"
#include "grader/observe/winner.h"
#include "judge/marks/scores.h"

enum { GAMES = 60, UNNAMED = -9, DOUBTED = -8 };

static const char *const own_names[] = {"Local", "Visita"};

#define TEN(lines) lines lines lines lines lines lines lines lines lines lines

/* In a template, W is the winner's number, L the loser's, A that of whoever moved last, and N any small
 * number. C is the winner's colour, G the name that they were given, and S a word of the program's own for
 * them. Z is the winner's number counted from 0, and D a drawing of it. X and Y are a line that comes if the
 * first or the second wins. P and Q are the names by which it announces the winner's turns, and the loser's.
 */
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
        if (strchr("PQ", *at)) text_add(text, own_names[winner ^ (*at == 'Q')]);
        if (!strchr("WLANZCDGSXYPQ", *at)) text_add_part(text, at, 1);
    }
}

static TurnLabel learn_own_names(const Game *game) {
    TurnSample samples[GAMES];
    for (int i = 0; i < GAMES; i++) samples[i] = (TurnSample){span_of(own_names[i % 2]), span_of("")};
    return turn_label_learn(game, samples, GAMES);
}

/* Says what every game was read as: "winner", "loser", "last", "nobody", "doubt"; or "mixed". */
static const char *read_as(const char *each_move, const char *ending) {
    Endings *endings = allocate(1, sizeof *endings);
    endings->game = setup_of("turtludo", "", 1).variant.game;
    endings->turns = learn_own_names(endings->game);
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
        "gana P\n",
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

TEST(a_line_that_has_only_the_losers_own_name_is_in_doubt_unless_another_tells_the_winner) {
    assert_string_equal(read_as("", "gana Q\n"), "doubt");
    assert_string_equal(read_as("", "pierde Q\ngana P\n"), "winner");
    assert_string_equal(read_as("", "P le gana a Q\n"), "winner");
}

TEST(a_line_that_always_names_one_player_casts_doubt_on_what_follows_the_winner) {
    assert_string_equal(read_as("jugador A\n", "gana el jugador 1\npuesto: W\npuesto: L\n"), "doubt");
    assert_string_equal(read_as("jugador A\n", "gana el jugador 1\nllega la ficha C\n"), "doubt");
    assert_string_equal(read_as("jugador A\n", "gana el W\notra vez\njugador 1\n"), "winner");
    assert_string_equal(read_as("jugador A\n", "gana el jugador W\npulse 1 para seguir\n"), "winner");
    assert_string_equal(read_as("jugador A\n", "jugador 1 norte\njugador 2 sur\ngana el W\n"), "winner");
}

TEST(an_ordinary_line_or_one_that_never_changes_names_nobody) {
    assert_string_equal(read_as("gana el jugador W\n", ""), "nobody");
    assert_string_equal(read_as("", "gana el jugador 1\n"), "nobody");
    assert_string_equal(read_as("", "ganador\n###\n # \n"), "nobody");
    assert_string_equal(read_as("", "llega el A\ngana el jugador 1\n"), "nobody");
    assert_string_equal(read_as("", "jugador 1: N0\njugador 2: N0\nfin\n"), "nobody");
}

/* The program calls its players "jugador 1" and "jugador 2". */
static Closing *closing_of(const char *words) {
    Span title = span_of("jugador");
    Token token = next_token(&title);
    TurnLabel turns = {.key = 1, .first_number = 1, .title = token_word_hash(&token)};
    return closing_read(setup_of("bola9", "", 1).variant.game, &turns, span_of(words));
}

static ReportFault fault_of(const char *words, double first, double second) {
    Closing *closing = closing_of(words);
    const double scores[] = {first, second};
    assert_true(scores_error(closing, scores) == 0);
    ReportFault fault = scores_check_owners(closing, scores, true);
    free(closing);
    return fault;
}

TEST(a_right_report_is_sound_in_any_form) {
    static const char *const reports[] = {
        "Jugador 1: 6 dentro, 3 fuera\nJugador 2: 3 dentro, 6 fuera\n",
        "JUGADOR 2\n dentro: 3\n no dentro: 6\nJUGADOR 1\n dentro: 6\n no dentro: 3\n",
        "dentro\n jugador 1: 6\n jugador 2: 3\nfuera\n jugador 1: 3\n jugador 2: 6\n",
        "       jugador 1  jugador 2\ndentro 6 3\nfuera 3 6\n",
        "       fuera dentro\njugador 1  3  6\njugador 2  6  3\n",
        "3 para el jugador 2, 6 para el jugador 1, y quedan 0\n",
        "gana el jugador 1 con 6\nel jugador 2 hizo 3\njugador 1 fuera 3\njugador 2 fuera 6\n",
    };
    for (int i = 0; i < COUNT(reports); i++) assert_int_equal(fault_of(reports[i], 6, 3), REPORT_SOUND);
}

TEST(a_scoreboard_from_before_the_last_point_is_no_fault) {
    const char *report = "jugador 1: 4, jugador 2: 4\n  jugador 1  jugador 2\ndentro 5 4\nfuera 4 5\n";
    assert_int_equal(fault_of(report, 5, 4), REPORT_SOUND);
}

TEST(both_scores_may_be_there_and_be_given_wrongly) {
    assert_int_equal(fault_of("jugador 1\ndentro 6\nfuera 3\njugador 2\ndentro 6\nfuera 3\n", 6, 3),
                     REPORT_REPEATS_SCORE);
    assert_int_equal(fault_of("jugador 1 dentro 3 no dentro 6\njugador 2 dentro 6 no dentro 3\n", 6, 3),
                     REPORT_SWAPS_SCORES);
    assert_int_equal(fault_of("jugador 1: 3 [2 6 8]\njugador 2: 6 [1 3 4 5 7 9]\n", 6, 3),
                     REPORT_SWAPS_SCORES);
    assert_int_equal(fault_of("jugador 1: 6\njugador 2: 3\ngana el jugador 1\n", 6, 3),
                     REPORT_HAS_ONLY_SCORES);
}

TEST(a_failure_is_a_lone_number_after_a_negation) {
    double failures[2];
    Closing *closing =
        closing_of("jugador 1 No. de bolas 6, no dentro 11\njugador 2 No. de bolas 3, no dentro 14\n");
    assert_true(scores_find_failures(closing, failures));
    assert_true(failures[0] == 11 && failures[1] == 14);
    free(closing);
    closing = closing_of("jugador 1 no dentro: 2 6 8\njugador 2 no dentro: 1 3 4 5 7 9\n");
    assert_false(scores_find_failures(closing, failures));
    free(closing);
}
