/* What the set-up form offers, and what it sends back. */
#include "games/catalogue.h"
#include "play/session/handout.h"
#include "save/setup_reader.h"
#include "ui/web/bridge.h"

static void add_question(Field *parent, const char *key, const Game *game, Topic topic, int index) {
    Question question = form_question(game, topic, index, page_preferences.lang);
    Field *field = field_add(parent, key, FIELD_GROUP);
    Field *answers = field_add(field, "answers", FIELD_LIST);
    const char *usual = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", question.usual);
    for (int i = 0; i < question.answer_count; i++) {
        const Answer *answer = &question.answers[i];
        Field *added = field_add(answers, NULL, FIELD_GROUP);
        field_add_text(added, "id", answer->id);
        field_add_text(added, "label", answer->label);
        field_add_text(added, "detail", answer->detail);
        if (answer->value == question.usual) usual = answer->id;
    }
    field_add_text(field, "key", question.key);
    field_add_text(field, "label", question.label);
    field_add_text(field, "detail", question.detail);
    field_add_text(field, "usual", usual);
    field_add_numbers(field, "range", (double[]){question.low, question.high, question.stride}, 3);
}

/* Replies with the question of which game, and for each game a list of its questions on each topic. */
EXPORT(form, (void)) {
    static const char *const topics[] = {
        [TOPIC_STYLE] = "style", [TOPIC_PRACTICE] = "practice", [TOPIC_COMPANY] = "company",
        [TOPIC_COUNT] = "count", [TOPIC_LEVEL] = "level",       [TOPIC_NAME] = "names",
        [TOPIC_RULE] = "rules"};
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    Field *by_game = field_add(reply, "games", FIELD_GROUP);
    add_question(reply, "game", NULL, TOPIC_GAME, 0);
    for (const Game *const *game = games; *game; game++) {
        Field *by_topic = field_add(by_game, (*game)->id, FIELD_GROUP);
        for (Topic topic = TOPIC_STYLE; topic <= TOPIC_RULE; topic++) {
            Field *list = field_add(by_topic, topics[topic], FIELD_LIST);
            for (int i = 0; i < form_count(*game, topic); i++) add_question(list, NULL, *game, topic, i);
        }
    }
    bridge_reply(reply);
}

EXPORT(largest_file, (void)) {
    bridge_reply(field_add_number(NULL, NULL, MAX_FILE_BYTES));
}

static int answered(const Field *request, const Game *game, Topic topic) {
    Question question = form_question(game, topic, 0, LANG_EN);
    const Answer *answer = question_find(&question, field_find_text(request, question.key));
    return answer ? answer->value : question.usual;
}

bool bridge_read_form(const Field *request, Form *form, Text *error) {
    if (!setup_read(request, "", &form->setup, error)) return false;
    const Game *game = form->setup.variant.game;
    form->company = (Company)answered(request, game, TOPIC_COMPANY);
    form->level = (Seat)answered(request, game, TOPIC_LEVEL);
    if (form_count(game, TOPIC_PRACTICE) > 0 && field_find_number(request, "practising") != 0)
        form->setup.practice = true;
    return true;
}

bool bridge_read_setup(const Field *request, Setup *setup, Text *error) {
    Form form;
    if (!bridge_read_form(request, &form, error)) return false;
    *setup = field_find(request, "seats") ? form.setup : form_finish(&form, form.setup.seed);
    return true;
}

/* Replies {rules}: those that the request's `style` sets, and no others. */
EXPORT(rules_of_style, (const Field *request)) {
    const Game *game = games_find(field_find_text(request, "game"), TEXT(LANG_EN, TEXT_WORD));
    assert(game);
    Variant variant = variant_default(game);
    form_set_style(&variant, (Style)answered(request, game, TOPIC_STYLE));
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    Field *rules = field_add(reply, "rules", FIELD_GROUP);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        if (option->lively)
            field_add_text(rules, option->key,
                           option_add_value(TEXT(LANG_EN, TEXT_WORD), option, variant.value[i]));
    }
    bridge_reply(reply);
}

/* The name of the form's control whose value cannot be used, or "". For a name, `index` says whose. */
static const char *find_fault(const Field *request, int *index, Text *error) {
    const Game *game = games_find(field_find_text(request, "game"), TEXT(LANG_EN, TEXT_WORD));
    const Field *rules = field_find(request, "rules");
    const Field *names = field_find(request, "names");
    if (!game || !rules || !names) return "";
    Setup setup;
    setup_start(&setup, game, 0);
    int player = 0;
    for (const Field *name = names->first; name && player < MAX_PLAYERS; name = name->next, player++)
        if (name->text && !setup_set_name(&setup, player, name->text, error)) {
            *index = player;
            return "name";
        }
    for (int i = 0; i < game->option_count; i++) {
        const char *key = game->options[i].key;
        if (field_find(rules, key) && !form_enter_rule(&setup.variant, i, field_find_text(rules, key), error))
            return key;
    }
    const char *seed = field_find_text(request, "seed");
    return *seed && !setup_set_seed(&setup, seed, error) ? "seed" : "";
}

/* Replies {control, index, error}, for the form to show at that control. */
EXPORT(find_form_fault, (const Field *request)) {
    Text *error = TEXT(page_preferences.lang, TEXT_PARAGRAPH);
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    int index = 0;
    field_add_text(reply, "control", find_fault(request, &index, error));
    field_add_number(reply, "index", index);
    field_add_text(reply, "error", error->chars);
    bridge_reply(reply);
}

static void add_rules_in_words(Field *reply, const char *key, const Game *game, Changes changes) {
    Field *list = field_add(reply, key, FIELD_LIST);
    for (int i = 0; i < changes.count; i++)
        field_add_text(list, NULL,
                       form_add_rule(TEXT(page_preferences.lang, TEXT_LINE), game, changes.list[i]));
}

/* Replies {error}; or, for a sound set-up, {error: "", game, title, rules, unusual, houseRules, style,
 * hasLevel, handout}. `rules` has every rule; the next two are in words. `style` is the place of its answer.
 */
EXPORT(examine, (const Field *request)) {
    Text *text = TEXT(page_preferences.lang, TEXT_PAGE);
    Form form;
    if (!bridge_read_form(request, &form, text)) {
        bridge_reply_error(text);
        return;
    }
    const Variant *variant = &form.setup.variant;
    Setup played = form_finish(&form, 0);
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "error", "");
    field_add_text(reply, "game", variant->game->id);
    field_add_text(reply, "title", variant->game->title);
    variant_add_fields(reply, variant);
    add_rules_in_words(reply, "unusual", variant->game, variant_changes_from_default(variant));
    add_rules_in_words(reply, "houseRules", variant->game, form_house_rules(variant));
    field_add_number(reply, "style", form_style(variant));
    field_add_flag(reply, "hasLevel", form.company != WITH_FRIENDS && variant_has_choices(variant));
    handout_write(&played.variant, text);
    field_add_text(reply, "handout", text->chars);
    bridge_reply(reply);
}
