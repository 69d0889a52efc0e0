#include "grader/intake/student.h"

#include "base/text/words.h"
#include "grader/intake/unpack.h"
#include "os/path.h"

static const char digits[] = "0123456789";

static Student student_named(const char *name, const char *end, Platform platform) {
    Student student = {.platform = platform};
    const char *part = text_add_part(TEXT(LANG_EN, TEXT_LINE), name, (size_t)(end - name));
    text_add_safely(TEXT_IN(LANG_EN, student.name), part);
    return student;
}

static void set_id(Student *student, const char *id) {
    text_add_part(TEXT_IN(LANG_EN, student->id), id, strcspn(id, "_"));
}

/* NAME_ID_assignsubmission_KIND, and then _FILE if it is not a folder. Moodle turns the underscores of a name
 * into spaces, so the number is never part of it. */
static bool read_moodle(const char *name, Student *student) {
    static const char mark[] = "_assignsubmission_";
    const char *found = strstr(name, mark);
    if (!found || found == name) return false;

    const char *id = found;
    while (id > name && strchr(digits, id[-1])) id--;
    bool has_id = id < found && id > name && id[-1] == '_';
    *student = student_named(name, has_id ? id - 1 : found, PLATFORM_MOODLE);
    if (has_id) set_id(student, id);

    const char *kind = found + strlen(mark);
    const char *kind_end = kind + strcspn(kind, "_");
    student->prefix_length = (size_t)(kind_end - name) + (*kind_end == '_');
    return true;
}

/* What follows a number of several digits and an underscore; or NULL. */
static const char *after_number(const char *text) {
    size_t length = strspn(text, digits);
    return length >= 3 && text[length] == '_' ? text + length + 1 : NULL;
}

static const char *after_word(const char *text, const char *word) {
    return text_starts_with(text, word) ? text + strlen(word) : text;
}

static const char *after_late(const char *text) {
    return after_word(after_word(text, "LATE_"), "late_");
}

/* [LATE_]anon_CODE_NUMBER_FILE, where the code of letters and digits stands for the student. */
static bool read_anonymous_canvas(const char *name, Student *student) {
    const char *start = after_late(name);
    const char *code = after_word(start, "anon_");
    const char *code_end = strchr(code, '_');
    if (code == start || !code_end) return false;
    const char *own_name = after_number(code_end + 1);
    if (!own_name) return false;

    *student = student_named(start, code_end, PLATFORM_CANVAS);
    set_id(student, code);
    student->prefix_length = (size_t)(own_name - name);
    return true;
}

/* NAME_[LATE_]ID_NUMBER_FILE. A group's name may have underscores of its own. */
static bool read_canvas(const char *name, Student *student) {
    for (const char *end = strchr(name, '_'); end && end > name; end = strchr(end + 1, '_')) {
        const char *id = after_late(end + 1);
        const char *number = after_number(id);
        const char *own_name = number ? after_number(number) : NULL;
        if (!own_name) continue;

        *student = student_named(name, end, PLATFORM_CANVAS);
        set_id(student, id);
        student->prefix_length = (size_t)(own_name - name);
        return true;
    }
    return false;
}

Student student_of(const char *file_name, bool is_folder) {
    Student student;
    if (read_moodle(file_name, &student) || read_anonymous_canvas(file_name, &student) ||
        read_canvas(file_name, &student))
        return student;

    const char *ending = unpack_find_ending(file_name);
    if (!ending) ending = strrchr(file_name, '.');
    if (!ending || is_folder) ending = file_name + strlen(file_name);
    return student_named(file_name, ending, PLATFORM_NONE);
}

Student student_of_path(const char *path, bool is_folder) {
    Student student = student_of(path_name(path), is_folder);
    char *above = copy_of(path);
    while (student.platform != PLATFORM_MOODLE && path_name(above) > above) {
        above[path_name(above) - above - 1] = '\0';
        read_moodle(path_name(above), &student);
    }
    free(above);
    return student;
}

/* The names count too, since two sites give the same numbers. A spreadsheet that saves in an old encoding
 * writes '?' for the letters that it lacks, as text_add_ascii does. */
bool student_has_same_id(const Student *a, const Student *b) {
    if (a->platform == PLATFORM_NONE || a->platform != b->platform || strcmp(a->id, b->id) != 0) return false;
    return word_is(text_add_ascii(TEXT(LANG_EN, TEXT_LINE), a->name),
                   text_add_ascii(TEXT(LANG_EN, TEXT_LINE), b->name));
}
