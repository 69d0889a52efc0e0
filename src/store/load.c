#include "store/load.h"

#include "os/encoding.h"
#include "save/save.h"
#include "store/json.h"

bool load_bytes(Bytes *bytes, Match *match, Text *error) {
    Encoding encoding = encoding_of_save(bytes->data, bytes->size);
    Field *save = encoding_to_utf8(bytes, encoding, error) ? json_to_fields(*bytes, error) : NULL;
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
