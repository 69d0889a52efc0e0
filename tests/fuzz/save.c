/* Any bytes, as a save. One that opens must be told, exported, and saved again as the same game. */
#include "save/save.h"
#include "engine/view/narrate.h"
#include "judge/log/writer.h"
#include "store/json.h"
#include "store/load.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool load(const void *data, size_t size, Match *match) {
    Bytes bytes = {memcpy(allocate(size + 1, 1), data, size), size};
    bool loaded = load_bytes(&bytes, match, TEXT((Lang)(size % LANG_COUNT), TEXT_PARAGRAPH));
    free(bytes.data);
    return loaded;
}

static char *saved(const Match *match) {
    Field *fields = save_write(match);
    char *json = json_from_fields(fields, false);
    field_free(fields);
    return json;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Match match;
    if (!load(data, size, &match)) return 0;
    Frame frame;
    frame_of_match(&match, LANG_EN, &frame);
    narrate_report(match_game(&match), &frame, &(Report){0});
    free(log_write_csv(&match));

    char *first = saved(&match);
    if (!load(first, strlen(first), &match)) abort();
    char *second = saved(&match);
    if (strcmp(first, second) != 0) abort();
    free(first);
    free(second);
    return 0;
}
