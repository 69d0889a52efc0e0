/* `recreo serve` checks its flags, and starts the server. */
#include "cli/arguments.h"
#include "cli/online.h"

#include <ctype.h>

enum { LAST_PORT = 65535 };

static bool read_initials(const char *typed, Text *initials, Text *error) {
    for (; *typed; typed++) {
        char capital = (char)toupper((unsigned char)*typed);
        if (!strchr(CODE_CHARACTERS, capital)) break;
        if (!strchr(initials->chars, capital)) text_add_part(initials, &capital, 1);
    }
    return (!*typed && initials->length > 0) ||
           refuse(error, "--codes takes some of these characters: %s.", CODE_CHARACTERS);
}

static Status run(const Arguments *arguments, Text *error) {
    const char *url = arguments->value[FLAG_URL];
    Text *address = TEXT(LANG_EN, TEXT_LINE);
    const char *codes = arguments->value[FLAG_CODES];
    Text *initials = TEXT(LANG_EN, TEXT_WORD);
    uint64_t port = USUAL_PORT;
    if (!arguments_number(arguments, FLAG_PORT, 0, LAST_PORT, &port, error)) return STATUS_TROUBLE;
    if (url && !link_read_server(url, address, error)) return STATUS_TROUBLE;
    if (codes && !read_initials(codes, initials, error)) return STATUS_TROUBLE;
    const Online *online = online_require(arguments, error);
    ServerOptions options = {.lang = arguments->lang,
                             .lan = arguments->value[FLAG_LAN] != NULL,
                             .port = (int)port,
                             .address = url ? address->chars : NULL,
                             .folder = arguments->value[FLAG_DIR],
                             .initials = codes ? initials->chars : NULL,
                             .program = arguments->argv[0]};
    return online && online->serve(&options, error) ? STATUS_OK : STATUS_TROUBLE;
}

const CliCommand serve_command = {
    .name = N_("serve"),
    .operands = "",
    .summary = N_("Serve the page, and tables at which people play from their own devices."),
    .example = "recreo serve --lan",
    .flags = TAKES(FLAG_LAN) | TAKES(FLAG_PORT) | TAKES(FLAG_URL) | TAKES(FLAG_DIR) | TAKES(FLAG_CODES),
    .run = run,
};
