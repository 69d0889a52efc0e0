#include "grader/report/same_student.h"

#include "base/text/words.h"
#include "grader/intake/unpack.h"
#include "grader/report/likeness.h"
#include "os/path.h"

/* A known student or a submission, as the tests see it. */
typedef struct {
    const char *name;
    char *file, *folder;
    Student by_path;
    Student as_folder; /* by its path too, were that a folder or an archive */
    char *lies_in;     /* for a submission that is one file, the name of its folder; otherwise NULL */
    int partner;       /* on the other side, or NOBODY_KNOWN */
    int namesake;      /* its partner, or else the first on the other side with its name, or NOBODY_KNOWN */
} Identity;

typedef struct {
    int given_count, known_count;
    Identity *given, *known;
    const Grades *grades;
    const KnownStudent *students;
} Matching;

const char *same_student_file(Text *room, const Submission *submission, const char *old_file) {
    if (submission->student.platform == PLATFORM_NONE)
        return text_add_safely(room, *old_file ? old_file : submission->file);
    /* A path such as "." does not show the id. */
    Student shown = student_of_path(submission->file, true);
    bool shows_id = student_has_same_id(&shown, &submission->student) || submission->path_count == 0;
    return text_add_safely(room, shows_id ? submission->file : submission->paths[0]);
}

static Identity identity_of(const char *name, const char *file) {
    Identity identity = {name, copy_of(file), .partner = NOBODY_KNOWN, .namesake = NOBODY_KNOWN};
    for (size_t end = strlen(file); end > 1 && !*path_name(identity.file);) identity.file[--end] = '\0';
    identity.folder = path_folder(identity.file);
    identity.by_path = student_of_path(identity.file, false);
    identity.as_folder = student_of_path(identity.file, !unpack_find_ending(identity.file));
    return identity;
}

static Identity identity_of_submission(const Submission *submission) {
    const char *file = same_student_file(TEXT(LANG_EN, TEXT_PATH), submission, "");
    Identity identity = identity_of(submission->student.name, file);
    if (submission->is_in_zip || submission->path_count != 1 || path_kind(submission->paths[0]) != PATH_FILE)
        return identity;
    char *whole = path_resolve(submission->paths[0]);
    whole[max_int(0, (int)(path_name(whole) - whole) - 1)] = '\0';
    identity.lies_in = copy_of(SAFE(path_name(whole)));
    free(whole);
    return identity;
}

static void free_identities(Identity *list, int count) {
    for (int i = 0; i < count; i++) {
        free(list[i].file);
        free(list[i].folder);
        free(list[i].lies_in);
    }
    free(list);
}

/* The name in a gradebook may have been corrected by hand, so the path's last part counts too. */
static bool has_same_name(const Identity *given, const Identity *known) {
    bool both_have_ids = given->by_path.platform != PLATFORM_NONE && known->by_path.platform != PLATFORM_NONE;
    if (both_have_ids && !student_has_same_id(&given->by_path, &known->by_path)) return false;
    const char *last = path_name(known->file);
    bool last_is_name = last[strspn(last, ".")] != '\0';
    return word_is(given->name, known->name) || (last_is_name && strcmp(last, path_name(given->file)) == 0);
}

static bool has_same_path(const Identity *given, const Identity *known) {
    return has_same_name(given, known) &&
           (strcmp(given->file, known->file) == 0 || path_is_same(given->file, known->file));
}

static bool has_same_id(const Identity *given, const Identity *known) {
    return student_has_same_id(&given->by_path, &known->by_path);
}

static bool lies_in_folder_of(const Identity *given, const Identity *known) {
    const char *folder = *known->file ? known->as_folder.name : known->name;
    return given->lies_in && given->by_path.platform == PLATFORM_NONE &&
           known->by_path.platform == PLATFORM_NONE && word_is(given->lies_in, folder);
}

static void join(Matching *matching, int given, int known) {
    matching->given[given].partner = known;
    matching->given[given].namesake = known;
    matching->known[known].partner = given;
}

/* Paths that look alike are paired in order: two may differ only in bytes that cannot be shown. */
static void match_paths(Matching *matching) {
    for (int given = 0; given < matching->given_count; given++) {
        for (int known = 0; known < matching->known_count; known++) {
            bool is_free = matching->known[known].partner == NOBODY_KNOWN;
            if (!is_free || !has_same_path(&matching->given[given], &matching->known[known])) continue;
            join(matching, given, known);
            break;
        }
    }
}

typedef bool Test(const Identity *given, const Identity *known);

/* The one student that a submission fits, if no other submission that is still unmatched fits them too. */
static int find_only_fit(const Matching *matching, int given, Test *fits) {
    if (matching->given[given].partner != NOBODY_KNOWN) return NOBODY_KNOWN;
    int only = NOBODY_KNOWN;
    for (int known = 0; known < matching->known_count; known++) {
        if (!fits(&matching->given[given], &matching->known[known])) continue;
        if (only != NOBODY_KNOWN) return NOBODY_KNOWN;
        only = known;
    }
    if (only == NOBODY_KNOWN || matching->known[only].partner != NOBODY_KNOWN) return NOBODY_KNOWN;
    for (int rival = 0; rival < matching->given_count; rival++) {
        const Identity *other = &matching->given[rival];
        if (rival != given && other->partner == NOBODY_KNOWN && fits(other, &matching->known[only]))
            return NOBODY_KNOWN;
    }
    return only;
}

static void find_namesakes(Matching *matching) {
    for (Identity *given = matching->given; given < matching->given + matching->given_count; given++)
        for (int known = 0; known < matching->known_count && given->namesake == NOBODY_KNOWN; known++)
            if (has_same_name(given, &matching->known[known])) given->namesake = known;
}

static bool is_in_archive(const Identity *identity) {
    char *archive = unpack_find_archive_above(identity->file);
    bool found = archive != NULL;
    free(archive);
    return found;
}

static bool are_of_one_class(const Matching *matching, const Identity *given, const Identity *known) {
    int given_size = 0;
    int known_size = 0;
    int in_both = 0;
    for (int i = 0; i < matching->known_count; i++)
        known_size += strcmp(matching->known[i].folder, known->folder) == 0;
    for (int i = 0; i < matching->given_count; i++) {
        const Identity *other = &matching->given[i];
        if (strcmp(other->folder, given->folder) != 0) continue;
        given_size++;
        in_both += other->namesake != NOBODY_KNOWN &&
                   strcmp(matching->known[other->namesake].folder, known->folder) == 0;
    }
    if (given_size == 1 && known_size == 1)
        return !*known->file || is_in_archive(known) || is_in_archive(given);
    return 2 * in_both > min_int(given_size, known_size);
}

static int guess_by_name(const Matching *matching, int given) {
    int known = find_only_fit(matching, given, lies_in_folder_of);
    if (known != NOBODY_KNOWN) return known;
    known = find_only_fit(matching, given, has_same_name);
    bool fits =
        known != NOBODY_KNOWN && are_of_one_class(matching, &matching->given[given], &matching->known[known]);
    return fits ? known : NOBODY_KNOWN;
}

/* Two sections may both have a "grupo1" and a "grupo2". Their programs tell them apart. */
static bool is_another_class(const Matching *matching, const int guesses[], const char *folder) {
    int guess_count = 0;
    for (int i = 0; i < matching->given_count; i++)
        guess_count += guesses[i] != NOBODY_KNOWN && strcmp(matching->given[i].folder, folder) == 0;
    if (guess_count < 2) return false;

    Comparer comparer = {0};
    int alike = 0, unlike = 0;
    for (int i = 0; i < matching->given_count; i++) {
        if (guesses[i] == NOBODY_KNOWN || strcmp(matching->given[i].folder, folder) != 0) continue;
        Likeness likeness =
            likeness_to(&comparer, matching->grades->list[i].submission, matching->students[guesses[i]].work);
        alike += likeness == WORK_IS_ALIKE;
        unlike += likeness == WORK_IS_UNLIKE;
    }
    comparer_free(&comparer);
    return unlike >= 2 && unlike > alike;
}

/* A class's submissions come together. */
static void drop_other_classes(const Matching *matching, int guesses[]) {
    bool is_other = false;
    for (int i = 0; i < matching->given_count; i++) {
        const char *folder = matching->given[i].folder;
        if (i == 0 || strcmp(folder, matching->given[i - 1].folder) != 0)
            is_other = is_another_class(matching, guesses, folder);
        if (is_other) guesses[i] = NOBODY_KNOWN;
    }
}

static void match_names(Matching *matching, const char *place, Text *notes) {
    int *guesses = allocate((size_t)matching->given_count, sizeof *guesses);
    find_namesakes(matching);
    for (int i = 0; i < matching->given_count; i++) guesses[i] = guess_by_name(matching, i);
    drop_other_classes(matching, guesses);
    for (int i = 0; i < matching->given_count; i++) {
        if (guesses[i] == NOBODY_KNOWN || matching->known[guesses[i]].partner != NOBODY_KNOWN) continue;
        join(matching, i, guesses[i]);
        const char *old_file = matching->known[guesses[i]].file;
        if (*old_file)
            say(text_then(notes, "\n"), "In '%s', '%s' was taken for the student of '%s'.", SAFE(place),
                matching->given[i].file, SAFE(old_file));
    }
    free(guesses);
}

static void match_ids(Matching *matching) {
    for (int i = 0; i < matching->given_count; i++) {
        int known = find_only_fit(matching, i, has_same_id);
        if (known != NOBODY_KNOWN) join(matching, i, known);
    }
}

static void note_doubts(const Matching *matching, const char *place, Text *notes) {
    for (const Identity *given = matching->given; given < matching->given + matching->given_count; given++) {
        for (int i = 0; i < matching->known_count && given->partner == NOBODY_KNOWN; i++) {
            const Identity *known = &matching->known[i];
            if (!has_same_name(given, known) && !lies_in_folder_of(given, known)) continue;
            say(text_then(notes, "\n"),
                "In '%s', '%s' was added apart from '%s', who may be another student.", SAFE(place),
                given->file, SAFE(known->name));
            break;
        }
    }
}

int *same_student_match(const Grades *grades, const KnownStudent known[], int known_count, const char *place,
                        Text *notes) {
    Matching matching = {grades->count, known_count, .grades = grades, .students = known};
    matching.given = allocate((size_t)grades->count, sizeof(Identity));
    matching.known = allocate((size_t)known_count, sizeof(Identity));
    for (int i = 0; i < grades->count; i++)
        matching.given[i] = identity_of_submission(grades->list[i].submission);
    for (int i = 0; i < known_count; i++) matching.known[i] = identity_of(known[i].name, known[i].file);

    match_paths(&matching);
    match_ids(&matching);
    match_names(&matching, place, notes);
    note_doubts(&matching, place, notes);

    int *matches = allocate((size_t)grades->count, sizeof *matches);
    for (int i = 0; i < grades->count; i++) matches[i] = matching.given[i].partner;
    free_identities(matching.given, grades->count);
    free_identities(matching.known, known_count);
    return matches;
}
