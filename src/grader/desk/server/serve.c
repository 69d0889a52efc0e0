/* The desk listens on this machine alone. Everything that it serves lies under a secret path, which only the
 * printed link has. There is no cookie, since a browser would send that to every other port too. So another
 * site has nothing to ask with; and should it learn the link, its requests are still refused by their origin.
 */
#include "grader/desk/serve.h"

#include "grader/desk/server/routes.h"
#include "http/connections.h"
#include "http/secret.h"
#include "os/browser.h"
#include "os/console.h"
#include "os/network.h"
#include "os/wait.h"

#include <event2/event.h>

typedef struct {
    const char *folder;
    Lang lang;
    int port;
    char secret[SECRET_TOKEN_SIZE];
    /* Other users can read a command's arguments, so the browser is started with this. It leads to the secret
     * once. */
    char ticket[SECRET_TOKEN_SIZE];
    Connections connections;
} Desk;

static bool names_this_machine(const char *host) {
    return text_starts_with(host, "127.0.0.1:") || text_starts_with(host, "localhost:");
}

/* A site can point a name of its own at 127.0.0.1, so the host counts too. */
static bool comes_from_the_desk(struct evhttp_request *request) {
    const char *host = http_find_header(request, "Host");
    const char *origin = http_find_header(request, "Origin");
    const char *site = http_find_header(request, "Sec-Fetch-Site");
    bool is_own_origin =
        !*origin || strcmp(origin, text_printf(TEXT(LANG_EN, TEXT_LINE), "http://%s", host)) == 0;
    bool is_own_site = !*site || strcmp(site, "same-origin") == 0 || strcmp(site, "none") == 0;
    /* The link may have been pressed in a terminal or an editor that is itself a page. */
    bool is_opening = http_method(request) == METHOD_GET &&
                      strcmp(http_find_header(request, "Sec-Fetch-Dest"), "document") == 0;
    return names_this_machine(host) && is_own_origin && (is_own_site || is_opening);
}

static void redirect_to_page(const Desk *desk, struct evhttp_request *request) {
    http_add_header(request, "Location", text_printf(TEXT(LANG_EN, TEXT_LINE), "/%s/", desk->secret));
    http_send(request, RESPONSE_FOUND, NULL);
}

static void on_request(struct evhttp_request *request, void *context) {
    Desk *desk = context;
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *path = uri && evhttp_uri_get_path(uri) ? evhttp_uri_get_path(uri) : "";
    path += *path == '/';
    size_t length = strcspn(path, "/");
    const char *offered = text_add_part(TEXT(LANG_EN, TEXT_WORD), path, length);
    bool is_welcome = comes_from_the_desk(request);
    bool has_secret = is_welcome && secret_matches(desk->secret, offered);
    bool has_ticket = is_welcome && secret_matches(desk->ticket, offered);

    connections_note_request(&desk->connections, request);
    http_add_header(request, "Referrer-Policy", "same-origin");
    http_add_header(request, "Cross-Origin-Resource-Policy", "same-origin");
    if (has_ticket) desk->ticket[0] = '\0';
    if (has_secret && path[length] == '/')
        routes_answer(request, desk->folder, path + length + 1, desk->lang);
    else if (has_secret || has_ticket)
        redirect_to_page(desk, request);
    else
        http_send_fields(
            request, RESPONSE_FORBIDDEN,
            http_error_body("forbidden", tr(desk->lang, "Open the link that 'recreo marks' printed.")));
}

static void announce(Desk *desk) {
    Text *words = TEXT(desk->lang, TEXT_PARAGRAPH);
    say(words, "The marking desk is open. Each change is saved as you make it. Press Ctrl-C to close it.");
    console_print_wrapped(words->chars);
    console_print_line("");
    console_print_line(text_printf(text_clear(words), "http://127.0.0.1:%d/%s/", desk->port, desk->secret));
    console_flush();
    secret_token(desk->ticket);
    if (!browser_open(text_printf(text_clear(words), "http://127.0.0.1:%d/%s/", desk->port, desk->ticket)))
        desk->ticket[0] = '\0';
}

static void on_signal(evutil_socket_t alarm, short what, void *base) {
    (void)alarm;
    (void)what;
    event_base_loopexit(base, NULL);
}

bool desk_serve(const char *folder, int port, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Desk desk = {folder, error->lang, port};
    int listener = network_listen(false, &desk.port, cause);
    if (listener < 0) return refuse(error, "Port %d cannot be used. %s", port, cause->chars);
    secret_token(desk.secret);
    wait_catch_endings();

    struct event_base *base = event_base_new();
    struct evhttp *http = http_new(base, MAX_FILE_BYTES, on_request, &desk);
    if (!connections_begin(&desk.connections, http, listener)) abort(); /* only for want of memory */
    event_base_once(base, wait_alarm(), EV_READ, on_signal, base, NULL);
    announce(&desk);
    event_base_dispatch(base);

    evhttp_free(http);
    connections_end(&desk.connections);
    event_base_free(base);
    return true;
}
