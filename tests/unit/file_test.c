#include "support/games.h"

#include "os/encoding.h"
#include "os/posix/failure.h"

#include <errno.h>
#include <string.h>

TEST(a_failure_names_its_cause_in_the_readers_language) {
    static const struct {
        int number;
        const char *cause;
    } causes[] = {{EACCES, "permiso"},     {EISDIR, "carpeta"},     {ENOSPC, "lleno"},
                  {EROFS, "solo lectura"}, {ENAMETOOLONG, "largo"}, {EIO, "El sistema dice"}};
    for (int i = 0; i < COUNT(causes); i++) {
        Text *error = TEXT(LANG_ES, TEXT_LINE);
        assert_false(refuse_errno(error, causes[i].number));
        assert_contains(error->chars, causes[i].cause);
    }
}

TEST(a_folder_is_neither_read_nor_replaced) {
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    assert_false(file_read(".", &(Bytes){0}, error));
    assert_false(file_write(".", "x", 1, text_then(error, " ")));
    assert_string_equal(error->chars, "It is a folder. It is a folder.");
}

TEST(a_device_is_written_to_where_it_is) {
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    assert_true(file_write("/dev/null", "x", 1, error));
    assert_false(file_write("/dev/full", "x", 1, error));
    assert_string_equal(error->chars, "The disk is full.");
}

static void expect_converted(const char *data, size_t size, const char *expected) {
    Bytes bytes = {memcpy(allocate(size + 1, 1), data, size), size};
    assert_true(encoding_to_utf8(&bytes, encoding_of_save(bytes.data, size), TEXT(LANG_EN, TEXT_LINE)));
    assert_string_equal(bytes.data, expected);
    free(bytes.data);
}

TEST(one_bad_character_does_not_cost_the_file) {
    expect_converted("s\xED\x81!", 4, "sí?!");
    expect_converted("\xFF\xFEs\0\0\xDC!\0x", 9, "s?!");
}
