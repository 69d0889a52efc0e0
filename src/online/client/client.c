#include "online/client/client.h"

#include "online/client/seat_file.h"
#include "os/time.h"
#include "store/json.h"

#include <curl/curl.h>

/* Front ends wait on their own input, so the network is looked at this often; and sooner while an errand is
 * out. */
enum { LOOK_MS = 40, EAGER_LOOK_MS = 5, DEPARTURE_MS = 1000 };

typedef struct {
    CURL *handle; /* NULL while the lane is empty */
    struct curl_slist *headers;
    Text received;
} Transfer;

struct Client {
    Guest guest;
    char server[LINK_SIZE], name[NAME_SIZE];
    SeatFile seat;
    CURLM *multi;
    Transfer transfers[LANE_COUNT];
    CURLcode failure; /* the latest */
};

static void drop(Client *client, Transfer *transfer) {
    if (!transfer->handle) return;
    curl_multi_remove_handle(client->multi, transfer->handle);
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

static void send_request(Client *client, const Request *request) {
    Transfer *transfer = &client->transfers[request->lane];
    drop(client, transfer);
    CURL *handle = curl_easy_init();
    *transfer = (Transfer){handle, .received = text_new(LANG_EN)};
    add_header(transfer, "Accept-Language: ", lang_code(client->guest.lang));
    if (*request->token) add_header(transfer, "Authorization: Bearer ", request->token);
    if (request->body) {
        char *json = json_line_from_fields(request->body);
        add_header(transfer, "Content-Type: ", "application/json");
        curl_easy_setopt(handle, CURLOPT_COPYPOSTFIELDS, json);
        free(json);
    }
    curl_easy_setopt(handle, CURLOPT_URL,
                     text_printf(TEXT(LANG_EN, TEXT_LINE), "%s%s", client->server, request->path));
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, transfer->headers);
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "recreo/" RECREO_VERSION);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer->received);
    curl_multi_add_handle(client->multi, handle);
}

static void hand_in(Client *client, CURL *handle, CURLcode result) {
    Lane lane = client->transfers[LANE_NEWS].handle == handle ? LANE_NEWS : LANE_ERRAND;
    Transfer *transfer = &client->transfers[lane];
    long status = 0;
    client->failure = result;
    if (result == CURLE_OK) curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    Field *body = json_to_fields((Bytes){transfer->received.chars, transfer->received.length},
                                 TEXT(LANG_EN, TEXT_WORD));
    drop(client, transfer);
    guest_take_reply(&client->guest, lane, (int)status, body, time_now());
    field_free(body);
}

static Millis carry(void *context, Guest *guest) {
    Client *client = context;
    for (Request request; guest_next_request(guest, time_now(), &request);) send_request(client, &request);
    curl_multi_perform(client->multi, &(int){0});
    for (;;) {
        const CURLMsg *message = curl_multi_info_read(client->multi, &(int){0});
        if (!message) break;
        hand_in(client, message->easy_handle, message->data.result);
    }
    seat_file_keep(&client->seat, client->server, guest, client->name);
    bool eager = guest->lanes[LANE_ERRAND].busy || guest_is_moving(guest);
    Millis wait = guest_wait(guest, time_now());
    return wait == FOREVER ? FOREVER : sooner(wait, eager ? EAGER_LOOK_MS : LOOK_MS);
}

static void carry_and_wait(Client *client) {
    Millis wait = carry(client, &client->guest);
    if (wait > 0) curl_multi_poll(client->multi, NULL, 0, (int)wait, NULL);
}

static void explain(const Client *client, const Visit *visit, Text *error) {
    const Guest *guest = &client->guest;
    if (visit->setup)
        say(error, "No table could be opened at %s. %s", visit->server, guest->trouble);
    else
        say(error, "The table at %s%s cannot be joined. %s", visit->server, visit->code, guest->trouble);
    if (guest->parting == PARTED_FULL) say(text_then(error, " "), "To watch the game, add --watch.");
    if (guest->parting == PARTED_UNANSWERED && client->failure != CURLE_OK)
        text_printf(error, " (%s)", curl_easy_strerror(client->failure));
}

Client *client_arrive(const Visit *visit, Text *error) {
    Client *client = allocate(1, sizeof *client);
    Guest *guest = &client->guest;
    curl_global_init(CURL_GLOBAL_DEFAULT);
    client->multi = curl_multi_init();
    text_add(TEXT_IN(LANG_EN, client->server), visit->server);
    text_add(TEXT_IN(LANG_EN, client->name), visit->name);
    *guest = (Guest){.lang = visit->lang, .carrier = {carry, client}};
    if (visit->setup) {
        guest_open(guest, visit->setup, visit->hints, visit->name);
    } else if (visit->watches) {
        guest_watch(guest, visit->code);
    } else {
        seat_file_take(&client->seat, visit->server, visit->code, visit->name);
        guest_sit(guest, visit->code, client->seat.token, visit->name);
    }
    while (!guest->has_table && guest->parting == PARTED_NOT && !guest->cut_off) carry_and_wait(client);
    if (guest->has_table) return client;
    if (guest->cut_off) say(TEXT_IN(guest->lang, guest->trouble), "No Recreo server answers there.");
    explain(client, visit, error);
    client_depart(client);
    return NULL;
}

Guest *client_guest(Client *client) {
    return &client->guest;
}

void client_depart(Client *client) {
    for (Millis end = time_now() + DEPARTURE_MS; client->guest.errand != ERRAND_NONE && time_now() < end;)
        carry_and_wait(client);
    for (int lane = 0; lane < LANE_COUNT; lane++) drop(client, &client->transfers[lane]);
    curl_multi_cleanup(client->multi);
    curl_global_cleanup();
    lock_release(&client->seat.lock);
    guest_end(&client->guest);
    free(client);
}
