#include "support/tables.h"

#include "os/scratch.h"
#include "store/json.h"
#include "support/games.h"

enum { STEP_MS = 50 };

TableList tables;
Device devices[DEVICES];
int lost_in_100;

static char *folder;
static Field *latest_body;
static uint64_t draws;

static int pick(int outcomes) {
    return chance_pick(chance_mix(++draws), outcomes);
}

static void deliver(Device *device, RequestSlot slot, Response response) {
    if (!device->cut && !device->deaf && pick(100) >= lost_in_100)
        client_take_reply(&device->client, slot, (int)response.status, response.body, now);
    field_free(response.body);
}

static Table *end_poll(Device *device) {
    Table *table = device->poll.table;
    if (table) table_end_poll(table, device->poll.player, now);
    device->poll = (Response){0};
    return table;
}

static void on_change(Table *table, Millis when) {
    for (Device *device = devices; device < devices + DEVICES; device++)
        if (device->poll.table == table)
            deliver(device, SLOT_POLL, (Response){RESPONSE_OK, table_write_state(end_poll(device), when)});
}

static const char *open_tables(void) {
    static char remarks[TEXT_PAGE];
    memset(&tables, 0, sizeof tables);
    tables.on_change = on_change;
    text_add(TEXT_IN(LANG_EN, tables.address), "http://127.0.0.1:8620/");
    assert_true(table_list_open(&tables, folder, now, TEXT_IN(LANG_EN, remarks), TEXT(LANG_EN, TEXT_LINE)));
    return remarks;
}

static void close_tables(void) {
    tables.on_change = NULL;
    for (int i = 0; i < DEVICES; i++) devices[i].poll = (Response){0};
    table_list_close(&tables, now);
}

int tables_setup(void **fixture) {
    (void)fixture;
    folder = scratch_make(TEXT(LANG_EN, TEXT_LINE));
    lost_in_100 = 0;
    open_tables();
    return 0;
}

static void switch_off(Device *device) {
    end_poll(device);
    session_end(&device->session);
    match_release(&device->session.match);
    client_end(&device->client);
    memset(device, 0, sizeof *device);
}

int tables_teardown(void **fixture) {
    (void)fixture;
    close_tables();
    for (int i = 0; i < DEVICES; i++) switch_off(&devices[i]);
    field_free(latest_body);
    latest_body = NULL;
    scratch_remove(folder);
    free(folder);
    return 0;
}

const char *restart_server(Millis down) {
    close_tables();
    now += down;
    for (Device *device = devices; device < devices + DEVICES; device++)
        for (RequestSlot slot = SLOT_POLL; slot < SLOT_COUNT; slot++)
            client_take_reply(&device->client, slot, 0, NULL, now);
    return open_tables();
}

static Response answer(const char *path, const char *token, const char *key, char *json) {
    char *route = copy_of(text_printf(TEXT(LANG_EN, TEXT_LINE), "/%s", path)), *query = strchr(route, '?');
    if (query) *query = '\0';
    Response response = api_answer(&tables, &(HttpRequest){json ? METHOD_POST : METHOD_GET,
                                                           route,
                                                           query ? strchr(query + 1, '=') + 1 : NULL,
                                                           token,
                                                           "127.0.0.1",
                                                           {json, json ? strlen(json) : 0},
                                                           LANG_EN,
                                                           now,
                                                           key});
    free(route);
    free(json);
    return response;
}

Response call_api(const char *path, const char *token, const char *body) {
    return call_api_with_key(path, token, "", body);
}

Response call_api_with_key(const char *path, const char *token, const char *key, const char *body) {
    char *json = body ? copy_of(body) : NULL;
    for (char *at = json; at && *at; at++)
        if (*at == '\'') *at = '"';
    Response response = answer(path, token, key, json);
    field_free(latest_body);
    latest_body = response.body;
    return response;
}

static void carry(Device *device) {
    for (OutgoingRequest request; client_next_request(&device->client, now, &request);) {
        if (request.slot == SLOT_POLL) end_poll(device);
        if (device->cut || pick(100) < lost_in_100) continue;
        Response response = answer(request.path, request.token, request.key,
                                   request.body ? json_line_from_fields(request.body) : NULL);
        if (response.status != RESPONSE_LATER) {
            deliver(device, request.slot, response);
            continue;
        }
        device->poll = response;
        device->until = now + POLL_MS;
    }
}

static void run_device(Device *device) {
    if (device->poll.table && now >= device->until) {
        Table *table = end_poll(device);
        table_pass_time(table, now);
        table_list_commit(&tables, table, now, TEXT(LANG_EN, TEXT_LINE));
        deliver(device, SLOT_POLL, (Response){RESPONSE_OK, table_write_state(table, now)});
    }
    carry(device);
    if (!device->client.has_table) return;
    if (!device->session.online || session_tick(&device->session, now).leave == LEAVE_TO_REMATCH)
        session_begin_at_table(&device->session, &device->client,
                               (Preferences){LANG_EN, SPEED_NORMAL, INPUT_KEYS}, now);
}

void let_best_think(void) {
    while (table_list_ask_thinker(&tables)) {
        thinker_think(&tables.thinker);
        table_list_take_plan(&tables, now);
    }
}

void run_for(Millis time) {
    for (Millis end = now + time; now < end;) {
        now += STEP_MS;
        if (tables.due != FOREVER && now >= tables.due) table_list_pass_time(&tables, now);
        let_best_think();
        for (int i = 0; i < DEVICES; i++)
            if (devices[i].on) run_device(&devices[i]);
    }
}

Table *seat_devices(Setup setup) {
    static const char *const names[DEVICES] = {"Ana", "Beto", "Cata", "Dani"};
    for (int i = 0; i < DEVICES; i++) switch_off(&devices[i]);
    for (int i = 0; i < setup_count_people(&setup); i++) {
        text_printf(TEXT_IN(LANG_EN, devices[i].client.secret), "%llu", (unsigned long long)++draws);
        if (i == 0)
            client_open(&devices[0].client, &setup, false, names[0]);
        else
            client_sit(&devices[i].client, devices[0].client.code, "", names[i]);
        devices[i].on = true;
        while (!devices[i].session.online && !devices[i].client.stopped) run_for(STEP_MS);
        run_for(2 * (Millis)STEP_MS);
    }
    return table_list_find(&tables, devices[0].client.code);
}

Effects device_do(Device *device, Verb verb) {
    return session_command(&device->session, (Command){verb, NO_ACTION}, now);
}

bool device_move(Device *device) {
    if (!device->session.online || !session_allows(&device->session, DO_ACT)) return false;
    Step step = match_next_step(&device->session.match);
    session_command(&device->session,
                    (Command){DO_ACT, step.kind == STEP_CHOICE ? pick(step.outcomes) : NO_ACTION}, now);
    return true;
}
