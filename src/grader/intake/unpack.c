/* These come first: on Windows they bring its own header, whose TEXT is not ours. */
#include <archive.h>
#include <archive_entry.h>
#undef TEXT

#include "grader/intake/unpack.h"

#include "base/text/utf8.h"
#include "base/text/words.h"
#include "judge/log/other_files.h"
#include "os/path.h"
#include "os/scratch.h"

#include <wchar.h>

/* What each member costs besides its bytes, so that empty ones run out of room too. */
enum { MEMBER_COST = 8192 };

/* Of a member's whole name, in bytes. */
enum { LONGEST_NAME = 1024 };

const char *unpack_find_ending(const char *path) {
    const char *name = path_name(path);
    const char *ending = path_ending(name);
    if (word_find(ending, WORDS("zip", "rar", "7z", "tar", "tgz")) >= 0) return ending - 1;
    if (!word_is(ending, "gz")) return NULL;

    /* Canvas renames "a.tar.gz" to "a.tar-1.gz". */
    const char *inner = ending - 1;
    while (inner > name && inner[-1] != '.') inner--;
    const char *word = text_add_part(TEXT(LANG_EN, TEXT_WORD), inner, strcspn(inner, ".-"));
    return inner > name && word_is(word, "tar") ? inner - 1 : NULL;
}

bool unpack_skips(const char *name) {
    return other_file_is_clutter(name) || word_find(name, WORDS("venv", "site-packages", "CMakeFiles",
                                                                "cmake-build-debug", "node_modules")) >= 0;
}

/* One pass over an archive's members. */
typedef struct {
    struct archive *archive;
    struct archive_entry *member;
    int status;
    int64_t members; /* how many it has come to */
} Cursor;

static Cursor cursor_open(const char *path, const char *options) {
    Cursor cursor = {archive_read_new()};
    if (!cursor.archive) abort();
    archive_read_support_format_zip_seekable(cursor.archive);
    archive_read_support_format_rar(cursor.archive);
    archive_read_support_format_rar5(cursor.archive);
    archive_read_support_format_7zip(cursor.archive);
    archive_read_support_format_tar(cursor.archive);
    archive_read_support_filter_gzip(cursor.archive);
    archive_read_set_options(cursor.archive, options);
    cursor.status = archive_read_open_filename(cursor.archive, path, 1 << 16);
    return cursor;
}

static bool cursor_is_sound(const Cursor *cursor) {
    return cursor->status == ARCHIVE_OK || cursor->status == ARCHIVE_WARN;
}

static bool cursor_next(Cursor *cursor) {
    if (!cursor_is_sound(cursor)) return false;
    cursor->status = archive_read_next_header(cursor->archive, &cursor->member);
    cursor->members++;
    return cursor_is_sound(cursor);
}

typedef struct {
    const char *path;
    Cursor cursor;
    Cursor legacy;  /* reads the names as Windows' old tools write them; opened when one needs it */
    char *name;     /* the member's */
    int64_t passed; /* the bytes that had to be unpacked to come this far */
} Reader;

static Reader reader_open(const char *path) {
    return (Reader){path, cursor_open(path, "hdrcharset=UTF-8")};
}

static void reader_close(Reader *reader) {
    archive_read_free(reader->cursor.archive);
    archive_read_free(reader->legacy.archive);
    free(reader->name);
}

/* Windows writes names in its console's encoding, and does not say so. libarchive takes one encoding for a
 * whole pass, and so a name that is not UTF-8 needs a second pass. */
static const wchar_t *find_wide_name(Reader *reader) {
    const wchar_t *name = archive_entry_pathname_w(reader->cursor.member);
    if (name && !wcschr(name, UTF8_BROKEN)) return name;

    Cursor *legacy = &reader->legacy;
    if (!legacy->archive) *legacy = cursor_open(reader->path, "hdrcharset=CP850");
    while (legacy->members < reader->cursor.members && cursor_next(legacy)) continue;
    name = cursor_is_sound(legacy) ? archive_entry_pathname_w(legacy->member) : NULL;
    return name ? name : L"\uFFFD";
}

/* Some of Windows' tools part folders with a backslash. Windows' own characters have 16 bits, so some come as
 * pairs. tar starts names with "./". */
static char *narrow_name(const wchar_t *wide) {
    enum { FIRST_HALF = 0xD800, SECOND_HALF = 0xDC00, HALF_BITS = 10, PAIRED = 0x10000 };
    Text name = text_new(LANG_EN);
    while (wcsncmp(wide, L"./", 2) == 0) wide += 2;
    for (const wchar_t *at = wide; *at; at++) {
        uint32_t character = (uint32_t)*at;
        if (character >> HALF_BITS == FIRST_HALF >> HALF_BITS && at[1])
            character = PAIRED + ((character - FIRST_HALF) << HALF_BITS) + ((uint32_t)*++at - SECOND_HALF);
        text_add_character(&name, character == '\\' ? '/' : character);
    }
    return name.chars;
}

/* Only a zip can step over a member. The others must unpack it, and a small one can hold hours of that. */
static bool reader_next(Reader *reader) {
    enum { HEADER_BYTES = 512 };
    if (!cursor_next(&reader->cursor)) return false;
    if (archive_format(reader->cursor.archive) != ARCHIVE_FORMAT_ZIP) {
        int64_t size = archive_entry_size(reader->cursor.member);
        if (size < 0 || size > MOST_UNPACKED_CLASS - reader->passed) return false;
        reader->passed += HEADER_BYTES + size;
    }
    free(reader->name);
    reader->name = narrow_name(find_wide_name(reader));
    return true;
}

typedef enum { MEMBER_FILE, MEMBER_SKIPPED, MEMBER_LEADS_OUT, MEMBER_LINK, MEMBER_LONG_NAME } MemberKind;

static MemberKind kind_of_member(const Reader *reader) {
    struct archive_entry *member = reader->cursor.member;
    bool leads_out = reader->name[0] == '/';
    bool is_skipped = archive_entry_filetype(member) == AE_IFDIR || !*path_name(reader->name);
    const char **parts = word_split(reader->name, '/');
    for (int i = 0; parts[i]; i++) {
        leads_out |= strcmp(parts[i], "..") == 0;
        is_skipped |= strcmp(parts[i], ".") != 0 && unpack_skips(parts[i]);
    }
    free((void *)parts);

    if (leads_out) return MEMBER_LEADS_OUT;
    if (is_skipped) return MEMBER_SKIPPED;
    if (archive_entry_filetype(member) != AE_IFREG || archive_entry_hardlink(member)) return MEMBER_LINK;
    return strlen(reader->name) > LONGEST_NAME ? MEMBER_LONG_NAME : MEMBER_FILE;
}

char *unpack_find_archive_above(const char *path) {
    char *above = copy_of(path);
    while (path_name(above) > above) {
        above[path_name(above) - above - 1] = '\0';
        if (unpack_find_ending(above)) return above;
    }
    free(above);
    return NULL;
}

char *unpack_find_only_folder(const char *archive) {
    Reader reader = reader_open(archive);
    char *only = NULL;
    while ((!only || *only) && reader_next(&reader)) {
        if (kind_of_member(&reader) != MEMBER_FILE) continue;
        size_t length = strcspn(reader.name, "/");
        if (!only) only = copy_of_part(reader.name, length);
        bool is_inside =
            reader.name[length] && length == strlen(only) && strncmp(reader.name, only, length) == 0;
        if (!is_inside) *only = '\0';
    }
    reader_close(&reader);
    return only ? only : copy_of("");
}

/* Takes so many bytes from the member's share, which may be NULL, and from the whole room. Too little of
 * the latter is the end of the archive. */
static bool take_room(Unpacking *unpacking, size_t *share, size_t size, Text *why) {
    if (share && size > *share) return refuse(why, "The submission is too large.");
    if (share) *share -= size;
    bool fits = size <= unpacking->room;
    unpacking->room = fits ? unpacking->room - size : 0;
    return fits || refuse(why, "It is too large.");
}

/* A member's stated size may be a lie, so the bytes are counted too. */
static bool read_member(const Reader *reader, Unpacking *unpacking, Text *bytes, Text *why) {
    size_t *share = unpacking->share_for ? unpacking->share_for(unpacking->context, reader->name) : NULL;
    if (!take_room(unpacking, share, MEMBER_COST, why)) return false;
    if (archive_entry_size(reader->cursor.member) > MAX_FILE_BYTES) return refuse(why, "It is too large.");
    char block[1 << 14];
    for (;;) {
        la_ssize_t size = archive_read_data(reader->cursor.archive, block, sizeof block);
        if (size == 0) return true;
        if (size < 0) return refuse(why, "It is damaged, or has a password.");
        if (bytes->length + (size_t)size > MAX_FILE_BYTES) return refuse(why, "It is too large.");
        if (!take_room(unpacking, share, (size_t)size, why)) return false;
        text_add_part(bytes, block, (size_t)size);
    }
}

static void write_member(const Reader *reader, const char *folder, Unpacking *unpacking, Text *why) {
    Text bytes = text_new(LANG_EN);
    char *path = path_join(folder, reader->name);
    if (read_member(reader, unpacking, &bytes, why)) scratch_write(path, bytes.chars, bytes.length, why);
    free(path);
    text_free(&bytes);
}

static void take_member(const Reader *reader, const char *folder, Unpacking *unpacking, Lang lang) {
    Text *why = TEXT(lang, TEXT_LINE);
    switch (kind_of_member(reader)) {
    case MEMBER_FILE: write_member(reader, folder, unpacking, why); break;
    case MEMBER_SKIPPED: break;
    case MEMBER_LEADS_OUT: say(why, "Its name leads out of the zip."); break;
    case MEMBER_LINK: say(why, "It is a link, and links are not followed."); break;
    case MEMBER_LONG_NAME: say(why, "Its name is too long."); break;
    }
    if (why->length > 0) unpacking->left_out(unpacking->context, reader->name, why->chars);
}

bool unpack(const char *archive, const char *folder, Unpacking *unpacking, Text *error) {
    /* Nearly every 7z needs LZMA, which the build for Windows lacks. */
    if (word_is(path_ending(archive), "7z") && !archive_liblzma_version())
        return refuse(error, "Recreo cannot open a .7z on this system. Extract it, and grade its folder.");
    if (!scratch_make_folder(folder, error)) return false;

    Reader reader = reader_open(archive);
    while (unpacking->room > 0 && reader_next(&reader)) take_member(&reader, folder, unpacking, error->lang);
    bool is_whole = reader.cursor.status == ARCHIVE_EOF;
    if (cursor_is_sound(&reader.cursor))
        say(error, "It holds too much.");
    else if (!is_whole)
        say(error, "It is not a zip, rar, 7z or tar; or it is damaged, or has a password.");
    reader_close(&reader);
    return is_whole;
}
