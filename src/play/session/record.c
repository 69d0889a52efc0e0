#include "play/session/record.h"

#include "engine/view/names.h"

/* Where there is nothing to choose, all computer players are alike. */
enum { NO_LEVEL = -1, ANY_LEVEL = SEAT_HUMAN };

/* So many of the latest games are known by their seeds, so that none counts twice. */
enum { SEEDS_KEPT = 50 };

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

static int count_in(const Field *counts, const char *key) {
    double count = field_find_number(counts, key);
    return count > 0 && count < 1e9 ? (int)count : 0;
}

static Record recall(const Field *memory, const Game *game, int level) {
    const Field *counts = field_find(field_find(field_find(memory, "records"), game->id), id_of(level));
    return (Record){count_in(counts, "won"), count_in(counts, "lost"), count_in(counts, "drawn")};
}

Record record_recall_for(const Field *memory, const Setup *setup) {
    int level = level_of(setup);
    return level == NO_LEVEL ? (Record){0} : recall(memory, setup->variant.game, level);
}

/* Adds the game to those that have been counted, unless it is there. */
static bool is_new(Field *memory, const Setup *setup) {
    Field *counted = field_ensure(memory, "counted", FIELD_LIST);
    const char *name = text_printf(TEXT(LANG_EN, TEXT_LINE), "%s %llu", setup->variant.game->id,
                                   (unsigned long long)setup->seed);
    FOR_EACH_FIELD(earlier, counted) {
        if (earlier->text && strcmp(earlier->text, name) == 0) return false;
    }
    field_add_text(counted, NULL, name);
    while (counted->count > SEEDS_KEPT) field_drop_first(counted);
    return true;
}

bool record_note(Field *memory, const Match *match) {
    const Setup *setup = &match->setup;
    int level = level_of(setup), winner = match_winner(match);
    if (level == NO_LEVEL || !is_new(memory, setup)) return false;
    const char *result = "drawn";
    if (winner != NOBODY) result = setup->seats[winner] == SEAT_HUMAN ? "won" : "lost";
    Field *of_game =
        field_ensure(field_ensure(memory, "records", FIELD_GROUP), match_game(match)->id, FIELD_GROUP);
    Field *counts = field_ensure(of_game, id_of(level), FIELD_GROUP);
    int count = count_in(counts, result) + 1;
    field_ensure(counts, result, FIELD_NUMBER)->number = count;
    return true;
}

static bool is_empty(Record record) {
    return record.won == 0 && record.lost == 0 && record.tied == 0;
}

static const char *add_counts(Text *text, Record record) {
    say_count(text, "%d win, ", "%d wins, ", record.won, record.won);
    say_count(text, "%d loss, ", "%d losses, ", record.lost, record.lost);
    return say_count(text, "%d draw.", "%d draws.", record.tied, record.tied);
}

const char *record_add(Text *text, Record record, const Setup *setup) {
    int level = level_of(setup);
    if (is_empty(record)) return text->chars;
    if (level == ANY_LEVEL)
        say(text, "Your record: ");
    else
        say(text, "Your record on %s: ", seat_label((Seat)level, text->lang));
    return add_counts(text, record);
}

const char *record_add_all(Text *text, const Field *memory, const Game *game) {
    for (int level = ANY_LEVEL; level < SEAT_COUNT; level++) {
        Record record = recall(memory, game, level);
        if (is_empty(record)) continue;
        text_printf(text_then(text, "\n"), "%s: ",
                    level == ANY_LEVEL ? tr(text->lang, "Classic") : seat_label((Seat)level, text->lang));
        add_counts(text, record);
    }
    return text->chars;
}
