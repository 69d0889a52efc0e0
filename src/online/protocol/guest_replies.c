/* What a guest makes of its server's replies. */
#include "online/protocol/errand.h"

enum { FIRST_RETRY_MS = 250, LONGEST_RETRY_MS = 2000 };

/* The news of a move comes with its acknowledgement. If it does not, the request for news has been lost. */
enum { NEWS_OF_A_MOVE_MS = 1500 };

static void part(Guest *guest, Parting parting) {
    guest->parting = parting;
    errand_begin(guest, ERRAND_NONE);
}

static bool is_error(const Field *body, const char *id) {
    return strcmp(field_find_text(body, "error"), id) == 0;
}

static void note_refusal(Guest *guest, const Field *body) {
    text_add_safely(TEXT_IN(guest->lang, guest->trouble), field_find_text(body, "message"));
    guest->changes++;
}

static void try_again(Guest *guest, Lane lane, Millis now) {
    if (!guest->has_answered) {
        say(TEXT_IN(guest->lang, guest->trouble), "No Recreo server answers there.");
        part(guest, PARTED_UNANSWERED);
        return;
    }
    guest->lanes[lane].due = now + min_int(FIRST_RETRY_MS << guest->failures, LONGEST_RETRY_MS);
    guest->failures += FIRST_RETRY_MS << guest->failures < LONGEST_RETRY_MS;
    if (!guest->cut_off) {
        guest->match.clock = guest_clock(guest, now);
        guest->cut_off = true;
        guest->changes++;
    }
    /* What has stopped an errand has probably stopped the news too, and with no error. */
    if (lane == LANE_ERRAND) guest_wake(guest, guest->glances, now);
}

static void take_news(Guest *guest, const Field *body, Millis now) {
    Text *cause = TEXT(guest->lang, TEXT_LINE);
    Match *match = match_new();
    News news;
    if (news_read(body, &news, match, cause) && guest->player < match->setup.variant.players) {
        match_copy(&guest->match, match);
        guest->news = news;
        guest->heard = now;
        guest->has_table = true;
        guest->cut_off = false;
        guest->changes++;
        guest->lanes[LANE_NEWS].due = now + guest->glances;
    } else {
        say(TEXT_IN(guest->lang, guest->trouble), "This table cannot be followed. %s", cause->chars);
        part(guest, PARTED_REFUSED);
    }
    match_free(match);
}

static void take_seat(Guest *guest, const Field *body) {
    const char *told = field_find_text(body, "code");
    double player = field_find_number(body, "player");
    char code[CODE_SIZE];
    if (field_find(body, "token")) errand_keep_token(guest, field_find_text(body, "token"));
    if (code_read(told, strlen(told), code) && player >= 1 && player <= MAX_PLAYERS && guest->token[0]) {
        errand_turn_to(guest, code, (int)player - 1);
    } else {
        say(TEXT_IN(guest->lang, guest->trouble), "No Recreo server answers there.");
        part(guest, PARTED_UNANSWERED);
    }
}

static void take_success(Guest *guest, const Field *body, Millis now) {
    Errand errand = guest->errand;
    if (errand == ERRAND_OPEN || errand == ERRAND_SIT || errand == ERRAND_REMATCH) {
        take_seat(guest, body);
        return;
    }
    errand_begin(guest, ERRAND_NONE);
    if (errand == ERRAND_LEAVE || !guest_is_moving(guest)) return;
    Millis *due = &guest->lanes[LANE_NEWS].due;
    *due = sooner(*due, guest->lanes[LANE_NEWS].busy ? now + NEWS_OF_A_MOVE_MS : now);
}

static void take_refusal(Guest *guest, const Field *body, Millis now) {
    if (guest->errand == ERRAND_SIT && guest->token[0] && is_error(body, "wrong_token")) {
        /* They had given that seat up, and now come as a newcomer. */
        guest->token[0] = '\0';
        guest->lanes[LANE_ERRAND].due = now;
    } else if (guest->errand == ERRAND_OPEN || guest->errand == ERRAND_SIT) {
        note_refusal(guest, body);
        part(guest, is_error(body, "table_full") ? PARTED_FULL : PARTED_REFUSED);
    } else if (is_error(body, "stale")) {
        /* The clock was first, or this very move was taken and its reply lost. The news will say which. */
        take_success(guest, body, now);
    } else {
        note_refusal(guest, body);
        guest->moved_at = -1;
        errand_begin(guest, ERRAND_NONE);
    }
}

void guest_take_reply(Guest *guest, Lane lane, int status, const Field *body, Millis now) {
    enum { NO_CONTENT = 204, TIMED_OUT = 408, BUSY = 429, UNAVAILABLE = 503 };
    if (!guest->lanes[lane].busy) return;
    guest->lanes[lane].busy = false;
    if (lane == LANE_NEWS && guest->parting != PARTED_NOT) return;

    /* A proxy's or a hotel's own page is neither of these. */
    bool succeeded =
        status == NO_CONTENT ? lane == LANE_ERRAND : status / 100 == 2 && field_find(body, "code");
    bool refused = status >= 400 && *field_find_text(body, "error") && *field_find_text(body, "message");
    bool will_pass = status == TIMED_OUT || status == BUSY || status == UNAVAILABLE;
    if (!succeeded && (!refused || (will_pass && guest->has_table && guest->errand != ERRAND_REMATCH))) {
        try_again(guest, lane, now);
        return;
    }
    guest->has_answered = true;
    guest->failures = 0;
    if (lane == LANE_ERRAND) {
        (succeeded ? take_success : take_refusal)(guest, body, now);
    } else if (succeeded) {
        take_news(guest, body, now);
    } else {
        note_refusal(guest, body);
        part(guest, PARTED_REFUSED);
    }
}
