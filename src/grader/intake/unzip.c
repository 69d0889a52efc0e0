/* These come first: on Windows they bring its own header, whose TEXT is not ours. */
#include <archive.h>
#include <archive_entry.h>
#undef TEXT

#include "grader/intake/unzip.h"

#include "base/text/utf8.h"
#include "base/text/words.h"
#include "judge/log/other_files.h"
#include "os/path.h"
#include "os/scratch.h"

#include <wchar.h>

/* What each member costs besides its bytes, so that empty ones run out of room too. */
enum { MEMBER_COST = 8192 };

bool is_zip_name(const char *path) {
    return word_is(path_ending(path), "zip");
}

/* Some of Windows' tools part folders with a backslash. Windows' own characters have 16 bits, so some come as
 * pairs. */
static char *name_of(struct archive_entry *member) {
    enum { FIRST_HALF = 0xD800, SECOND_HALF = 0xDC00, HALF_BITS = 10, PAIRED = 0x10000 };
    const wchar_t *wide = archive_entry_pathname_w(member);
    Text name = text_new(LANG_EN);
    for (const wchar_t *at = wide ? wide : L"\uFFFD"; *at; at++) {
        uint32_t character = (uint32_t)*at;
        if (character >> HALF_BITS == FIRST_HALF >> HALF_BITS && at[1])
            character = PAIRED + ((character - FIRST_HALF) << HALF_BITS) + ((uint32_t)*++at - SECOND_HALF);
        text_add_character(&name, character == '\\' ? '/' : character);
    }
    return name.chars;
}

/* Free it even if `status` is a failure. */
static struct archive *open_zip(const char *path, const char *options, int *status) {
    struct archive *zip = archive_read_new();
    if (!zip) abort();
    archive_read_support_format_zip_seekable(zip);
    archive_read_set_options(zip, options);
    *status = archive_read_open_filename(zip, path, 1 << 16);
    return zip;
}

/* Windows writes names in its old console encoding, and does not say so. */
static const char *options_for(const char *path) {
    static const char as_utf8[] = "hdrcharset=UTF-8";
    int status = 0;
    struct archive *zip = open_zip(path, as_utf8, &status);
    bool is_utf8 = true;
    for (struct archive_entry *member; is_utf8 && status == ARCHIVE_OK;) {
        status = archive_read_next_header(zip, &member);
        const wchar_t *name =
            status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname_w(member) : L"";
        is_utf8 = name && !wcschr(name, UTF8_BROKEN);
    }
    archive_read_free(zip);
    return is_utf8 ? as_utf8 : "hdrcharset=CP850";
}

static bool has_part(const char *name, bool (*fits)(const char *part)) {
    const char **parts = word_split(name, '/');
    bool found = false;
    for (int i = 0; parts[i]; i++) found |= fits(parts[i]);
    free((void *)parts);
    return found;
}

static bool leads_out(const char *part) {
    return strcmp(part, "..") == 0;
}

static bool is_clutter(const char *part) {
    return strcmp(part, ".") != 0 && other_file_is_clutter(part);
}

/* A member's stated size may be a lie, so it is the bytes that are counted. */
static bool read_member(struct archive *zip, Unzipping *unzipping, Text *bytes, Text *why) {
    char block[1 << 14];
    for (;;) {
        la_ssize_t size = archive_read_data(zip, block, sizeof block);
        if (size == 0) return true;
        if (size < 0) return refuse(why, "It is damaged, or has a password.");
        if (bytes->length + (size_t)size > MAX_FILE_BYTES || (size_t)size > unzipping->room)
            return refuse(why, "It is too large.");
        unzipping->room -= (size_t)size;
        text_add_part(bytes, block, (size_t)size);
    }
}

static bool write_member(struct archive *zip, const char *path, Unzipping *unzipping, Text *why) {
    Text bytes = text_new(LANG_EN);
    bool written =
        read_member(zip, unzipping, &bytes, why) && scratch_write(path, bytes.chars, bytes.length, why);
    text_free(&bytes);
    return written;
}

static void take_member(struct archive *zip, struct archive_entry *member, const char *folder,
                        Unzipping *unzipping, Lang lang) {
    char *name = name_of(member), *path = path_join(folder, name);
    Text *why = TEXT(lang, TEXT_LINE);
    bool is_folder = archive_entry_filetype(member) == AE_IFDIR || !*path_name(name);
    if (name[0] == '/' || has_part(name, leads_out))
        say(why, "Its name leads out of the zip.");
    else if (!is_folder && archive_entry_filetype(member) != AE_IFREG)
        say(why, "It is a link, and links are not followed.");
    else if (!is_folder && !has_part(name, is_clutter))
        write_member(zip, path, unzipping, why);
    if (why->length > 0) unzipping->left_out(unzipping->context, name, why->chars);
    free(path);
    free(name);
}

bool unzip(const char *zip_path, const char *folder, Unzipping *unzipping, Text *error) {
    if (!scratch_make_folder(folder, error)) return false;
    int status = 0;
    struct archive *zip = open_zip(zip_path, options_for(zip_path), &status);
    while (status >= ARCHIVE_WARN && status != ARCHIVE_EOF && unzipping->room >= MEMBER_COST) {
        struct archive_entry *member;
        unzipping->room -= MEMBER_COST;
        status = archive_read_next_header(zip, &member);
        if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
            take_member(zip, member, folder, unzipping, error->lang);
    }
    archive_read_free(zip);
    if (status == ARCHIVE_EOF) return true;
    return status >= ARCHIVE_WARN ? refuse(error, "The zip holds too much.")
                                  : refuse(error, "It is not a zip, or it is damaged.");
}
