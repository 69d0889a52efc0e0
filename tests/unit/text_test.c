#include "support/games.h"

#include "base/text/encoding.h"
#include "base/text/words.h"
#include "base/text/wrap.h"

TEST(a_fixed_text_shows_its_cut_and_takes_no_more) {
    assert_string_equal(text_add(TEXT(LANG_EN, 9), "李明李"), "李…");
    assert_string_equal(text_printf(TEXT(LANG_EN, 9), "%s", "Begoña Ruiz"), "Bego…");
    assert_string_equal(text_add(TEXT(LANG_EN, 7), "李明"), "李明");
    Text *text = TEXT(LANG_EN, 9);
    text_add(text, "李明李");
    assert_string_equal(text_add(text, "x"), "李…");
}

TEST(a_growing_text_is_never_cut) {
    Text text = text_new(LANG_EN);
    for (int i = 1; i <= 300; i++) {
        text_printf(&text, "%*d", i, i % 10);
        text_add(&text, "ñ");
    }
    assert_int_equal(strlen(text.chars), 300 * 301 / 2 + 600);
    assert_int_equal(text.length, strlen(text.chars));
    text_free(&text);
}

TEST(a_list_is_split_whole) {
    const char **items = word_split(" a ,,b c,", ',');
    assert_int_equal(word_count(items), 4);
    assert_string_equal(
        text_printf(TEXT(LANG_EN, TEXT_WORD), "%s|%s|%s|%s", items[0], items[1], items[2], items[3]),
        "a||b c|");
    free((void *)items);
}

TEST(malformed_utf8_is_told_apart) {
    static const char *const broken[] = {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                         "a\xE9",    "\x80",         "\xE6\x9D"};
    for (int i = 0; i < COUNT(broken); i++) assert_false(utf8_is_valid(broken[i]));
    assert_true(utf8_is_valid("ñ李🐢\xEF\xBF\xBD"));
    assert_int_equal(utf8_length("ñ李🐢"), 3);
}

TEST(untrusted_text_loses_its_control_characters) {
    assert_string_equal(SAFE("a\033[2J\n\xC2\x9Bñ"), "a?[2J??ñ");
}

TEST(ascii_stands_in) {
    assert_string_equal(text_add_ascii(TEXT(LANG_EN, TEXT_WORD), "¿Begoña? 李 █↗"), "Begona? ? #/");
}

TEST(translation_knows_plurals_and_locales) {
    assert_string_equal(tr(LANG_ES, "Roll"), "Lanzar");
    assert_string_equal(tr(LANG_ES, ""), "");
    assert_string_equal(tr(LANG_ES, "not in the catalogue"), "not in the catalogue");
    assert_contains(tr_count(LANG_ES, "on step %d, with %d step left.", "", 1), "%d paso de");
    assert_contains(tr_count(LANG_ES, "on step %d, with %d step left.", "", 2), "%d pasos de");
    assert_int_equal(lang_of_locale("es_EC.UTF-8"), LANG_ES);
    assert_int_equal(lang_of_locale("es"), LANG_ES);
    assert_int_equal(lang_of_locale("estonian"), LANG_EN);
}

TEST(words_match_in_any_case_and_with_any_accents) {
    assert_true(word_is("SÚPER HÉROE", "super-heroe"));
    assert_false(word_is("李", "明"));
    assert_false(word_is("-", ""));
    assert_false(word_is("-1", "1"));
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    assert_int_equal(word_choose("bonuce", WORDS("stay", "bounce"), "It", error), -1);
    assert_string_equal(error->chars, "It must be stay or bounce, not 'bonuce'. Did you mean 'bounce'?");
}

TEST(numbers_are_decimal_and_whole) {
    static const char *const wrong[] = {"", "-1", "+1", "1.0", "0x10", "1e3", "18446744073709551616", "7 "};
    uint64_t number = 0;
    for (int i = 0; i < COUNT(wrong); i++) assert_false(number_parse(wrong[i], &number));
    assert_true(number_parse("010", &number) && number == 10);
    assert_true(number_parse("18446744073709551615", &number) && number == UINT64_MAX);
}

static const char *wrapped(Text *all, const char *text, int columns) {
    Text *line = TEXT(LANG_EN, TEXT_LINE);
    for (Wrap wrap = wrap_start(text, columns); wrap_next(&wrap, line);) text_printf(all, "%s|", line->chars);
    return all->chars;
}

TEST(paragraphs_hang_under_their_text) {
    assert_string_equal(wrapped(TEXT(LANG_EN, TEXT_LINE), "1. one two three\n\nend", 10),
                        "1. one two|   three||end|");
    assert_string_equal(wrapped(TEXT(LANG_EN, TEXT_LINE), "key \tone two", 8), "key one|    two|");
    assert_string_equal(wrapped(TEXT(LANG_EN, TEXT_LINE), "abcdefg", 3), "abc|def|g|");
    assert_string_equal(wrapped(TEXT(LANG_EN, TEXT_LINE), "wins 58 % of", 8), "wins|58 % of|");
}

TEST(only_a_files_start_says_that_it_is_utf16) {
    assert_int_equal(encoding_of_log("a\0b\0c\0", 6), ENCODING_UTF16_LE);
    assert_int_equal(encoding_of_log("\0a\0b\0c", 6), ENCODING_UTF16_BE);
    assert_int_equal(encoding_of_log("s\xED", 2), ENCODING_UTF8);
    assert_int_equal(encoding_of_save("s\xED", 2), ENCODING_WINDOWS_1252);
    assert_int_equal(encoding_of_save("sí", 3), ENCODING_UTF8);
}

TEST(names_are_ordered_as_people_do) {
    static const char *const names[] = {"alumno",  "alumno02", "alumno2",
                                        "Alumno3", "alumno10", "alumno99999999999999999999999",
                                        "Álvaro",  "ana",      "zoe"};
    for (int i = 0; i < COUNT(names); i++)
        for (int j = 0; j < COUNT(names); j++)
            assert_int_equal(sign_of(word_compare(names[i], names[j])), sign_of(i - j));
}
