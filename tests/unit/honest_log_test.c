/* However an honest log is cut, encoded or surrounded, it is never illegal; and `ok` claims no more than it
 * may. */
#include "support/games.h"

#include "judge/log/reader.h"
#include "judge/log/writer.h"
#include "judge/referee/referee.h"
#include "os/encoding.h"

enum { SETUPS = 24 };

static Referee referee;

static Verdict check(Variant variant, const char *text, size_t size) {
    Bytes bytes = {copy_of_part(text, size), size};
    assert_true(encoding_to_utf8(&bytes, encoding_of_log(bytes.data, size), TEXT(LANG_EN, TEXT_LINE)));
    Verdict verdict;
    referee.variant = variant;
    referee_check(&referee, "log.txt", bytes.data, bytes.size, &verdict);
    free(bytes.data);
    return verdict;
}

static Verdict expect_kind(Variant variant, const char *text, VerdictKind kind) {
    Verdict verdict = check(variant, text, strlen(text));
    if (verdict.kind != kind) fail_msg("line %d: %s\n%.3000s", verdict.line, verdict.message, text);
    return verdict;
}

/* Short enough to be cut in many places. */
static Match *played(const Game *game, uint64_t number) {
    Setup setup = random_setup(game, number);
    int limit = variant_find_role(&setup.variant, ROLE_MOVE_LIMIT);
    if (limit >= 0) setup.variant.value[limit] = clamp_int(setup.variant.value[limit], 12, 60);
    if (limit >= 0) setup.variant.given[limit] = true;
    Match *match = new_match(setup);
    play_to_end(match);
    return match;
}

typedef struct {
    const char *before, *between, *after;
    bool words;         /* for coded values, in Spanish with their accents */
    bool only_required; /* columns */
} Style;

static void add_cell(Text *text, const Game *game, int column, double cell, bool words) {
    const Code *code = game->log->columns[column].codes;
    while (words && code && code->words && code->number != cell) code++;
    const char *word = words && code && code->words ? code->words[LANG_ES] : NULL;
    static const char *const accented[][2] = {
        {"superheroe", "súper-héroe"}, {"viveres", "víveres"}, {"si", "sí"}};
    for (int i = 0; word && i < COUNT(accented); i++)
        if (strcmp(word, accented[i][0]) == 0) word = accented[i][1];
    if (word)
        text_add(text, word);
    else if (cell < -CELL_LARGEST)
        text_add(text, "0");
    else
        move_add_cell(text, game, column, cell);
}

/* The match's first moves as a program would print them. */
static void add_marks(Text *text, const Match *match, Style style, int moves) {
    const Game *game = match_game(match);
    char *csv = log_write_csv(match);
    Log log;
    assert_true(log_read(&log, game, csv, false, text));
    for (int i = 0; i < min_int(moves, log.count); i++) {
        text_printf(text, "%s@recreo", style.before);
        for (int column = 0; column < game->log->column_count; column++) {
            if (style.only_required && game->log->columns[column].optional) continue;
            text_add(text, column == 0 ? " " : style.between);
            add_cell(text, game, column, log_row(&log, i).row.cell[column], style.words);
        }
        text_add(text, style.after);
    }
    log_free(&log);
    free(csv);
}

static const Style styles[] = {
    {"", " ", "\n"},
    {"Press L: ", ",", "\r\n", .words = true},
    {"", " ", "  <- turn 3\n", .only_required = true},
    {"", " ", "Presione L: ", .words = true, .only_required = true},
    {"", " ", "¿Otra jugada? ", .words = true},
    {"Jugador #1: ", ", ", " No hay más. Jugador 2, tu turno\n", .only_required = true},
};

#define FOR_EACH_MATCH(match)                                   \
    for (const Game *const *game = every_game(); *game; game++) \
        for (uint64_t number = 0; number < SETUPS && ((match) = played(*game, number)); number++)

static void expect_every_cut_fair(Variant variant, const char *text, size_t from) {
    size_t size = strlen(text);
    for (size_t cut = from; cut <= size; cut += cut < 200 ? 1 : 1 + chance_mix(cut) % 23) {
        Verdict verdict = check(variant, text, cut);
        if (verdict.kind == VERDICT_ILLEGAL || verdict.kind == VERDICT_UNREADABLE)
            fail_msg("%s\n%.*s", verdict.message, (int)cut, text);
    }
}

TEST(a_cut_log_is_unfinished) {
    Match *match = NULL;
    FOR_EACH_MATCH(match) {
        char *csv = log_write_csv(match);
        expect_every_cut_fair(match->setup.variant, csv, (size_t)(strchr(strchr(csv, '\n') + 1, '\n') - csv));
        free(csv);
        Text text = text_new(LANG_EN);
        add_marks(&text, match, styles[number % COUNT(styles)], MAX_HISTORY);
        expect_every_cut_fair(match->setup.variant, text.chars,
                              (size_t)(strchr(text.chars, '@') - text.chars) + 9);
        text_free(&text);
    }
}

static const char *const mentions[] = {"$ python3 game.py | grep @recreo\n",
                                       "$ python3 game.py | grep \"@recreo 1\" > 1.txt\n",
                                       "ana@recreo:~/tarea$ ./a.out 2\n",
                                       "ana@recreo1:~$ ./a.out\n",
                                       "# prints @recreo 1 2 2 after each move\n",
                                       "// @recreo draw\n",
                                       "    print( \"@recreo draw\" )\n",
                                       "    printf(\"\\n@recreo %d %d %d\\n\", j, d, p);\n",
                                       "cout << \"@recreo winner \" << 2;\n",
                                       "linea = \"@recreo 2 \" + str(d)\n",
                                       "Write to help@recreo.example\n",
                                       "Use @recreo 1 time a turn\n",
                                       "@recreo\n",
                                       "At the end: @recreo winner N\n"};

TEST(a_mention_is_no_row_and_a_remark_no_value) {
    Match *match = NULL;
    FOR_EACH_MATCH(match) {
        for (int i = 0; i < COUNT(styles); i++) {
            Text text = text_new(LANG_EN);
            Chance chance = chance_start(number, (uint64_t)i);
            /* The last style's own rows stand where a comment would, so there only plain mentions can be
             * told. */
            int choices = i == COUNT(styles) - 1 ? 1 : COUNT(mentions);
            for (int count = 0; count < 3; count++)
                text_add(&text, mentions[chance_outcome(&chance, STEP_DIE, choices)]);
            add_marks(&text, match, styles[i], MAX_HISTORY);
            text_printf(&text, "\n%s", mentions[chance_outcome(&chance, STEP_DIE, choices)]);
            assert_int_equal(expect_kind(match->setup.variant, text.chars, VERDICT_OK).moves, match->moves);
            text_free(&text);
        }
    }
}

/* Writes each accented letter of UTF-8 as `garbled` lists them, and then in units of one or two bytes. */
static Bytes encoded(const char *text, const char *const garbled[], int unit, int low_byte) {
    Text narrow = text_new(LANG_EN);
    while (*text) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        const char *found = character > 0x7F ? strchr("\xE9\xED\xFA", (char)character) : NULL;
        if (found)
            text_add(&narrow, garbled[3 - strlen(found)]);
        else
            text_add_part(&narrow, start, (size_t)(text - start));
    }
    Bytes bytes = {allocate(narrow.length * (size_t)unit + 1, 1), narrow.length * (size_t)unit};
    for (size_t i = 0; i < narrow.length; i++)
        bytes.data[i * (size_t)unit + (size_t)low_byte] = narrow.chars[i];
    text_free(&narrow);
    return bytes;
}

TEST(anything_may_stand_for_an_accent) {
    /* é, í and ú: in Windows-1252, code page 850 and Mac Roman; as marks; decomposed; and read wrongly twice.
     */
    static const char *const garblings[][3] = {
        {"\xE9", "\xED", "\xFA"}, {"\x82", "\xA1", "\xA3"},          {"\x8E", "\x92", "\x9C"},
        {"?", "?", "??"},         {"e\u0301", "i\u0301", "u\u0301"}, {"Ã©", "Ã\u00AD", "Ãº"},
        {"├®", "├¡", "├║"},       {"\uFFFD", "\uFFFD", "\uFFFD"}};
    Match *match = NULL;
    FOR_EACH_MATCH(match) {
        Text text = text_new(LANG_EN);
        add_marks(&text, match, styles[1], MAX_HISTORY);
        for (int i = 0; i < COUNT(garblings); i++) {
            int unit = 1 + (int)(number % 3 > 0);
            Bytes bytes = encoded(text.chars, garblings[i], unit, number % 3 == 2);
            Verdict verdict = check(match->setup.variant, bytes.data, bytes.size);
            if (verdict.kind != VERDICT_OK) fail_msg("%d: %s", i, verdict.message);
            free(bytes.data);
        }
        text_free(&text);
    }
}

TEST(each_game_of_a_log_is_checked) {
    static Match first;
    Match *match = NULL;
    FOR_EACH_MATCH(match) {
        match_copy(&first, match);
        Setup again = setup_for_rematch(match->setup, number);
        match = new_match(again);
        play_to_end(match);
        Text text = text_new(LANG_EN);
        add_marks(&text, &first, styles[0], MAX_HISTORY);
        add_marks(&text, &first, styles[0], min_int(1 + (int)number, first.moves - 1));
        add_marks(&text, match, styles[0], MAX_HISTORY);
        Verdict verdict = expect_kind(again.variant, text.chars, VERDICT_OK);
        assert_int_equal(verdict.winner, match_winner(match));
        assert_in_range(verdict.games, 2, 3);
        if (verdict.games == 3) assert_contains(verdict.message, "1 was broken off");

        /* A wrong player in the first game's last row is not excused by the games after it. */
        char *row = text.chars;
        for (int i = 1; i < first.moves; i++) row = strchr(row, '\n') + 1;
        row[strlen("@recreo ")] = '9';
        assert_int_equal(expect_kind(again.variant, text.chars, VERDICT_ILLEGAL).line, first.moves);
        text_free(&text);
    }
}

TEST(a_program_that_never_adds_its_rolls_has_not_started_again) {
    Text text = text_new(LANG_EN);
    for (int move = 0; move < 40; move++)
        text_printf(&text, "@recreo %d %d %d\n", 1 + move % 2, 1 + move % 5, 1 + move % 5);
    assert_int_equal(expect_kind(setup_of("turtludo", "", 0).variant, text.chars, VERDICT_ILLEGAL).line, 3);
    text_free(&text);
}

TEST(paying_and_retreating_to_one_cell_both_stay_possible) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        Match *match = new_match(setup_of(
            "tesoros", "overshoot=bounce retreat_from=origin length=20 setback=2 max_moves=80", seed));
        play_to_end(match);
        Text text = text_new(LANG_EN);
        add_marks(&text, match, (Style){"", " ", "\n", .only_required = true}, MAX_HISTORY);
        if (match_winner(match) != NOBODY) text_printf(&text, "@recreo winner %d\n", match_winner(match) + 1);
        expect_kind(match->setup.variant, text.chars, VERDICT_OK);
        text_free(&text);
    }
}

static bool is_listed(const Changes *changes, Change change) {
    for (int i = 0; i < changes->count; i++)
        if (changes->list[i].option == change.option && changes->list[i].value == change.value) return true;
    return false;
}

TEST(untested_is_every_change_that_leaves_the_log_ok) {
    int listed = 0, tested = 0;
    Match *match = NULL;
    FOR_EACH_MATCH(match) {
        char *csv = log_write_csv(match);
        Verdict verdict = expect_kind(match->setup.variant, csv, VERDICT_OK);
        for (int option = 0; option < (*game)->option_count; option++) {
            for (int value = 0; (*game)->options[option].names && (*game)->options[option].names[value];
                 value++) {
                Variant other = match->setup.variant;
                other.value[option] = value;
                /* No log can show the die that was not taken, so that rule is never named. */
                bool expected = value != match->setup.variant.value[option] &&
                                (*game)->options[option].role != ROLE_SPARE_DICE &&
                                check(other, csv, strlen(csv)).kind == VERDICT_OK;
                assert_int_equal(is_listed(&verdict.untested, (Change){option, value}), expected);
                listed += expected;
                tested += !expected && value != match->setup.variant.value[option];
            }
        }
        free(csv);
    }
    assert_true(listed > 20 && tested > 20);
    referee_free(&referee);
}
