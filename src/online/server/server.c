#include "online/server/server.h"

#include "online/server/banner.h"
#include "online/server/http.h"
#include "os/console.h"
#include "os/process.h"
#include "os/wait.h"
#include "store/saves_folder.h"

#include <event2/event.h>

enum { ADVICE_MS = 60000 };

/* The page's own policy forbids every request. Here it is changed to allow this server, which is also how
 * the page knows that it can offer online play. */
static Bytes read_page(const char *program) {
    static const char *const places[] = {"recreo.html", RECREO_DATA_FROM_LIBEXEC "/recreo.html"};
    static const char offline[] = "connect-src 'none'";
    static const char online[sizeof offline] = "connect-src 'self'";
    Bytes page = {0};
    for (int i = 0; i < COUNT(places) && !page.data; i++) {
        char *path = process_path_beside(places[i], program);
        file_read(path, &page, TEXT(LANG_EN, TEXT_WORD));
        free(path);
    }
    char *rule = page.data ? strstr(page.data, offline) : NULL;
    if (rule) memcpy(rule, online, sizeof online - 1);
    return page;
}

static void on_signal(evutil_socket_t alarm, short what, void *base) {
    (void)alarm;
    (void)what;
    event_base_loopexit(base, NULL);
}

static void advise(evutil_socket_t unused, short what, void *context) {
    const HttpServer *server = context;
    (void)unused;
    (void)what;
    if (!server->has_had_visitor) banner_print_advice(&server->options);
}

static void serve(HttpServer *server) {
    struct event_base *base = server->base;
    struct timeval time = timeval_of(ADVICE_MS);
    if (server->options.lan && !server->options.address)
        event_base_once(base, -1, EV_TIMEOUT, advise, server, &time);
    event_base_once(base, wait_alarm(), EV_READ, on_signal, base, NULL);
    event_base_dispatch(base);
}

static bool open_tables(TableList *tables, const char *folder, Text *error) {
    Text remarks = text_new(error->lang);
    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool opened = table_list_open(tables, folder, time_now(), &remarks, cause) ||
                  refuse(error, "The tables cannot be kept in '%s'. %s", SAFE(folder), cause->chars);
    for (char *line = strtok(remarks.chars, "\n"); line; line = strtok(NULL, "\n")) console_complain(line);
    text_free(&remarks);
    return opened;
}

static bool run(HttpServer *server, const char *folder, Text *error) {
    ServerOptions *options = &server->options;
    Text *cause = TEXT(error->lang, TEXT_LINE);
    int listener = network_listen(options->lan, &options->port, cause);
    if (listener < 0) return refuse(error, "Port %d cannot be used. %s", options->port, cause->chars);
    OwnAddresses own = options->lan ? network_own_addresses() : (OwnAddresses){0};
    banner_add_address(TEXT_IN(LANG_EN, server->tables.address), options, &own);
    server->base = event_base_new();
    bool ready = open_tables(&server->tables, folder, error);
    if (!http_begin(server, listener)) abort(); /* only for want of memory */
    if (ready) {
        banner_print(options, &own, folder, server->page.data != NULL);
        serve(server);
    }
    http_end(server);
    event_base_free(server->base);
    return ready;
}

bool server_run(const ServerOptions *options, Text *error) {
    char *folder = options->folder ? copy_of(options->folder) : saves_folder_inner("tables");
    if (!folder)
        return refuse(error,
                      "Neither XDG_STATE_HOME nor HOME names a folder for the tables. Give one with --dir.");
    HttpServer *server = allocate(1, sizeof *server);
    server->options = *options;
    server->page = read_page(options->program);
    wait_catch_endings();
    bool served = run(server, folder, error);
    free(server->page.data);
    free(server);
    free(folder);
    return served;
}
