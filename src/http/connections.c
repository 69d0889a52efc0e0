#include "http/connections.h"

#include "http/exchange.h"
#include "os/network.h"
#include "os/time.h"
#include "store/json.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>

/* How often a connection that has sent no whole request is checked, to see if evhttp has closed it. */
enum { CHECK_MS = 250 };

struct Connection {
    Connections *all;
    struct bufferevent *stream; /* we hold a reference to it, and so does evhttp until it closes it */
    struct event *timer;
    Millis deadline;
    int socket;         /* -1 until it is counted */
    bool receiving;     /* a request has begun to come */
    bool reports_close; /* evhttp will call on_close */
};

bool address_is_local(const char *address) {
    const char *last_colon = strrchr(address, ':');
    return strcmp(address, "::1") == 0 || text_starts_with(last_colon ? last_colon + 1 : address, "127.");
}

static void wake_in(Connection *connection, Millis span) {
    struct timeval time = timeval_of(connection->reports_close ? span : sooner(span, CHECK_MS));
    evtimer_add(connection->timer, &time);
}

static void set_deadline(Connection *connection, Millis span) {
    connection->deadline = time_now() + span;
    wake_in(connection, span);
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    Connection *connection = context;
    (void)input;
    if (change->n_added == 0 || connection->receiving) return;
    connection->receiving = true;
    set_deadline(connection, REQUEST_MS);
}

static void on_close(struct evhttp_connection *unused, void *context) {
    Connection *connection = context;
    (void)unused;
    connection->reports_close = false;
    event_active(connection->timer, EV_TIMEOUT, 0);
}

/* If evhttp has let go of the stream, ours was the last reference: this frees the connection too. */
static bool free_if_closed(Connection *connection) {
    if (!bufferevent_decref(connection->stream)) {
        bufferevent_incref(connection->stream);
        return false;
    }
    if (connection->socket >= 0) {
        connection->all->by_socket[connection->socket] = NULL;
        connection->all->count--;
    }
    event_free(connection->timer);
    free(connection);
    return true;
}

/* evhttp closes a connection whose stream has timed out. */
static void hang_up(Connection *connection) {
    bufferevent_trigger_event(connection->stream, BEV_EVENT_READING | BEV_EVENT_TIMEOUT, 0);
    if (!free_if_closed(connection)) wake_in(connection, CHECK_MS);
}

/* evhttp answers only a whole request, so this response is written by hand. The language is not known yet. */
static void turn_away(Connection *connection, HttpStatus status, const char *id, const char *message) {
    Field *body = http_error_body(id, message);
    char *json = json_line_from_fields(body);
    struct evbuffer *output = evbuffer_new();
    evbuffer_read(output, connection->socket, -1); /* closing with input unread would lose the response */
    evbuffer_drain(output, evbuffer_get_length(output));
    evbuffer_add_printf(output,
                        "HTTP/1.1 %d Refused\r\nContent-Type: application/json\r\nContent-Length: "
                        "%zu\r\nConnection: close\r\n\r\n%s",
                        (int)status, strlen(json), json);
    evbuffer_write(output, connection->socket);
    evbuffer_free(output);
    free(json);
    field_free(body);
    hang_up(connection);
}

static void count_in(Connections *all, Connection *connection) {
    connection->socket = bufferevent_getfd(connection->stream);
    if (connection->socket >= all->room) {
        int room = 2 * connection->socket;
        all->by_socket =
            (Connection **)reallocate((void *)all->by_socket, (size_t)room, sizeof(Connection *));
        while (all->room < room) all->by_socket[all->room++] = NULL;
    }
    all->by_socket[connection->socket] = connection;
    all->count++;
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    Connection *connection = context;
    Connections *all = connection->all;
    (void)unused;
    (void)what;
    if (free_if_closed(connection)) return;
    bool is_new = connection->socket < 0;
    if (is_new) count_in(all, connection);
    Millis left = connection->deadline - time_now();
    if (is_new && all->count > all->most)
        turn_away(
            connection, RESPONSE_UNAVAILABLE, "too_many_connections",
            say(TEXT(LANG_EN, TEXT_LINE), "The server already has its limit of %d connections.", all->most));
    else if (left > 0)
        wake_in(connection, left);
    else if (connection->receiving)
        turn_away(
            connection, RESPONSE_TOO_SLOW, "too_slow",
            say(TEXT(LANG_EN, TEXT_LINE), "A request must come whole within %d seconds.", REQUEST_MS / 1000));
    else
        hang_up(connection);
}

/* evhttp gives the stream its socket after this returns. The timer is made active at once, so it counts the
 * connection in this same turn of the loop, before any request can be read from it. */
static struct bufferevent *new_stream(struct event_base *base, void *all) {
    Connection *connection = allocate(1, sizeof *connection);
    *connection = (Connection){all, .deadline = time_now() + REQUEST_MS, .socket = -1};
    connection->stream = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    connection->timer = evtimer_new(base, on_timer, connection);
    bufferevent_incref(connection->stream);
    evbuffer_add_cb(bufferevent_get_input(connection->stream), on_input, connection);
    event_active(connection->timer, EV_TIMEOUT, 0);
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
    evhttp_set_timeout(http, 2 * IDLE_MS / 1000); /* so that our deadlines always come first */
    struct evhttp_bound_socket *bound = evhttp_accept_socket_with_handle(http, listener);
    if (bound) evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(bound), pause_listening);
    return bound != NULL;
}

void connections_end(Connections *connections) {
    for (int socket = 0; socket < connections->room; socket++)
        if (connections->by_socket[socket]) free_if_closed(connections->by_socket[socket]);
    free((void *)connections->by_socket);
}

int connection_socket(struct evhttp_request *request) {
    return bufferevent_getfd(evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)));
}

void connections_note_request(Connections *connections, struct evhttp_request *request) {
    Connection *connection = connections->by_socket[connection_socket(request)];
    evhttp_connection_set_closecb(evhttp_request_get_connection(request), on_close, connection);
    connection->reports_close = true;
    connection->receiving = false;
    set_deadline(connection, IDLE_MS);
}
