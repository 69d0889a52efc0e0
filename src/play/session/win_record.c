#include "play/session/win_record.h"

#include "engine/view/names.h"
#include "play/deal/score.h"

/* Where there is nothing to choose, all computer players are alike. */
enum { NO_LEVEL = -1, ANY_LEVEL = SEAT_HUMAN };

static int level_of(const Setup *setup) {
    if (setup->practice || setup_count_people(setup) != 1) return NO_LEVEL;
    if (!variant_has_choices(&setup->variant)) return ANY_LEVEL;
    int level = NO_LEVEL;
    for (int player = 0; player < setup->variant.players; player++) {
        int seat = (int)setup->seats[player];
        if (seat == SEAT_HUMAN) continue;
        if (level != NO_LEVEL && seat != level) return NO_LEVEL;
        level = seat;
    }
    return level;
}

static const char *id_of(int level) {
    return level == ANY_LEVEL ? "any" : seat_ids[level];
}

static WinRecord recall(const Field *settings, const Game *game, int level) {
    const Field *counts = field_find(field_find(field_find(settings, "records"), game->id), id_of(level));
    return (WinRecord){read_count(field_find(counts, "won")), read_count(field_find(counts, "lost")),
                       read_count(field_find(counts, "drawn")), .is_kept = true};
}

WinRecord win_record_get(const Field *settings, const Setup *setup) {
    int level = level_of(setup);
    return level == NO_LEVEL ? (WinRecord){.is_kept = true} : recall(settings, setup->variant.game, level);
}

/* Adds the game to those that have been counted, unless it is there. */
static bool is_new(Field *settings, const Setup *setup) {
    Field *counted = field_ensure(settings, "counted", FIELD_LIST);
    const char *name = text_printf(TEXT(LANG_EN, TEXT_LINE), "%s %llu", setup->variant.game->id,
                                   (unsigned long long)setup->seed);
    FOR_EACH_FIELD(earlier, counted) {
        if (earlier->text && strcmp(earlier->text, name) == 0) return false;
    }
    field_add_text(counted, NULL, name);
    return true;
}

bool win_record_count(Field *settings, const Match *match) {
    const Setup *setup = &match->setup;
    int level = level_of(setup), winner = match_winner(match);
    if (level == NO_LEVEL || !is_new(settings, setup)) return false;
    const char *result = "drawn";
    if (winner != NOBODY) result = setup->seats[winner] == SEAT_HUMAN ? "won" : "lost";
    Field *records = field_ensure(settings, "records", FIELD_GROUP);
    Field *of_game = field_ensure(records, match_game(match)->id, FIELD_GROUP);
    Field *counts = field_ensure(of_game, id_of(level), FIELD_GROUP);
    int count = read_count(field_find(counts, result)) + 1;
    field_ensure(counts, result, FIELD_NUMBER)->number = count;
    return true;
}

static bool is_empty(WinRecord record) {
    return record.won == 0 && record.lost == 0 && record.tied == 0;
}

static const char *add_counts(Text *text, WinRecord record) {
    say_count(text, "%d win, ", "%d wins, ", record.won, record.won);
    say_count(text, "%d loss, ", "%d losses, ", record.lost, record.lost);
    return say_count(text, "%d draw.", "%d draws.", record.tied, record.tied);
}

static const char *add_why_not_counted(Text *text, const Setup *setup) {
    if (setup->practice) return say(text, "Not counted in your record: it was practice.");
    if (setup_count_people(setup) > 1) return say(text, "Not counted in your record: several people played.");
    return say(text, "Not counted in your record: the computers had different levels.");
}

const char *win_record_add(Text *text, WinRecord record, const Setup *setup) {
    int level = level_of(setup);
    if (!record.is_kept) return text->chars;
    if (level == NO_LEVEL) return add_why_not_counted(text, setup);
    if (record.is_repeat) say(text, "Not counted: only the first result with a seed counts.");
    if (is_empty(record)) return text->chars;
    text_then(text, " ");
    if (level == ANY_LEVEL)
        say(text, "Your record: ");
    else
        say(text, "Your record on %s: ", seat_label((Seat)level, text->lang));
    return add_counts(text, record);
}

const char *win_record_add_all(Text *text, const Field *settings, const Game *game) {
    for (int level = ANY_LEVEL; level < SEAT_COUNT; level++) {
        WinRecord record = recall(settings, game, level);
        if (is_empty(record)) continue;
        text_printf(text_then(text, "\n"), "%s: ",
                    level == ANY_LEVEL ? tr(text->lang, "Classic") : seat_label((Seat)level, text->lang));
        add_counts(text, record);
    }
    return text->chars;
}
