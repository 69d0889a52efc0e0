#include "cli/online_choice.h"

#include "base/text/words.h"
#include "os/time.h"
#include "store/seat_file.h"

/* A server keeps a game for so long after its last move. */
static const int64_t FORTNIGHT_NANOSECONDS = INT64_C(14) * 24 * 60 * 60 * 1000000000;

static bool find_server(const char *code, Text *server) {
    SeatList list = seat_files_list();
    for (const StoredSeat *seat = list.seats; seat < list.seats + list.count && server->length == 0; seat++)
        if (seat->token[0] && strcmp(seat->code, code) == 0) text_add(server, seat->server);
    free(list.seats);
    return server->length > 0 || *last_server_add(server);
}

bool online_choice_read_table(const char *typed, JoinOptions *options, Text *error) {
    Text *server = TEXT_IN(LANG_EN, options->server);
    typed += strspn(typed, " ");
    if (!code_read(typed, link_trimmed_length(typed), options->code))
        return link_read(typed, server, options->code, error);
    return find_server(options->code, server) ||
           refuse(error, "No server has been used yet, so give the whole link, such as %s%s.",
                  "http://192.168.1.20:8620/", options->code);
}

static bool can_go_back_to(const StoredSeat *seat) {
    Lock lock = {0};
    bool can = seat->title[0] && time_of_day() - seat->changed < FORTNIGHT_NANOSECONDS &&
               (seat_is_being_left(seat) || seat_file_lock(seat, &lock));
    lock_release(&lock);
    return can;
}

OnlineForm online_choice_start_form(void) {
    OnlineForm form = {.is_here = online_if_linked() != NULL, .people = MAX_PLAYERS};
    SeatList list = seat_files_list();
    for (const StoredSeat *seat = list.seats; seat < list.seats + list.count; seat++) {
        if (form.table_count == COUNT(form.tables) || !can_go_back_to(seat)) continue;
        KeptTable *table = &form.tables[form.table_count++];
        memcpy(table->code, seat->code, CODE_SIZE);
        memcpy(table->server, seat->server, LINK_SIZE);
        memcpy(table->title, seat->title, TEXT_WORD);
        memcpy(table->name, seat->name, NAME_SIZE);
    }
    free(list.seats);
    last_server_add(TEXT_IN(LANG_EN, form.server));
    return form;
}

bool online_choice_has_business(void) {
    SeatList list = seat_files_list();
    bool has_business = false;
    for (const StoredSeat *seat = list.seats; seat < list.seats + list.count && !has_business; seat++)
        has_business = seat_is_being_left(seat) || can_go_back_to(seat);
    free(list.seats);
    return has_business;
}

static bool read_hosting(const Menu *menu, JoinOptions *options, Setup *setup, Text *error) {
    const OnlineForm *form = &menu->online;
    Text *server = TEXT_IN(LANG_EN, options->server);
    *setup = online_form_finish(form, &menu->form);
    options->setup = setup;
    options->hints = form->hints;
    options->hosts = !form->is_elsewhere;
    if (form->is_elsewhere) return link_read_server(form->server, server, error);
    text_printf(server, "http://127.0.0.1:%d/", USUAL_PORT);
    return true;
}

bool online_choice_read_menu(const Menu *menu, JoinOptions *options, Setup *setup, Text *error) {
    const OnlineForm *form = &menu->online;
    *options = (JoinOptions){.watches = form->way == WAY_WATCH};
    memcpy(options->name, menu->form.setup.names[0], NAME_SIZE);
    if (form->way == WAY_HOST) return read_hosting(menu, options, setup, error);
    if (form->way == WAY_BACK) {
        const KeptTable *table = &form->tables[menu->chosen];
        memcpy(options->code, table->code, CODE_SIZE);
        memcpy(options->server, table->server, LINK_SIZE);
        memcpy(options->name, table->name, NAME_SIZE);
        return true;
    }
    if (!form->link[0]) return refuse(error, "First type the table's code, or its link.");
    return online_choice_read_table(form->link, options, error);
}

void online_choice_hand_over(const Arguments *arguments, Preferences preferences, Text *error) {
    const char *words[12] = {arguments->argv[0],          "--online", "--lang",
                             lang_code(preferences.lang), "--speed",  speed_ids[preferences.speed]};
    int count = word_count(words);
    if (arguments->value[FLAG_UI]) {
        words[count++] = "--ui";
        words[count++] = arguments->value[FLAG_UI];
    }
    if (arguments->value[FLAG_ASCII]) words[count] = "--ascii";
    online_require(&(Arguments){.argv = (char **)words}, error);
}
