#include "grader/report/set_aside.h"

#include "grader/exam/valid_text.h"
#include "os/scratch.h"
#include "store/json.h"

static void drop_work(Grade *grade) {
    field_free(grade->games);
    field_free(grade->sources);
    free(grade->drawing);
    grade->games = grade->sources = NULL;
    grade->drawing = NULL;
}

/* The caller frees it. */
static char *work_as_json(const Grade *grade) {
    Field *work = field_add(NULL, NULL, FIELD_GROUP);
    if (grade->games) field_add_copy(work, "games", grade->games);
    if (grade->sources) field_add_copy(work, "sources", grade->sources);
    if (grade->drawing) valid_text_add(work, "drawing", grade->drawing);
    char *json = json_line_from_fields(work);
    field_free(work);
    return json;
}

void set_aside_work(Grade *grade, const char *scratch, int number) {
    if (!grade->games && !grade->sources && !grade->drawing) return;
    char *path = path_join(scratch, text_printf(TEXT(LANG_EN, TEXT_WORD), "work-%d.json", number));
    char *json = work_as_json(grade);
    size_t size = strlen(json);
    if (size < MAX_FILE_BYTES && scratch_write(path, json, size, TEXT(LANG_EN, TEXT_WORD))) {
        drop_work(grade);
        grade->work_file = copy_of(path);
    }
    free(json);
    free(path);
}

static Field *copy_member(const Field *group, const char *key) {
    const Field *member = field_find(group, key);
    return member ? field_add_copy(NULL, NULL, member) : NULL;
}

bool set_aside_fetch(Grade *whole, const Grade *grade, Text *error) {
    *whole = *grade;
    if (!grade->work_file) return true;
    Field *work = json_read_file(grade->work_file, error);
    if (!work) return false;
    whole->games = copy_member(work, "games");
    whole->sources = copy_member(work, "sources");
    if (field_find(work, "drawing")) whole->drawing = copy_of(field_find_text(work, "drawing"));
    field_free(work);
    return true;
}

void set_aside_release(Grade *whole) {
    if (whole->work_file) drop_work(whole);
}
