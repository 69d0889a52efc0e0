/* What a guest asks for. What it makes of the replies is in guest_replies.c. */
#include "online/protocol/guest.h"

#include "online/protocol/errand.h"
#include "play/deal/clock.h"
#include "save/save.h"

/* How long a reply may take, beyond the time for which the server holds it. */
enum { PATIENCE_MS = 6000 };

Field *errand_begin(Guest *guest, Errand errand) {
    field_free(guest->errand_body);
    guest->errand = errand;
    guest->errand_body = errand == ERRAND_NONE ? NULL : field_add(NULL, NULL, FIELD_GROUP);
    guest->lanes[LANE_ERRAND].busy = false;
    guest->lanes[LANE_ERRAND].due = errand == ERRAND_NONE ? FOREVER : 0;
    guest->changes++;
    return guest->errand_body;
}

void errand_turn_to(Guest *guest, const char *code, int player) {
    memmove(guest->code, code, CODE_SIZE);
    guest->player = player;
    guest->moved_at = -1;
    guest->news.version = -1;
    guest->lanes[LANE_NEWS].busy = false;
    guest->lanes[LANE_NEWS].due = 0;
    errand_begin(guest, ERRAND_NONE);
}

static Field *begin_with(Guest *guest, const char *code, Errand errand) {
    char known[CODE_SIZE] = "";
    code_read(code, strlen(code), known);
    errand_turn_to(guest, known, NOBODY);
    if (errand != ERRAND_NONE) guest->lanes[LANE_NEWS].due = FOREVER;
    return errand_begin(guest, errand);
}

void guest_open(Guest *guest, const Setup *setup, bool hints, const char *name) {
    Field *body = begin_with(guest, "", ERRAND_OPEN);
    save_write_players(body, setup);
    field_add_text(field_without(body, "names"), "name", name);
    field_add_flag(body, "hints", hints);
}

void guest_sit(Guest *guest, const char *code, const char *token, const char *name) {
    field_add_text(begin_with(guest, code, ERRAND_SIT), "name", name);
    errand_keep_token(guest, token);
}

void guest_watch(Guest *guest, const char *code) {
    begin_with(guest, code, ERRAND_NONE);
}

void errand_keep_token(Guest *guest, const char *token) {
    bool sound = strlen(token) == TOKEN_LENGTH && strspn(token, "0123456789abcdef") == TOKEN_LENGTH;
    text_add(TEXT_IN(LANG_EN, guest->token), sound ? token : "");
}

void guest_end(Guest *guest) {
    field_free(guest->errand_body);
    match_release(&guest->match);
    *guest = (Guest){.lang = guest->lang};
}

void guest_move(Guest *guest, const Match *shown, int action) {
    Field *body = errand_begin(guest, ERRAND_MOVE);
    guest->moved_at = shown->length;
    field_add_number(body, "at", shown->length);
    if (action != NO_ACTION)
        field_add_text(body, "choice", step_choice(match_game(shown), match_next_step(shown), action)->id);
}

void guest_hand_over(Guest *guest, int player) {
    field_add_number(errand_begin(guest, ERRAND_HAND_OVER), "player", player + 1);
}

void guest_go_to_rematch(Guest *guest) {
    if (guest->player == NOBODY)
        errand_turn_to(guest, guest->news.rematch, NOBODY);
    else
        errand_begin(guest, ERRAND_REMATCH);
}

void guest_leave(Guest *guest) {
    bool has_seat = guest->player != NOBODY && guest->parting == PARTED_NOT;
    errand_begin(guest, has_seat ? ERRAND_LEAVE : ERRAND_NONE);
    guest->parting = PARTED_LEAVING;
}

bool guest_is_moving(const Guest *guest) {
    return guest->moved_at == guest->match.length;
}

bool guest_clock_runs(const Guest *guest, Millis now) {
    return guest->news.clock_starts != FOREVER && now >= guest->heard + guest->news.clock_starts &&
           !guest->cut_off && guest->parting == PARTED_NOT;
}

Clock guest_clock(const Guest *guest, Millis now) {
    if (!guest_clock_runs(guest, now)) return guest->match.clock;
    return clock_after(&guest->match, now - guest->heard - guest->news.clock_starts);
}

static Millis due_in(const Guest *guest, Lane lane) {
    return lane == LANE_NEWS && guest->parting != PARTED_NOT ? FOREVER : guest->lanes[lane].due;
}

static Millis write_request(const Guest *guest, Lane lane, Request *request) {
    static const char *const routes[] = {[ERRAND_SIT] = "seats",
                                         [ERRAND_MOVE] = "moves",
                                         [ERRAND_HAND_OVER] = "stand-ins",
                                         [ERRAND_REMATCH] = "rematch",
                                         [ERRAND_LEAVE] = "leave"};
    *request = (Request){.lane = lane, .token = guest->token};
    Text *path = TEXT_IN(LANG_EN, request->path);
    text_printf(path, "v1/tables%s%s", guest->code[0] ? "/" : "", guest->code);
    if (lane == LANE_ERRAND) {
        request->body = guest->errand_body;
        if (routes[guest->errand]) text_printf(path, "/%s", routes[guest->errand]);
    } else if (guest->news.version >= 0 && !guest->cut_off && !guest->glances) {
        text_printf(path, "?after=%lld", (long long)guest->news.version);
        return POLL_MS + PATIENCE_MS;
    }
    return PATIENCE_MS;
}

bool guest_next_request(Guest *guest, Millis now, Request *request) {
    for (Lane lane = LANE_NEWS; lane < LANE_COUNT; lane++) {
        if (guest->lanes[lane].busy && now >= guest->lanes[lane].due)
            guest_take_reply(guest, lane, 0, NULL, now);
        if (due_in(guest, lane) == FOREVER || now < due_in(guest, lane)) continue;
        guest->lanes[lane].busy = true;
        guest->lanes[lane].due = now + write_request(guest, lane, request);
        return true;
    }
    return false;
}

Millis guest_wait(const Guest *guest, Millis now) {
    Millis due = sooner(due_in(guest, LANE_NEWS), due_in(guest, LANE_ERRAND));
    if (due == FOREVER) return FOREVER;
    return due > now ? due - now : 0;
}

void guest_wake(Guest *guest, Millis glances, Millis now) {
    guest->glances = glances;
    if (guest->lanes[LANE_NEWS].due == FOREVER) return;
    guest->news.version = -1;
    guest->lanes[LANE_NEWS].busy = false;
    guest->lanes[LANE_NEWS].due = now;
}
