#include "online/server/connections.h"

#include "os/network.h"
#include "store/json.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>

struct Connection {
    Connections *all;
    struct bufferevent *stream;
    struct evhttp_connection *evhttp; /* NULL until it is adopted */
    struct event *deadline;
    int socket;
    bool receiving; /* a request has begun to come */
};

bool address_is_local(const char *address) {
    const char *v4 = strrchr(address, ':') ? strrchr(address, ':') + 1 : address;
    return strcmp(address, "::1") == 0 || strncmp(v4, "127.", strlen("127.")) == 0;
}

static void allow(Connection *connection, Millis span) {
    struct timeval time = timeval_of(span);
    evtimer_add(connection->deadline, &time);
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    Connection *connection = context;
    (void)input;
    if (change->n_added == 0 || connection->receiving) return;
    connection->receiving = true;
    allow(connection, REQUEST_MS);
}

static void on_close(struct evhttp_connection *evhttp, void *context) {
    Connection *connection = context;
    evhttp_connection_set_closecb(evhttp, NULL, NULL);
    evbuffer_remove_cb(bufferevent_get_input(connection->stream), on_input, connection);
    connection->all->by_socket[connection->socket] = NULL;
    connection->all->count--;
    event_free(connection->deadline);
    free(connection);
}

/* evhttp replies only to a whole request, so this one is written by hand. The language is not known yet. */
static void turn_away(Connection *connection, Response response) {
    char *json = json_line_from_fields(response.body);
    struct evbuffer *output = evbuffer_new();
    evbuffer_read(output, connection->socket, -1); /* closing with input unread would lose the reply */
    evbuffer_drain(output, evbuffer_get_length(output));
    evbuffer_add_printf(output,
                        "HTTP/1.1 %d Refused\r\nContent-Type: application/json\r\nContent-Length: "
                        "%zu\r\nConnection: close\r\n\r\n%s",
                        (int)response.status, strlen(json), json);
    evbuffer_write(output, connection->socket);
    evbuffer_free(output);
    free(json);
    field_free(response.body);
    evhttp_connection_free(connection->evhttp);
}

static void enrol(Connections *all, Connection *connection) {
    if (connection->socket >= all->room) {
        int room = 2 * connection->socket;
        all->by_socket =
            (Connection **)reallocate((void *)all->by_socket, (size_t)room, sizeof(Connection *));
        while (all->room < room) all->by_socket[all->room++] = NULL;
    }
    all->by_socket[connection->socket] = connection;
    all->count++;
}

/* libevent 2.1 does not announce a new connection. It asks for a stream, and then makes itself that stream's
 * context. */
static void adopt(Connection *connection) {
    void *context = NULL;
    char *address = NULL;
    bufferevent_getcb(connection->stream, NULL, NULL, NULL, &context);
    connection->evhttp = context;
    assert(evhttp_connection_get_bufferevent(connection->evhttp) == connection->stream);
    connection->socket = bufferevent_getfd(connection->stream);
    enrol(connection->all, connection);
    evhttp_connection_set_closecb(connection->evhttp, on_close, connection);
    evbuffer_add_cb(bufferevent_get_input(connection->stream), on_input, connection);
    evhttp_connection_get_peer(connection->evhttp, &address, &(ev_uint16_t){0});
    connection->all->has_had_visitor |= !address_is_local(address);
    allow(connection, REQUEST_MS);
    if (connection->all->count > connection->all->most)
        turn_away(connection,
                  API_ERROR(LANG_EN, RESPONSE_UNAVAILABLE, "too_many_connections",
                            "The server already has its limit of %d connections.", connection->all->most));
}

static void on_deadline(evutil_socket_t unused, short what, void *context) {
    Connection *connection = context;
    (void)unused;
    (void)what;
    if (!connection->evhttp)
        adopt(connection);
    else if (connection->receiving)
        turn_away(connection, API_ERROR(LANG_EN, RESPONSE_TOO_SLOW, "too_slow",
                                        "A request must come whole within %d seconds.", REQUEST_MS / 1000));
    else
        evhttp_connection_free(connection->evhttp);
}

static struct bufferevent *new_stream(struct event_base *base, void *context) {
    Connection *connection = allocate(1, sizeof *connection);
    connection->all = context;
    connection->stream = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    connection->deadline = evtimer_new(base, on_deadline, connection);
    event_active(connection->deadline, EV_TIMEOUT, 0); /* so it is adopted before anything is read */
    return connection->stream;
}

static void listen_again(evutil_socket_t unused, short what, void *listener) {
    (void)unused;
    (void)what;
    evconnlistener_enable(listener);
}

/* With no descriptor left, the listener would otherwise spin. */
static void pause_listening(struct evconnlistener *listener, void *unused) {
    enum { PAUSE_MS = 50 };
    struct timeval time = timeval_of(PAUSE_MS);
    (void)unused;
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, listen_again, listener, &time);
}

bool connections_begin(Connections *connections, struct evhttp *http, int listener) {
    *connections = (Connections){.most = network_make_room(MAX_CONNECTIONS)};
    evhttp_set_bevcb(http, new_stream, connections);
    evhttp_set_timeout(http, 2 * IDLE_MS / 1000); /* so that ours always come first */
    struct evhttp_bound_socket *bound = evhttp_accept_socket_with_handle(http, listener);
    if (bound) evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(bound), pause_listening);
    return bound != NULL;
}

void connections_end(Connections *connections) {
    free((void *)connections->by_socket);
}

int connection_socket(struct evhttp_request *request) {
    return bufferevent_getfd(evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)));
}

void connection_rest(Connections *connections, struct evhttp_request *request) {
    _Static_assert((int)IDLE_MS > (int)POLL_MS, "a request that is held must outlive no deadline");
    Connection *connection = connections->by_socket[connection_socket(request)];
    connection->receiving = false;
    allow(connection, IDLE_MS);
}
