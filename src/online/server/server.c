#include "online/server/server.h"

#include "online/server/banner.h"
#include "online/server/http.h"
#include "os/console.h"
#include "os/process.h"
#include "os/task.h"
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

struct Server {
    HttpServer http;
    OwnAddresses own;
    Text remarks; /* a line for each table that has not loaded */
    Task *task;   /* NULL unless it has a thread of its own */
};

static void on_alarm(evutil_socket_t alarm, short what, void *base) {
    (void)alarm;
    (void)what;
    event_base_loopexit(base, NULL);
}

static void serve_until(void *server, int alarm) {
    struct event_base *base = ((Server *)server)->http.base;
    event_base_once(base, alarm, EV_READ, on_alarm, base, NULL);
    event_base_dispatch(base);
}

void server_stop(Server *server) {
    if (!server) return;
    task_end(server->task);
    if (server->http.base) {
        http_end(&server->http);
        event_base_free(server->http.base);
    }
    text_free(&server->remarks);
    free(server->http.page.data);
    free(server);
}

static bool listen_and_load(Server *server, const char *folder, Text *error) {
    HttpServer *http = &server->http;
    ServerOptions *options = &http->options;
    Text *cause = TEXT(error->lang, TEXT_LINE);
    int listener = network_listen(options->lan, &options->port, cause);
    if (listener < 0) return refuse(error, "Port %d cannot be used. %s", options->port, cause->chars);
    if (options->lan) server->own = network_own_addresses();
    banner_add_address(TEXT_IN(LANG_EN, http->tables.address), options, &server->own);
    http->tables.initials = options->initials;
    http->page = read_page(options->program);
    http->base = event_base_new();
    bool loaded = table_list_open(&http->tables, folder, time_now(), &server->remarks, cause);
    if (!http_begin(http, listener)) abort(); /* only for want of memory */
    return loaded || refuse(error, "The tables cannot be kept in '%s'. %s", SAFE(folder), cause->chars);
}

static Server *open_server(const ServerOptions *options, Text *error) {
    char *folder = options->folder ? copy_of(options->folder) : saves_folder_inner("tables");
    Server *server = allocate(1, sizeof *server);
    server->http.options = *options;
    server->remarks = text_new(error->lang);
    if (!folder)
        say(error, "Neither XDG_STATE_HOME nor HOME names a folder for the tables. Give one with --dir.");
    bool is_open = folder && listen_and_load(server, folder, error);
    free(folder);
    if (is_open) return server;
    server_stop(server);
    return NULL;
}

static void advise(evutil_socket_t unused, short what, void *context) {
    const HttpServer *server = context;
    (void)unused;
    (void)what;
    if (!server->has_had_visitor) banner_print_advice(&server->options);
}

bool server_run(const ServerOptions *options, Text *error) {
    wait_catch_endings();
    Server *server = open_server(options, error);
    if (!server) return false;
    HttpServer *http = &server->http;
    struct timeval time = timeval_of(ADVICE_MS);
    for (char *line = strtok(server->remarks.chars, "\n"); line; line = strtok(NULL, "\n"))
        console_complain(line);
    banner_print(&http->options, &server->own, http->tables.folder, http->page.data != NULL);
    if (options->lan && !options->address) event_base_once(http->base, -1, EV_TIMEOUT, advise, http, &time);
    serve_until(server, wait_alarm());
    server_stop(server);
    return true;
}

Server *server_start(const ServerOptions *options, Text *error) {
    Server *server = open_server(options, error);
    if (!server) return NULL;
    server->task = task_start(serve_until, server);
    if (server->task) return server;
    say(error, "The system has no thread to spare.");
    server_stop(server);
    return NULL;
}
