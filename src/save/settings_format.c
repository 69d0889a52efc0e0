#include "save/settings_format.h"

static const char *const format = "recreo settings";

enum { SETTINGS_VERSION = 1 };

Field *settings_new(void) {
    Field *settings = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(settings, "format", format);
    field_add_number(settings, "version", SETTINGS_VERSION);
    return settings;
}

bool settings_check(const Field *settings, Text *error) {
    if (strcmp(field_find_text(settings, "format"), format) != 0)
        return refuse(error, "It does not hold Recreo's settings.");
    return field_find_number(settings, "version") <= SETTINGS_VERSION ||
           refuse(error, "A newer Recreo wrote it.");
}
