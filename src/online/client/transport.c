#include "online/client/transport.h"

#include "os/time.h"
#include "store/json.h"

#include <curl/curl.h>

/* Front ends wait on their own input, so the network is checked this often; and more often while a request
 * is pending. */
enum { LOOK_MS = 40, EAGER_LOOK_MS = 5 };

typedef struct {
    CURL *handle; /* NULL while the slot is empty */
    struct curl_slist *headers;
    Text received;
} Transfer;

struct Transport {
    TableClient *client;
    char server[LINK_SIZE];
    CURLM *multi;
    Transfer transfers[SLOT_COUNT];
    CURLcode failure;         /* the latest */
    char redirect[TEXT_LINE]; /* where the latest reply pointed to; or "" */
};

static void cancel(Transport *transport, Transfer *transfer) {
    if (!transfer->handle) return;
    curl_multi_remove_handle(transport->multi, transfer->handle);
    curl_easy_cleanup(transfer->handle);
    curl_slist_free_all(transfer->headers);
    text_free(&transfer->received);
    *transfer = (Transfer){0};
}

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    Text *received = context;
    if (received->length + size * count > MAX_FILE_BYTES) return 0;
    text_add_part(received, bytes, size * count);
    return size * count;
}

static void add_header(Transfer *transfer, const char *start, const char *value) {
    transfer->headers =
        curl_slist_append(transfer->headers, text_printf(TEXT(LANG_EN, TEXT_LINE), "%s%s", start, value));
}

static void send_request(Transport *transport, const OutgoingRequest *request) {
    Transfer *transfer = &transport->transfers[request->slot];
    cancel(transport, transfer);
    CURL *handle = curl_easy_init();
    *transfer = (Transfer){handle, .received = text_new(LANG_EN)};
    add_header(transfer, "Accept-Language: ", lang_code(transport->client->lang));
    if (*request->token) add_header(transfer, "Authorization: Bearer ", request->token);
    if (*request->key) add_header(transfer, "Idempotency-Key: ", request->key);
    if (request->body) {
        char *json = json_line_from_fields(request->body);
        add_header(transfer, "Content-Type: ", "application/json");
        curl_easy_setopt(handle, CURLOPT_COPYPOSTFIELDS, json);
        free(json);
    }
    curl_easy_setopt(handle, CURLOPT_URL,
                     text_printf(TEXT(LANG_EN, TEXT_LINE), "%s%s", transport->server, request->path));
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, transfer->headers);
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "recreo/" RECREO_VERSION);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer->received);
    curl_multi_add_handle(transport->multi, handle);
}

static void deliver_reply(Transport *transport, CURL *handle, CURLcode result) {
    RequestSlot slot = transport->transfers[SLOT_POLL].handle == handle ? SLOT_POLL : SLOT_PENDING;
    Transfer *transfer = &transport->transfers[slot];
    long status = 0;
    const char *redirect = NULL;
    transport->failure = result;
    curl_easy_getinfo(handle, CURLINFO_REDIRECT_URL, &redirect);
    text_add_safely(TEXT_IN(LANG_EN, transport->redirect), redirect ? redirect : "");
    if (result == CURLE_OK) curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    Field *body = json_to_fields((Bytes){transfer->received.chars, transfer->received.length},
                                 TEXT(LANG_EN, TEXT_WORD));
    cancel(transport, transfer);
    client_take_reply(transport->client, slot, (int)status, body, time_now());
    field_free(body);
}

Millis transport_exchange(Transport *transport) {
    TableClient *client = transport->client;
    for (OutgoingRequest request; client_next_request(client, time_now(), &request);)
        send_request(transport, &request);
    curl_multi_perform(transport->multi, &(int){0});
    for (;;) {
        const CURLMsg *message = curl_multi_info_read(transport->multi, &(int){0});
        if (!message) break;
        deliver_reply(transport, message->easy_handle, message->data.result);
    }
    bool eager = client->slots[SLOT_PENDING].busy || client_has_move_in_flight(client);
    Millis wait = client_wait(client, time_now());
    if (wait == FOREVER) return FOREVER;
    return sooner(wait, eager ? EAGER_LOOK_MS : LOOK_MS);
}

void transport_wait(Transport *transport, Millis time) {
    if (time > 0) curl_multi_poll(transport->multi, NULL, 0, (int)time, NULL);
}

/* A redirect names a route. The player needs only the server's part of it. */
void transport_explain(const Transport *transport, Text *error) {
    const char *route = strstr(transport->redirect, "v1/tables");
    int length = (int)(route ? (size_t)(route - transport->redirect) : strlen(transport->redirect));
    if (transport->failure != CURLE_OK)
        text_printf(error, " (%s)", curl_easy_strerror(transport->failure));
    else if (length > 0)
        say(text_then(error, " "), "If you trust it, use that one: %.*s", length, transport->redirect);
}

void transports_prepare(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

void transports_finish(void) {
    curl_global_cleanup();
}

Transport *transport_new(TableClient *client, const char *server) {
    Transport *transport = allocate(1, sizeof *transport);
    transport->client = client;
    transport->multi = curl_multi_init();
    text_add(TEXT_IN(LANG_EN, transport->server), server);
    return transport;
}

void transport_free(Transport *transport) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) cancel(transport, &transport->transfers[slot]);
    curl_multi_cleanup(transport->multi);
    free(transport);
}
