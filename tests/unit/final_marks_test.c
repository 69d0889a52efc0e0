/* From the grader's result to a final mark: scales, adjustments, decisions, teams, copies and recordings. */
#include "support/games.h"

#include "games/catalogue.h"
#include "grader/exam/recording.h"
#include "grader/final/copies.h"
#include "grader/final/decisions.h"
#include "grader/final/team.h"

#define ERROR TEXT(LANG_EN, TEXT_PARAGRAPH)

enum { CHANCE = 2, STRUCTURE = 9 }; /* among Acumula-Tesoros' criteria */

static void assert_near(double got, double wanted) {
    assert_float_equal(got, wanted, 1e-4);
}

static Scale scale_of(const char *range, const char *pass) {
    Scheme scheme = {0};
    assert_true(scheme_set_scale(&scheme, range, pass, ERROR));
    return scheme.scale;
}

TEST(a_scale_is_linear_on_each_side_of_its_pass_mark) {
    static const double shares[][2] = {{0, 1}, {0.3, 2.5}, {0.6, 4}, {0.8, 5.5}, {1, 7}, {40.0 / 45, 6.2}};
    Scale chile = scale_of("1-7", "4@60");
    for (int i = 0; i < COUNT(shares); i++) assert_near(scale_grade(&chile, shares[i][0]), shares[i][1]);
    Scale peru = scale_of(" 0 - 20", "10,5@50%"), plain = scale_of("0-10", NULL);
    assert_near(scale_grade(&peru, 0.5), 10.5);
    assert_near(scale_grade(&plain, 35.0 / 45), 7.8);
}

TEST(a_half_is_rounded_up_and_more_points_never_give_less) {
    Scale chile = scale_of("1-7", "4@60");
    assert_near(scale_grade(&chile, 0.59), 4);
    assert_near(scale_grade(&chile, 0.5899), 3.9);
    for (int points = 1; points <= 4500; points++)
        assert_true(scale_grade(&chile, points / 4500.0) >= scale_grade(&chile, (points - 1) / 4500.0));
}

TEST(a_scale_or_a_pass_mark_that_makes_no_sense_is_refused) {
    static const char *const typed[][2] = {
        {"7-1"},         {"7"},           {"1-7-9"},      {"a-f"},          {"5-5"},         {"1-7", "4"},
        {"1-7", "7@60"}, {"1-7", "1@60"}, {"1-7", "4@0"}, {"1-7", "4@100"}, {"none", "4@60"}};
    for (int i = 0; i < COUNT(typed); i++)
        assert_false(scheme_set_scale(&(Scheme){0}, typed[i][0], typed[i][1], ERROR));
}

static double adjusted(const char *typed, double earned) {
    Adjustment adjustment;
    return adjustment_parse(&adjustment, typed, ERROR) ? adjustment_apply(adjustment, earned, 45) : -1;
}

TEST(an_adjustment_has_a_sign_and_stays_within_the_points) {
    assert_near(adjusted("-10%", 40), 36);
    assert_near(adjusted(" -10 % ", 40), 36);
    assert_near(adjusted("-2,5", 40), 37.5);
    assert_near(adjusted("+20", 40), 45);
    assert_near(adjusted("-50", 40), 0);
    assert_near(adjusted("0", 40), 40);
    assert_near(adjusted("", 40), 40);
    static const char *const wrong[] = {"10%", "2", "-101%", "-", "%", "late", "--2", "-1e3"};
    for (int i = 0; i < COUNT(wrong); i++) assert_near(adjusted(wrong[i], 40), -1);
}

typedef struct {
    Scheme scheme;
    Field *result, *decisions;
    FinalMark mark;
} Marked;

static void grade_as(Marked *one, const char *chance, const char *message) {
    const Rubric *rubric = one->scheme.rubric;
    Field *criteria = field_add(field_without(one->result, "criteria"), "criteria", FIELD_LIST);
    for (int i = 0; i < rubric->criterion_count; i++) {
        Field *entry = field_add(criteria, NULL, FIELD_GROUP);
        field_add_text(entry, "id", rubric->criteria[i].id);
        field_add_text(entry, "status", i == CHANCE ? chance : "passed");
        field_add_text(entry, "message", i == CHANCE ? message : "");
        field_add_number(entry, "max_points", points_default(rubric).of[i]);
    }
    one->mark = final_mark_of(one->result, one->decisions, &one->scheme);
}

static void begin(Marked *one, const char *chance) {
    one->scheme = scheme_read(NULL, games_find("tesoros", ERROR)->rubric);
    one->result = field_add(NULL, NULL, FIELD_GROUP);
    one->decisions = field_add(NULL, NULL, FIELD_GROUP);
    grade_as(one, chance, "Game 3, move 7.");
}

static bool decide(Marked *one, int criterion, const char *points, const char *reason) {
    bool is_taken = decisions_set_points(one->decisions, &one->mark, criterion, points, reason, ERROR);
    one->mark = final_mark_of(one->result, one->decisions, &one->scheme);
    return is_taken;
}

static void end(Marked *one) {
    field_free(one->result);
    field_free(one->decisions);
}

TEST(a_mark_is_out_of_45_and_has_no_score_until_all_is_decided) {
    Marked one;
    begin(&one, "untested");
    one.scheme.scale = scale_of("1-7", "4@60");
    assert_near(one.mark.most, 45);
    assert_true(decide(&one, STRUCTURE, "4", ""));
    assert_true(decide(&one, CHANCE, "", "a reason alone decides nothing"));
    assert_false(one.mark.is_decided || one.mark.has_grade);

    decisions_set_adjustment(one.decisions, (Adjustment){-10, true}, "late");
    assert_true(decide(&one, CHANCE, "0", ""));
    assert_true(one.mark.is_decided);
    assert_near(one.mark.score, 35.1);
    assert_near(one.mark.grade, 5.4);
    end(&one);
}

TEST(an_override_can_be_put_back_and_one_out_of_range_changes_nothing) {
    Marked one;
    begin(&one, "failed");
    assert_true(decide(&one, CHANCE, "2,5", " appeal "));
    static const char *const wrong[] = {"5.1", "-1", "five", "1e0"};
    for (int i = 0; i < COUNT(wrong); i++) assert_false(decide(&one, CHANCE, wrong[i], ""));
    assert_near(one.mark.of[CHANCE].points, 2.5);
    assert_string_equal(one.mark.of[CHANCE].reason, "appeal");
    assert_true(decide(&one, CHANCE, "", ""));
    assert_true(one.mark.of[CHANCE].is_decided && one.mark.of[CHANCE].points == 0);
    assert_int_equal(one.decisions->count, 0);
    end(&one);
}

TEST(a_decision_is_stale_when_its_evidence_changes_and_still_counts) {
    Marked one;
    begin(&one, "failed");
    decide(&one, CHANCE, "3", "");
    decide(&one, STRUCTURE, "4", "");
    grade_as(&one, "failed", "Partida 3, jugada 7.");
    assert_false(one.mark.of[CHANCE].is_stale);
    grade_as(&one, "failed", "Game 3, move 8.");
    assert_true(one.mark.of[CHANCE].is_stale && !one.mark.of[STRUCTURE].is_stale);

    field_add_text(one.result, "files_digest", "1");
    grade_as(&one, "passed", "");
    assert_true(one.mark.of[STRUCTURE].is_stale);
    assert_near(one.mark.score, 42);
    decide(&one, CHANCE, "3", "");
    assert_false(one.mark.of[CHANCE].is_stale);
    end(&one);
}

TEST(a_decision_keeps_its_share_when_the_criterion_is_worth_more) {
    Marked one;
    begin(&one, "passed");
    decide(&one, STRUCTURE, "4", "");
    assert_true(scheme_set_worth(&one.scheme, "structure=10", ERROR) &&
                scheme_set_worth(&one.scheme, "chance=1", ERROR));
    Field *stored = field_add(NULL, NULL, FIELD_GROUP);
    scheme_write(&one.scheme, stored);
    Scheme read = scheme_read(stored, one.scheme.rubric);
    FinalMark mark = final_mark_of(one.result, one.decisions, &read);
    assert_near(mark.score, 44);
    assert_near(mark.most, 46);
    field_free(stored);
    end(&one);
}

static void assert_list(Field *list, const char *wanted) {
    Text *joined = TEXT(LANG_EN, TEXT_PARAGRAPH);
    FOR_EACH_FIELD(item, list) text_add(text_then(joined, "|"), item->text);
    field_free(list);
    assert_string_equal(joined->chars, wanted);
}

TEST(a_header_names_its_members_in_any_usual_way) {
    static const char *const headers[][2] = {
        {"# Integrantes:\r\n# 18000123-0 Ana Paz\r\n# 18000890-k Beto Muñoz\r\nimport turtle\n",
         "18000123-0 Ana Paz|18000890-k Beto Muñoz"},
        {"#INTEGRANTES DEL GRUPO: Ana Paz, Beto Muñoz y Cata Ríos.\n", "Ana Paz|Beto Muñoz|Cata Ríos"},
        {"/* Tarea\n   Integrantes: U00000001 - U00000002 */\nint x;", "U00000001|U00000002"},
        {"/*\n * Authors\n *  1. Ana Paz - 2021001\n *  2) Beto Muñoz */\nint x;",
         "Ana Paz - 2021001|Beto Muñoz"},
        {"\"\"\"\nMiembros:\n- Ana Paz\n\"\"\"\nimport random\n", "Ana Paz"},
        {"// Alumnos:\n// Ana Paz\n// Fecha: hoy\n", "Ana Paz"},
        {"# Integrantes:\n# Ana Paz\n# Tarea 1\n", "Ana Paz"},
        {"# Integrantes:\n# 99999991-0\n# Juego de ludo\n", "99999991-0"},
        {"# Integrantes:\n\nimport turtle\n", ""},
        {"print('Integrantes: dos')\nintegrantes = 2\n# los integrantes juegan por turnos\n", ""},
    };
    for (int i = 0; i < COUNT(headers); i++) {
        Field *members = field_add(NULL, NULL, FIELD_LIST);
        team_read_header(members, headers[i][0]);
        assert_list(members, headers[i][1]);
    }
}

TEST(a_member_is_known_by_a_number_or_by_two_names) {
    assert_true(team_is_same_person("18.000.123-0 Ana Paz", "tarea-1-18000123"));
    assert_true(team_is_same_person("18000123-0 ana paz", "Paz Muñoz, Ána"));
    assert_false(team_is_same_person("Ana", "Ana Paz"));
    assert_false(team_is_same_person("Ana Paz", "Ana Ríos"));
    assert_false(team_is_same_person("18000123-0", "18000456-0"));
    assert_false(team_is_same_person("", ""));
}

TEST(named_members_count_only_once_confirmed_and_whoever_handed_in_always_does) {
    Marked one;
    begin(&one, "passed");
    field_add_text(one.result, "student", "Ana Paz");
    team_read_header(field_add(one.result, "named_members", FIELD_LIST), "# Integrantes: Beto Muñoz");
    assert_true(team_awaits_answer(one.result, one.decisions));
    assert_list(team_people(one.result, one.decisions), "Ana Paz");
    decisions_set_members(one.decisions, "Beto Muñoz\n\n beto muñoz");
    assert_list(team_people(one.result, one.decisions), "Beto Muñoz|Ana Paz");
    decisions_set_members(one.decisions, "");
    assert_false(team_awaits_answer(one.result, one.decisions));
    assert_list(team_people(one.result, one.decisions), "Ana Paz");
    end(&one);
}

TEST(the_normal_form_drops_spacing_and_comments_and_nothing_else) {
    static const char *const forms[][3] = {
        {"a.py", "'''Ana'''\r\nx = 7 // 2  # half\n\tprint('# no', \"\"\"a\"\"\")",
         "x=7//2print('#no',\"\"\"a\"\"\")"},
        {"a.c", "#define A 1 // one\n/* it's\n */ char *s = \"/* \\\" */\", c = '\"';",
         "#defineA1char*s=\"/*\\\"*/\",c='\"';"},
        {"a.h", "int x; /* never closed", "intx;"},
    };
    for (int i = 0; i < COUNT(forms); i++) {
        char *form = copies_normal_form(forms[i][0], forms[i][1]);
        assert_string_equal(form, forms[i][2]);
        free(form);
    }
    assert_false(copies_digest("__init__.py", "import turtle\n", &(uint64_t){0}));
}

TEST(equal_files_are_copies_only_with_several_owners) {
    CopyCandidate files[] = {{7, 1, "a"}, {5, 0, "b"}, {7, OWNER_IS_EXAMPLE, "c"}, {5, 0, "d"}};
    copies_sort(files, COUNT(files));
    assert_int_equal(copies_count_equal(files, 4), 2);
    assert_false(copies_have_several_owners(files, 2));
    assert_true(copies_have_several_owners(files + 2, 2));
    assert_string_equal(files[2].name, "c");
}

TEST(any_run_of_pictures_is_played_back_as_it_was) {
    static const char *const pieces[] = {"a", "ñ", "\n", "\n", "b\n"};
    Text before = text_new(LANG_EN), played = text_new(LANG_EN);
    for (uint64_t round = 0; round < 20000; round++) {
        Text *picture = TEXT(LANG_EN, TEXT_WORD);
        for (uint64_t bits = chance_mix(round), left = bits % 7; left > 0; left--)
            text_add(picture, pieces[(bits >> (8 * left)) % 5]);
        Field *frame = field_add(NULL, NULL, FIELD_GROUP);
        recording_set_picture(frame, before.chars, picture->chars);
        recording_apply_frame(&played, frame);
        assert_string_equal(played.chars, picture->chars);
        text_add(text_clear(&before), picture->chars);
        field_free(frame);
    }
    text_free(&before);
    text_free(&played);
}
