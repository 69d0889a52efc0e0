#include "play/menu/settings.h"

#include "base/text/words.h"
#include "games/catalogue.h"
#include "save/setup_reader.h"

static const char *const lang_ids[] = {[LANG_EN] = "en", [LANG_ES] = "es", NULL};
static const char *const theme_ids[] = {[THEME_LIGHT] = "light", [THEME_DARK] = "dark", NULL};
static const char *const sound_ids[] = {"on", "off", NULL};
static const char *const odds_ids[] = {"off", "on", NULL};

static int get_choice(const Field *group, const char *key, const char *const *ids, int usual) {
    int found = word_find(field_find_text(group, key), ids);
    return found < 0 ? usual : found;
}

static void set_text(Field *group, const char *key, const char *text) {
    field_add_text(field_without(group, key), key, text);
}

void settings_get_preferences(const Field *settings, Preferences *preferences) {
    preferences->lang = (Lang)get_choice(settings, "lang", lang_ids, (int)preferences->lang);
    preferences->speed = (Speed)get_choice(settings, "speed", speed_ids, (int)preferences->speed);
    preferences->theme = (Theme)get_choice(settings, "theme", theme_ids, (int)preferences->theme);
    preferences->muted = get_choice(settings, "sound", sound_ids, preferences->muted);
    preferences->shows_odds = get_choice(settings, "odds", odds_ids, preferences->shows_odds);
}

static bool set_if_changed(Field *settings, const char *key, const char *before, const char *now) {
    if (now != before) set_text(settings, key, now);
    return now != before;
}

bool settings_store_preferences(Field *settings, const Preferences *before, const Preferences *now) {
    bool changed = set_if_changed(settings, "lang", lang_ids[before->lang], lang_ids[now->lang]);
    changed |= set_if_changed(settings, "speed", speed_ids[before->speed], speed_ids[now->speed]);
    changed |= set_if_changed(settings, "theme", theme_ids[before->theme], theme_ids[now->theme]);
    changed |= set_if_changed(settings, "sound", sound_ids[before->muted], sound_ids[now->muted]);
    changed |= set_if_changed(settings, "odds", odds_ids[before->shows_odds], odds_ids[now->shows_odds]);
    return changed;
}

static void get_names(const Field *settings, Setup *setup) {
    const Field *names = field_find(settings, "names");
    const Field *name = names ? names->first : NULL;
    for (int player = 0; name && player < MAX_PLAYERS; player++, name = name->next)
        if (name->text) setup_set_name(setup, player, name->text, TEXT(LANG_EN, TEXT_WORD));
}

Form settings_get_form(const Field *settings, const Game *game) {
    Text *ignored = TEXT(LANG_EN, TEXT_WORD);
    if (!game) game = games_find(field_find_text(settings, "game"), ignored);
    if (!game) game = games[0];
    const Field *last = field_find(field_find(settings, "setups"), game->id);
    Form form = form_start(game);
    Setup read;
    if (last && setup_read(last, "", &read, ignored) && read.variant.game == game)
        form.setup.variant = read.variant;
    form.setup.practice = game->story->practice && field_find_number(last, "practising") != 0;
    form.company = (Company)get_choice(settings, "company", company_ids, (int)form.company);
    form.level = (Seat)max_int(SEAT_RANDOM, get_choice(settings, "level", seat_ids, (int)form.level));
    get_names(settings, &form.setup);
    return form;
}

void settings_store_names(Field *settings, const Setup *setup) {
    Field *names = field_add(field_without(settings, "names"), "names", FIELD_LIST);
    for (int player = 0; player < MAX_PLAYERS; player++) field_add_text(names, NULL, setup->names[player]);
}

void settings_add_changed_rules(Field *group, const Variant *variant) {
    Field *rules = field_add(group, "rules", FIELD_GROUP);
    Changes changes = variant_changes_from_default(variant);
    for (const Change *change = changes.list; change < changes.list + changes.count; change++) {
        const Option *option = &variant->game->options[change->option];
        field_add_text(rules, option->key, option_add_value(TEXT(LANG_EN, TEXT_WORD), option, change->value));
    }
}

void settings_store_form(Field *settings, const Form *form) {
    const Variant *variant = &form->setup.variant;
    const Game *game = variant->game;
    set_text(settings, "game", game->id);
    set_text(settings, "company", company_ids[form->company]);
    set_text(settings, "level", seat_ids[form->level]);
    settings_store_names(settings, &form->setup);

    Field *setups = field_ensure(settings, "setups", FIELD_GROUP);
    Field *last = field_add(field_without(setups, game->id), game->id, FIELD_GROUP);
    field_add_text(last, "game", game->id);
    field_add_number(last, "players", variant->players);
    field_add_flag(last, "practising", form->setup.practice);
    settings_add_changed_rules(last, variant);
}

bool settings_store_session(Field *settings, Session *session) {
    bool changed = settings_store_preferences(settings, &session->remembered, &session->preferences);
    session->remembered = session->preferences;
    const Match *match = session_match_to_save(session);
    bool is_repeat = session->record.is_repeat;
    if (session->ended_here && match_is_over(match)) {
        is_repeat = !win_record_count(settings, match);
        changed |= !is_repeat;
        session->ended_here = false;
    }
    if (session->people) session->record = win_record_get(settings, &session->match.setup);
    session->record.is_repeat = is_repeat;
    return changed;
}
