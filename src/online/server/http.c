#include "online/server/http.h"

#include "os/time.h"
#include "store/json.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/keyvalq_struct.h>

/* A body that is over our limit is still read, up to this one, so that the refusal can be in JSON. */
enum { MOST_BYTES_READ = 64 * 1024, MAX_HEADER_BYTES = 16 * 1024 };

/* A request that waits for a table's news. */
typedef struct Poll {
    struct Poll *next, **link;
    Service *service;
    Table *table;
    int player;
    struct evhttp_request *request;
    struct event *ending; /* its time has passed, or its client has gone */
} Poll;

static void add_header(struct evhttp_request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

static const char *find_header(struct evhttp_request *request, const char *name) {
    const char *value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
    return value ? value : "";
}

static void finish(struct evhttp_request *request, ReplyStatus status, const char *type) {
    struct evbuffer *body = evhttp_request_get_output_buffer(request);
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
        evbuffer_drain(body, evbuffer_get_length(body));
    if (type) add_header(request, "Content-Type", type);
    if (status == REPLY_UNAUTHORISED) add_header(request, "WWW-Authenticate", "Bearer");
    add_header(request, "Cache-Control", "no-store");
    add_header(request, "X-Content-Type-Options", "nosniff");
    evhttp_send_reply(request, (int)status, NULL, NULL);
}

static void send_json(struct evhttp_request *request, ReplyStatus status, const char *json) {
    if (json) evbuffer_add(evhttp_request_get_output_buffer(request), json, strlen(json));
    finish(request, status, json ? "application/json" : NULL);
}

static void send_reply(struct evhttp_request *request, Reply reply) {
    char *json = reply.body ? json_line_from_fields(reply.body) : NULL;
    send_json(request, reply.status, json);
    free(json);
    field_free(reply.body);
}

static void set_timer(Service *service) {
    Millis due = service->hall.due, now = time_now();
    struct timeval time = timeval_of(due > now ? due - now : 0);
    if (due != FOREVER) evtimer_add(service->timer, &time);
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    Service *service = context;
    (void)unused;
    (void)what;
    hall_pass_time(&service->hall, time_now());
    set_timer(service);
}

/* Returns its request, which is still to be answered. */
static struct evhttp_request *end_poll(Poll *poll, Millis now) {
    struct evhttp_request *request = poll->request;
    *poll->link = poll->next;
    if (poll->next) poll->next->link = poll->link;
    api_end_poll(poll->table, poll->player, now);
    event_free(poll->ending);
    free(poll);
    return request;
}

/* A closing table's clients get its news once more, and learn the rest when they ask again. */
static void tell(Table *table, Millis now) {
    if (!table->polls) return;
    Field *news = table_write_news(table, now);
    char *json = json_line_from_fields(news);
    for (Poll *poll = table->polls, *next = NULL; poll; poll = next) {
        next = poll->next;
        send_json(end_poll(poll, now), REPLY_OK, json);
    }
    free(json);
    field_free(news);
}

static void on_poll_ending(evutil_socket_t socket, short what, void *context) {
    Poll *poll = context;
    Service *service = poll->service;
    Table *table = poll->table;
    Millis now = time_now();
    (void)socket;
    (void)what;
    struct evhttp_request *request = end_poll(poll, now);
    table_pass_time(table, now);
    hall_commit(&service->hall, table, now, TEXT(LANG_EN, TEXT_WORD));
    send_reply(request, (Reply){REPLY_OK, table_write_news(table, now)});
    set_timer(service);
}

/* evhttp does not read while a reply is owed, so it would not notice that the client has gone. */
static void hold(Service *service, struct evhttp_request *request, Reply reply) {
    Poll *poll = allocate(1, sizeof *poll);
    struct timeval time = timeval_of(POLL_MS);
    *poll = (Poll){reply.table->polls, &reply.table->polls, service, reply.table, reply.player, request};
    if (poll->next) poll->next->link = &poll->next;
    reply.table->polls = poll;
    poll->ending = event_new(service->base, connection_socket(request), EV_READ, on_poll_ending, poll);
    event_add(poll->ending, &time);
}

/* A proxy adds the address that it sees to the end of the list. Only one on this machine is believed. */
static const char *client_address(const Service *service, struct evhttp_request *request) {
    char *peer = NULL;
    evhttp_connection_get_peer(evhttp_request_get_connection(request), &peer, &(ev_uint16_t){0});
    const char *list = find_header(request, "X-Forwarded-For"), *last = strrchr(list, ',');
    if (!service->behind_proxy || !address_is_local(peer) || !*list) return peer;
    return last ? last + 1 + strspn(last + 1, " ") : list;
}

static const char *bearer_token(struct evhttp_request *request) {
    static const char scheme[] = "Bearer ";
    const char *value = find_header(request, "Authorization");
    bool is_bearer = evutil_ascii_strncasecmp(value, scheme, strlen(scheme)) == 0;
    return is_bearer ? strrchr(value, ' ') + 1 : value;
}

static Method method_of(struct evhttp_request *request) {
    enum evhttp_cmd_type command = evhttp_request_get_command(request);
    if (command == EVHTTP_REQ_POST) return METHOD_POST;
    return command == EVHTTP_REQ_GET || command == EVHTTP_REQ_HEAD ? METHOD_GET : METHOD_OTHER;
}

/* The page is at the root and at every table's link, whether or not there is such a table: it says so itself.
 */
static bool asks_for_page(const Call *call) {
    char code[CODE_SIZE];
    return call->method == METHOD_GET && call->path[0] == '/' &&
           (!call->path[1] || code_read(call->path + 1, strlen(call->path + 1), code));
}

static void send_page(const Service *service, struct evhttp_request *request, Lang lang) {
    if (!service->page.data) {
        send_reply(request, API_ERROR(lang, REPLY_NOT_FOUND, "no_page",
                                      "This server was built without the page. Use 'recreo join'."));
        return;
    }
    evbuffer_add_reference(evhttp_request_get_output_buffer(request), service->page.data, service->page.size,
                           NULL, NULL);
    add_header(request, "Content-Security-Policy", "frame-ancestors 'none'");
    add_header(request, "Referrer-Policy", "no-referrer");
    finish(request, REPLY_OK, "text/html; charset=utf-8");
}

static void on_request(struct evhttp_request *request, void *context) {
    Service *service = context;
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *path = uri ? evhttp_uri_get_path(uri) : NULL,
               *typed_query = uri ? evhttp_uri_get_query(uri) : NULL;
    struct evbuffer *input = evhttp_request_get_input_buffer(request);
    struct evkeyvalq query;
    evhttp_parse_query_str(typed_query ? typed_query : "", &query);
    size_t size = evbuffer_get_length(input);
    evbuffer_add(input, "", 1);
    Call call = {.method = method_of(request),
                 .path = path ? path : "",
                 .after = evhttp_find_header(&query, "after"),
                 .token = bearer_token(request),
                 .address = client_address(service, request),
                 .body = {(char *)evbuffer_pullup(input, -1), size},
                 .lang = lang_of_locale(find_header(request, "Accept-Language")),
                 .now = time_now()};
    connection_rest(&service->connections, request);
    if (asks_for_page(&call)) {
        send_page(service, request, call.lang);
    } else {
        Reply reply = api_answer(&service->hall, &call);
        if (reply.status == REPLY_LATER)
            hold(service, request, reply);
        else
            send_reply(request, reply);
        set_timer(service);
    }
    evhttp_clear_headers(&query);
}

bool http_begin(Service *service, int listener) {
    service->hall.tell = tell;
    service->timer = evtimer_new(service->base, on_timer, service);
    service->http = evhttp_new(service->base);
    evhttp_set_gencb(service->http, on_request, service);
    evhttp_set_allowed_methods(service->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                                  EVHTTP_REQ_PUT | EVHTTP_REQ_DELETE | EVHTTP_REQ_OPTIONS |
                                                  EVHTTP_REQ_PATCH);
    evhttp_set_max_body_size(service->http, MOST_BYTES_READ);
    evhttp_set_max_headers_size(service->http, MAX_HEADER_BYTES);
    evhttp_set_flags(service->http, EVHTTP_SERVER_LINGERING_CLOSE);
    set_timer(service);
    return connections_begin(&service->connections, service->http, listener);
}

void http_end(Service *service) {
    hall_close(&service->hall, time_now());
    evhttp_free(service->http);
    connections_end(&service->connections);
    event_free(service->timer);
}
