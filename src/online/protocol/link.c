#include "online/protocol/link.h"

#include "base/text/words.h"

#include <ctype.h>

bool code_read(const char *typed, size_t length, char code[CODE_SIZE]) {
    if (length != CODE_LENGTH) return false;
    for (int i = 0; i < CODE_LENGTH; i++)
        if (typed[i] <= ' ' || typed[i] > '~' || !isalnum(typed[i])) return false;
    for (int i = 0; i < CODE_LENGTH; i++) code[i] = (char)(typed[i] >= 'a' ? typed[i] - 'a' + 'A' : typed[i]);
    code[CODE_LENGTH] = '\0';
    return true;
}

static bool is_address(const char *typed, size_t length) {
    const char *scheme_end = strstr(typed, "://");
    const char *host = scheme_end ? scheme_end + strlen("://") : typed;
    if (scheme_end && !text_starts_with(typed, "http://") && !text_starts_with(typed, "https://"))
        return false;
    for (size_t i = 0; i < length; i++)
        if (typed[i] <= ' ' || typed[i] > '~' || strchr("?#@", typed[i])) return false;
    return host < typed + length && *host != '/';
}

static size_t without_last_slashes(const char *typed, size_t length) {
    while (length > 0 && typed[length - 1] == '/') length--;
    return length;
}

static bool add_server(const char *typed, size_t length, Text *server, Text *error) {
    if (!strstr(typed, "://")) text_add(server, "http://");
    text_add_part(server, typed, length);
    text_add(server, "/");
    return (server->length <= MAX_ADDRESS_LENGTH && !server->cut) ||
           refuse(error, "A server's address can have at most %d characters.", MAX_ADDRESS_LENGTH);
}

bool link_read_server(const char *typed, Text *server, Text *error) {
    size_t length = without_last_slashes(typed, strlen(typed));
    if (!is_address(typed, length))
        return refuse(error, "'%s' is not a server's address, such as http://192.168.1.20:8620.",
                      SAFE(typed));
    return add_server(typed, length, server, error);
}

/* Chat programs add their own marks to a link's end, and take a sentence's for part of it. */
size_t link_trimmed_length(const char *typed) {
    size_t length = strcspn(typed, "?#");
    while (length > 0 && strchr("/.,;:!)'\" ", typed[length - 1])) length--;
    return length;
}

bool link_is_local(const char *link) {
    const char *scheme_end = strstr(link, "://");
    const char *start = scheme_end ? scheme_end + strlen("://") : link;
    Text *host = TEXT(LANG_EN, LINK_SIZE);
    text_add_part(host, start, strcspn(start, *start == '[' ? "]" : ":/"));
    bool is_number = strspn(host->chars, "0123456789.") == host->length;
    return (is_number && text_starts_with(host->chars, "127.")) ||
           word_find(host->chars, WORDS("localhost", "0.0.0.0", "[::1", "[::")) >= 0;
}

bool link_read(const char *typed, Text *server, char code[CODE_SIZE], Text *error) {
    size_t end = link_trimmed_length(typed);
    size_t start = end;
    while (start > 0 && typed[start - 1] != '/') start--;
    size_t length = without_last_slashes(typed, start);
    if (!is_address(typed, length) || !code_read(typed + start, end - start, code))
        return refuse(error, "'%s' is not a table's link, such as http://192.168.1.20:8620/K7MW3D.",
                      SAFE(typed));
    return add_server(typed, length, server, error);
}
