#include "play/menu/memory.h"

#include "base/text/words.h"
#include "games/catalogue.h"
#include "save/setup_reader.h"

static const char *const format = "recreo settings";
static const char *const lang_ids[] = {[LANG_EN] = "en", [LANG_ES] = "es", NULL};
static const char *const theme_ids[] = {[THEME_LIGHT] = "light", [THEME_DARK] = "dark", NULL};
static const char *const sound_ids[] = {"on", "off", NULL};

Field *memory_new(void) {
    Field *memory = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(memory, "format", format);
    field_add_number(memory, "version", MEMORY_VERSION);
    return memory;
}

bool memory_check(const Field *memory, Text *error) {
    if (strcmp(field_find_text(memory, "format"), format) != 0)
        return refuse(error, "It does not hold Recreo's settings.");
    return field_find_number(memory, "version") <= MEMORY_VERSION ||
           refuse(error, "A newer Recreo wrote it.");
}

static int recall(const Field *group, const char *key, const char *const *ids, int usual) {
    int found = word_find(field_find_text(group, key), ids);
    return found < 0 ? usual : found;
}

static void note(Field *group, const char *key, const char *text) {
    field_add_text(field_without(group, key), key, text);
}

void memory_recall_preferences(const Field *memory, Preferences *preferences) {
    preferences->lang = (Lang)recall(memory, "lang", lang_ids, (int)preferences->lang);
    preferences->speed = (Speed)recall(memory, "speed", speed_ids, (int)preferences->speed);
    preferences->theme = (Theme)recall(memory, "theme", theme_ids, (int)preferences->theme);
    preferences->muted = recall(memory, "sound", sound_ids, preferences->muted);
}

static bool note_change(Field *memory, const char *key, const char *before, const char *now) {
    if (now != before) note(memory, key, now);
    return now != before;
}

bool memory_note_preferences(Field *memory, const Preferences *before, const Preferences *now) {
    bool changed = note_change(memory, "lang", lang_ids[before->lang], lang_ids[now->lang]);
    changed |= note_change(memory, "speed", speed_ids[before->speed], speed_ids[now->speed]);
    changed |= note_change(memory, "theme", theme_ids[before->theme], theme_ids[now->theme]);
    changed |= note_change(memory, "sound", sound_ids[before->muted], sound_ids[now->muted]);
    return changed;
}

static void recall_names(const Field *memory, Setup *setup) {
    const Field *names = field_find(memory, "names");
    int player = 0;
    for (const Field *name = names ? names->first : NULL; name && player < MAX_PLAYERS;
         name = name->next, player++)
        if (name->text) setup_set_name(setup, player, name->text, TEXT(LANG_EN, TEXT_WORD));
}

Form memory_recall_form(const Field *memory, const Game *game) {
    Text *ignored = TEXT(LANG_EN, TEXT_WORD);
    if (!game) game = games_find(field_find_text(memory, "game"), ignored);
    if (!game) game = games[0];
    const Field *last = field_find(field_find(memory, "setups"), game->id);
    Form form = form_start(game);
    Setup read;
    if (last && setup_read(last, "", &read, ignored) && read.variant.game == game)
        form.setup.variant = read.variant;
    form.setup.practice = game->story->practice && field_find_number(last, "practising") != 0;
    form.company = (Company)recall(memory, "company", company_ids, (int)form.company);
    form.level = (Seat)max_int(SEAT_RANDOM, recall(memory, "level", seat_ids, (int)form.level));
    recall_names(memory, &form.setup);
    return form;
}

void memory_note_names(Field *memory, const Setup *setup) {
    Field *names = field_add(field_without(memory, "names"), "names", FIELD_LIST);
    for (int player = 0; player < MAX_PLAYERS; player++) field_add_text(names, NULL, setup->names[player]);
}

void memory_note_form(Field *memory, const Form *form) {
    const Variant *variant = &form->setup.variant;
    const Game *game = variant->game;
    note(memory, "game", game->id);
    note(memory, "company", company_ids[form->company]);
    note(memory, "level", seat_ids[form->level]);
    memory_note_names(memory, &form->setup);

    Field *last = field_add(field_without(field_ensure(memory, "setups", FIELD_GROUP), game->id), game->id,
                            FIELD_GROUP);
    field_add_text(last, "game", game->id);
    field_add_number(last, "players", variant->players);
    field_add_flag(last, "practising", form->setup.practice);
    Field *rules = field_add(last, "rules", FIELD_GROUP);
    Changes unusual = variant_unusual(variant);
    for (const Change *change = unusual.list; change < unusual.list + unusual.count; change++) {
        const Option *option = &game->options[change->option];
        field_add_text(rules, option->key, option_add_value(TEXT(LANG_EN, TEXT_WORD), option, change->value));
    }
}

bool memory_note_session(Field *memory, Session *session) {
    bool changed = memory_note_preferences(memory, &session->remembered, &session->preferences);
    session->remembered = session->preferences;
    const Match *match = session_kept_match(session);
    if (session->ended_here && match_is_over(match) && record_note(memory, match)) changed = true;
    if (session->dealer.people) session->record = record_recall_for(memory, &session->match.setup);
    return changed;
}
