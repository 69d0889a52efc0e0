#include "grader/intake/files.h"

#include "base/text/words.h"
#include "grader/intake/unzip.h"
#include "judge/log/other_files.h"
#include "os/encoding.h"
#include "os/folder.h"
#include "os/scratch.h"

enum { DEEPEST = 10, MOST_UNPACKED = 64 << 20, MOST_SOURCE = 8 << 20, MOST_OTHER = 8 << 20 };

typedef struct {
    Files *files;
    IsSource *is_source;
    const char *scratch;
    Unzipping unzipping;
    int zips, other_count;
    size_t source_size, other_size;
    Text *error;
} Reading;

static void leave_out(void *context, const char *name, const char *why) {
    Reading *reading = context;
    if (reading->error->length == 0 && (reading->is_source(name) || is_zip_name(name)))
        say(reading->error, "'%s' was left out. %s", SAFE(name), why);
}

/* Python reads UTF-8, unless the file declares another encoding at its top. A compiler takes any bytes but
 * UTF-16. */
static Encoding encoding_of_source(const char *name, const Bytes *bytes) {
    const char *declaration = strstr(bytes->data, "coding");
    bool is_declared =
        declaration && declaration - bytes->data < 100 && declaration[6] && strchr(":=", declaration[6]);
    bool wants_utf8 = word_find(path_ending(name), WORDS("py", "pyw")) >= 0 && !is_declared;
    return wants_utf8 ? encoding_of_save(bytes->data, bytes->size)
                      : encoding_of_log(bytes->data, bytes->size);
}

/* Pictures and the like have their own room, so that they never crowd the program out. */
static bool make_room(Reading *reading, bool is_source, size_t size, Text *why) {
    size_t *used = is_source ? &reading->source_size : &reading->other_size;
    bool fits = is_source ? *used + size <= MOST_SOURCE
                          : *used + size <= MOST_OTHER && reading->other_count < MAX_FILES / 2;
    if (!fits || reading->files->count == MAX_FILES) return refuse(why, "The submission is too large.");
    *used += size;
    reading->other_count += !is_source;
    return true;
}

static void read_file(Reading *reading, const char *path, const char *name) {
    Text *why = TEXT(reading->error->lang, TEXT_LINE);
    Bytes bytes = {0};
    bool is_source = reading->is_source(name);
    if (file_read(path, &bytes, why) &&
        (!is_source || encoding_to_utf8(&bytes, encoding_of_source(name, &bytes), why)) &&
        make_room(reading, is_source, bytes.size, why)) {
        reading->files->list[reading->files->count++] = (File){copy_of(name), bytes};
        return;
    }
    free(bytes.data);
    leave_out(reading, name, why->chars);
}

static void read_path(Reading *reading, const char *path, const char *name, int depth);

/* What editors and tools leave in a project. */
static bool is_tools_folder(const char *name) {
    return word_find(name, WORDS("venv", "__pycache__", "site-packages", "CMakeFiles", "cmake-build-debug",
                                 "node_modules")) >= 0;
}

static void read_folder(Reading *reading, const char *path, const char *name, int depth) {
    Listing listing;
    folder_list(path, &listing, reading->error);
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count; entry++) {
        const char *own_name = path_name(entry->path);
        if (other_file_is_clutter(own_name) || is_tools_folder(own_name)) continue;
        char *inner = *name ? path_join(name, own_name) : copy_of(own_name);
        read_path(reading, entry->path, inner, depth + 1);
        free(inner);
    }
    listing_free(&listing);
}

static void read_zip(Reading *reading, const char *path, const char *name, int depth) {
    Text *why = TEXT(reading->error->lang, TEXT_LINE);
    char *folder =
        path_join(reading->scratch, text_printf(TEXT(LANG_EN, TEXT_WORD), "zip-%d", reading->zips++));
    if (unzip(path, folder, &reading->unzipping, why))
        read_folder(reading, folder, name, depth);
    else
        leave_out(reading, name, why->chars);
    free(folder);
}

static void read_path(Reading *reading, const char *path, const char *name, int depth) {
    if (depth > DEEPEST) return;
    if (scratch_is_link(path))
        leave_out(reading, name, tr(reading->error->lang, "It is a link, and links are not followed."));
    else if (path_kind(path) == PATH_FOLDER)
        read_folder(reading, path, name, depth);
    else if (path_kind(path) == PATH_FILE && is_zip_name(name))
        read_zip(reading, path, name, depth);
    else if (path_kind(path) == PATH_FILE)
        read_file(reading, path, name);
}

bool files_read(Files *files, const Submission *submission, IsSource *is_source, const char *scratch,
                Text *error) {
    Reading reading = {files, is_source, scratch, {MOST_UNPACKED, leave_out, &reading}, .error = error};
    for (int i = 0; i < submission->path_count; i++) {
        const char *path = submission->paths[i], *name = path_name(path);
        read_path(&reading, path,
                  path_kind(path) == PATH_FOLDER ? "" : name + student_of(name, false).prefix_length, 0);
    }
    return error->length == 0;
}

void files_free(Files *files) {
    for (int i = 0; i < files->count; i++) {
        free(files->list[i].name);
        free(files->list[i].bytes.data);
    }
}
