#include "grader/intake/roster.h"

#include "base/data/field.h"
#include "base/text/markup.h"
#include "base/text/words.h"
#include "grader/intake/unzip.h"
#include "judge/log/other_files.h"
#include "os/file.h"
#include "os/folder.h"

enum { LARGEST_CLASS = 1 << 30 };

typedef struct {
    Roster *roster;
    const char *shown; /* its path, as the teacher would name it */
    bool is_zip;
    int first;       /* of its submissions */
    Field *left_out; /* why, by the member's name */
    Lang lang;
} Class;

static Submission *add_submission(Roster *roster, Student student, const char *file) {
    roster->submissions = reallocate(roster->submissions, (size_t)roster->count + 1, sizeof(Submission));
    Submission *submission = &roster->submissions[roster->count++];
    *submission = (Submission){student, copy_of(file)};
    return submission;
}

static void add_path(Submission *submission, const char *path) {
    submission->paths =
        (char **)reallocate((void *)submission->paths, (size_t)submission->path_count + 1, sizeof(char *));
    submission->paths[submission->path_count++] = copy_of(path);
}

/* A platform may give one student several files or folders. */
static Submission *submission_for(const Class *class, const char *name, bool is_folder) {
    Roster *roster = class->roster;
    Student student = student_of(name, is_folder);
    char *file = path_join(class->shown, name);
    Submission *found = NULL;
    for (int i = class->first; i < roster->count && !found; i++) {
        Submission *other = &roster->submissions[i];
        bool is_same_student = student.id[0] && strcmp(student.id, other->student.id) == 0 &&
                               strcmp(student.name, other->student.name) == 0;
        if (is_same_student || strcmp(file, other->file) == 0) found = other;
    }
    if (!found) found = add_submission(roster, student, file);
    found->is_in_zip = class->is_zip;
    free(file);
    return found;
}

static bool is_own_report(const char *folder) {
    char *index = path_join(folder, "index.html");
    Bytes bytes = {0};
    bool is_own = path_kind(index) == PATH_FILE && file_read(index, &bytes, TEXT(LANG_EN, TEXT_WORD)) &&
                  markup_is_own_page(bytes.data);
    free(bytes.data);
    free(index);
    return is_own;
}

/* Gradebooks, worksheets, handouts and reports often lie beside the submissions. */
static bool is_teachers(const FolderEntry *entry) {
    const char *name = path_name(entry->path);
    if (other_file_is_clutter(name)) return true;
    if (student_of(name, true).id[0]) return false;
    return entry->kind == PATH_FOLDER ? is_own_report(entry->path)
                                      : word_find(path_ending(name), WORDS("csv", "html", "json")) >= 0;
}

static bool add_entries(const Class *class, const char *folder, Text *cause) {
    Listing listing;
    bool listed = folder_list(folder, &listing, cause);
    for (const FolderEntry *entry = listing.entries; entry < listing.entries + listing.count; entry++)
        if (!is_teachers(entry))
            add_path(submission_for(class, path_name(entry->path), entry->kind == PATH_FOLDER), entry->path);
    listing_free(&listing);
    return listed;
}

static void note_left_out(void *context, const char *name, const char *why) {
    field_add_text(((Class *)context)->left_out, name, why);
}

/* A video that is too large does not keep a student's program from being graded. */
static void blame_left_out(const Class *class, const char *wrapper) {
    FOR_EACH_FIELD(member, class->left_out) {
        const char *name = member->key;
        size_t length = strlen(wrapper);
        if (length > 0 && strncmp(name, wrapper, length) == 0 && name[length] == '/') name += length + 1;
        char *top = copy_of_part(name, name[0] == '/' || name[0] == '.' ? strlen(name) : strcspn(name, "/"));
        Submission *submission = submission_for(class, top, strcmp(top, name) != 0);
        free(top);
        if (submission->trouble ||
            (submission->path_count > 0 && !class->roster->is_source(name) && !is_zip_name(name)))
            continue;
        submission->trouble = copy_of(
            say(TEXT(class->lang, TEXT_PARAGRAPH), "'%s' was left out. %s", SAFE(name), member->text));
    }
}

/* Zipping a class's folder puts that folder in the zip. The caller frees its name, which is empty if there is
 * none. */
static char *find_wrapper(const char *folder) {
    Listing listing;
    folder_list(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    const char *name = listing.count == 1 && listing.entries[0].kind == PATH_FOLDER
                           ? path_name(listing.entries[0].path)
                           : "";
    char *wrapper = copy_of(student_of(name, true).id[0] ? "" : name);
    listing_free(&listing);
    return wrapper;
}

static bool add_zipped(Class *class, const char *zip, Text *cause) {
    char *folder = path_join(class->roster->scratch,
                             text_printf(TEXT(LANG_EN, TEXT_WORD), "class-%d", class->roster->zips++));
    class->left_out = field_add(NULL, NULL, FIELD_GROUP);
    bool added = unzip(zip, folder, &(Unzipping){LARGEST_CLASS, note_left_out, class}, cause);
    char *wrapper = find_wrapper(folder), *inner = path_join(folder, wrapper),
         *shown = path_join(zip, wrapper);
    if (*wrapper) class->shown = shown;
    added = added && add_entries(class, inner, cause);
    if (added) blame_left_out(class, wrapper);
    class->shown = zip;
    field_free(class->left_out);
    free(shown);
    free(inner);
    free(wrapper);
    free(folder);
    return added;
}

/* The path may be ".", or a file in a folder of Moodle's. */
static Student student_at(const char *path) {
    char *whole = path_resolve(path);
    bool is_folder = path_kind(path) == PATH_FOLDER;
    Student student = student_of(path_name(is_folder ? whole : path), is_folder);
    if (path_name(whole) > whole) whole[path_name(whole) - whole - 1] = '\0';
    Student above = student_of(path_name(whole), true);
    free(whole);
    return !student.id[0] && above.is_moodle ? above : student;
}

static void add_one(Roster *roster, const char *path) {
    bool joins = roster->grouping == ALL_ARE_ONE && roster->count > 0;
    char *whole = path_resolve(path); /* a link that is given by name is meant */
    add_path(joins ? roster->submissions : add_submission(roster, student_at(path), path), whole);
    free(whole);
}

bool roster_add(Roster *roster, const char *path, Text *error) {
    PathKind kind = path_kind(path);
    if (kind != PATH_FILE && kind != PATH_FOLDER)
        return refuse(error, "There is no file or folder '%s'.", SAFE(path));
    Class class = {roster, path, kind == PATH_FILE && is_zip_name(path), roster->count, .lang = error->lang};
    if (roster->grouping != EACH_IS_A_CLASS || student_at(path).is_moodle ||
        (kind == PATH_FILE && !class.is_zip)) {
        add_one(roster, path);
        return true;
    }
    Text *cause = TEXT(error->lang, TEXT_LINE);
    if (!(class.is_zip ? add_zipped(&class, path, cause) : add_entries(&class, path, cause)))
        return refuse(error, "Cannot read the class in '%s'. %s", SAFE(path), cause->chars);
    return roster->count > class.first || refuse(error, "'%s' holds no submissions.", SAFE(path));
}

void roster_free(Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        Submission *submission = &roster->submissions[i];
        for (int path = 0; path < submission->path_count; path++) free(submission->paths[path]);
        free((void *)submission->paths);
        free(submission->file);
        free(submission->trouble);
    }
    free(roster->submissions);
}
