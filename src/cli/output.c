#include "cli/output.h"

#include "store/json.h"
#include "ui/console.h"

void output_json(Field *result) {
    char *json = json_from_fields(result, console_is_ascii());
    console_print(json);
    free(json);
    field_free(result);
}

bool output_refuse(const char *path, const Text *cause, Text *error) {
    return refuse(error, "Cannot write '%s'. %s", SAFE(path), cause->chars);
}
