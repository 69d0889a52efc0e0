#include "online/protocol/news.h"

#include "base/text/words.h"
#include "save/actions.h"
#include "save/member.h"
#include "save/save.h"
#include "save/setup_reader.h"

static const char *const status_ids[] = {"waiting", "playing", "over", NULL};
static const char *const attendance_ids[] = {"computer", "awaited", "here", "away", "stand-in", "left", NULL};

static void write_attendance(Field *fields, const News *news, int players) {
    Field *present = field_add(fields, "present", FIELD_LIST);
    Field *attendance = field_add(fields, "attendance", FIELD_LIST);
    Field *replaceable = field_add(fields, "replaceable", FIELD_LIST);
    for (int player = 0; player < players; player++) {
        Attendance how = news->attendance[player];
        field_add_flag(present, NULL, how == ATTEND_HERE || how == ATTEND_COMPUTER);
        field_add_text(attendance, NULL, attendance_ids[how]);
        if (news->replaceable & BIT(player)) field_add_number(replaceable, NULL, player + 1);
    }
}

static void write_next(Field *fields, const News *news, const Match *match) {
    Step step = match_next_step(match);
    bool asked = news->status == TABLE_PLAYING && news->attendance[step.player] < ATTEND_STAND_IN &&
                 news->attendance[step.player] != ATTEND_COMPUTER;
    Field *next = field_add(fields, "next", asked ? FIELD_GROUP : FIELD_NULL);
    if (!asked) return;
    field_add_number(next, "player", step.player + 1);
    Field *choices = field_add(next, "choices", FIELD_LIST);
    for (int action = 0; step.kind == STEP_CHOICE && action < step.outcomes; action++)
        field_add_text(choices, NULL, step_choice(match_game(match), step, action)->id);
}

static void write_clock_start(Field *fields, Millis starts) {
    Field *clock = field_ensure(fields, "clock", FIELD_GROUP);
    field_add(clock, "starts_in_ms", starts == FOREVER ? FIELD_NULL : FIELD_NUMBER)->number = (double)starts;
}

void news_write_score(Field *parent, Score score, int players) {
    Field *group = field_add(parent, "score", FIELD_GROUP), *wins = field_add(group, "wins", FIELD_LIST);
    for (int player = 0; player < players; player++) field_add_number(wins, NULL, score.wins[player]);
    field_add_number(group, "draws", score.ties);
}

Field *news_write(const News *news, const Match *match) {
    int players = match->setup.variant.players;
    Field *fields = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(fields, "code", news->code);
    field_add_text(fields, "link", news->link);
    field_add_number(fields, "version", (double)news->version);
    field_add_text(fields, "status", status_ids[news->status]);
    save_write_players(fields, &match->setup);
    field_add_flag(fields, "hints", news->hints);
    field_add_flag(fields, "has_free_seat", news->has_free_seat);
    write_attendance(fields, news, players);
    news_write_score(fields, news->score, players);
    actions_write(fields, match, 0);
    write_clock_start(fields, news->clock_starts);
    write_next(fields, news, match);
    if (news->status == TABLE_WAITING) qr_write(fields, "qr", &news->qr);
    if (news->status != TABLE_OVER) return fields;
    field_add_number(fields, "winner", match_winner(match) + 1);
    field_adopt(fields, "save", save_write(match));
    if (news->rematch[0]) field_add_text(fields, "rematch", news->rematch);
    return fields;
}

static int count_in(const Field *field) {
    enum { MOST = 100000000 };
    return field && field->number > 0 && field->number < MOST ? (int)field->number : 0;
}

static const Field *first_in(const Field *group, const char *key) {
    const Field *list = field_find(group, key);
    return list ? list->first : NULL;
}

Score news_read_score(const Field *parent) {
    const Field *group = field_find(parent, "score"), *wins = first_in(group, "wins");
    Score score = {.ties = count_in(field_find(group, "draws"))};
    score.games = score.ties;
    for (int player = 0; wins && player < MAX_PLAYERS; player++, wins = wins->next) {
        score.wins[player] = count_in(wins);
        score.games += score.wins[player];
    }
    return score;
}

/* A word that a later server has added counts as being away. */
static void read_attendance(const Field *fields, News *news, int players) {
    const Field *how = first_in(fields, "attendance");
    for (int player = 0; how && player < players; player++, how = how->next) {
        int found = how->text ? word_find(how->text, attendance_ids) : -1;
        news->attendance[player] = found < 0 ? ATTEND_AWAY : (Attendance)found;
    }
    for (const Field *seat = first_in(fields, "replaceable"); seat; seat = seat->next) {
        int player = count_in(seat) - 1;
        if (player >= 0 && player < players) news->replaceable |= BIT(player);
    }
}

static bool is_same_history(const Match *a, const Match *b) {
    if (!variant_equal(&a->setup.variant, &b->setup.variant) || a->length != b->length) return false;
    for (int i = 0; i < a->length; i++)
        if (a->history[i].action != b->history[i].action) return false;
    return true;
}

/* Replaces the match that was taken on trust with the save, which must be the same game. */
static bool read_save(const Field *fields, Match *match, Text *error) {
    Match *saved = match_new();
    const Field *save = member_need(fields, "save", FIELD_GROUP, error);
    bool sound = save && save_read(save, saved, error) &&
                 (is_same_history(saved, match) || refuse(error, "Its save is of another game."));
    if (sound) match_copy(match, saved);
    match_free(saved);
    return sound;
}

static bool read_code(const Field *fields, const char *key, char code[CODE_SIZE]) {
    const char *text = field_find_text(fields, key);
    return code_read(text, strlen(text), code);
}

bool news_read(const Field *fields, News *news, Match *match, Text *error) {
    Setup setup;
    int status = word_find(field_find_text(fields, "status"), status_ids);
    double version = field_find_number(fields, "version");
    *news = (News){0};
    if (status < 0 || !(version >= 0 && version < 0x1p53) || !read_code(fields, "code", news->code))
        return refuse(error, "It is not a Recreo table.");
    if (!setup_read(fields, "", &setup, error)) return false;
    match_start_empty(match, &setup);
    if (!actions_read(fields, TAKEN_ON_TRUST, match, error)) return false;

    const Field *starts = field_find(field_find(fields, "clock"), "starts_in_ms");
    text_add_safely(TEXT_IN(LANG_EN, news->link), field_find_text(fields, "link"));
    news->version = (int64_t)version;
    news->status = match_is_over(match) ? TABLE_OVER : (TableStatus)min_int(status, TABLE_PLAYING);
    news->hints = field_find_number(fields, "hints") != 0;
    news->has_free_seat = field_find_number(fields, "has_free_seat") != 0;
    news->clock_starts = starts && starts->kind == FIELD_NUMBER ? count_in(starts) : FOREVER;
    news->score = news_read_score(fields);
    news->qr = qr_read(field_find(fields, "qr"));
    read_code(fields, "rematch", news->rematch);
    read_attendance(fields, news, setup.variant.players);
    return news->status != TABLE_OVER || read_save(fields, match, error);
}
