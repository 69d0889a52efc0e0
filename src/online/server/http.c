#include "online/server/http.h"

#include "http/exchange.h"
#include "online/server/api.h"
#include "os/time.h"
#include "store/json.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/keyvalq_struct.h>

/* A body that is over our limit is still read, up to this one, so that the refusal can be in JSON. */
enum { MOST_BYTES_READ = 64 * 1024 };

_Static_assert((int)IDLE_MS > (int)POLL_MS, "a long poll must end before its connection's deadline");

/* A request that waits for its table to change. `link` is the pointer that points to it in the list. */
typedef struct Poll {
    struct Poll *next, **link;
    HttpServer *server;
    Table *table;
    int player;
    struct evhttp_request *request;
    struct event *ending; /* its time has passed, or its client has gone */
} Poll;

static void send_response(struct evhttp_request *request, Response response) {
    http_send_fields(request, response.status, response.body);
}

static void set_timer(HttpServer *server) {
    Millis due = server->tables.due, now = time_now();
    struct timeval time = timeval_of(due > now ? due - now : 0);
    if (due != FOREVER) evtimer_add(server->timer, &time);
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    HttpServer *server = context;
    (void)unused;
    (void)what;
    table_list_pass_time(&server->tables, time_now());
    set_timer(server);
}

/* Returns its request, which is still to be answered. */
static struct evhttp_request *end_poll(Poll *poll, Millis now) {
    struct evhttp_request *request = poll->request;
    *poll->link = poll->next;
    if (poll->next) poll->next->link = poll->link;
    table_end_poll(poll->table, poll->player, now);
    event_free(poll->ending);
    free(poll);
    return request;
}

/* Also called when a table is removed. Its clients then learn that it is gone when they ask again. */
static void answer_polls(Table *table, Millis now) {
    if (!table->polls) return;
    Field *state = table_write_state(table, now);
    char *json = json_line_from_fields(state);
    for (Poll *poll = table->polls, *next = NULL; poll; poll = next) {
        next = poll->next;
        http_send_json(end_poll(poll, now), RESPONSE_OK, json);
    }
    free(json);
    field_free(state);
}

static void on_poll_ending(evutil_socket_t socket, short what, void *context) {
    Poll *poll = context;
    HttpServer *server = poll->server;
    Table *table = poll->table;
    Millis now = time_now();
    (void)socket;
    (void)what;
    struct evhttp_request *request = end_poll(poll, now);
    table_pass_time(table, now);
    table_list_commit(&server->tables, table, now, TEXT(LANG_EN, TEXT_WORD));
    send_response(request, (Response){RESPONSE_OK, table_write_state(table, now)});
    set_timer(server);
}

/* evhttp does not read while it waits for our response, so we watch the socket to see if the client goes. */
static void hold_poll(HttpServer *server, struct evhttp_request *request, Response response) {
    Poll *poll = allocate(1, sizeof *poll);
    struct timeval time = timeval_of(POLL_MS);
    *poll = (Poll){response.table->polls, &response.table->polls, server,
                   response.table,        response.player,        request};
    if (poll->next) poll->next->link = &poll->next;
    response.table->polls = poll;
    poll->ending = event_new(server->base, connection_socket(request), EV_READ, on_poll_ending, poll);
    event_add(poll->ending, &time);
}

static const char *peer_address(struct evhttp_request *request) {
    char *peer = NULL;
    evhttp_connection_get_peer(evhttp_request_get_connection(request), &peer, &(ev_uint16_t){0});
    return peer;
}

/* A proxy adds the address that it sees to the end of the list. Only a proxy on this machine is believed. */
static const char *client_address(const HttpServer *server, struct evhttp_request *request) {
    const char *peer = peer_address(request);
    const char *list = http_find_header(request, "X-Forwarded-For");
    if (!server->options.address || !address_is_local(peer) || !*list) return peer;
    const char *comma = strrchr(list, ',');
    return comma ? comma + 1 + strspn(comma + 1, " ") : list;
}

static const char *bearer_token(struct evhttp_request *request) {
    static const char scheme[] = "Bearer ";
    const char *value = http_find_header(request, "Authorization");
    bool is_bearer = evutil_ascii_strncasecmp(value, scheme, strlen(scheme)) == 0;
    return is_bearer ? strrchr(value, ' ') + 1 : value;
}

/* The page is at the root and at every link. If there is no such table, the page itself says so. */
static bool asks_for_page(const HttpRequest *http) {
    char code[CODE_SIZE];
    return http->method == METHOD_GET && http->path[0] == '/' &&
           (!http->path[1] || code_read(http->path + 1, strlen(http->path + 1), code));
}

static void send_page(const HttpServer *server, struct evhttp_request *request, Lang lang) {
    if (!server->page.data) {
        send_response(request, API_ERROR(lang, RESPONSE_NOT_FOUND, "no_page",
                                         "This server was built without the page. Use 'recreo join'."));
        return;
    }
    evbuffer_add_reference(evhttp_request_get_output_buffer(request), server->page.data, server->page.size,
                           NULL, NULL);
    http_add_header(request, "Content-Security-Policy", "frame-ancestors 'none'");
    http_add_header(request, "Referrer-Policy", "no-referrer");
    http_send(request, RESPONSE_OK, "text/html; charset=utf-8");
}

static void on_request(struct evhttp_request *request, void *context) {
    HttpServer *server = context;
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *path = uri ? evhttp_uri_get_path(uri) : NULL;
    const char *typed_query = uri ? evhttp_uri_get_query(uri) : NULL;
    struct evbuffer *input = evhttp_request_get_input_buffer(request);
    struct evkeyvalq query;
    evhttp_parse_query_str(typed_query ? typed_query : "", &query);
    size_t size = evbuffer_get_length(input);
    evbuffer_add(input, "", 1); /* the body is read as a string */
    HttpRequest http = {.method = http_method(request),
                        .path = path ? path : "",
                        .after = evhttp_find_header(&query, "after"),
                        .token = bearer_token(request),
                        .address = client_address(server, request),
                        .body = {(char *)evbuffer_pullup(input, -1), size},
                        .lang = lang_of_locale(http_find_header(request, "Accept-Language")),
                        .now = time_now()};
    connections_note_request(&server->connections, request);
    if (!address_is_local(peer_address(request))) server->has_had_visitor = true;
    if (asks_for_page(&http)) {
        send_page(server, request, http.lang);
    } else {
        Response response = api_answer(&server->tables, &http);
        if (response.status == RESPONSE_LATER)
            hold_poll(server, request, response);
        else
            send_response(request, response);
        set_timer(server);
    }
    evhttp_clear_headers(&query);
}

bool http_begin(HttpServer *server, int listener) {
    server->tables.on_change = answer_polls;
    server->timer = evtimer_new(server->base, on_timer, server);
    server->http = http_new(server->base, MOST_BYTES_READ, on_request, server);
    set_timer(server);
    return connections_begin(&server->connections, server->http, listener);
}

void http_end(HttpServer *server) {
    table_list_close(&server->tables, time_now());
    evhttp_free(server->http);
    connections_end(&server->connections);
    event_free(server->timer);
}
