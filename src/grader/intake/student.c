#include "grader/intake/student.h"

#include "os/path.h"

static const char digits[] = "0123456789";

static Student named(const char *name, const char *name_end, const char *id, const char *own_name) {
    Student student = {.prefix_length = (size_t)(own_name - name)};
    text_add_safely(TEXT_IN(LANG_EN, student.name),
                    text_add_part(TEXT(LANG_EN, TEXT_LINE), name, (size_t)(name_end - name)));
    text_add_part(TEXT_IN(LANG_EN, student.id), id, strspn(id, digits));
    return student;
}

/* Name_ID_assignsubmission_file, then _ and the file's name if it is not in a folder. */
static bool read_moodle(const char *name, Student *student) {
    static const char mark[] = "_assignsubmission_";
    const char *found = strstr(name, mark), *id = found;
    if (!found) return false;
    while (id > name && strchr(digits, id[-1])) id--;
    if (id == found || id == name || id[-1] != '_') return false;
    const char *kind = found + strlen(mark), *own_name = kind + strcspn(kind, "_");
    *student = named(name, id - 1, id, own_name + (*own_name == '_'));
    student->is_moodle = true;
    return true;
}

/* What follows a number of several digits and an underscore; or NULL. */
static const char *after_id(const char *text) {
    size_t length = strspn(text, digits);
    return length >= 3 && text[length] == '_' ? text + length + 1 : NULL;
}

/* name_ID_ID_file, with LATE after the name if it was. */
static bool read_canvas(const char *name, Student *student) {
    const char *name_end = strchr(name, '_');
    if (!name_end || name_end == name) return false;
    const char *id = name_end + 1;
    if (strncmp(id, "LATE_", 5) == 0 || strncmp(id, "late_", 5) == 0) id += 5;
    const char *second = after_id(id), *own_name = second ? after_id(second) : NULL;
    if (own_name) *student = named(name, name_end, id, own_name);
    return own_name != NULL;
}

Student student_of(const char *file_name, bool is_folder) {
    Student student;
    if (read_moodle(file_name, &student) || read_canvas(file_name, &student)) return student;
    const char *ending = path_ending(file_name);
    return named(file_name, is_folder || !*ending ? file_name + strlen(file_name) : ending - 1, "",
                 file_name);
}
