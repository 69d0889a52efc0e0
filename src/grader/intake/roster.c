#include "grader/intake/roster.h"

#include "base/data/field.h"
#include "base/text/markup.h"
#include "base/text/words.h"
#include "grader/intake/unpack.h"
#include "judge/log/other_files.h"
#include "os/file.h"
#include "os/folder.h"

/* What one student may still unpack from a class's archive. Pictures and the like have their own room, so
 * that they never crowd the program out. */
typedef struct {
    Student student;
    size_t for_program, for_others;
} Share;

typedef struct {
    Roster *roster;
    const char *shown; /* its path, as the teacher would name it */
    int first;         /* of its submissions */
    Lang lang;

    /* Only for a class in an archive. */
    const char *wrapper; /* the folder in it that holds the submissions, or "" */
    Field *left_out;     /* why, by the member's name */
    int share_count;
    Share *shares;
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
static bool is_of_student(const Submission *submission, const Student *student, const char *file) {
    return student_has_same_id(student, &submission->student) || strcmp(file, submission->file) == 0;
}

static Submission *submission_for(const Class *class, const char *name, bool is_folder) {
    Roster *roster = class->roster;
    Student student = student_of(name, is_folder);
    char *file = path_join(class->shown, name);
    int index = class->first;
    while (index < roster->count && !is_of_student(&roster->submissions[index], &student, file)) index++;
    Submission *found =
        index < roster->count ? &roster->submissions[index] : add_submission(roster, student, file);
    found->is_in_zip = class->wrapper != NULL;
    free(file);
    return found;
}

static bool holds_program(const Roster *roster, const char *folder) {
    Listing listing;
    bool found = false;
    folder_scan(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count; i++) found |= roster->is_source(path_name(listing.entries[i].path));
    listing_free(&listing);
    return found;
}

/* A student who graded their own work may hand in a report beside it. */
static bool is_own_report(const Roster *roster, const char *folder) {
    char *index = path_join(folder, "index.html");
    Bytes bytes = {0};
    bool is_own = path_kind(index) == PATH_FILE && file_read(index, &bytes, TEXT(LANG_EN, TEXT_WORD)) &&
                  markup_is_own_page(bytes.data);
    free(bytes.data);
    free(index);
    return is_own && !holds_program(roster, folder);
}

/* Gradebooks, worksheets, handouts and reports often lie beside the submissions. */
static bool is_teachers(const Roster *roster, const FolderEntry *entry) {
    const char *name = path_name(entry->path);
    if (other_file_is_clutter(name) || strcmp(name, REPORT_DATA_FOLDER) == 0) return true;
    if (student_of(name, true).platform != PLATFORM_NONE) return false;
    if (entry->kind == PATH_FOLDER) return is_own_report(roster, entry->path);
    return word_find(path_ending(name), WORDS("csv", "html", "json")) >= 0;
}

static bool add_entries(const Class *class, const char *folder, Text *cause) {
    Listing listing;
    bool listed = folder_list(folder, &listing, cause);
    for (int i = 0; i < listing.count; i++) {
        const FolderEntry *entry = &listing.entries[i];
        if (is_teachers(class->roster, entry)) continue;
        add_path(submission_for(class, path_name(entry->path), entry->kind == PATH_FOLDER), entry->path);
    }
    listing_free(&listing);
    return listed;
}

static bool may_hold_program(const Class *class, const char *name) {
    return class->roster->is_source(name) || unpack_find_ending(name);
}

static const char *without_wrapper(const Class *class, const char *member) {
    size_t length = strlen(class->wrapper);
    bool is_inside = length > 0 && strncmp(member, class->wrapper, length) == 0 && member[length] == '/';
    return is_inside ? member + length + 1 : member;
}

/* The file or folder, at the top of the class, that a member is or lies in. A name that leads out of the
 * archive stands alone. The caller frees it. */
static char *top_of(const char *name) {
    bool leads_out = name[0] == '/' || name[0] == '.';
    return copy_of_part(name, leads_out ? strlen(name) : strcspn(name, "/"));
}

static size_t *share_for(void *context, const char *member) {
    Class *class = context;
    char *top = top_of(without_wrapper(class, member));
    Student student = student_of(top, true);
    free(top);

    /* From the end, since a student's files mostly come together. */
    Share *share = NULL;
    for (int i = class->share_count - 1; i >= 0 && !share; i--) {
        const Student *other = &class->shares[i].student;
        if (strcmp(student.name, other->name) == 0 && strcmp(student.id, other->id) == 0)
            share = &class->shares[i];
    }
    if (!share) {
        class->shares = reallocate(class->shares, (size_t)class->share_count + 1, sizeof(Share));
        share = &class->shares[class->share_count++];
        *share = (Share){student, MOST_UNPACKED_SUBMISSION, MAX_FILE_BYTES};
    }
    return may_hold_program(class, member) ? &share->for_program : &share->for_others;
}

static void note_left_out(void *context, const char *member, const char *why) {
    Class *class = context;
    field_add_text(class->left_out, without_wrapper(class, member), why);
}

/* A video that is too large does not keep a student's program from being graded. */
static void blame_left_out(const Class *class) {
    FOR_EACH_FIELD(member, class->left_out) {
        const char *name = member->key;
        char *top = top_of(name);
        Submission *submission = submission_for(class, top, strcmp(top, name) != 0);
        free(top);
        bool matters = submission->path_count == 0 || may_hold_program(class, name);
        if (submission->trouble || !matters) continue;
        const char *short_name = text_add_safely(TEXT(LANG_EN, TEXT_LINE), name);
        submission->trouble = copy_of(
            say(TEXT(class->lang, TEXT_PARAGRAPH), "'%s' was left out. %s", short_name, member->text));
    }
}

/* Zipping a class's folder puts that folder in the zip. A platform's folder is one student's. */
static char *find_wrapper(const char *archive) {
    char *only = unpack_find_only_folder(archive);
    if (student_of(only, true).platform != PLATFORM_NONE) *only = '\0';
    return only;
}

static bool add_archive(Class class, const char *archive, Text *cause) {
    Roster *roster = class.roster;
    const char *folder_name = text_printf(TEXT(LANG_EN, TEXT_WORD), "class-%d", roster->archives++);
    char *folder = path_join(roster->scratch, folder_name);
    char *wrapper = find_wrapper(archive);
    char *inner = path_join(folder, wrapper);
    char *shown = path_join(archive, wrapper);
    class.shown = shown;
    class.wrapper = wrapper;
    class.left_out = field_add(NULL, NULL, FIELD_GROUP);

    Unpacking unpacking = {MOST_UNPACKED_CLASS, share_for, note_left_out, &class};
    bool added = unpack(archive, folder, &unpacking, cause) &&
                 (path_kind(inner) != PATH_FOLDER || add_entries(&class, inner, cause));
    if (added) blame_left_out(&class);

    field_free(class.left_out);
    free(class.shares);
    free(shown);
    free(inner);
    free(wrapper);
    free(folder);
    return added;
}

/* The path may be ".", or lie in a folder of Moodle's that it does not name. */
static Student student_at(const char *path) {
    char *whole = path_resolve(path);
    bool is_folder = path_kind(path) == PATH_FOLDER;
    Student student = student_of_path(whole, is_folder);
    free(whole);
    /* A link to a file goes by its own name. */
    return is_folder || student.platform == PLATFORM_MOODLE ? student : student_of(path_name(path), false);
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
    bool is_archive = kind == PATH_FILE && unpack_find_ending(path);
    bool is_class = roster->grouping == EACH_IS_A_CLASS && (kind == PATH_FOLDER || is_archive) &&
                    student_at(path).platform == PLATFORM_NONE;
    if (!is_class) {
        add_one(roster, path);
        return true;
    }
    Class class = {roster, path, roster->count, error->lang};
    Text *cause = TEXT(error->lang, TEXT_LINE);
    if (!(is_archive ? add_archive(class, path, cause) : add_entries(&class, path, cause)))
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
