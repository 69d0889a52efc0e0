#include "online/server/http.h"

#include "http/exchange.h"
#include "online/server/api.h"
#include "online/server/page_route.h"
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

static void think(void *thinker, int stop) {
    (void)stop; /* a thought is short */
    thinker_think(thinker);
}

static void on_thought(evutil_socket_t unused, short what, void *context);

/* Call it after any change to the tables. It sets the timer, and keeps the thinker busy. */
static void plan_ahead(HttpServer *server) {
    TableList *tables = &server->tables;
    while (table_list_ask_thinker(tables)) {
        server->thinking = task_start(think, &tables->thinker);
        if (server->thinking) {
            server->thought =
                event_new(server->base, task_alarm(server->thinking), EV_READ, on_thought, server);
            event_add(server->thought, NULL);
        } else { /* with no thread to be had, the other tables must wait */
            thinker_think(&tables->thinker);
            table_list_take_plan(tables, time_now());
        }
    }
    struct timeval time = timeval_of(later(0, tables->due - time_now()));
    if (tables->due != FOREVER) evtimer_add(server->timer, &time);
}

static void end_thinking(HttpServer *server) {
    if (!server->thinking) return;
    event_free(server->thought);
    task_end(server->thinking);
    server->thinking = NULL;
}

static void on_thought(evutil_socket_t unused, short what, void *context) {
    HttpServer *server = context;
    (void)unused;
    (void)what;
    end_thinking(server);
    table_list_take_plan(&server->tables, time_now());
    plan_ahead(server);
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    HttpServer *server = context;
    (void)unused;
    (void)what;
    table_list_pass_time(&server->tables, time_now());
    plan_ahead(server);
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
    plan_ahead(server);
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
                        .now = time_now(),
                        .key = http_find_header(request, "Idempotency-Key")};
    connections_note_request(&server->connections, request);
    if (!address_is_local(peer_address(request))) server->has_had_visitor = true;
    if (!page_route_answer(request, &http, server->page)) {
        Response response = api_answer(&server->tables, &http);
        if (response.status == RESPONSE_LATER)
            hold_poll(server, request, response);
        else
            send_response(request, response);
        plan_ahead(server);
    }
    evhttp_clear_headers(&query);
}

bool http_begin(HttpServer *server, int listener) {
    server->tables.on_change = answer_polls;
    server->timer = evtimer_new(server->base, on_timer, server);
    server->http = http_new(server->base, MOST_BYTES_READ, on_request, server);
    plan_ahead(server);
    return connections_begin(&server->connections, server->http, listener);
}

void http_end(HttpServer *server) {
    end_thinking(server);
    table_list_close(&server->tables, time_now());
    evhttp_free(server->http);
    connections_end(&server->connections);
    event_free(server->timer);
}
