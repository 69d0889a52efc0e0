#include "grader/intake/files.h"

#include "base/text/words.h"
#include "grader/intake/unpack.h"
#include "os/encoding.h"
#include "os/folder.h"
#include "os/scratch.h"

#include <ctype.h>

enum { DEEPEST = 10, MOST_SOURCE = 8 << 20, MOST_OTHER = 8 << 20 };

typedef struct {
    Files *files;
    IsSource *is_source;
    const char *scratch;
    Unpacking unpacking;
    int archives, other_count;
    size_t source_size, other_size;
    Text *error;
} FileReader;

static void leave_out(void *context, const char *name, const char *why) {
    FileReader *reader = context;
    if (reader->error->length == 0 && (reader->is_source(name) || unpack_find_ending(name)))
        say(reader->error, "'%s' was left out. %s", SAFE(name), why);
}

/* Pictures and the like have their own room, so that they never crowd the program out. */
static bool has_room(const FileReader *reader, bool is_source, size_t size, Text *why) {
    bool fits = is_source ? reader->source_size + size <= MOST_SOURCE
                          : reader->other_size + size <= MOST_OTHER && reader->other_count < MAX_FILES / 2;
    return (fits && reader->files->count < MAX_FILES) || refuse(why, "The submission is too large.");
}

/* No compiler reads UTF-16, so such a source is converted. Any other keeps its bytes: in C they are its
 * values. */
static void read_file(FileReader *reader, const char *path, const char *name) {
    Text *why = TEXT(reader->error->lang, TEXT_LINE);
    Bytes bytes = {0};
    bool is_source = reader->is_source(name);
    bool is_kept = has_room(reader, is_source, 0, why) && file_read(path, &bytes, why) &&
                   (!is_source || encoding_to_utf8(&bytes, encoding_of_log(bytes.data, bytes.size), why)) &&
                   has_room(reader, is_source, bytes.size, why);
    if (!is_kept) {
        free(bytes.data);
        leave_out(reader, name, why->chars);
        return;
    }
    reader->files->list[reader->files->count++] = (File){copy_of(name), bytes};
    if (is_source) {
        reader->source_size += bytes.size;
    } else {
        reader->other_size += bytes.size;
        reader->other_count++;
    }
}

static void read_path(FileReader *reader, const char *path, const char *name, int depth);

static void read_folder(FileReader *reader, const char *path, const char *name, int depth) {
    Text *why = TEXT(reader->error->lang, TEXT_LINE);
    Listing listing;
    if (!folder_list(path, &listing, why))
        say(reader->error, "'%s' was left out. %s", SAFE(*name ? name : path_name(path)), why->chars);
    for (int i = 0; i < listing.count; i++) {
        const char *own_name = path_name(listing.entries[i].path);
        /* A student may have graded their own work, and a report keeps a copy of its sources. */
        if (unpack_skips(own_name) || strcmp(own_name, REPORT_DATA_FOLDER) == 0) continue;
        char *inner = path_join(name, own_name);
        read_path(reader, listing.entries[i].path, inner, depth + 1);
        free(inner);
    }
    listing_free(&listing);
}

static void read_archive(FileReader *reader, const char *path, const char *name, int depth) {
    Text *why = TEXT(reader->error->lang, TEXT_LINE);
    const char *folder_name = text_printf(TEXT(LANG_EN, TEXT_WORD), "archive-%d", reader->archives++);
    char *folder = path_join(reader->scratch, folder_name);
    if (unpack(path, folder, &reader->unpacking, why))
        read_folder(reader, folder, name, depth);
    else
        leave_out(reader, name, why->chars);
    free(folder);
}

/* After an error the submission will not be run, so no more of it is read. */
static void read_path(FileReader *reader, const char *path, const char *name, int depth) {
    if (depth > DEEPEST || reader->error->length > 0) return;
    if (scratch_is_link(path))
        leave_out(reader, name, tr(reader->error->lang, "It is a link, and links are not followed."));
    else if (path_kind(path) == PATH_FOLDER)
        read_folder(reader, path, name, depth);
    else if (path_kind(path) == PATH_FILE && unpack_find_ending(name))
        read_archive(reader, path, name, depth);
    else if (path_kind(path) == PATH_FILE)
        read_file(reader, path, name);
}

/* The length of the deepest folder that holds all its loose files. VPL names each file, inner ones too, and
 * their folders must stay. */
static size_t measure_common_folder(const Submission *submission) {
    char *common = NULL;
    for (int i = 0; i < submission->path_count; i++) {
        const char *path = submission->paths[i];
        if (path_kind(path) == PATH_FOLDER) continue;
        if (!common) common = copy_of(path);
        size_t same = 0;
        while (common[same] && common[same] == path[same]) same++;
        common[same] = '\0';
    }
    size_t length = common ? (size_t)(path_name(common) - common) : 0;
    free(common);
    return length;
}

/* The student's own name for one of the submission's paths. The caller frees it. */
static char *own_name_of(const char *path, size_t common_folder) {
    if (path_kind(path) == PATH_FOLDER) return copy_of("");
    const char *name = path_name(path);
    size_t prefix = student_of(name, false).prefix_length;
    char *own_name = copy_of(prefix > 0 ? name + prefix : path + common_folder);
    /* Windows parts folders with a backslash, and a File's name never does. Elsewhere it is part of one name,
     * which must not turn into a path. */
    char instead = *path_name("\\") ? '_' : '/';
    for (char *at = strchr(own_name, '\\'); at; at = strchr(at, '\\')) *at = instead;
    return own_name;
}

/* "a-2.py" gives "a.py", which the caller frees. NULL for a name with no such number. */
static char *without_copy_number(const char *name) {
    const char *ending = strrchr(name, '.');
    if (!ending) ending = name + strlen(name);
    const char *number = ending;
    while (number > name && isdigit((unsigned char)number[-1])) number--;
    if (number == ending || number - name < 2 || number[-1] != '-') return NULL;

    Text plain = text_new(LANG_EN);
    text_add_part(&plain, name, (size_t)(number - 1 - name));
    text_add(&plain, ending);
    return plain.chars;
}

/* The number is the student's own if it tells two files apart, or if the program names the file with it. */
static bool is_own_number(const FileReader *reader, const File *file, const char *plain) {
    bool is_own = false;
    for (int i = 0; i < reader->files->count && !is_own; i++) {
        const File *other = &reader->files->list[i];
        if (other == file) continue;
        char *other_plain = without_copy_number(other->name);
        is_own = strcmp(other->name, plain) == 0 || (other_plain && strcmp(other_plain, plain) == 0) ||
                 (reader->is_source(other->name) && strstr(other->bytes.data, file->name));
        free(other_plain);
    }
    return is_own;
}

/* Canvas adds "-1", "-2" to a file that is handed in again, and then the other files cannot find it. It
 * leaves alone what is inside an archive. */
static void undo_canvas_renaming(const FileReader *reader) {
    for (int i = 0; i < reader->files->count; i++) {
        File *file = &reader->files->list[i];
        char *plain = strchr(file->name, '/') ? NULL : without_copy_number(file->name);
        if (plain && !is_own_number(reader, file, plain)) {
            free(file->name);
            file->name = plain;
        } else {
            free(plain);
        }
    }
}

bool files_read(Files *files, const Submission *submission, IsSource *is_source, const char *scratch,
                Text *error) {
    FileReader reader = {files, is_source, scratch, .error = error};
    reader.unpacking = (Unpacking){MOST_UNPACKED_SUBMISSION, .left_out = leave_out, .context = &reader};
    size_t common_folder = measure_common_folder(submission);
    for (int i = 0; i < submission->path_count; i++) {
        char *name = own_name_of(submission->paths[i], common_folder);
        read_path(&reader, submission->paths[i], name, 0);
        free(name);
    }
    if (submission->student.platform == PLATFORM_CANVAS) undo_canvas_renaming(&reader);
    return error->length == 0;
}
