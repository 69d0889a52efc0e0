#include "cli/output.h"

#include "os/console.h"
#include "store/json.h"

void output_json(Field *result) {
    char *json = json_from_fields(result, console_is_ascii());
    console_print(json);
    free(json);
    field_free(result);
}

void output_text(Text *text) {
    console_print_wrapped(text->chars);
    text_free(text);
}

bool output_refuse(const char *path, const Text *cause, Text *error) {
    return refuse(error, "Cannot write '%s'. %s", SAFE(path), cause->chars);
}
