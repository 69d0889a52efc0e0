#include "play/menu/form.h"

#include "engine/appearance.h"
#include "engine/view/names.h"
#include "games/catalogue.h"

const char *const company_ids[COMPANY_COUNT + 1] = {"computer", "friends", "watch", NULL};

int form_count(const Game *game, Topic topic) {
    switch (topic) {
    case TOPIC_STYLE: return game->story->lively != NULL;
    case TOPIC_PRACTICE: return game->story->practice != NULL;
    case TOPIC_COUNT: return game->min_players < game->max_players;
    case TOPIC_LEVEL: return game->choice_count > 0;
    case TOPIC_NAME: return game->max_players;
    case TOPIC_RULE: return game->option_count;
    default: return 1;
    }
}

static Question start_question(const char *key, const char *label, const char *detail, int usual) {
    Question question = {.key = key, .detail = detail, .usual = usual};
    text_add(TEXT_IN(LANG_EN, question.label), label);
    return question;
}

static void add_answer(Question *question, int value, const char *id, const char *label, const char *detail) {
    assert(question->answer_count < MAX_ANSWERS);
    Answer *answer = &question->answers[question->answer_count++];
    *answer = (Answer){.value = value, .detail = detail};
    text_add(TEXT_IN(LANG_EN, answer->id), id);
    text_add(TEXT_IN(LANG_EN, answer->label), label);
}

static Question ask_game(Lang lang) {
    Question question = start_question("game", tr(lang, "What shall we play?"), "", 0);
    for (int i = 0; games[i]; i++)
        add_answer(&question, i, games[i]->id, games[i]->title, tr(lang, games[i]->story->pitch));
    return question;
}

static Question ask_style(const Game *game, Lang lang) {
    Question question = start_question("style", tr(lang, "Version"), "", STYLE_CLASSIC);
    add_answer(&question, STYLE_CLASSIC, "classic", tr(lang, "Classic"),
               tr(lang, "The game as the course sets it."));
    add_answer(&question, STYLE_LIVELY, "lively", tr(lang, "Lively"), tr(lang, game->story->lively));
    return question;
}

static Question ask_practice(const Game *game, Lang lang) {
    Question question =
        start_question("practice", tr(lang, "Practice"), tr(lang, game->story->practice), false);
    add_answer(&question, false, "off", tr(lang, "Off"), "");
    add_answer(&question, true, "on", tr(lang, "On"), "");
    return question;
}

static Question ask_company(Lang lang) {
    Question question = start_question("company", tr(lang, "Say who is playing."), "", WITH_COMPUTER);
    add_answer(&question, WITH_COMPUTER, company_ids[WITH_COMPUTER], tr(lang, "Against the computer"),
               tr(lang, "You go first."));
    add_answer(&question, WITH_FRIENDS, company_ids[WITH_FRIENDS], tr(lang, "With friends"),
               tr(lang, "Take turns on this screen."));
    add_answer(&question, WATCHING, company_ids[WATCHING], tr(lang, "Watch"),
               tr(lang, "The computer plays itself."));
    return question;
}

static Question ask_count(const Game *game, Lang lang) {
    Question question = start_question("players", tr(lang, "How many players?"), "", game->min_players);
    for (int players = game->min_players; players <= game->max_players; players++) {
        const char *words = say(TEXT(lang, TEXT_WORD), "%d players", players);
        const char *number = text_printf(TEXT(lang, TEXT_WORD), "%d", players);
        add_answer(&question, players, number, words, "");
    }
    return question;
}

static Question ask_level(Lang lang) {
    Question question =
        start_question("level", tr(lang, "Level"), tr(lang, "How well the computer plays."), SEAT_CPU);
    for (Seat seat = SEAT_RANDOM; seat < SEAT_COUNT; seat++)
        add_answer(&question, (int)seat, seat_ids[seat], seat_label(seat, lang), "");
    return question;
}

static Question ask_name(const Game *game, int player, Lang lang) {
    Setup unnamed = {.variant = variant_default(game)};
    return start_question("name", name_add(TEXT(lang, TEXT_WORD), &unnamed, player), "", 0);
}

static Question ask_rule(const Option *option, Lang lang) {
    Question question =
        start_question(option->key, tr(lang, option->label), tr(lang, option->meaning), option->usual);
    for (int value = 0; option->names && option->names[value]; value++)
        add_answer(&question, value, option->names[value], tr(lang, option->name_labels[value]), "");
    question.low = option->low;
    question.high = option->high;
    question.stride = max_int(option->stride, 1);
    return question;
}

Question form_question(const Game *game, Topic topic, int index, Lang lang) {
    switch (topic) {
    case TOPIC_GAME: return ask_game(lang);
    case TOPIC_STYLE: return ask_style(game, lang);
    case TOPIC_PRACTICE: return ask_practice(game, lang);
    case TOPIC_COMPANY: return ask_company(lang);
    case TOPIC_COUNT: return ask_count(game, lang);
    case TOPIC_LEVEL: return ask_level(lang);
    case TOPIC_NAME: return ask_name(game, index, lang);
    default: return ask_rule(&game->options[index], lang);
    }
}

const Answer *question_find(const Question *question, const char *id) {
    for (int i = 0; i < question->answer_count; i++)
        if (strcmp(question->answers[i].id, id) == 0) return &question->answers[i];
    return NULL;
}

const char *question_add_value(Text *text, const Question *question, int value) {
    for (int i = 0; i < question->answer_count; i++)
        if (question->answers[i].value == value) return text_add(text, question->answers[i].label);
    return text_printf(text, "%d", value);
}

static bool refuse_rule(const Variant *variant, int index, Text *error) {
    const Game *game = variant->game;
    Option allowed = game->options[index];
    if (game->ceiling && !allowed.names) allowed.high = min_int(allowed.high, game->ceiling(variant, index));
    const char *label = tr(error->lang, allowed.label);
    if (!allowed.names && allowed.stride <= 1)
        return refuse(error, "%s: choose a whole number from %d to %d.", label, allowed.low, allowed.high);
    return refuse(error, "%s: choose %s.", label, option_add_allowed(TEXT(error->lang, TEXT_LINE), &allowed));
}

bool form_enter_rule(Variant *variant, int option, const char *typed, Text *error) {
    const Game *game = variant->game;
    Variant changed = *variant;
    Text *for_command_line = TEXT(LANG_EN, TEXT_WORD);
    if (!variant_set(&changed, game->options[option].key, typed, for_command_line))
        return refuse_rule(variant, option, error);
    /* It may leave no room for another rule's value, and then that is the one to change. */
    for (int i = 0; game->ceiling && i < game->option_count; i++)
        if (changed.given[i] && !game->options[i].names && changed.value[i] > game->ceiling(&changed, i))
            return refuse_rule(&changed, i, error);
    if (!variant_settle(&changed, error)) return false;
    *variant = changed;
    return true;
}

void form_set_style(Variant *variant, Style style) {
    const Game *game = variant->game;
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        if (option->lively) variant->value[i] = style == STYLE_LIVELY ? option->lively : option->usual;
    }
}

Style form_style(const Variant *variant) {
    return variant_is_classic(variant) ? STYLE_CLASSIC : STYLE_LIVELY;
}

static Variant without_house_rules(const Variant *variant) {
    Variant usual = variant_default(variant->game);
    usual.players = variant->players;
    form_set_style(&usual, form_style(variant));
    return usual;
}

Changes form_house_rules(const Variant *variant) {
    Variant usual = without_house_rules(variant);
    return variant_changes(variant, &usual);
}

void form_clear_house_rules(Variant *variant) {
    *variant = without_house_rules(variant);
}

const char *form_add_rule(Text *text, const Game *game, Change change) {
    Question question = form_question(game, TOPIC_RULE, change.option, text->lang);
    text_printf(text, "%s: ", question.label);
    return question_add_value(text, &question, change.value);
}

const char *form_add_style(Text *text, const Variant *variant) {
    return text_add(text, form_style(variant) == STYLE_LIVELY ? tr(text->lang, "Lively")
                                                              : tr(text->lang, "Classic"));
}

Form form_start(const Game *game) {
    Form form = {.company = WITH_COMPUTER, .level = SEAT_CPU};
    setup_start(&form.setup, game, 0);
    return form;
}

Setup form_finish(const Form *form, uint64_t seed) {
    Setup setup = form->setup;
    setup.seed = seed;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bool person = form->company == WITH_FRIENDS || (form->company == WITH_COMPUTER && player == 0);
        setup.seats[player] = person ? SEAT_HUMAN : form->level;
        if (!person) setup.names[player][0] = '\0'; /* the names are people's */
    }
    memset(setup.variant.given, 0, sizeof setup.variant.given); /* so that practice stops any clock */
    if (setup.practice) setup_practise(&setup, TEXT(LANG_EN, TEXT_WORD));
    return setup;
}
