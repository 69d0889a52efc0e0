/* What the set-up form offers, and what it sends back. */
#include "games/catalogue.h"
#include "play/form.h"
#include "play/handout.h"
#include "save/setup_reader.h"
#include "ui/web/bridge.h"

static void add_question(Field *parent, const char *key, const Game *game, Topic topic, int index) {
    Question question = form_question(game, topic, index, page_preferences.lang);
    Field *field = field_add(parent, key, FIELD_GROUP), *answers = field_add(field, "answers", FIELD_LIST);
    const char *usual = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", question.usual);
    for (const Answer *answer = question.answers; answer < question.answers + question.answer_count;
         answer++) {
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
    static const char *const topics[] = {[TOPIC_COMPANY] = "company",
                                         [TOPIC_COUNT] = "count",
                                         [TOPIC_LEVEL] = "level",
                                         [TOPIC_NAME] = "names",
                                         [TOPIC_RULE] = "rules"};
    Field *reply = field_add(NULL, NULL, FIELD_GROUP), *by_game = field_add(reply, "games", FIELD_GROUP);
    add_question(reply, "game", NULL, TOPIC_GAME, 0);
    for (const Game *const *game = games; *game; game++) {
        Field *by_topic = field_add(by_game, (*game)->id, FIELD_GROUP);
        for (Topic topic = TOPIC_COMPANY; topic <= TOPIC_RULE; topic++) {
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

bool bridge_read_setup(const Field *request, Setup *setup, Text *error) {
    if (!setup_read(request, "", setup, error)) return false;
    const Game *game = setup->variant.game;
    if (!field_find(request, "seats"))
        form_seat(setup, (Company)answered(request, game, TOPIC_COMPANY),
                  (Seat)answered(request, game, TOPIC_LEVEL));
    return true;
}

/* Replies {error}; or, for a sound set-up, {error: "", game, rules, handout, hasComputer}, with every rule.
 */
EXPORT(examine, (const Field *request)) {
    Text *text = TEXT(page_preferences.lang, TEXT_PAGE);
    Setup setup;
    if (!bridge_read_setup(request, &setup, text)) {
        bridge_reply_error(text);
        return;
    }
    Field *reply = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(reply, "error", "");
    field_add_text(reply, "game", setup.variant.game->id);
    variant_add_fields(reply, &setup.variant);
    field_add_flag(reply, "hasComputer", setup_count_people(&setup) < setup.variant.players);
    handout_write(&setup.variant, text);
    field_add_text(reply, "handout", text->chars);
    bridge_reply(reply);
}
