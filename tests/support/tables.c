#include "support/tables.h"

#include "os/scratch.h"
#include "store/json.h"
#include "support/games.h"

enum { STEP_MS = 50 };

Hall hall;
Device devices[DEVICES];
int lost_in_100;

static char *folder;
static Field *latest_body;
static uint64_t draws;

static int pick(int outcomes) {
    return chance_pick(chance_mix(++draws), outcomes);
}

static void deliver(Device *device, Lane lane, Reply reply) {
    if (!device->cut && pick(100) >= lost_in_100)
        guest_take_reply(&device->guest, lane, (int)reply.status, reply.body, now);
    field_free(reply.body);
}

static Table *end_poll(Device *device) {
    Table *table = device->poll.table;
    if (table) api_end_poll(table, device->poll.player, now);
    device->poll = (Reply){0};
    return table;
}

static void tell(Table *table, Millis when) {
    for (Device *device = devices; device < devices + DEVICES; device++)
        if (device->poll.table == table)
            deliver(device, LANE_NEWS, (Reply){REPLY_OK, table_write_news(end_poll(device), when)});
}

static const char *open_hall(void) {
    static char remarks[TEXT_PAGE];
    memset(&hall, 0, sizeof hall);
    hall.tell = tell;
    text_add(TEXT_IN(LANG_EN, hall.address), "http://127.0.0.1:8620/");
    assert_true(hall_open(&hall, folder, now, TEXT_IN(LANG_EN, remarks), TEXT(LANG_EN, TEXT_LINE)));
    return remarks;
}

static void close_hall(void) {
    hall.tell = NULL;
    for (int i = 0; i < DEVICES; i++) devices[i].poll = (Reply){0};
    hall_close(&hall, now);
}

int hall_setup(void **fixture) {
    (void)fixture;
    folder = scratch_make(TEXT(LANG_EN, TEXT_LINE));
    lost_in_100 = 0;
    open_hall();
    return 0;
}

static void switch_off(Device *device) {
    end_poll(device);
    session_end(&device->session);
    match_release(&device->session.match);
    guest_end(&device->guest);
    memset(device, 0, sizeof *device);
}

int hall_teardown(void **fixture) {
    (void)fixture;
    close_hall();
    for (int i = 0; i < DEVICES; i++) switch_off(&devices[i]);
    field_free(latest_body);
    latest_body = NULL;
    scratch_remove(folder);
    free(folder);
    return 0;
}

const char *restart_hall(Millis down) {
    close_hall();
    now += down;
    for (Device *device = devices; device < devices + DEVICES; device++)
        for (Lane lane = LANE_NEWS; lane < LANE_COUNT; lane++)
            guest_take_reply(&device->guest, lane, 0, NULL, now);
    return open_hall();
}

static Reply answer(const char *path, const char *token, char *json) {
    char *route = copy_of(text_printf(TEXT(LANG_EN, TEXT_LINE), "/%s", path)), *query = strchr(route, '?');
    if (query) *query = '\0';
    Reply reply = api_answer(&hall, &(Call){json ? METHOD_POST : METHOD_GET,
                                            route,
                                            query ? strchr(query + 1, '=') + 1 : NULL,
                                            token,
                                            "127.0.0.1",
                                            {json, json ? strlen(json) : 0},
                                            LANG_EN,
                                            now});
    free(route);
    free(json);
    return reply;
}

Reply call_hall(const char *path, const char *token, const char *body) {
    char *json = body ? copy_of(body) : NULL;
    for (char *at = json; at && *at; at++)
        if (*at == '\'') *at = '"';
    Reply reply = answer(path, token, json);
    field_free(latest_body);
    latest_body = reply.body;
    return reply;
}

static void carry(Device *device) {
    for (Request request; guest_next_request(&device->guest, now, &request);) {
        if (request.lane == LANE_NEWS) end_poll(device);
        if (device->cut || pick(100) < lost_in_100) continue;
        Reply reply =
            answer(request.path, request.token, request.body ? json_line_from_fields(request.body) : NULL);
        if (reply.status != REPLY_LATER) {
            deliver(device, request.lane, reply);
            continue;
        }
        device->poll = reply;
        device->until = now + POLL_MS;
    }
}

static void run_device(Device *device) {
    if (device->poll.table && now >= device->until) {
        Table *table = end_poll(device);
        table_pass_time(table, now);
        hall_commit(&hall, table, now, TEXT(LANG_EN, TEXT_LINE));
        deliver(device, LANE_NEWS, (Reply){REPLY_OK, table_write_news(table, now)});
    }
    carry(device);
    if (!device->guest.has_table) return;
    if (!device->session.guest || session_tick(&device->session, now).leave == LEAVE_TO_REMATCH)
        session_begin_at_table(&device->session, &device->guest,
                               (Preferences){LANG_EN, SPEED_NORMAL, INPUT_KEYS}, now);
}

void run_for(Millis time) {
    for (Millis end = now + time; now < end;) {
        now += STEP_MS;
        if (hall.due != FOREVER && now >= hall.due) hall_pass_time(&hall, now);
        for (int i = 0; i < DEVICES; i++)
            if (devices[i].on) run_device(&devices[i]);
    }
}

Table *seat_devices(Setup setup) {
    static const char *const names[DEVICES] = {"Ana", "Beto", "Cata", "Dani"};
    for (int i = 0; i < DEVICES; i++) switch_off(&devices[i]);
    for (int i = 0; i < setup_count_people(&setup); i++) {
        if (i == 0)
            guest_open(&devices[0].guest, &setup, false, names[0]);
        else
            guest_sit(&devices[i].guest, devices[0].guest.code, "", names[i]);
        devices[i].on = true;
        run_for(3 * (Millis)STEP_MS);
    }
    return hall_find(&hall, devices[0].guest.code);
}

Effects device_do(Device *device, Verb verb) {
    return session_command(&device->session, (Command){verb, NO_ACTION}, now);
}

bool device_move(Device *device) {
    if (!device->session.guest || !session_allows(&device->session, DO_ACT)) return false;
    Step step = match_next_step(&device->session.match);
    session_command(&device->session,
                    (Command){DO_ACT, step.kind == STEP_CHOICE ? pick(step.outcomes) : NO_ACTION}, now);
    return true;
}

const Panel *device_panel(const Device *device) {
    static Panel built;
    Frame frame;
    session_frame(&device->session, &frame);
    panel_build(&device->session, &frame, &built);
    return &built;
}
