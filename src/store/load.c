#include "store/load.h"

#include "save/save.h"
#include "store/json.h"

bool load_bytes(Bytes *bytes, Match *match, Text *error) {
    Field *save = json_decode(bytes, error);
    bool loaded = save && save_read(save, match, error);
    field_free(save);
    return loaded;
}

bool load_file(const char *path, Match *match, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_PARAGRAPH);
    Bytes bytes = {0};
    bool loaded = file_read(path, &bytes, cause) && load_bytes(&bytes, match, cause);
    free(bytes.data);
    return loaded || refuse(error, "Cannot open the save '%s'. %s", SAFE(path), cause->chars);
}
