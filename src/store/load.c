#include "store/load.h"

#include "save/actions.h"
#include "save/save.h"
#include "store/json.h"

static bool load(Bytes *bytes, bool with_undone, Match *match, Text *error) {
    Field *save = json_decode(bytes, error);
    bool loaded = save && save_read(save, match, error);
    if (loaded && with_undone) actions_read_undone(save, match);
    field_free(save);
    return loaded;
}

bool load_bytes(Bytes *bytes, Match *match, Text *error) {
    return load(bytes, false, match, error);
}

static bool load_path(const char *path, bool with_undone, Match *match, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_PARAGRAPH);
    Bytes bytes = {0};
    bool loaded = file_read(path, &bytes, cause) && load(&bytes, with_undone, match, cause);
    free(bytes.data);
    return loaded || refuse(error, "Cannot open the save '%s'. %s", SAFE(path), cause->chars);
}

bool load_file(const char *path, Match *match, Text *error) {
    return load_path(path, false, match, error);
}

bool load_file_to_go_on(const char *path, Match *match, Text *error) {
    return load_path(path, true, match, error);
}
